package printed

import (
	"crypto/sha256"
	"fmt"

	"example.com/dotcross/gen/internal/quiz"
)

// Deal returns a digest of what one of a quiz's papers asks, and of whom. Language, layout and amendments do not
// change it. The copier's master has no code to stand for its problems' text, so it has that of the first paper.
func Deal(r *quiz.Record, p quiz.Paper) string {
	code := p.Code
	if code == "" && len(r.Papers) > 0 {
		code = r.Papers[0].Code
	}
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %q %q %q %q", r.Seed, code, p.Student.Class, p.Student.ID, p.Student.Name)
	for _, e := range p.Problems {
		fmt.Fprintf(digest, "%q%d", e.ID, e.Variant)
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

// IsOf reports whether the record still has the paper that was printed, so that it can be marked by it.
func (p Paper) IsOf(r *quiz.Record) bool {
	for _, paper := range r.Papers {
		if p.Number == 0 {
			return p.Deal == Deal(r, quiz.Paper{Problems: paper.Problems})
		}
		if paper.Number == p.Number {
			return p.Deal == Deal(r, paper)
		}
	}
	return false
}
