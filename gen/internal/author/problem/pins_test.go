package problem

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/literal"
	"example.com/dotcross/gen/internal/author/source"
)

// withPins pins p as a sheet would whose second line is "with: " and the text.
func withPins(p *Problem, with string) (*Problem, error) {
	root, err := source.ParseYAML("sheet.yaml", source.Text{Content: "id: x\nwith: " + with + "\n", Line: 1})
	if err != nil {
		return nil, err
	}
	fields, err := root.Map("id", "with")
	if err != nil {
		return nil, err
	}
	pins, err := ReadPins(fields["with"])
	if err != nil {
		return nil, err
	}
	return p.Pinned(pins)
}

// scripted returns a problem with no front matter but the given lines. Without any, the script starts on line 4.
func scripted(t *testing.T, front, script, question string) *Problem {
	t.Helper()
	p, err := Parse("mine.md", "---\n"+front+"---\n```starlark\n"+script+"\n```\n# en: Title\n"+question+"\n")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func pinnedOrFatal(t *testing.T, p *Problem, with string) *Problem {
	t.Helper()
	pinned, err := withPins(p, with)
	if err != nil {
		t.Fatal(err)
	}
	return pinned
}

func banked(t *testing.T, id string) *Problem {
	t.Helper()
	p, err := FromBank(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// variantsOf replays the first variants of a deck, up to most.
func variantsOf(t *testing.T, p *Problem, most int) []*Variant {
	t.Helper()
	variants, err := p.sample(most)
	if err != nil {
		t.Fatal(err)
	}
	return variants
}

// answersOf returns the distinct values of the first answer, over all the variants, sorted as text.
func answersOf(t *testing.T, p *Problem) string {
	t.Helper()
	var values []string
	for _, v := range variantsOf(t, p, 100) {
		values = append(values, answer.Plain(v.Answers(BaseConvention)[0].Value))
	}
	slices.Sort(values)
	return strings.Join(values, " ")
}

func TestASheetsPinsReadTheSameHoweverTheyAreTyped(t *testing.T) {
	t.Parallel()
	move := banked(t, "move-2d")
	for _, with := range []string{
		"{p: [2, 3], d: [4, -1]}", "{d: (4, -1), p: (2,3)}", "{p: （２，３）, d: （４, −１）}", `{ｐ: "(2, 3)", d: '4, -1'}`,
		"\n  p: (2, 3)\n  d: 4, -1", "\n  p:\n    - 2\n    - 6/2\n  d: [sqrt(16), -1]  # a comment", "{p: (2, 3),\n  d: (4, -1)}",
	} {
		p := pinnedOrFatal(t, move, with)
		stored, err := move.Pinned(PinsOf(p.Pins().Values()))
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []*Problem{p, stored} {
			variants := variantsOf(t, p, 5)
			if got := answer.Plain(variants[0].Answers(BaseConvention)[1].Value); got != "(6, 2)" || len(variants) != 1 || p.Notices() != nil {
				t.Errorf("%q: Q is %s in %d variants, with the notices %v", with, got, len(variants), p.Notices())
			}
		}
	}
	if got := answersOf(t, pinnedOrFatal(t, banked(t, "move-3d"), "{p: (1, 0, 0), d: (0, 0, 0)}")); !strings.HasPrefix(got, "[") {
		t.Errorf("points that repeat a number gave %s", got)
	}
}

func TestABadPinGetsItsLineAndARemedy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ id, with, want string }{
		{"move-2d", "{P: [2, 3]}", `sheet.yaml:2: move-2d has no name "P" that can be pinned; did you mean "p"? ("dotcross list move-2d"`},
		{"move-2d", "\n  p: [2, 3]\n  q: [1, 1]", `sheet.yaml:4: move-2d has no name "q" that can be pinned; use one of p, d`},
		{"move-2d", "{p: [2, 3, 4]}", "sheet.yaml:2: p of move-2d cannot be [2, 3, 4]; give it a list of 2 numbers, as in p: ["},
		{"move-2d", "{p: [2, x]}", `cannot be [2, x] (cannot read "x" as a number`},
		{"move-2d", "{p: 2, 3}", `sheet.yaml:2: "3" has no value that can be pinned; give a number, a word or a list in square brackets`},
		{"move-2d", "{p: {x: 2, y: 3}}", `"p" has no value that can be pinned`},
		{"move-2d", "{p：[2，3]}", "sheet.yaml:2: "},
		{"move-2d", "[2, 3]", "sheet.yaml:2: with must hold names and values"},
		{"move-2d", "{p: [1, 2], ｐ: [2, 3]}", "p is pinned twice"},
		{"rotate-2d", "{a: 20}", "a of rotate-2d cannot be 20; give it a number, a multiple of 15, as in a: "},
		{"rotate-2d", "{p: [0, 0]}", "a list of 2 numbers, not all 0"},
		{"rare-drop", "{p: 25}", "above 0, below 1"},
		{"draw-two-cards", "{n: 10, k: 12}", "sheet.yaml:2: the pinned values do not suit draw-two-cards: k must be below n; choose other values"},
		{"draw-two-cards", "{k: 30}", "k must be below n; choose other values, or pin the rest too"},
		{"draw-two-cards", "{n: 7.5}", "whole, at least 3"},
		{"door-hinge", "{a: 45}", "a of door-hinge cannot be 45; give it one of -90, 90"},
		{"lerp-easing", "{wanted: bounce}", "give it one of ease-in, ease-out"},
		{"tile-evade", "{start: [4, 4], roost: [1, 1], reach: 3}", "must lie on the tiles from (0, 0) to (19, 19)"},
	} {
		if _, err := withPins(banked(t, c.id), c.with); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s:\n got %v\nwant %s", c.id, c.with, err, c.want)
		}
	}
}

