package eval_test

import (
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

// The expected values are school arithmetic, worked without this package.
func TestNumbersAreExact(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"", "1/3 + 1/6", "1/2"},
		{"", "0.1 + 0.2 == 0.3", "True"},
		{"", "0.2 * 0.25", "0.05"},
		{"", "0.5 + 1/3", "5/6"},
		{"", "sqrt(2) * sqrt(2) == 2", "True"},
		{"", "6/3 in [2]", "True"},
		{"", "[10, 20, 30][4/2]", "30"},
		{"", "{2: 'found'}[decimal(2, 2)]", "found"},
		{"", "{1/2: 'found'}[0.5]", "found"},
		{"", "[1/3, 1/2].index(0.5)", "1"},
		{"", "vec(1, 2) == (1, 2)", "True"},
		{"", "vec(1, 2) in [vec(2, 1), vec(2/2, 2)]", "True"},
		{"", "(log(1000, 10) >= 3, log(125, 5) > 3, log(1000, 10) // 1, sin(20) < sin(20) + 1e-10)", "(True, False, 3, True)"},
		{"", "[-0.5, +0.5]", "[-0.5, 0.5]"},
		{"", "([1, 2] + [3], (1, 2) + (3,), [0] * 2)", "([1, 2, 3], (1, 2, 3), [0, 0])"},
		{"", "cos(30)", "sqrt(3)/2"},
		{"", "(-sin(0), cos(90), decimal(-0.001, 2))", "(0, 0, 0.00)"},
		{"", "(decimal(-1/8, 2), decimal(2.675, 2))", "(-0.13, 2.68)"},
		{"", "(-7 // 2, -7 % 2, 7.5 % 2)", "(-4, 1, 1.5)"},
		{"", "sorted([(1, 1/2), (1, 1/3), (0.5, 9)])", "[(0.5, 9), (1, 1/3), (1, 1/2)]"},
		{"", "(min(1/2, sqrt(2) - 1), max([1, 3/2]), abs(1 - sqrt(2)))", "(-1+sqrt(2), 3/2, -1+sqrt(2))"},
		{"", "1.4142135623730951 > sqrt(2)", "True"},
		{"", "(floor(log(8, 2)), ceil(log(1000, 10)), ceil(log(125, 5)))", "(3, 3, 3)"},
		{"", "(acos(1/2), atan2(-1, -1), asin(-sqrt(3)/2), round(acos(0.8), 2))", "(60, -135, -60, 36.87)"},
		{"", "round(rotate_y(20).apply(vec(0, 0, 1)), 4)", "(0.342, 0, 0.9397)"},
		{"", "round(rotate(20).apply(vec(1, 0)), 4)", "(0.9397, 0.342)"},
		{"", "round(rotate_x(20).apply(vec(0, 1, 0)), 4)", "(0, 0.9397, 0.342)"},
		{"", "(vec(1, 2) * matrix([[1, 2], [3, 4]]), matrix([[1, 2], [3, 4]]) * vec(1, 2))", "((7, 10), (5, 11))"},
		{"a = [1, 3]\na[0] /= 2\na[1] -= 0.5", "a", "[1/2, 2.5]"},
		{"x = 1\nx /= 3\nx *= 6", "x == 2", "True"},
		{"a = [1]\nb = a\na += [2]", "b", "[1, 2]"},
		{"def half(x, by=1/2):\n  return x * by", "half(3)", "3/2"},
		{"", "[x / 2 for x in range(4) if x / 2 > 1/2]", "[1, 3/2]"},
	} {
		if got, err := scripttest.Fill(c[0], "@{str("+c[1]+")}", mathkit.DirectX); got != c[2] || err != nil {
			t.Errorf("%s %s = %q, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
}
