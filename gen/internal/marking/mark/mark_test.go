package mark_test

import (
	"slices"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/mathkit"
)

// judge returns a function that marks text against the one answer that a script declares.
func judge(t testing.TB, script string) func(text string) mark.Result {
	t.Helper()
	p, err := problem.Parse("p.md", "---\ntopic: test\nlevel: 1\nfixed: true\n---\n```starlark\n"+script+"\n```\n\n# en: Title\nAsk.\n\n# ja: 題\n問う。\n")
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	blank := v.Blanks(mathkit.DirectX)[0]
	return func(text string) mark.Result {
		return mark.Text(&blank, text)
	}
}

type typedCase struct {
	script                       string
	right, wrong, unclear, empty []string
	mistake                      []string // each is diagnosed as "slip"
}

func typedCases() []typedCase {
	return []typedCase{
		{script: `answer("x", 45.8, tolerance=0.2)`, right: []string{"46.0", "45.6", "45,8"}, wrong: []string{"46.01", "45.59"}},
		{script: `answer("x", -3.5)`, right: []string{"－３．５", "−3.5", "ー3.5", "-7/2", "x = -3.5"}, wrong: []string{"3.5"}, unclear: []string{"NaN", "Inf", "-3.5 m"}, empty: []string{"", " \u3000"}},
		{script: `answer("x", 3)`, right: []string{"๓", "３", "3.0"}, unclear: []string{"(3)", "3-Jan"}},
		{script: `answer("x", 22)`, wrong: []string{"2²"}},
		{script: `answer("x", 4)`, right: []string{"2²"}},
		{script: `answer("x", 15)`, wrong: []string{"1,5"}},
		{script: `answer("x", 1.5)`, right: []string{"1,5", "3/2", "1½"}, unclear: []string{"1,500", "1 1/2"}},
		{script: `answer("x", 1/252)`, right: []string{"1/252"}, unclear: []string{"0.00397"}, wrong: []string{"0", "0.01"}},
		{script: `answer("x", sqrt(3)/2)`, right: []string{"√3/2", "sqrt(3)/2"}, unclear: []string{"0.87", "0.866", "0.9"}, wrong: []string{"1", "0.84"}},
		{script: `answer("x", 1/20)`, right: []string{"5%", "５％", "0.05"}, unclear: []string{"5"}, wrong: []string{"50"}},
		{script: `answer("x", 5, unit="%", mistakes={"slip": 45})`, right: []string{"5", "5%", "5 ％"}, unclear: []string{"0.05", "1/20"}, wrong: []string{"0.05%"}, mistake: []string{"45%"}},
		{script: `answer("x", 2/3, places=2, mistakes={"slip": 1/3})`, right: []string{"0.67", "2/3", "0.667"}, unclear: []string{"0.66", "0.7"}, wrong: []string{"0.68", "0.65"}, mistake: []string{"0.33", "1/3"}},
		{script: `answer("P", vec(1, 2), mistakes={"slip": vec(1, 2, 0)})`, right: []string{"（１，２）", "1,2", "[1 2]"}, wrong: []string{"(2, 1)"}, unclear: []string{"(1, 2, 1)", "1", "(1, 2"}, mistake: []string{"(1, 2, 0)"}},
		{
			script: `answer("M", scale(2, 3).then(translate(5, -1)), mistakes={"slip": translate(5, -1).then(scale(2, 3))})`,
			right:  []string{"[2 0 0; 0 3 0; 5 -1 1]", "2,0,0\n0,3,0\n5,-1,1"}, mistake: []string{"[2 0 0; 0 3 0; 10 -3 1]"},
			wrong: []string{"[2 0 5; 0 3 1; 0 0 1]"}, unclear: []string{"2 0 0 0 3 0 5 -1 1", "[2 0; 0 3]"},
		},
		{script: `answer("r", "hit", options=["miss", "hit"], mistakes={"slip": "miss"})`, right: []string{"B", "ｂ", "(b)", "Hit", "当たる"}, mistake: []string{"A", "no hit", "miss"}, unclear: []string{"C", "maybe"}},
		{script: `answer("r", 4, options=[2, 4, 8])`, right: []string{"B", "4"}, wrong: []string{"2", "c"}, unclear: []string{"3"}},
		{script: `answer("r", 0.5, tolerance=0.2, options=[0.4, 0.5, 0.9])`, right: []string{"B"}, wrong: []string{"A", "0.4"}},
		{script: `answer("r", "A", options=["B", "A", "C"])`, right: []string{"(B)"}, wrong: []string{"(A)", "C"}, unclear: []string{"A", "B"}},
		{script: `answer("c", cells([(0, 0), (1, 1)]))`, right: []string{"(1,1)→(0,0)"}, wrong: []string{"(0, 0)"}, unclear: []string{"(0, 0.5)"}},
		{script: `answer("t", table([[1, 2], [3, 4]]))`, right: []string{"1, 2; 3, 4", "[1 2; 3 4]", "1,2,3,4"}, wrong: []string{"1, 2; 3, 5"}, unclear: []string{"1, 2; 3", "1, , 3, 4"}},
		{script: `answer("t", table([[vec(1, 2), "hit"]]), options=["hit", "miss"])`, right: []string{"(1, 2), hit", "（１，２）、当たる"}, wrong: []string{"(1, 2), no hit"}, unclear: []string{"(1, 2), B"}},
	}
}

func TestTypedAnswers(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(typedCases(), unitCases(), roundedCases(), spellingCases()) {
		text := judge(t, c.script)
		check := func(texts []string, verdict mark.Verdict, mistake string) {
			for _, typed := range texts {
				if got := text(typed); got.Verdict != verdict || got.Mistake != mistake || (got.Err != nil) != (verdict == mark.Unclear) {
					t.Errorf("%s, typed %q: got %+v, want verdict %d and mistake %q", c.script, typed, got, verdict, mistake)
				}
			}
		}
		check(c.right, mark.Right, "")
		check(c.wrong, mark.Wrong, "")
		check(c.unclear, mark.Unclear, "")
		check(c.empty, mark.Empty, "")
		check(c.mistake, mark.Wrong, "slip")
	}
}

func TestWordsAreLeftToTheTeacher(t *testing.T) {
	t.Parallel()
	if got := judge(t, `answer("why", written("why"))`)("why"); got.Verdict != mark.ByHand {
		t.Errorf("got %+v", got)
	}
}

func FuzzText(f *testing.F) {
	var judges []func(string) mark.Result
	for _, c := range slices.Concat(typedCases(), unitCases(), roundedCases(), spellingCases()) {
		judges = append(judges, judge(f, c.script))
		for _, text := range append(c.right, c.unclear...) {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, judge := range judges {
			if got := judge(text); (got.Err != nil) != (got.Verdict == mark.Unclear) || got.Mistake != "" && got.Verdict != mark.Wrong {
				t.Errorf("%q gave %+v", text, got)
			}
		}
	})
}
