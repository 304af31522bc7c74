package term

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/quiz"
)

// A Correction is a teacher's word on whose some papers are.
type Correction struct {
	// Folder limits it to the quizzes in or under folders of this name.
	Folder string
	// Code limits it to one paper.
	Code string
	// Written limits it to the papers with this class, id and name. If that is all empty, Folder or Code must be set.
	Written quiz.Student
	// Right has what replaces each of those, or is empty where it stands. With the same as is written, it says
	// that this is not the student whom it resembles.
	Right quiz.Student
}

// Fits reports whether the correction is about a row.
func (c Correction) Fits(r *Row) bool {
	folder := "/" + strings.Trim(strings.ReplaceAll(identity.Fold(c.Folder), `\`, "/"), "/.") + "/"
	switch {
	case c.Code != "" && identity.Class(c.Code) != identity.Class(r.Paper.Code):
		return false
	case c.Written != quiz.Student{} && !spelledAlike(c.Written, r.Written):
		return false
	case c.Folder != "":
		return strings.Contains("/"+identity.Fold(r.Sitting.Path)+"/", folder)
	}
	return c.Code != "" || c.Written != quiz.Student{}
}

func spelledAlike(a, b quiz.Student) bool {
	return a == b || identity.ID(a.ID, a.Class) == identity.ID(b.ID, b.Class) && identity.Class(a.Class) == identity.Class(b.Class) && identity.NameOf(a.Name).Same(identity.NameOf(b.Name))
}

func correct(s *Sitting, corrections []Correction) {
	for _, r := range s.Rows {
		for _, c := range corrections {
			if c.Fits(r) {
				r.corrected = true
				r.Student = quiz.Student{ID: cmp.Or(c.Right.ID, r.Student.ID), Name: cmp.Or(c.Right.Name, r.Student.Name), Class: cmp.Or(c.Right.Class, r.Student.Class)}
			}
		}
		if identity.IsRounded(r.Student.ID) {
			r.Student.ID = ""
		}
	}
}

// confirmed reports whether the teacher has said that a student is right as written.
func (s *Student) confirmed() bool {
	return slices.ContainsFunc(s.rows, func(r *Row) bool { return r.corrected && spelledAlike(r.Student, r.Written) })
}
