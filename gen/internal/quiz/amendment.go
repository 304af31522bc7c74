package quiz

import "slices"

// An Amendment is a change to one problem after its papers were given out. It keeps what was there before.
type Amendment struct {
	Problem  string            `json:"problem"`
	Voided   bool              `json:"voided,omitempty"`
	Reworded bool              `json:"reworded,omitempty"`        // by running the quiz again, which changes no value
	Source   string            `json:"earlierSource,omitempty"`   // if the problem's text was replaced
	Pictures map[string]string `json:"earlierPictures,omitempty"` // of that text
	Dealt    int               `json:"dealt,omitempty"`           // how far down that text's deck variants had been given out
	Answers  []EarlierAnswer   `json:"earlierAnswers,omitempty"`
}

// An EarlierAnswer is what a paper's key said until an amendment changed it.
type EarlierAnswer struct {
	Paper int `json:"paper"` // its number
	Answer
}

// Source returns the quiz's problem with the given id, or nil.
func (r *Record) Source(id string) *Source {
	if i := slices.IndexFunc(r.Problems, func(s Source) bool { return s.ID == id }); i >= 0 {
		return &r.Problems[i]
	}
	return nil
}

// ProblemIDs returns the ids of the quiz's problems, in order.
func (r *Record) ProblemIDs() []string {
	ids := make([]string, len(r.Problems))
	for i, s := range r.Problems {
		ids[i] = s.ID
	}
	return ids
}

// Corrected reports whether a problem has been amended other than by voiding or rewording it.
func (r *Record) Corrected(id string) bool {
	return slices.ContainsFunc(r.Amendments, func(a Amendment) bool { return a.Problem == id && !a.Voided && !a.Reworded })
}

// A Place is one answer on one paper.
type Place struct {
	Paper           int
	Problem, Answer string
}

// CorrectedKeys returns each place where the key now marks otherwise than it once did.
func (r *Record) CorrectedKeys() map[Place]bool {
	places := map[Place]bool{}
	for _, amendment := range r.Amendments {
		for _, a := range amendment.Answers {
			if !amendment.Voided {
				places[Place{a.Paper, amendment.Problem, a.Name}] = true
			}
		}
	}
	return places
}

// PointsBeforeVoid returns what each answer to a problem was worth when it was last voided.
func (r *Record) PointsBeforeVoid(id string) map[Place]int {
	points := map[Place]int{}
	for _, amendment := range r.Amendments {
		for _, a := range amendment.Answers {
			if amendment.Voided && amendment.Problem == id {
				points[Place{a.Paper, id, a.Name}] = a.Points
			}
		}
	}
	return points
}

// AmendedProblems returns the ids of the problems that have been corrected or are void.
func (r *Record) AmendedProblems() []string {
	return slices.DeleteFunc(r.ProblemIDs(), func(id string) bool { return !r.Corrected(id) && !r.Source(id).Void })
}
