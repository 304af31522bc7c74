package script_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

func TestFaultsGiveLineCauseAndRemedy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code, text string
		line       int
		says       string
	}{
		{"x = 1\ny = 3^2", "", 2, "write pow"},
		{"y = 3**2", "", 1, "pow(x, n)"},
		{"y = float(1)", "", 1, "stay exact"},
		{"import math", "", 1, "imports nothing"},
		{"x = （1）", "", 1, "half-width"},
		{"x = \"\\theta\"", "", 1, "raw string"},
		{"\nx = pcik(1, 2)", "", 2, "did you mean pick"},
		{"x = pick(9, 2)", "", 1, "smaller number first"},
		{"x = pick(30, 45, 60)", "", 1, "pick([30, 45, 60])"},
		{"x = pick(0.1, 0.9)", "", 1, "step=0.1"},
		{"x = nonzero(0, 0)", "", 1, "nothing but 0"},
		{"x = 1 / (pick(2, 2) - 2)", "", 1, "division by zero; rule such draws out with require (drawn: 2)"},
		{"x = sqrt(-1)", "", 1, "no square root"},
		{"x = sin(20) == 0.34", "", 1, "approximate"},
		{"x = vec(1, 2) == 1", "", 1, "never equal"},
		{"x = (2 > 1) == 1", "", 1, "True or False"},
		{"x = length((1, 2) + (3, 4))", "", 1, "write vec(x, y)"},
		{"x = length(2 * (3, 4))", "", 1, "write vec(x, y)"},
		{"x = vec(1, 2) in {(1, 2): 'wall'}", "", 1, "all its keys"},
		{"xs = [1, 2]", "@{xs.pop()}", 100, "cannot change"},
		{"x = vec(1, 2) + vec(1, 2, 3)", "", 1, "differ in size"},
		{"x = scale(1, 2) * translate(1, 2)", "", 1, "S.then(T)"},
		{"x = scale(1, 2).then(kit.scale(1, 2))", "", 1, "stay apart"},
		{"x = scale(1, 2).aply(vec(1, 2))", "", 1, `did you mean "apply"`},
		{"x = convention", "", 1, "by_convention"},
		{"x = tex(scale(1, 2))", "", 1, "inside @{…}"},
		{"answer('a', 1, pionts=2)", "", 1, `did you mean "points"`},
		{"answer('a', 1)\nanswer('a', 2)", "", 2, "already an answer"},
		{"answer('a', sin(20))", "", 1, "places=2"},
		{"answer('a', 'hit')", "", 1, "options="},
		{"answer('a', 1, mistakes={'m': vec(1, 2)})", "", 1, "same blank"},
		{"\nanswer('a', scale(2, 3), check=kit.scale(3, 2))", "", 2, "disagree"},
		{"answer('a', 1/1000000, check=kit.scale(1, 1).apply(vec(1/1000100, 0)).x)", "", 1, "disagree"},
		{"answer('a', by_convention(1, 2), check=1)", "", 1, "disagree in OpenGL"},
		{"def f(n):\n  return f(n)\nf(1)", "", 2, "write it as a loop"},
		{"", "one\n@{nope}", 101, `unknown name "nope"`},
		{"", "\n\n@{1 +", 102, "no closing }"},
		{"", "@{pick(1, 2)}", 100, "move it into the script"},
		{"", "@{sin(20)}", 100, "decimal(x, 2)"},
		{"answer('a', 1)", "\n@{blank('b')}", 101, `no answer named "b"`},
		{"answer('a', 1)", "$x = @{blank('a')}$", 100, "close the $"},
		{"", "@{if True}\nyes", 100, "@{end}"},
		{"", "a\n@{end}", 101, "belongs to no"},
		{"", "@{for i in range(3)}\n$@{i}$\n@{end}\n\n$\\frak{1}{2}x \\nope$", 104, `\`},
		{"", "$50%$", 100, `\%`},
	} {
		_, err := scripttest.Fill(c.code, c.text, mathkit.DirectX)
		if e, ok := errors.AsType[*diagnostic.Error](err); !ok || e.File != "p.md" || e.Line != c.line || !strings.Contains(e.Msg, c.says) {
			t.Errorf("%q %q\n got %v\nwant line %d and %q", c.code, c.text, err, c.line, c.says)
		}
	}
}
