package script

import (
	"testing"

	"example.com/dotcross/internal/promise"
)

func TestReleasedFunctionsAreKept(t *testing.T) {
	promise.Keep(t, "../../../../internal/promise/testdata/script-functions.txt", Functions())
}
