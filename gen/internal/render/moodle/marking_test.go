package moodle_test

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/moodle"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func dealt(t *testing.T, p *problem.Problem, papers int, language string, c mathkit.Convention) page.Job {
	t.Helper()
	q, err := deal.New(sheet.Of(p), "7", language, c)
	if err == nil {
		err = q.AddPapers(t.Context(), make([]quiz.Student, papers))
	}
	if err != nil {
		t.Fatal(err)
	}
	return page.Job{Quiz: &q.Record, Texts: q, Papers: q.Papers, Language: language}
}

func export(t *testing.T, j page.Job) ([]imported, []string) {
	t.Helper()
	var out bytes.Buffer
	warnings, err := moodle.Write(t.Context(), &out, j)
	if err != nil {
		t.Fatal(err)
	}
	return importBank(t, out.Bytes()), warnings
}

func TestBankIsMarkedAsGradeMarksIt(t *testing.T) {
	t.Parallel()
	bank, err := problem.Bank()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range testenv.Sample(bank, 12) {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			for _, c := range []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL} {
				sit(t, dealt(t, p, 3, "en", c))
			}
			sit(t, dealt(t, p, 1, "ja", mathkit.DirectX))
			sit(t, dealt(t, p, 1, "th", mathkit.OpenGL))
		})
	}
}

var (
	smallPrint   = regexp.MustCompile(`<small[^>]*>(.*?)</small>`)
	statedWay    = regexp.MustCompile(`(smallest|小さい|น้อยไปมาก)|largest|大きい|มากไปน้อย`)
	statedPlaces = regexp.MustCompile(`(?:to |小数第|ยาวกว่า |ทศนิยม )(\d+)`)
)

// sit answers every question of the job's export in many ways, and compares the marks with grade's.
func sit(t *testing.T, j page.Job) {
	t.Helper()
	questions, _ := export(t, j)
	for _, q := range questions {
		paper := j.Papers[slices.IndexFunc(j.Papers, func(p quiz.Paper) bool { return strings.HasSuffix(q.Name, p.Code) })]
		asked, err := j.Texts.Question(paper.Problems[0], j.Language)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(asked.Blanks, func(b question.Blank) bool { return b.Value.Kind() == answer.KindFormula && !b.IsChoice() }) {
			if q.Type != "essay" || len(q.gaps) > 0 || q.Mark != asked.Points() {
				t.Errorf("%s asks for a formula, and is a %s with %d gaps, worth %d of its %d points", q.Name, q.Type, len(q.gaps), q.Mark, asked.Points())
			}
			continue
		}
		points := 0
		for _, a := range asked.Blanks {
			if !a.ByHand() {
				points += a.Points
			}
		}
		gaps, notes, figures := q.gaps, smallPrint.FindAllString(q.shown, -1), q.Question.figures(t)
		for _, slot := range asked.Text.Slots {
			if slot.Figure != nil {
				onPaper, onKey := slot.Figure.Paper.SVG, slot.Figure.Key.SVG
				if figures[0] != onPaper || onKey != onPaper && !slices.Contains(q.Feedback.figures(t), onKey) {
					t.Errorf("%s: the question lacks the paper's figure, or the feedback the key's", q.Name)
				}
				figures = figures[1:]
			}
			if slot.Answer == "" || slot.Cell != nil {
				continue
			}
			s := sitting{T: t, name: q.Name, question: asked, Answer: asked.Blank(slot.Answer).Answer}
			if m := statedPlaces.FindStringSubmatch(notes[0]); m != nil {
				s.places, _ = strconv.Atoi(m[1])
			}
			for _, m := range statedWay.FindAllStringSubmatch(notes[0], -1) {
				s.ways = append(s.ways, map[bool]int{true: 1, false: -1}[m[1] != ""])
			}
			if notes = notes[1:]; s.ByHand() {
				continue
			}
			n := len(s.flat(s.Value))
			s.gaps, gaps = gaps[:n], gaps[n:]
			for i, g := range s.gaps {
				if table, ok := s.Value.(answer.Table); ok && s.PartMarks == answer.ByCell { // a vector is one cell
					path := s.Entries(table)[i].Path
					n = len(table) * len(table[0]) * max(1, len(answer.Parts(table[path[0]][path[1]])))
				}
				if g.weight*n*points != s.Points*q.Mark {
					t.Errorf("%s: a box of %s has %d of %d, not its share of %d points in %d", q.Name, s.Name, g.weight, q.Mark, s.Points, points)
				}
			}
			s.tryKey()
			s.tryMistakes(visible(q.Feedback.Text))
			s.tryNearMisses()
		}
		if len(gaps) > 0 || len(figures) > 0 {
			t.Errorf("%s has %d gaps and %d figures too many", q.Name, len(gaps), len(figures))
		}
	}
	if len(questions) == 0 {
		t.Error("the export is empty")
	}
}

// A sitting is a student at one answer's gaps.
type sitting struct {
	*testing.T
	answer.Answer
	name     string
	question *question.Question
	gaps     []gap
	places   int   // that the page asks for
	ways     []int // in which it asks for cells: 1 for rising, −1 for falling
}