func TestARequireHoldsWhileAnyDrawCanMeetIt(t *testing.T) {
	t.Parallel()
	p := scripted(t, "", "a, b = pick(1, 5), pick(1, 5)\nrequire(a != 3)\nrequire(b > a)\nanswer('s', 10 * a + b)", "@{a} @{b}")
	for _, c := range []struct{ with, answers, notice string }{
		{"{a: 2}", "23 24 25", ""},
		{"{a: 3}", "34 35", "so require(a != 3) on its line 5 is passed over (check that"},
		{"{a: 5}", "51 52 53 54 55", "so require(b > a) on its line 6 is passed over ("},
		{"{b: 1}", "11 21 41 51", "line 6"},
		{"{a: 3, b: 0}", "30", "line 5 is passed over, and require(b > a) on its line 6"},
	} {
		pinned := pinnedOrFatal(t, p, c.with)
		if got := answersOf(t, pinned); got != c.answers {
			t.Errorf("%s gives %s, want %s", c.with, got, c.answers)
		}
		if n := pinned.Notices(); (c.notice == "") != (n == nil) || n != nil && (n[0].Line != 2 || !strings.Contains(n[0].Msg, c.notice)) {
			t.Errorf("%s has the notices %v, want %q", c.with, n, c.notice)
		}
		if varies, _ := pinned.Varies(t.Context()); varies != strings.Contains(c.answers, " ") {
			t.Errorf("%s: Varies is %v", c.with, varies)
		}
		given, err := pinned.ReplayGiven(variantsOf(t, pinned, 1)[0].run.Choices)
		if err != nil || given.Unmet != nil {
			t.Errorf("%s: an amendment would hold the lines %v against the paper (%v)", c.with, given.Unmet, err)
		}
	}
}

