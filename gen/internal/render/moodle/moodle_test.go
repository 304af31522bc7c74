package moodle_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/moodle"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

func own(t *testing.T, script, text string) page.Job {
	t.Helper()
	p, err := problem.Parse("own.md", "---\ntopic: vectors\nlevel: 1\n---\n```starlark\n"+script+"\n```\n\n# en: Own\n"+text+"\n")
	if err != nil {
		t.Fatal(err)
	}
	return dealt(t, p, 5, "en", mathkit.DirectX)
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"{1:NUMERICAL:=5} {:SA:=x} {#1}", "a}b~c#d", `\} \# \~ ends in \`, "]]> </text>", "$5 and $$6$$", `\(x\) \[y\] \begin{matrix}a\end{matrix}`,
		`<b onclick="x">&amp; &#125; &`, "=%100%", "@@PLUGINFILE@@/x.svg", "日本語～ ไทย",
	} {
		typed := markdown.Escape(text)
		j := own(t, `answer("n", 1, mistakes={"slip": 2})`+"\n"+`answer("c", "one", options=["one", "two"], mistakes={"slip": "two"})`,
			"Q "+typed+"\n\n## Solution\nS "+typed+"\n\n## Words\n- one: A "+typed+"\n- two: B "+typed+"\n\n## Mistakes\n- slip: M "+typed)
		sit(t, j)
		questions, _ := export(t, j)
		q := questions[0]
		if len(q.gaps) != 2 || len(q.gaps[1].alternatives) != 2 {
			t.Fatalf("%q made the gaps %+v", text, q.gaps)
		}
		for prefix, markup := range map[string]string{"Q ": q.shown, "S ": q.Feedback.Text, "A ": q.gaps[1].match("0").text, "M ": q.gaps[0].match("2").feedback} {
			ours := []string{"P' = PM", "n ="}
			if !strings.Contains(visible(markup), prefix+text) || slices.ContainsFunc(formulas(markup), func(f string) bool { return !slices.Contains(ours, f) }) {
				t.Errorf("%q is shown as %q, with the formulas %q", prefix+text, visible(markup), formulas(markup))
			}
		}
	}
}

func TestMathsAndCodeSurviveInOptions(t *testing.T) {
	t.Parallel()
	const set = `\{\frac{1}{2}, \#\}~a<b`
	j := own(t, `answer("c", "set", options=["set", "code"])`, "Pick ${1:2}\\bm{v}$.\n\n## Words\n- set: $"+set+"$\n- code: `if a {b} // #~`")
	questions, _ := export(t, j)
	g := questions[0].gaps[0]
	if got := formulas(g.match("0").text); g.kind != "MULTICHOICE_V" || !slices.Equal(got, []string{set}) {
		t.Errorf("a %s shows the formulas %q", g.kind, got)
	}
	if got := g.match("1").text; !strings.HasPrefix(got, "<code>") || visible(got) != "if a {b} // #~" {
		t.Errorf("the code is %q", got)
	}
	if got := formulas(questions[0].shown); !slices.Contains(got, `{1:2}\boldsymbol{v}`) {
		t.Errorf("the question has the formulas %q", got)
	}
}

func TestPlacesFitTheAnswerAndItsMistakes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, note, right, wrong string }{
		{`answer("x", 2/3)`, "to 3 d.p.", "0.667 0.666 0.66667", "0.67 0.668 0.665 2/3"},
		{`answer("x", 1/252)`, "to 5 d.p.", "0.00397 0.003968", "0.004 0"},
		{`answer("x", 3/4)`, "to 3 d.p.", "0.75 .750", "0.751 0.7501"},
		{`answer("x", -sqrt(2), mistakes={"near": -1.4142})`, "to 5 d.p.", "-1.41421", "-1.4142 1.41421"},
		{`answer("x", sqrt(5), places=1, unit="s")`, "to 1 d.p.", "2.2 2.236 2.15 2.25", "2.3 2.251"},
		{`answer("x", 100/3, tolerance=2)`, "[1]", "32 35.3", "31.3 35.4"},
		{`answer("x", cells([(4, 1), (2, 3)]))`, "first number, largest first", "4", "2"},
		{`answer("x", cells([(4, 1), (2, 3), (5, 0)]))`, "first number, smallest first", "2", "4"},
		{`answer("x", 4, points=0)`, "[0]", "4", "5"},
	} {
		questions, _ := export(t, own(t, c.script, "Find it."))
		q := questions[0]
		if !strings.Contains(q.shown, c.note) {
			t.Errorf("%s does not say %q: %s", c.script, c.note, q.shown)
		}
		for want, responses := range map[bool]string{true: c.right, false: c.wrong} {
			for response := range strings.FieldsSeq(responses) {
				if q.gaps[0].match(response).right != want {
					t.Errorf("%s: right is %v for %s", c.script, !want, response)
				}
			}
		}
	}
}

func TestAPathIsAskedForInItsOwnOrder(t *testing.T) {
	t.Parallel()
	// It turns back and passes one tile twice, so no sorting gives it.
	j := own(t, `answer("x", cells([(2, 1), (1, 3), (4, 0), (2, 1)]), ordered=True, mistakes={"m": cells([(2, 1), (4, 0), (1, 5), (2, 1)])})`,
		"Walk.\n\n## Mistakes\n- m: Another way.")
	sit(t, j)
	questions, _ := export(t, j)
	q, typed := questions[0], strings.Fields("2 1 1 3 4 0 2 1")
	if !strings.Contains(q.shown, "in the order of the path") || strings.Contains(q.shown, "smallest") || len(q.gaps) != len(typed) {
		t.Fatalf("it has %d boxes, and says %s", len(q.gaps), visible(q.shown))
	}
	for i, response := range typed {
		if !q.gaps[i].match(response).right {
			t.Errorf("%s is wrong in box %d", response, i+1)
		}
	}
	if got := visible(q.gaps[2].match("4").feedback); got != "One possible cause: Another way." {
		t.Errorf("the mistake's second tile gets %q", got)
	}
}