// flat lists v in reading order.
func (s sitting) flat(v answer.Value) (list []answer.Value) {
	if cells, ok := v.(answer.Cells); ok && !s.IsChoice() {
		if s.ways != nil { // or else the page asks for a path in its own order
			cells = slices.Compact(slices.SortedFunc(slices.Values(cells), func(p, q [2]int) int { return cmp.Or(s.ways[0]*(p[0]-q[0]), s.ways[1]*(p[1]-q[1])) }))
		}
		for _, c := range cells {
			list = append(list, answer.Number{N: exact.Int(int64(c[0]))}, answer.Number{N: exact.Int(int64(c[1]))})
		}
		return list
	}
	if s.IsChoice() || len(answer.Parts(v)) == 0 {
		return []answer.Value{v}
	}
	for _, part := range answer.Parts(v) {
		list = append(list, s.flat(part)...)
	}
	return list
}

// enter puts v in the gaps, rounded to the places, and returns whether all are right, and the feedback of the wrong ones.
func (s sitting) enter(v answer.Value, places int) (right bool, feedback []string) {
	for i, item := range s.flat(v) {
		var response string
		if s.gaps[i].kind == "NUMERICAL" {
			response = item.(answer.Number).N.Decimal(places)
		} else {
			response = fmt.Sprint(slices.IndexFunc(s.gaps[i].alternatives, func(a alternative) bool { return visible(a.text) == s.shown(s.question.Markdown(item)) }))
		}
		if a := s.gaps[i].match(response); !a.right {
			feedback = append(feedback, visible(a.feedback))
		}
	}
	return feedback == nil, feedback
}

// shown returns the text of a phrase as it should reach MathJax.
func (s sitting) shown(phrase string) string {
	markup, err := markdown.HTML("x "+phrase, markdown.Options{Math: func(tex string, _ bool) (string, error) {
		return `\(` + strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(tex) + `\)`, nil
	}})
	if err != nil {
		s.Fatal(err)
	}
	return strings.TrimSpace(visible(markup)[2:])
}

// inPopover returns the text of a phrase as it should be read with no MathJax.
func (s sitting) inPopover(phrase string) string {
	markup, err := markdown.HTML("x "+phrase, markdown.Options{Math: moodle.PlainMaths})
	if err != nil {
		s.Fatal(err)
	}
	return strings.TrimSpace(visible(markup)[2:])
}

func (s sitting) tryKey() {
	for _, places := range []int{s.places, s.places + 1, s.places + 5} {
		if right, _ := s.enter(s.Value, places); !right {
			s.Errorf("%s: the key's %s, to %d places, is marked wrong", s.name, answer.Plain(s.Value), places)
		}
	}
	for _, option := range s.Options {
		if !s.IsChoice() {
			break
		}
		if right, _ := s.enter(option, 0); right != (mark.Value(s.Answer, option).Verdict == mark.Right) {
			s.Errorf("%s: the option %s is not marked as grade marks it", s.name, answer.Plain(option))
		}
	}
}

func (s sitting) tryMistakes(generalFeedback string) {
	for _, m := range s.Mistakes {
		why := s.shown(s.question.Mistake(mark.Value(s.Answer, m.Value).Mistake))
		if !strings.Contains(generalFeedback, why) {
			s.Errorf("%s: the general feedback does not explain %s", s.name, m.Name)
		}
		if len(s.flat(m.Value)) != len(s.gaps) {
			continue // it cannot be entered
		}
		if s.gaps[0].kind != "MULTICHOICE_V" {
			why = s.inPopover(s.question.Mistake(mark.Value(s.Answer, m.Value).Mistake))
		}
		right, feedback := s.enter(m.Value, s.places)
		if right || !slices.ContainsFunc(feedback, func(f string) bool { return strings.Contains(f, why) }) {
			s.Errorf("%s: the mistake %s in %s is marked right, or explained as %q", s.name, m.Name, s.Name, feedback)
		}
		for _, f := range feedback {
			if f != "" && !strings.Contains(f, why) {
				s.Errorf("%s: a box blames the mistake %s on another: %q", s.name, m.Name, f)
			}
		}
	}
}

// tryNearMisses moves each number in turn to the edge of its tolerance and past it.
func (s sitting) tryNearMisses() {
	if s.IsChoice() {
		return
	}
	last, _ := exact.Int(10).Pow(-max(s.places, 3))
	hair, _ := exact.Int(10).Pow(-max(s.places, 3) - 4)
	for i, item := range s.flat(s.Value) {
		n, ok := item.(answer.Number)
		if !ok {
			continue
		}
		near := n.N.Round(max(s.places, 3))
		steps := []exact.Number{s.Tolerance, s.Tolerance.Add(hair), s.Tolerance.Add(last), exact.Int(1)}
		if !near.Equal(n.N) {
			steps = []exact.Number{{}, last, last.Add(last), exact.Int(1)}
		}
		one := s.Answer
		one.Value, one.Mistakes, one.Unit, one.Options, one.PartMarks = n, nil, "", nil, answer.AllOrNothing
		for _, step := range steps {
			for _, typed := range []exact.Number{near.Add(step), near.Sub(step)} {
				text := typed.Decimal(max(s.places, 3) + 4)
				blank := question.NewBlank("p", one, nil)
				graded := mark.Text(&blank, text)
				// Grade asks the teacher about an exact answer that was rounded. Moodle
				// must accept it if it has the places that the page asks for.
				want := graded.Verdict == mark.Right || !near.Equal(n.N) && typed.Sub(n.N).Abs().Cmp(last) < 0
				if want && graded.Verdict == mark.Wrong && s.Tolerance.IsZero() {
					s.Errorf("%s: Moodle takes %s for %s, which grade finds plainly wrong", s.name, text, n.N)
				}
				if got := s.gaps[i].match(text).right; got != want {
					s.Errorf("%s: %s for %s in %s: right is %v in Moodle, and should be %v", s.name, text, n.N, s.Name, got, want)
				}
			}
		}
	}
}
