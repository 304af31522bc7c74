package gen

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

// conventionIn returns the outputs of a quiz that state its convention, by the words that only that line has.
func conventionIn(t *testing.T, s *Sheet, c mathkit.Convention) string {
	t.Helper()
	dir, phrase := t.TempDir(), map[mathkit.Convention]string{mathkit.DirectX: "row vectors", mathkit.OpenGL: "column vectors", mathkit.Unity: "Unity (left-handed)", mathkit.Godot: "Godot (right-handed)"}[c]
	saveQuiz(t, drawQuiz(t, s, Options{Papers: 1, Seed: "7", Convention: c}), dir, HTML, Markdown, Moodle)
	texts := snapshot(t, dir)
	texts["question"], texts["feedback"], _ = strings.Cut(texts["moodle.xml"], "<generalfeedback")
	var stating []string
	for name := range strings.FieldsSeq("papers.html papers.md question keys.html keys.md projector.html feedback") {
		if strings.Contains(texts[name], phrase) {
			stating = append(stating, name)
		}
	}
	return strings.Join(stating, " ")
}

func TestTheConventionIsStatedOnlyWhereSomethingDependsOnIt(t *testing.T) {
	t.Parallel()
	const (
		nowhere    = ""
		everywhere = "papers.html papers.md question keys.html keys.md projector.html"
		onKeys     = "keys.html keys.md projector.html feedback"
		number     = "answer('a', pick(1, 50))"
		moved      = "T = translate(pick(1, 50), 2)\nanswer('a', T.apply(vec(1, 1)))"
	)
	for name, c := range map[string]struct{ front, script, text, want string }{
		"a number":                     {"", number, "An adequate equation.", nowhere},
		"words alone":                  {"", number + " # scale(2, 3)", "A left-handed archer at a convention.", nowhere},
		"a transform that is not seen": {"", moved, "Move it.", nowhere},
		"a column of numbers":          {"", number, `$\begin{pmatrix} 1 \\ 2 \end{pmatrix}$`, nowhere},
		"a branch that is not taken":   {"", moved, "@{if False}@{T}@{end}", nowhere},
		"a cross product in the plane": {"", "answer('a', cross(vec(1, 2), vec(pick(1, 50), 1)) > 0)", "Left?", nowhere},
		"a matrix in the solution":     {"", moved, "Move it.\n\n## Solution\n$@{T}$", onKeys},
		"an order in the solution":     {"", number, "Say.\n\n## Solution\n$@{order('S', 'R')}$", onKeys},
		"a matrix to fill in":          {"", "answer('a', scale(pick(2, 50), 3))", "Its own transpose.", everywhere},
		"a matrix that is shown":       {"", moved, "$@{T}$", everywhere},
		"a matrix typed by hand":       {"", number, `$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$`, everywhere},
		"a text for each convention":   {"", number, "@{by_convention('Row', 'Column', 'Column', 'Column')} 3.", everywhere},
		"a text for each hand":         {"", number, "@{by_handedness('Left', 'Right')} 3.", everywhere},
		"a branch on a trait":          {"", number, "@{if uses('left-handed')}Left@{end} 3.", everywhere},
		"code alone":                   {"", number, "@{by_code('f()', 'F()', 'f', opengl='g()')}\n\n@{listing('a;', 'b;', 'c')}@{if uses('csharp')}C#@{end}", nowhere},
		"an answer for each":           {"", "n = pick(1, 50)\nanswer('a', by_convention(n, -n, -n, -n))", "Depth?", everywhere},
		"a turn in space":              {"", "answer('a', rotate_y(90).apply(vec(pick(1, 50), 0, 0)))", "Turn it.", everywhere},
		"a side in space":              {"", "answer('a', cross(vec(1, 0, 0), vec(0, pick(1, 50), 0)).z > 0)", "Away from you?", everywhere},
		"the author's wish":            {"---\nconvention: true\n---\n", number, "As stated above.", everywhere},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := ownSheet(t, "one", c.front+"```starlark\n"+c.script+"\n```\n# en: One\n@{blank('a')} "+c.text+"\n")
			for _, convention := range mathkit.Conventions() {
				if got := conventionIn(t, s, convention); got != c.want {
					t.Errorf("%v is stated in %q, want %q", convention, got, c.want)
				}
			}
		})
	}
}

// Keys and slides do not show the preamble.
func TestAPreambleNeedsTheConventionOnPapersAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeText(t, filepath.Join(dir, "one.md"), doubling)
	writeText(t, filepath.Join(dir, "week.yaml"), "title: Week\npreamble: Recall $@{translate(1, 2)}$.\nproblems: [one.md]\n")
	s, err := LoadSheet(filepath.Join(dir, "week.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := conventionIn(t, s, mathkit.DirectX), "papers.html papers.md question"; got != want {
		t.Errorf("it is stated in %q, want %q", got, want)
	}
}

func TestReadySheetsStateTheConventionIfTheyNeedIt(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]bool{"affine": true, "world": true, "hierarchy": true, "chase": false, "lines": false, "probability": false} {
		sheet, err := LoadSheet(name)
		if err != nil {
			t.Fatal(err)
		}
		paper, err := drawQuiz(t, sheet, Options{Papers: 1}).Paper(1)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Contains(paper.Markdown(), "row vectors"); got != want {
			t.Errorf("%s states it: %v, want %v", name, got, want)
		}
	}
}
