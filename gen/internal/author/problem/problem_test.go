package problem

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/mathkit"
)

func withScript(t *testing.T, script string) *Problem {
	t.Helper()
	p, err := Parse("p.md", "```starlark\n"+script+"\n```\n# en: T\nQ\n")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// dealt returns the first answer of each of a deck's first n variants.
func dealt(t *testing.T, d *Deck, n int) []string {
	t.Helper()
	var values []string
	for k := range n {
		draw, err := d.At(t.Context(), k)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, answer.Plain(draw.Answers(mathkit.DirectX)[0].Value))
	}
	return values
}

func TestDeckFindsEveryVariantOnceThenRepeats(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]int{
		"answer('a', vec(pick(1, 2), pick(1, 3)))":                                      6,
		"answer('a', pick([1, 1, 2]))":                                                  2,
		"answer('a', vec(shuffled([1, 2, 3, 4])))":                                      24,
		"n = pick(1, 5)\nanswer('a', vec(n, pick(1, n)))":                               15,
		"a, b = pick(1, 50), pick(1, 50)\nrequire(a * b == 36)\nanswer('a', vec(a, b))": 9, // 36 has 9 divisors
	} {
		deck := withScript(t, script).Deck("7")
		values := dealt(t, deck, 2*want+1)
		if distinct := slices.Compact(slices.Sorted(slices.Values(values[:want]))); len(distinct) != want || deck.Distinct() != want {
			t.Errorf("%q dealt %v (%d distinct), want %d distinct", script, values, deck.Distinct(), want)
		}
		if !slices.Equal(values[:want+1], values[want:]) {
			t.Errorf("%q does not repeat as far apart as it can: %v", script, values)
		}
	}
}

func TestASearchStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	deck := withScript(t, "require(pick(1, 1000000) < 0)").Deck("7")
	if _, err := deck.At(ctx, 0); !errors.Is(err, context.Canceled) || deck.Tried > 0 {
		t.Errorf("got %v after %d draws", err, deck.Tried)
	}
}

func TestNeighboursDifferInTheirAnswers(t *testing.T) {
	t.Parallel()
	values := dealt(t, withScript(t, "answer('a', pick(1, 1000) % 3)").Deck("7"), 200)
	if len(slices.Compact(slices.Clone(values))) != len(values) {
		t.Errorf("two neighbours have one answer: %v", values)
	}
	if got := dealt(t, withScript(t, "pick(1, 1000000)\nanswer('a', 1)").Deck("7"), 100); len(got) != 100 {
		t.Errorf("a constant answer gave %d papers", len(got))
	}
}

func TestDrawsDependOnSeedAndIDAlone(t *testing.T) {
	t.Parallel()
	p := withScript(t, "answer('a', pick(1, 1000000))")
	first := dealt(t, p.Deck("7"), 10)
	late := p.Deck("7")
	if _, err := late.At(t.Context(), 500); err != nil || !slices.Equal(dealt(t, late, 10), first) {
		t.Errorf("dealing more changed the first ten (%v)", err)
	}
	renamed := *p
	renamed.ID = "q"
	if slices.Equal(dealt(t, p.Deck("8"), 10), first) || slices.Equal(dealt(t, renamed.Deck("7"), 10), first) {
		t.Error("another seed or id gave the same numbers")
	}
}

func TestFirstDrawIsEven(t *testing.T) {
	t.Parallel()
	p, counts := withScript(t, "answer('a', pick(1, 6))"), map[string]float64{}
	const seeds = 3000
	for seed := range seeds {
		counts[dealt(t, p.Deck(fmt.Sprint(seed)), 1)[0]]++
	}
	chi := 0.0
	for _, n := range counts {
		chi += (n - seeds/6) * (n - seeds/6) / (seeds / 6)
	}
	if len(counts) != 6 || chi > 20.5 { // the 99.9 % point with 5 degrees of freedom
		t.Errorf("counts %v have chi-square %.1f", counts, chi)
	}
}

func TestARequireThatNeverHoldsIsNamed(t *testing.T) {
	t.Parallel()
	draws := []string{"pick(1, 9)", "pick(1, 100000000)"}
	if testing.Short() {
		draws = draws[:1]
	}
	for _, draw := range draws {
		_, err := withScript(t, "a = "+draw+"\nrequire(a % 9 == 0)\nrequire(a < 0)").Deck("7").At(t.Context(), 0)
		if e, ok := errors.AsType[*diagnostic.Error](err); !ok || e.Line != 4 || !strings.Contains(e.Msg, "loosen") {
			t.Errorf("got %v, want line 4", err)
		}
	}
}

func TestReplayRefusesChoicesThatDoNotFit(t *testing.T) {
	t.Parallel()
	p := withScript(t, "a = pick(1, 3)\nrequire(a != 2)\nanswer('a', a)")
	for _, choices := range [][]int{{}, {3}, {-1}, {0, 0}, {1}} {
		if _, err := p.Replay(choices); err == nil || !strings.Contains(err.Error(), "does not fit") {
			t.Errorf("%v gave %v", choices, err)
		}
	}
}

