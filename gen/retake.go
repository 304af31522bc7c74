package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/quiz"
)

// RetakeOptions say how a retake differs from the quiz that it follows.
type RetakeOptions struct {
	// Answers is the spreadsheet that says what was missed. If it is empty,
	// the marks that were saved in the quiz's folder do.
	Answers  string
	Language string   // that of the quiz if empty
	PageSize PageSize // likewise
	Duplex   *bool    // as the quiz has it if nil
	Layout   Layout   // as the quiz has it if empty
}

// NewRetake returns a quiz with new numbers for the problems on which each
// student of the quiz in dir lost points, and a whole paper for each who was
// absent. Save it in out. It is nil if nobody has anything to do again.
//
// The notices say what was not decided, and are given in either case.
func NewRetake(ctx context.Context, dir, out string, o RetakeOptions) (retake *Quiz, notices []string, err error) {
	r, notices, err := folder.NewRetake(ctx, dir, out, o.Answers, quiz.Layout{Language: o.Language, PageSize: string(o.PageSize), Duplex: o.Duplex, Arrangement: quiz.Arrangement(o.Layout)})
	if r == nil {
		return nil, notices, err
	}
	return &Quiz{r}, notices, nil
}
