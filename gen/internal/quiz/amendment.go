package quiz

import "slices"

// An Amendment is a change to one problem after its papers were given out. It keeps what was there before.
type Amendment struct {
	Problem string          `json:"problem"`
	Voided  bool            `json:"voided,omitempty"`
	Source  string          `json:"earlierSource,omitempty"` // if the problem's text was replaced
	Dealt   int             `json:"dealt,omitempty"`         // how far down that text's deck variants had been given out
	Answers []EarlierAnswer `json:"earlierAnswers,omitempty"`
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

// Corrected reports whether a problem has been amended other than by voiding it.
func (r *Record) Corrected(id string) bool {
	return slices.ContainsFunc(r.Amendments, func(a Amendment) bool { return a.Problem == id && !a.Voided })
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
			places[Place{a.Paper, amendment.Problem, a.Name}] = true
		}
	}
	return places
}
