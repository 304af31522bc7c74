package kit_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

// A check that quietly answered bad input with a miss or a zero could agree with a wrong key.
func TestGeometryKitRefusesWhatHasNoAnswer(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`kit.unit((0, 0))`:                                         "no direction",
		`kit.reflect((1, 2, 3), (0, 0, 0))`:                        "no direction",
		`kit.angle((0, 0))`:                                        "no direction",
		`kit.dot((1, 2), (1, 2, 3))`:                               "2 components",
		`kit.length((1, 2, 3, 4))`:                                 "2 or 3 components",
		`kit.inverse_lerp(2, 2, 3)`:                                "a equals b",
		`kit.circle_contact((0, 0), -1, (1, 0), 1)`:                "radius1",
		`kit.circle_contact((pow(10, 60), 0), 1, (1, 0), 1)`:       "centre1",
		`kit.box_contact((2, 2), (0, 0), (0, 0), (1, 1))`:          "at most that of max1",
		`kit.segment_side((1, 1), (1, 1), (0, 0))`:                 "no line",
		`kit.segment_intersect((0, 0), (2, 0), (1, 0), (3, 0))`:    "stretch",
		`kit.triangle_barycentric((0, 0), (1, 1), (2, 2), (0, 1))`: "flat",
		`kit.ray_hit_circle((0, 0), (0, 0), (5, 0), 1)`:            "no direction",
		`kit.quat_axis_angle((0, 0, 0, 1))`:                        "no axis",
		`kit.bezier_point([], 0.5)`:                                "control points",
		`kit.projectile_landing((0, 0), (1, 1), (0, -10), 50)`:     "never comes down",
	} {
		if _, err := scripttest.Fill(code, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want an error with %q", code, err, want)
		}
	}
}

func TestAResultOfKitCanBeComparedWithNone(t *testing.T) {
	t.Parallel()
	const code = "met = kit.segment_intersect((0, 0), (2, 2), (0, 2), (2, 0))\nmissed = kit.segment_intersect((0, 0), (1, 0), (0, 1), (1, 1))"
	const want = "(False, True, True)"
	if got, err := scripttest.Fill(code, "@{str((met == None, None != met, missed == None))}", mathkit.DirectX); got != want || err != nil {
		t.Errorf("got %q, %v; want %s", got, err, want)
	}
}
