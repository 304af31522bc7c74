package question

// An Insert is a text or a page break that stands among a sheet's problems. It has no number and no points.
type Insert struct {
	Before int      // the index of the problem that follows it, or the number of problems if none does
	Text   *Passage // nil for a page break
}
