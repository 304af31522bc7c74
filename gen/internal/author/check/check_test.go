package check

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
)

const sound = "```starlark\na, b = pick(1, 9), nonzero(-9, 9)\nanswer('s', a + b, check=kit.translate(b, 0).apply(vec(a, 0)).x)\n```\n" + // lines 1 to 4
	"# en: Sum\n$@{a} + @{b}$ @{blank('s')}\n## Solution\n@{a + b}\n" + // 5 to 8
	"# ja: 和\n$@{a} + @{b}$ は @{blank('s')}\n## Solution\n@{a + b} です\n" // 9 to 12

func checked(t *testing.T, text string) Report {
	t.Helper()
	p, err := problem.Parse("p.md", text)
	if err != nil {
		t.Fatal(err)
	}
	report, err := Problem(t.Context(), p, 200)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestASoundProblemIsCountedAndClean(t *testing.T) {
	t.Parallel()
	r := checked(t, strings.Replace(sound, "\nanswer", "\nrequire(b > 0)\nanswer", 1))
	if r.Variants != 81 || r.More || len(r.Findings) > 0 {
		t.Errorf("got %+v, want 9 × 9 variants and no findings", r)
	}
	if r.Rejected != 0.5 {
		t.Errorf("rejected %v of the draws, want half", r.Rejected)
	}
}

func TestEachKindOfFaultIsCaught(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		old, new string
		fault    bool
		line     int
		says     string
	}{
		"routes disagree in one draw":   {"'s', a + b", "'s', a + b + (1 if a == 7 and b == -4 else 0)", true, 3, "disagree"},
		"mistake always right":          {".x)", ".x, mistakes={'m': b + a})", true, 3, `"m" gives the right answer`},
		"mistake mostly right":          {".x)", ".x, mistakes={'reversed-order': a + b + (1 if a == 1 else 0)})", false, 3, "gives the right answer"},
		"option equal to the answer":    {".x)", ".x, options=[a + b, b + a])", true, 3, "two options"},
		"answer never varies":           {"\nanswer", "\nanswer('z', a - a)\nanswer", true, 3, `"z" is 0 in all`},
		"lopsided verdict":              {"\nanswer", "\nanswer('big', a > 1)\nanswer", false, 3, "guessing pays"},
		"no variety":                    {"pick(1, 9), nonzero(-9, 9)", "1, 2", true, 0, "only 1 variant"},
		"few variants":                  {"nonzero(-9, 9)", "nonzero(-1, 1)", false, 0, "only 18 variants"},
		"hidden draw":                   {"\nanswer", "\npick(1, 2)\nanswer", true, 0, "ask the same question"},
		"blank missing in one language": {"は @{blank('s')}", "は", true, 9, `ja question has no blank for "s"`},
		"value missing in one language": {"@{b}$ は", "2$ は", true, 9, "shows @{b} and the ja one does not"},
		"solution missing":              {"## Solution\n@{a + b} です\n", "", true, 9, "the ja one has none"},
		"word missing":                  {"\nanswer", "\nanswer('w', 'odd' if a % 2 else 'even', options=['odd', 'even'])\nanswer", true, 6, `does not spell out "odd"`},
		"mistake unexplained":           {".x)", ".x, mistakes={'minus': a - b})", false, 5, `does not explain "minus"`},
		"ugly plus minus":               {"\n@{a + b}\n", "\n@{a + b}\n$1 + -@{a + b}$\n", true, 9, `"+ -`},
		"ugly one x":                    {"\n@{a + b}\n", "\n@{a + b} $@{str(a)}x$\n", true, 8, `"1x"`},
		"ugly minus zero":               {"\n@{a + b}\n", "\n@{a + b} $y = -@{a - 1}$\n", true, 8, `"-0"`},
		"bad TeX in one language":       {"です", `$\farc{1}{2}$`, true, 12, `\frac`},
		"bad TeX in one convention":     {"です", `@{by_convention("", r"$\nope$")}`, true, 12, `\nope`},
		"bad TeX in a rare branch":      {"です", `@{if a == 3 and b == 3}$\nope$@{end}`, true, 12, `\nope`},
		"figure leaves its frame":       {"です", "@{figure(draw.point(vec(a, b), key=True), x=(0, 8), y=(-9, 9))}", true, 12, "leaves its frame"},
	}
	for i, name := range slices.Sorted(maps.Keys(cases)) {
		if testing.Short() && i%4 != 0 {
			continue
		}
		c := cases[name]
		if !strings.Contains(sound, c.old) {
			t.Fatalf("%s: the sound problem has no %q", name, c.old)
		}
		found, r := false, checked(t, strings.Replace(sound, c.old, c.new, 1))
		for _, f := range r.Findings {
			found = found || f.Fault == c.fault && f.Line == c.line && strings.Contains(f.Msg, c.says)
		}
		if !found {
			t.Errorf("%s: got %+v\nwant fault=%v at line %d with %q", name, r.Findings, c.fault, c.line, c.says)
		}
	}
}
