package gen

import "context"

// PaperUse is how much paper it takes to print each of a quiz's papers once. Keys are not counted.
type PaperUse struct {
	Pages             int  // which is the number of sheets, printed on one side
	DuplexSheets      int  // printed on both sides, with each paper and each answer sheet on sheets of its own
	Shortest, Longest int  // the pages of one paper
	Exact             bool // every paper was measured; otherwise the first few stand for the rest
}

// PaperUse counts the pages of the PDF that Save has just written. Without one it has the browser
// print the first few papers, which takes a second or two, and may fail with ErrNoBrowser.
func (q *Quiz) PaperUse(ctx context.Context) (PaperUse, error) {
	use, err := q.quiz.PaperUse(ctx)
	return PaperUse(use), err
}