func TestFaultsOfLayoutNameTheirLine(t *testing.T) {
	t.Parallel()
	const script = "```starlark\nx = 1\n```\n"
	for text, want := range map[string]string{
		"":                                                 "p.md:1: the problem has no text",
		"---\ntopic: a\n":                                  "p.md:1: the front matter that starts here is never closed",
		"---\ntopic: a\nlevle: 1\n---\n":                   `p.md:3: unknown setting "levle"; did you mean "level"?`,
		"---\nlevel: easy\n---\n":                          "p.md:2: level must be a whole number",
		"---\ntopic: a\nlevel: [1\n---\n":                  "p.md:3: this is not valid YAML",
		"```starlark\nx = 1\n# en: T\nQ":                   "p.md:1: the script that starts here is never closed",
		script + "stray\n# en: T\nQ":                       "p.md:4: this line belongs to no section",
		script + "# Title\nQ":                              "p.md:4: this heading names no language",
		script + "# jp: T\nQ":                              `p.md:4: unknown language "jp"`,
		script + "# en: T\n\n# ja: T\nQ":                   "p.md:4: the en section has no question",
		script + "# en: T\nQ\n# en: U\nQ":                  "p.md:6: there is already a section",
		script + "# en: T\nQ\n## Soluton\nsecret":          `p.md:6: unknown heading "Soluton"; did you mean "Solution"?`,
		script + "# en: T\nQ\n### Solution\nsecret":        `p.md:6: under this heading the solution would be printed on the paper`,
		script + "# en: T\nQ\n" + script:                   "p.md:6: a script here would be printed",
		script + "# en: T\nQ\n## Words\nhit = Hit":         "p.md:7: this line is not an entry",
		script + "# en: T\nQ\n## Words\n- a: b\n- c: @{y}": `p.md:8: unknown name "y"`,
	} {
		if _, err := Parse("p.md", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestAMiswrittenHeadingNeverPutsTheKeyOnThePaper(t *testing.T) {
	t.Parallel()
	for _, heading := range []string{"#### Solution:", "    ## Solution", "＃＃　解答", "**Solution**", "【解答】", "Solution\n---", "### Mistakes", "### Words"} {
		if _, err := Parse("p.md", "# en: T\nQ\n\n"+heading+"\nsecret\n"); err == nil || !strings.HasPrefix(err.Error(), "p.md:4: under this heading") {
			t.Errorf("%q gave %v", heading, err)
		}
	}
	if _, err := Parse("p.md", "# ja: T\nQ\n\n解答：\n## 解答\n5\n### 解説\nwhy\n"); err != nil {
		t.Errorf("a label in the question, and a heading within the solution, gave %v", err)
	}
}

func TestFilesSavedOnWindowsReadTheSame(t *testing.T) {
	t.Parallel()
	const text = "---\ntopic: 回転\n---\n# ja: 題\n問題\n"
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	little, big := []byte{0xff, 0xfe}, []byte{0xfe, 0xff}
	for _, r := range crlf {
		little, big = append(little, byte(r), byte(r>>8)), append(big, byte(r>>8), byte(r))
	}
	for _, data := range [][]byte{[]byte("\ufeff" + crlf), little, big} {
		if got, err := source.Decode("p.md", data); got != text || err != nil {
			t.Errorf("% x gave %q, %v", data[:4], got, err)
		}
	}
	shiftJIS := []byte("---\ntopic: \x89\xf1\x93\x5d\n")
	if _, err := source.Decode("p.md", shiftJIS); err == nil || !strings.HasPrefix(err.Error(), "p.md:2: this line is not UTF-8") {
		t.Errorf("Shift_JIS gave %v", err)
	}
}

func FuzzProblem(f *testing.F) {
	for _, id := range []string{"move-2d", "orbit-or-spin"} {
		p, err := FromBank(id)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(p.Source[:strings.Index(p.Source, "# ja:")])
	}
	f.Add("```\nanswer('t', table([[1, 'a']]), options=['a', 'b'])\n```\n# en: T\n@{if 1}@{blank('t', head=[1, 2])}@{end} $@{-1}x + @{0}y$\n## Words\n- a: @{word('b')}")
	f.Fuzz(func(t *testing.T, text string) {
		err := func() error {
			text, err := source.Decode("p.md", []byte(text))
			if err != nil {
				return err
			}
			p, err := Parse("p.md", text)
			if err != nil {
				return err
			}
			draw, err := p.Deck("7").At(t.Context(), 0)
			if err != nil {
				return err
			}
			v, err := p.Replay(draw.Choices)
			if err != nil {
				t.Fatalf("a dealt variant does not replay: %v", err)
			}
			view := v.View("en", mathkit.OpenGL)
			question, err := view.Text()
			if err == nil {
				_, err = prose.HTML(question.Passage)
			}
			if err == nil {
				_, err = view.Solution()
			}
			return err
		}()
		if err != nil && !errors.As(err, new(*diagnostic.Error)) {
			t.Fatalf("a fault with no place: %v", err)
		}
	})
}

func TestNoBreakSpacesFromAWebPage(t *testing.T) {
	t.Parallel()
	text := "# en: Step\n@{n}\n## Mistakes\n- slip: A slip.\n"
	p, err := Parse("p.md", "```starlark\nn = pick(1, 9)\nanswer('a', n, mistakes={'slip': -n})\n```\n"+strings.ReplaceAll(text, " ", "\u00a0"))
	if err != nil {
		t.Fatal(err)
	}
	if _, found := p.section("en").mistakes["slip"]; p.Title("en") != "Step" || !found {
		t.Errorf("the title is %q and the mistakes are %v", p.Title("en"), p.section("en").mistakes)
	}
}
