package library_test

import (
	"testing"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/internal/promise"
)

func TestReleasedFunctionsAreKept(t *testing.T) {
	t.Parallel()
	promise.Keep(t, "../../../../../internal/promise/testdata/script-functions.txt", script.Functions())
}
