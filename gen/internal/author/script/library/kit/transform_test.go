package kit_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

func TestKitTransformsRefuseWhatHasNoResult(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`kit.scale(0, 1).inverse()`:                                    "has no inverse",
		`kit.scale(1, 0, 1).inverse()`:                                 "has no inverse",
		`kit.scale(2, 1).normal((0, 0))`:                               "the normal is zero",
		`kit.from_axes((1, 0), (0, 1))`:                                "three 2D vectors",
		`kit.from_matrix(matrix([[1, 0], [0, 1]]), "opengl")`:          "3×3 or 4×4",
		`kit.from_matrix(matrix([[1, 0, 0], [0, 1, 0]]), "opengl")`:    "a square matrix",
		`kit.from_matrix(translate(1, 2).matrix("directx"), "opengl")`: "last row (opengl)",
		`kit.world()`: "from the root down",
		`kit.world(kit.rotate(90), kit.rotate_x(90))`:                                    "a 2D transform",
		`kit.harmonic_period(0)`:                                                         "no period",
		`kit.look_at((0, 0, 0), (0, 5, 0), (0, 1, 0), "directx")`:                        "up lies along",
		`kit.perspective(90, 1, 0, 10, "directx")`:                                       "0 < near < far",
		`kit.project_point(matrix([[1]]), (0, 0, 1), "directx")`:                         "a 4×4 matrix",
		`kit.project_point(kit.perspective(90, 1, 1, 9, "opengl"), (0, 0, 5), "opengl")`: "behind it",
	} {
		if _, err := scripttest.Fill("x = "+code, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want an error with %q", code, err, want)
		}
	}
}
