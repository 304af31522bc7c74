package folder

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
)

// RetakeOf returns the retake of the quiz in dir that is to be saved in out.
// Saving it also notes its variants in the first quiz's record. If out already
// holds this very retake, it gets no new numbers. Missed is in the papers' order.
func RetakeOf(ctx context.Context, dir, out string, missed []quiz.Missed) (*Quiz, error) {
	marked, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	first, firstDir := marked, dir
	if marked.Origin != nil {
		if first, firstDir, err = loadOrigin(ctx, marked, dir); err != nil {
			return nil, err
		}
	}
	if sameFile(out, dir) || sameFile(out, firstDir) {
		return nil, fmt.Errorf("%s holds a quiz that this retake follows; give the retake a folder of its own with -o", out)
	}
	there, back := pathBetween(firstDir, out), pathBetween(out, firstDir)
	if old, err := deal.Load(ctx, out); err == nil && old.Origin != nil && old.Origin.Folder == back && first.Notes(&old.Record) && old.Asks(missed) {
		return &Quiz{Quiz: old}, nil
	}
	retake, err := first.NewRetake(ctx, marked, missed, there, back)
	if err != nil {
		return nil, err
	}
	return &Quiz{Quiz: retake, first: first, firstDir: firstDir}, nil
}

// loadOrigin returns the first quiz of the retake in dir, and its folder.
func loadOrigin(ctx context.Context, retake *deal.Quiz, dir string) (*deal.Quiz, string, error) {
	firstDir := retake.Origin.Path(dir)
	first, err := deal.Load(ctx, firstDir)
	if err == nil && !first.Notes(&retake.Record) {
		err = fmt.Errorf("%s holds another quiz now", firstDir)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s is a retake, and only its first quiz knows which numbers have been used; put that quiz's folder back at %s (%w)", dir, firstDir, err)
	}
	return first, firstDir, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// pathBetween returns the path from one folder to another, with slashes. It is
// relative if it can be, so that the two may be moved together.
func pathBetween(from, to string) string {
	from, _ = filepath.Abs(from)
	to, _ = filepath.Abs(to)
	if relative, err := filepath.Rel(from, to); err == nil {
		to = relative
	}
	return filepath.ToSlash(to)
}
