package kit_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

// The expected values were worked by hand.
func TestKitSeesAndChases(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`kit.look((0, 0), (0, 1), (0, 11), 10, 0.5).reason`:                                                   "too-far",
		`kit.look((0, 0), (0, 1), (4, -3), 10, 0.5).reason`:                                                   "outside-view",
		`kit.look((0, 0), (0, 1), (6, 8), 10, 0.8).hit`:                                                       "None",
		`round(kit.look((0, 0, 0), (0, 0, 1), (0, 0, 9), 10, 0.5, [((-1, -1, 4), (1, 1, 5))]).hit, 3)`:        "(0, 0, 4)",
		`kit.guard((0, 0), (0, 1), [(0, 5), (0, 20), (0, 20)], 10, 0.5, 2, route=[(0, 0)], search_time=1)`:    `["chase", "search", "patrol"]`,
		`kit.guard((0, 0), (0, 1), [(0, 5), (0, 5)], 10, 0.5, 2, speed=3)`:                                    `["chase", "attack"]`,
		`kit.dda((1, 1), (1, 1)).case`:                                                                        "single-cell",
		`kit.estimate((0, 0), (1, 0), (5, 0), (1, 0))`:                                                        "None",
		`kit.intercept((0, 0), 3, (10, 0), (0, 3))`:                                                           "None",
		`round(kit.simulate((0, 0), (8, 0), 9, ("by-intercept", 5), prey_velocity=(0, 3), step=0.5).time, 3)`: "2",
		`kit.simulate_tiles((0, 0), (3, 0), 2, None, "line-of-sight-evade", prey_range=3).prey`:               "[(3, 0), (4, 0), (4, 0)]",
		`kit.simulate_tiles((0, 0), (2, 0), 5, "basic", map=".#.").caught`:                                    "False",
	} {
		if got, err := scripttest.Fill("x = str("+code+")", "@{x}", mathkit.DirectX); got != want || err != nil {
			t.Errorf("%s = %q, %v; want %s", code, got, err, want)
		}
	}
}

func TestKitRefusesBadScenes(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`kit.half_angle(2)`:                                  "has no angle",
		`kit.look((0, 0), (0, 0), (1, 1), 10, 0.5)`:          "no direction",
		`kit.look((0, 0), (0, 1), (1, 1, 1), 10, 0.5)`:       "2 components",
		`kit.look((0, 0), (0, 1), (1, 1), 9, 0, [[(1, 1)]])`: "a pair of points",
		`kit.bresenham((0, 0), (400, 0))`:                    "more than 400 cells",
		`kit.dda((0, 0), (0.5, 1))`:                          "a whole number",
		`kit.simulate((0, 0), (1, 1), 401)`:                  "from 1 to 400",
		`kit.simulate((0, 0), (1, 1), 5, step=0)`:            "above 0",
		`kit.simulate((0, 0), (1, 1), 5, "direct")`:          "a name and a number",
		`kit.simulate((0, 0), (1, 1), 5, ("by-share", 2))`:   "from 0 to 1",
		`kit.simulate_tiles((0, 0), (1, 1), 5, "clever")`:    `one of "basic"`,
		`kit.simulate_tiles((0, 0), (9, 9), 5, [(2, 0)])`:    "jumped",
		`kit.simulate_tiles((0, 0), (1, 0), 5, map="#.")`:    "in a wall",
	} {
		if _, err := scripttest.Fill(code, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "p.md:1:") {
			t.Errorf("%s: got %v, want an error on line 1 with %q", code, err, want)
		}
	}
}
