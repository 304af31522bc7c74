package quiz

// A Review marks a quiz as review papers: practice on each student's weakest topics, which adds to no total.
type Review struct {
	After string `json:"after"` // the code of a paper of the last quiz that was marked before it
}

// Individual reports whether each paper has its own choice of the problems, and so numbers them itself.
func (r *Record) Individual() bool { return r.Origin != nil || r.Review != nil }

// Lead returns the text that leads up to the problem with the given id, if there is one.
func (r *Record) Lead(id string) (Insert, bool) {
	for _, in := range r.InsertsFor([]string{id}) {
		return in, true
	}
	return Insert{}, false
}
