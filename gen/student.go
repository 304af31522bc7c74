package gen

import (
	"context"
	"fmt"
	"strings"

	"example.com/dotcross/gen/internal/intake/roster"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
)

// A Student is who a paper is for. Any field may be empty.
type Student struct{ ID, Name, Class string }

// stored returns the student as a record can hold it.
func (s Student) stored() quiz.Student {
	clean := func(text string) string { return strings.TrimSpace(strings.ToValidUTF8(text, "\ufffd")) }
	return quiz.Student{ID: clean(s.ID), Name: clean(s.Name), Class: clean(s.Class)}
}

// A Roster is the students of a class list, and an account of how they were found.
type Roster struct {
	Students []Student // in the list's order
	// Summary says how many students were read and from which columns. If any rows,
	// sheets or columns were left out, a second line names them.
	Summary string
	// Warnings name what may have been misjudged, each with its line and a remedy.
	Warnings []string
}

// ReadRoster reads a class list in CSV, TSV, xlsx or plain text.
func ReadRoster(path string) (Roster, error) {
	data, err := spreadsheet.Load(path)
	if err != nil {
		return Roster{}, fmt.Errorf("cannot read the roster: %w; name a CSV, TSV, xlsx or text file, and check its folder", err)
	}
	read, err := roster.Read(path, data)
	r := Roster{Summary: read.Summary, Warnings: read.Warnings}
	for _, s := range read.Students {
		r.Students = append(r.Students, Student(s))
	}
	return r, err
}

// LoadRoster returns just the students that [ReadRoster] finds. Use that to show what was left out.
func LoadRoster(path string) ([]Student, error) {
	r, err := ReadRoster(path)
	return r.Students, err
}

// Find returns the number of the paper that who stands for: its number, code
// or version, or its student's id, name or part of the name.
func (q *Quiz) Find(who string) (int, error) {
	paper, err := q.quiz.Find(who)
	return paper.Number, err
}

// Add gives a late student a paper with numbers that no other paper, spare or
// retake has, and returns its number. No other paper changes. Save keeps it.
func (q *Quiz) Add(ctx context.Context, s Student) (int, error) {
	if err := q.quiz.AddLate(ctx, s.stored()); err != nil {
		return 0, err
	}
	return q.Len(), nil
}
