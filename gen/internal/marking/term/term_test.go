package term

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// sitting returns a marked quiz of its own sheet, with a paper of 10 points for each "class|id|name". The nth earns n points.
func sitting(label string, students ...string) *Sitting {
	s := &Sitting{Path: "/term/" + label, Label: label, Marked: true, Record: &quiz.Record{Seed: label, Sheet: quiz.Heading{Name: label}, Problems: []quiz.Source{{ID: "p"}}}}
	for i, text := range students {
		fields := strings.Split(text, "|")
		s.Record.Papers = append(s.Record.Papers, quiz.Paper{Number: i + 1, Code: fmt.Sprint(label, "-", i), Student: quiz.Student{Class: fields[0], ID: fields[1], Name: fields[2]}})
	}
	for i := range s.Record.Papers {
		p := &s.Record.Papers[i]
		score := grade.Score{Earned: grade.Points(i+1) * grade.Point, Max: 10 * grade.Point}
		s.Rows = append(s.Rows, &Row{Sitting: s, Paper: p, Written: p.Student, Student: p.Student, State: Marked, Problems: []Problem{{Score: score, Entry: quiz.Entry{ID: "p"}, Topic: "t"}}})
	}
	return s
}

// describe gives each row as who it is, a ! if it is listed as unmatched, and its marks.
func describe(b *Book) (rows []string) {
	for _, s := range b.Students {
		row := Who(s.Student)
		if s.Unmatched {
			row += "!"
		}
		row += ":"
		for _, c := range s.Cells {
			if row += " "; c.State.Sat() {
				row += c.Earned.String()
			} else {
				row += "-"
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func TestMatching(t *testing.T) {
	for _, c := range []struct{ name, first, second, want, note string }{
		{"zeros that Excel dropped", "|7|Student 7", "|007|Student 7", "007 Student 7: 1 1", ""},
		{"an id kept as a float", "|20270007.0|Student 7", "|20270007|Student 7", "20270007 Student 7: 1 1", ""},
		{"full-width and Thai digits", "|Ｓ－１２|学生　一", "|s-๑๒|学生一", "S-12 学生一: 1 1", ""},
		{"half-width kana", "|1|ｶﾞｸｾｲ", "|1|ガクセイ", "1 ガクセイ: 1 1", ""},
		{"the family name first", "|1|One, Student", "|1|student one", "1 student one: 1 1", ""},
		{"a Thai title that has changed", "|1|ด.ช.นักเรียน หนึ่ง", "|1|นายนักเรียน หนึ่ง", "1 นายนักเรียน หนึ่ง: 1 1", ""},
		{"a seat in two classes", "A|1|Student 1", "B|1|Student 2", "A 1 Student 1: 1 -;B 1 Student 2: - 1", ""},
		{"a seat and a name in two classes", "A|1|Student 1", "B|1|Student 1", "A 1 Student 1!: 1 -;B 1 Student 1!: - 1", ""},
		{"a roster of both classes, and one of one", "A|A-1|Student 1;B|B-1|Student 2", "B|1|Student 2", "A-1 Student 1: 1 -;B-1 Student 2: 2 1", ""},
		{"an id with its class in it", "A|A-1|Student 1;B|B-1|Student 2", "|b-1|", "A-1 Student 1: 1 -;B-1 Student 2: 2 1", ""},
		{"a change of class", "A|2027001|Student 1", "B|2027001|Student 1", "B 2027001 Student 1: 1 1", "moved"},
		{"one id with two names", "A|2027001|Student 1", "B|2027001|Student 2", "A 2027001 Student 1!: 1 -;B 2027001 Student 2!: - 1", ""},
		{"names that are anagrams", "|1|Student 12", "|1|Student 21", "1 Student 12!: 1 -;1 Student 21!: - 1", ""},
		{"one name with two ids", "|2027001|Student 1", "|2027010|Student 1", "2027001 Student 1!: 1 -;2027010 Student 1!: - 1", ""},
		{"namesakes in one roster", "|1|Student;|2|Student", "|2|Student;|1|Student", "1 Student: 1 2;2 Student: 2 1", ""},
		{"007 and 7 in one roster", "|007|;|7|", "|7|;|007|", "007: 1 2;7: 2 1", "by-seat"},
		{"a seat whose class only one paper has", "|1|Student 1", "B|1|", "B 1 Student 1: 1 1", "by-seat"},
		{"a seat in its class", "B|1|Student 1", "B|1|", "B 1 Student 1: 1 1", ""},
		{"an id alone", "|2027001|Student 1", "|2027001|", "2027001 Student 1: 1 1", ""},
		{"a name alone", "|1|Student 1", "||student1", "1 student1: 1 1", "by-name"},
		{"a name alone that two have", "|1|Student;|2|Student", "||Student", "1 Student!: 1 -;2 Student!: 2 -;Student!: - 1", ""},
		{"ids that Excel rounded", "|2.03E+11|", "|2.03E+11|", "!: 1 -;!: - 1", ""},
		{"two papers of one student", "|1|Student 1", "|1|Student 1;|1|Student 1", "1 Student 1: 1 1;1 Student 1!: - 2", ""},
	} {
		b := Join([]*Sitting{sitting("a", strings.Split(c.first, ";")...), sitting("b", strings.Split(c.second, ";")...)}, Best, nil)
		var notes []string
		for _, note := range b.Notes {
			notes = append(notes, note.Kind)
		}
		if got := strings.Join(describe(b), ";"); got != c.want || strings.Join(notes, " ") != c.note {
			t.Errorf("%s: got %q with the notes %q, want %q with %q", c.name, got, notes, c.want, c.note)
		}
	}
}

func TestNoMarkIsLostOrGivenToAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 500 {
		var sittings []*Sitting
		var want, got grade.Points
		for k := range 1 + random.IntN(4) {
			students := make([]string, 1+random.IntN(5))
			for i := range students {
				students[i] = pick("", "A", "B") + "|" + pick("", "1", "01", "2", "2027001") + "|" + pick("", "P", "Q", "R")
				want += grade.Points(i+1) * grade.Point
			}
			s := sitting(fmt.Sprint("week", k), students...)
			s.Record.Sheet.Name = pick("one", "two") // so that some share a column
			sittings = append(sittings, s)
		}
		b := Join(sittings, Best, nil)
		for _, s := range b.Students {
			got += b.Totals(s).Earned
			for _, r := range s.rows {
				sameID := strings.TrimLeft(r.Written.ID, "0") == strings.TrimLeft(s.ID, "0")
				if r.Written.Name != "" && r.Written.Name != s.Name || r.Written.ID != "" && !sameID {
					t.Fatalf("the paper of %v is given to %v", r.Written, s.Student)
				}
			}
		}
		if got != want {
			t.Fatalf("the totals add up to %v, and the papers to %v: %q", got, want, describe(b))
		}
	}
}

func TestAFolderCanBeGivenItsClass(t *testing.T) {
	b := Join([]*Sitting{sitting("2A/week1", "|1|"), sitting("2B/week1", "|1|"), sitting("2B/week2", "|1|")}, Best,
		[]Correction{{Folder: "2a", Right: quiz.Student{Class: "A"}}, {Folder: `.\2B\`, Right: quiz.Student{Class: "B"}}})
	if got, want := describe(b), []string{"A 1: 1 - -", "B 1: - 1 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	b = Join([]*Sitting{sitting("a", "|1|P"), sitting("b", "|1|Q")}, Best, []Correction{{Written: quiz.Student{ID: "1", Name: "Q"}, Right: quiz.Student{Name: "Q"}}})
	if got, want := describe(b), []string{"1 P: 1 -", "1 Q: - 1"}; !slices.Equal(got, want) {
		t.Errorf("two who are confirmed as two: got %q, want %q", got, want)
	}
}

func TestFoldersWithTheSamePapers(t *testing.T) {
	for _, c := range []struct {
		name, note string
		change     func(rows []*Row)
		want       []string
	}{
		{"a copy", "copy", func([]*Row) {}, []string{"1: 1", "2: 2", "3: -"}},
		{"a copy with one mark changed later", "copy-differs", func(rows []*Row) { rows[0].Problems[0].Earned = 900 }, []string{"1: 9", "2: 2", "3: -"}},
		{"a copy in which the absent student sat it", "copy", func(rows []*Row) { rows[0].State, rows[1].State, rows[2].State = Absent, Absent, Marked }, []string{"1: 1", "2: 2", "3: 3"}},
		{"the same papers sat again", "same-papers", func(rows []*Row) { rows[0].Problems[0].Earned, rows[1].Problems[0].Earned = 900, 800 }, []string{"1: 1 9", "2: 2 8", "3: - -"}},
	} {
		a, other := sitting("a", "|1|", "|2|", "|3|"), sitting("a", "|1|", "|2|", "|3|")
		a.Rows[2].State, other.Rows[2].State, other.Label, other.Saved = Absent, Absent, "b", a.Saved.AddDate(0, 0, 1)
		c.change(other.Rows)
		if b := Join([]*Sitting{a, other}, Best, nil); !slices.Equal(describe(b), c.want) || b.Notes[0].Kind != c.note {
			t.Errorf("%s: got %q with %v, want %q with %s", c.name, describe(b), b.Notes, c.want, c.note)
		}
	}
}

func TestRules(t *testing.T) {
	score := func(earned, pending grade.Points) grade.Score {
		return grade.Score{Earned: earned, Pending: pending, Max: 400}
	}
	for _, c := range []struct {
		rule      Rule
		a, b, out grade.Score
	}{
		{Best, score(300, 0), score(100, 0), score(300, 0)},
		{Best, score(300, 0), score(100, 100), score(300, 0)}, // what is pending cannot raise it
		{Best, score(200, 0), score(100, 300), score(200, 200)},
		{Latest, score(300, 0), score(100, 100), score(100, 100)},
		{First, score(100, 0), score(400, 0), score(100, 0)},
	} {
		if got := c.rule.choose([]grade.Score{c.a, c.b}); got != c.out {
			t.Errorf("the %s of %v and %v is %v, want %v", c.rule, c.a, c.b, got, c.out)
		}
	}
	if got, want := (grade.Score{Earned: 100, Pending: 200, Max: 300}).OutOf(400), score(133, 267); got != want {
		t.Errorf("1 and 2 pending of 3 are %v of 4, want %v", got, want)
	}
}

func TestMasteryIsOfTheLastThreeQuizzesOnTheTopic(t *testing.T) {
	cell := func(earned, pending, most grade.Points) Cell {
		return Cell{Problems: []Problem{{Topic: "t", Score: grade.Score{Earned: earned, Pending: pending, Max: most}}, {Topic: "other", Score: grade.Score{Max: 9}}}}
	}
	s := &Student{Student: quiz.Student{ID: "1"}, Cells: []Cell{cell(0, 0, 4), {}, cell(2, 2, 4), cell(0, 4, 4), cell(1, 0, 2), cell(4, 0, 4)}}
	// Worked by hand: 0/4, 2/6, 3/8, and then without the first quiz 7/8.
	want := Curve{{0, 0, 0}, {2, 100, 100.0 / 3}, {4, 50, 37.5}, {5, 100, 87.5}}
	near := func(a, b Point) bool {
		return a.Quiz == b.Quiz && math.Abs(a.Share-b.Share) < 1e-9 && math.Abs(a.Mastery-b.Mastery) < 1e-9
	}
	if got := s.Curve("t"); !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
	once := &Student{Student: quiz.Student{ID: "2"}, Cells: []Cell{{}, {}, cell(4, 0, 4), {}, {}, {}}}
	want = Curve{{0, 0, 0}, {2, 100, 200.0 / 3}, {4, 50, 68.75}, {5, 100, 93.75}}
	if got := ClassCurve([]*Student{s, once}, "t"); !slices.EqualFunc(got, want, near) {
		t.Errorf("the class has %v, want %v", got, want)
	}
}

func TestOrder(t *testing.T) {
	for dates, want := range map[string]string{
		"2027-10-01;2027/4/20;２０２７年５月１日（土）;2570-06-01": "1 2 3 0",
		"2027-10-01;;2027-04-20": "0 1 2",
		"2027-10-01;04/05/2027":  "0 1",
	} {
		var sittings []*Sitting
		for i, date := range strings.Split(dates, ";") {
			sittings = append(sittings, sitting(fmt.Sprint(i), "|2027001|"))
			sittings[i].Record.Sheet.Date = date
		}
		review := sitting("review", "|2027001|")
		review.Record.Review = &quiz.Review{After: "1-0"}
		var got []string
		for _, q := range Join(append([]*Sitting{review}, sittings...), Best, nil).Quizzes {
			got = append(got, q.Label)
		}
		if want = strings.Replace(want, "1", "1 review", 1); strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", dates, got, want)
		}
	}
}