func TestFeedbackInAPopoverNeedsNoMathJax(t *testing.T) {
	t.Parallel()
	j := own(t, `answer("n", 1, mistakes={"m": 2})
answer("list", True, mistakes={"m": False})
answer("radio", "a", options=["a", "b"], mistakes={"m": "b"})`,
		"Find them.\n\n## Words\n- a: $x$\n- b: $y$\n\n## Mistakes\n- m: Use $\\frac{\\sqrt{3}}{2} < x^2$.")
	questions, _ := export(t, j)
	gaps := questions[0].gaps
	for i, response := range []string{"2", "1"} {
		if got := visible(gaps[i].match(response).feedback); got != "Use √3/2 < x²." {
			t.Errorf("a %s explains %q", gaps[i].kind, got)
		}
	}
	if got := formulas(gaps[2].match("1").feedback); !slices.Equal(got, []string{`\frac{\sqrt{3}}{2} < x^2`}) {
		t.Errorf("radio buttons, whose feedback is on the page, have the formulas %q", got)
	}
}

func TestTooFineAnAnswerIsRefused(t *testing.T) {
	t.Parallel()
	_, err := moodle.Write(t.Context(), io.Discard, own(t, `answer("x", pow(1/3, 30))`, "Find it."))
	if err == nil || !strings.HasPrefix(err.Error(), `own.md:6: "x" needs more than the 12 decimal places`) {
		t.Errorf("got %v", err)
	}
}

func TestFeedbackClaimsNoMoreThanOneBoxShows(t *testing.T) {
	t.Parallel()
	j := own(t, `answer("v", vec(1, 2), mistakes={"a": vec(5, 2), "b": vec(5, 700000)})`+"\n"+`answer("n", 1, mistakes={"a": 5})`,
		"Find them.\n\n## Mistakes\n- a: Ay.\n- b: Bee.")
	questions, _ := export(t, j)
	gaps := questions[0].gaps
	for _, c := range []struct {
		gap            int
		response, want string
	}{{0, "5", "Possible causes:• Ay.• Bee."}, {1, "700000", "One possible cause: Bee."}, {1, "2", ""}, {2, "5", "Ay."}, {2, "6", ""}} {
		if got := visible(gaps[c.gap].match(c.response).feedback); got != c.want {
			t.Errorf("%s in gap %d gets %q, want %q", c.response, c.gap, got, c.want)
		}
	}
	width := func(g gap) (most int) { // as Moodle sizes a box
		for _, a := range g.alternatives {
			most = max(most, strings.Index(a.text, ":"))
		}
		return most
	}
	if width(gaps[0]) != width(gaps[1]) {
		t.Errorf("boxes of %d and %d characters give the answer away", width(gaps[0]), width(gaps[1]))
	}
}

func TestTableOfWordsAndVectors(t *testing.T) {
	t.Parallel()
	j := own(t, `k = pick(1, 9)`+"\n"+`answer("t", table([[vec(k, 1/3), True], [vec(2, 0), False]]), points=2, options=[True, False], mistakes={"m": table([[vec(k, 3), False], [vec(2, 0), False]])})`, "Fill it in.")
	sit(t, j)
	if questions, _ := export(t, j); questions[0].gaps[2].kind != "MULTICHOICE" {
		t.Errorf("a word is a %s, not a drop-down list", questions[0].gaps[2].kind)
	}
}

func TestWhatATeacherMustMark(t *testing.T) {
	t.Parallel()
	const why, text = `answer("why", written("why"), points=3)`, "Say why.\n\n## Words\n- why: Because."
	for _, c := range []struct {
		script, kind, category, warning string
		mark                            int
	}{
		{why + "\n" + `answer("n", 1, points=2)`, "cloze", "01 Own (2 points)", "left out of own (3 of 5)", 2},
		{why, "essay", "01 Own (3 points)", "no part of own", 3},
	} {
		questions, warnings := export(t, own(t, c.script, text))
		q := questions[0]
		if q.Type != c.kind || q.Mark != c.mark || q.category[3] != c.category || len(warnings) != 1 || !strings.Contains(warnings[0], c.warning) {
			t.Errorf("got a %s worth %d in %q, and the warnings %q", q.Type, q.Mark, q.category, warnings)
		}
		if strings.Contains(q.shown, "Because.") || !strings.Contains(q.Feedback.Text, "Because.") {
			t.Errorf("the model answer belongs in the feedback alone: %+v", q)
		}
	}
}

func TestCategoriesAndRepeats(t *testing.T) {
	t.Parallel()
	j := own(t, `answer("n", pick(1, 3))`, "Guess.")
	j.Quiz.Sheet.Title = quiz.Translated{"en": "/ a/b <i> ]]> \x01/"}
	questions, _ := export(t, j)
	want := []string{"$course$", "top", "/ a/b ＜i＞ ]]＞ / (en, directx, " + j.Papers[0].Code + ")", "01 Own (1 point)"}
	if len(questions) != 3 || !slices.Equal(questions[2].category, want) {
		t.Errorf("5 papers of 3 variants gave %d questions in %q", len(questions), questions[0].category)
	}
}
