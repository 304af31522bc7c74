package deal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// A Plan says which quiz to make from a sheet. One of Papers, Versions and Students is set.
type Plan struct {
	Seed       string
	Papers     int
	Versions   int
	Students   []quiz.Student
	Convention mathkit.Convention // see Sheet.ConventionOr
	Layout     quiz.Layout        // with the sheet's arrangement, if it has none
	EachPaper  bool               // print every paper, even if they are all the same
}

// Deal returns a quiz with a paper for each student, and a spare one to work through in class.
func (p Plan) Deal(ctx context.Context, s *sheet.Sheet) (*Quiz, error) {
	if _, err := p.Convention.MarshalText(); err != nil {
		return nil, err
	}
	students, err := p.students()
	if err != nil {
		return nil, err
	}
	q, err := New(s, p.Seed, courselang.English, s.ConventionOr(p.Convention))
	if err != nil {
		return nil, err
	}
	same := q.Copier
	if same && p.Versions > 1 {
		q.Warnings = append(q.Warnings, "nothing on this sheet varies, so its versions are all the same; leave out --versions to print it once")
	}
	if q.Copier = same && p.Versions == 0 && !p.EachPaper; q.Copier && s.Len() == 0 && len(p.Students) == 0 {
		students = students[:1] // nothing is handed in, so the copies need no telling apart
	}
	p.Layout.Arrangement = cmp.Or(p.Layout.Arrangement, s.Layout)
	if err := q.SetLayout(p.Layout); err != nil {
		return nil, err
	}
	if err := q.AddPapers(ctx, students); err != nil {
		return nil, err
	}
	q.guessable = !same && len(p.Students) > 0 && isShort(p.Seed)
	if p.Versions > 0 {
		q.NameVersions()
	}
	if err := q.AddSpare(ctx); err != nil {
		return nil, err
	}
	return q, nil
}

func (p Plan) students() ([]quiz.Student, error) {
	switch {
	case p.Papers != 0 && p.Versions != 0 || len(p.Students) > 0 && (p.Papers != 0 || p.Versions != 0):
		return nil, errors.New("more than one of students, versions and a number of papers were given; give one of them")
	case p.Versions < 0 || p.Versions > quiz.MaxVersions:
		return nil, fmt.Errorf("a quiz cannot have %d versions; ask for 1 to %d", p.Versions, quiz.MaxVersions)
	case p.Versions == 0 && len(p.Students) == 0 && (p.Papers < 1 || p.Papers > quiz.MaxPapers):
		return nil, fmt.Errorf("a quiz cannot have %d papers; ask for 1 to %d", p.Papers, quiz.MaxPapers)
	}
	return append(make([]quiz.Student, p.Papers+p.Versions), p.Students...), nil
}

// isShort reports whether a seed is too short to hold 64 bits, at five bits to a character or ten to three digits.
func isShort(seed string) bool {
	return utf8.RuneCountInString(seed) < 13 || len(seed) < 20 && strings.Trim(seed, "0123456789") == ""
}
