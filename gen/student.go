package gen

import (
	"context"
	"fmt"
	"strings"

	"example.com/dotcross/gen/internal/intake/roster"
	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/quiz"
)

// A Student is who a paper is for. Any field may be empty.
type Student struct{ ID, Name, Class string }

// stored returns the student as a record can hold it.
func (s Student) stored() quiz.Student {
	clean := func(text string) string { return strings.TrimSpace(strings.ToValidUTF8(text, "\ufffd")) }
	return quiz.Student{ID: clean(s.ID), Name: clean(s.Name), Class: clean(s.Class)}
}

// LoadRoster returns the students of a class list in CSV, TSV, xlsx or plain text, in its order.
func LoadRoster(path string) ([]Student, error) {
	data, err := spreadsheet.Load(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the roster: %w; name a CSV, TSV, xlsx or text file, and check its folder", err)
	}
	listed, err := roster.Read(path, data)
	var students []Student
	for _, s := range listed {
		students = append(students, Student(s))
	}
	return students, err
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