func TestANeedIsNeverPassedOver(t *testing.T) {
	t.Parallel()
	p := scripted(t, "", "a, b = pick(1, 5), pick(1, 5)\nrequire(b < 4)\nrequire(b > a, need='b must be the larger')\nanswer('s', 10 * a + b)", "@{a} @{b}")
	if got := answersOf(t, pinnedOrFatal(t, p, "{a: 4}")); got != "45" {
		t.Errorf("the need left %s, want 45 alone", got)
	}
	if _, err := withPins(p, "{a: 5}"); err == nil || !strings.Contains(err.Error(), "do not suit mine: b must be the larger;") {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeIsLeftOutOnlyIfNoDrawCanKeepIt(t *testing.T) {
	t.Parallel()
	p := scripted(t, "", "a, b = pick(1, 3), pick(2, 3)\nanswer('s', a * b, mistakes={'added': a + b, 'negated': -a * b})", "@{a} @{b}")
	if got := answersOf(t, pinnedOrFatal(t, p, "{a: 2}")); got != "6" {
		t.Errorf("a: 2 gives %s, want 6 alone, since 2 + 2 = 2 × 2", got)
	}
	both := pinnedOrFatal(t, p, "{a: 2, b: 2}")
	if m := variantsOf(t, both, 1)[0].Answers(BaseConvention)[0].Mistakes; len(m) != 1 || m[0].Name != "negated" || !strings.HasSuffix(both.Notices()[0].Msg, "left out: added") {
		t.Errorf("the mistakes are %v, and the notices %v", m, both.Notices())
	}
}

func TestADrawThatThePinsBreakIsThrownAway(t *testing.T) {
	t.Parallel()
	p := scripted(t, "", "a, b = pick(4, 5), pick(1, 3)\nanswer('s', 6 / (a - b), check=6 / abs(a - b))", "@{a} @{b}")
	if got := answersOf(t, pinnedOrFatal(t, p, "{a: 2}")); got != "6" {
		t.Errorf("got %s, want 6 alone: b = 2 divides by 0, and b = 3 fails the check", got)
	}
	if _, err := withPins(p, "{a: 0}"); err == nil || !strings.Contains(err.Error(), "sheet.yaml:2: the pinned values do not suit mine: the two routes") {
		t.Errorf("got %v", err)
	}
}

func TestWhatOnlyLedToAPinnedNameNeitherFailsNorVaries(t *testing.T) {
	t.Parallel()
	p := scripted(t, "pins: {n: all, k: some}\n", "n = pick(3, 9)\nspare = pick(1, 9 - n + 1)\nk = n + spare\nc = pick(1, 2) * pick(1, 2)\nanswer('s', n + k + c)", "@{n} @{k} @{c}")
	if got := answersOf(t, pinnedOrFatal(t, p, "{n: 50, k: 60}")); got != "111 112 114" {
		t.Errorf("got %s", got)
	}
}

func TestOnlySafeNamesAreOffered(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, question, names string }{
		{"a, b = pick(1, 9), pick(1, 9)\ns = a + b\nanswer('x', s)", "@{a} @{b}", "a b"},
		{"x = pick(1, 9)\nsquare = x * x\nanswer('x', x)", "@{square}", "x"},                                   // backwards from the answer
		{"a, b, c = pick([(3, 4, 5), (5, 12, 13)])\nanswer('c', c)", "@{a} @{b}", ""},                          // must agree
		{"g = 10\nt = pick(1, 5)\nanswer('v', g * t)", "10 times @{t}", "t"},                                   // the text has its own 10
		{"n = 5\nanswer('x', 25)", "@{n}", ""},                                                                 // so has the key
		{"half = 5\nw = 2 * half\nanswer('x', half + w)", "@{w}", "half"},                                      // a constant leaks too
		{"def roll():\n    return pick(1, 6)\na = roll()\nb = roll()\nanswer('x', a + b)", "@{a} @{b}", "a b"}, // a function does not
		{"def f():\n    return k\nk = pick(1, 5)\nb = k + 1\nanswer('x', f() + b)", "@{b}", "k"},
		{"f = lambda: k\nk = pick(1, 5)\nb = k + 1\nanswer('x', f() + b)", "@{b}", "k"},
		{"k = pick(1, 5)\nxs = [1]\nxs.append(k)\nanswer('x', k + len(xs))", "@{xs}", "k"},
		{"def add(l, x):\n    l.append(x)\nk = pick(1, 5)\nxs = [1]\nadd(xs, 2 * k)\nanswer('x', k + len(xs))", "@{xs}", "k"},
		{"up = pick([True, False])\nn = pick(1, 5)\nif up:\n    n = -n\nanswer('x', up)\nanswer('y', n)", "@{n}", "up"},
		{"n = pick(1, 5)\nm = n\nn += 1\nanswer('x', m + n)", "@{n}", ""},
		{"n = pick(1, 5)\nn = 2 * n\nanswer('x', n)", "@{for i in range(n)}*@{end}", "n"},
		{"a = pick([30, 60])\nR = rotate(a)\nanswer('R', R)", "@{R}", "a"},
	} {
		p := scripted(t, "", c.script, c.question)
		names, err := p.Names()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, n := range names {
			got = append(got, n.Name)
		}
		if strings.Join(got, " ") != c.names {
			t.Errorf("%s\noffers %v, want %q", c.script, got, c.names)
		}
	}
}

func TestAnUnsafeNameIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	const backwards = "x = pick(1, 9)\nsquare = x * x\nanswer('x', x)"
	_, err := withPins(scripted(t, "", backwards, "@{square}"), "{square: 50}")
	if want := "sheet.yaml:2: square of mine cannot be pinned, since it is worked out from x (line 4), which the answers"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v", err)
	}
	for front, want := range map[string]string{
		"square: the area": "mine.md:3: square cannot be pinned, since it is worked out from x (line 6)",
		"sqare: the area":  `mine.md:3: the script sets no top-level name "sqare"; did you mean "square"?`,
	} {
		if err := scripted(t, "pins:\n  "+front+"\n", backwards, "@{square}").CheckPins(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", front, err)
		}
	}
	drawn := scripted(t, "pins:\n  square: {about: the area, drawn: true}\n", backwards, "@{square}")
	if got := answersOf(t, pinnedOrFatal(t, drawn, "{square: 49}")); got != "7" {
		t.Errorf("the root of 49 is %s", got)
	}
	if _, err := withPins(drawn, "{square: 50}"); err == nil || !strings.Contains(err.Error(), "one of 1, 4, 9, 16, 25, 36, 49, 64, 81") {
		t.Errorf("got %v", err)
	}
}

func TestFiguresHoldThePinnedPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		id, with string
		right    [2]float64 // bounds on the frame's right edge
	}{
		{"move-2d", "{p: [1, 1], d: [4, -1]}", [2]float64{6, 6}},
		{"move-2d", "{p: [20, 3], d: [15, -12]}", [2]float64{35, 45}},
		{"rotate-2d", "{p: [1, 0], a: 90}", [2]float64{3, 3}},
		{"bresenham-gentle", "{a: [2, 3], b: [15, 12]}", [2]float64{15.5, 15.5}},
		{"projectile-time-step", "{y0: 50, v0: 30, g: 10, dt: 1}", [2]float64{3, 4}},
	} {
		view := variantsOf(t, pinnedOrFatal(t, banked(t, c.id), c.with), 1)[0].View("en", BaseConvention)
		if _, err := view.Question(); err != nil {
			t.Fatal(err)
		}
		plot := slices.Collect(maps.Values(view.text.Plots))[0]
		_, key := plot.Key.Bounds()
		if _, paper := plot.Paper.Bounds(); plot.Key.Overflows() || paper != key || key.X < c.right[0] || key.X > c.right[1] {
			t.Errorf("%s with %s: the frame ends at %v on the paper and %v on the key", c.id, c.with, paper, key)
		}
	}
}

// Pinned to the values of one of its own variants, a problem must be that variant, whatever else it draws.
// That fails if the names leave out something that the student sees, or if an answer depends on a hidden draw.
func TestTheBanksNamesDecideTheirProblems(t *testing.T) {
	t.Parallel()
	for _, id := range BankIDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p := banked(t, id)
			s, err := p.survey()
			if err != nil || len(p.declared) == 0 {
				t.Fatalf("it declares %d names: %v", len(p.declared), err)
			}
			values, last := map[string]string{}, len(s.variants)-1
			for _, n := range s.pinnables {
				for _, example := range n.examples {
					if n.about == "" || !n.allows(literal.Numbers(example)) {
						t.Errorf("%s has no description, or is drawn as %s, outside its own limits", n.name, example)
					}
				}
				values[n.name] = literal.Write(n.examples[last])
			}
			pinned, err := p.pinnedAfter(s, PinsOf(values))
			if err != nil {
				t.Fatal(err)
			}
			for _, v := range variantsOf(t, pinned, 2) {
				if got, want := shown(t, v), shown(t, s.variants[last]); got != want {
					t.Errorf("with %v it is\n%s\nwant\n%s", values, got, want)
				}
			}
		})
	}
}

func shown(t *testing.T, v *Variant) string {
	t.Helper()
	text, err := v.View("en", BaseConvention).Text()
	if err != nil {
		t.Fatal(err)
	}
	parts := []string{text.Markdown}
	for _, a := range v.Answers(BaseConvention) {
		parts = append(parts, answer.JSON(a.Value))
	}
	return strings.Join(parts, "\n")
}
