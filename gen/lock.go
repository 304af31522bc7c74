package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
)

// LockFolder waits until no other program is writing in a quiz's folder, and keeps
// others out until unlock. If it has to wait, it tells waiting for which folder.
//
// Whatever writes in a folder locks it by itself, and fails if the record has changed in a way
// that it would lose. To read and then write as one step, lock first and pass on the returned context.
func LockFolder(ctx context.Context, dir string, waiting func(dir string)) (locked context.Context, unlock func(), err error) {
	return folder.Lock(ctx, dir, waiting)
}
