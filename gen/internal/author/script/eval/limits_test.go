package eval_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// Each of these would fill the memory or run for hours under a plain limit on steps.
func TestRunawayScriptsAreStopped(t *testing.T) {
	t.Parallel()
	const doubled = "a = (1,)\nfor i in range(90):\n  a = (a, a)\n"
	for _, code := range []string{
		"while True:\n  pass",
		"while True:\n  pick(1, 2)",
		"x = 3\nfor i in range(99):\n  x = x * x",
		"x = 2/3\nfor i in range(99):\n  x *= x",
		"x = vec(2/3, 1)\nfor i in range(99):\n  x = x * x.x",
		"x = scale(3, 3)\nfor i in range(99):\n  x = x.then(x)",
		"x = 1\nfor i in range(2, 999):\n  x *= 1 + sqrt(i)",
		"x = pow(pow(9, 2000), 20000)",
		"x = 1e99999999",
		"x = 1e-99999999",
		"x = [0] * 1000000000",
		"x = 1000000000 * 'ab'",
		"x = list(range(1000000000))",
		"x = max(*range(1000000000))",
		"x = [1]\nfor i in range(99):\n  x.extend(x)",
		"x = [1]\nfor i in range(99):\n  x += x",
		"x = 'aa'\nfor i in range(99):\n  x = x.replace('a', x)",
		"x = 'aa'\nfor i in range(99):\n  x = '%s%s' % (x, x)",
		"x = 'a' * 90000\ny = x.join(['b'] * 9000)",
		"x = [0] * 9000\ny = [x[:] for i in range(9000)]",
		"x = []\nx.append(x)\ny = str(x)",
		doubled + "b = str(a)",
		doubled + "b = a == a",
		doubled + "b = {a: 1}",
		"x = " + strings.Repeat("(", 5000) + "1" + strings.Repeat(")", 5000),
		"x = " + strings.Repeat("-", 200000) + "1\nwhile True:\n  x = -x",
	} {
		if _, err := scripttest.Fill(code, "", mathkit.DirectX); !errors.As(err, new(*diagnostic.Error)) {
			t.Errorf("%.60q gave %v, want a fault", code, err)
		}
	}
	if _, err := scripttest.Fill("", "@{for i in range(19000)}"+strings.Repeat("word ", 999)+"@{end}", mathkit.DirectX); err == nil {
		t.Error("an enormous text was filled")
	}
}

func TestSumsOfManyRootsAreChargedForTheirTerms(t *testing.T) {
	t.Parallel()
	const given = "w = (1 + sqrt(2)) * (1 + sqrt(3)) * (1 + sqrt(5)) * (1 + sqrt(7))\nM = scale(w, w, w)\n"
	calls := []string{"w * w", "dot(vec(w, w), vec(w, w))", "M.apply(vec(1, 2, 3))"}
	if testing.Short() {
		calls = calls[:1]
	}
	for _, call := range calls {
		if _, err := scripttest.Fill(given+"for i in range(20):\n  x = "+call, "", mathkit.DirectX); err != nil {
			t.Errorf("20 of %s fail: %v", call, err)
		}
		if _, err := scripttest.Fill(given+"for i in range(5000):\n  x = "+call, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
			t.Errorf("5000 of %s gave %v, want the limit of work", call, err)
		}
	}
	// The terms multiply within this one call, so it must be refused before it starts.
	const wide = "det(matrix([[sum([sqrt(2 + 6*j + i + 40*k) for k in range(5)]) for i in range(6)] for j in range(6)]))"
	if _, err := scripttest.Fill("x = "+wide, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
		t.Errorf("a determinant of many roots gave %v, want the limit of work", err)
	}
	const turned = "M = scale(sqrt(5), 2, 3).then(rotate_x(15)).then(rotate_y(75)).then(translate(1, 2, 3))"
	if got, err := scripttest.Fill(turned, "@{str(det(M) * det(inverse(M)))}", mathkit.DirectX); got != "1" {
		t.Errorf("det M times det of its inverse is %q, %v", got, err)
	}
}
