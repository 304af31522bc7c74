package gen_test

import (
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/promise"
)

// Teachers' sheets and students' notebooks name these.
func TestReleasedProblemsAndSheetsAreKept(t *testing.T) {
	t.Parallel()
	bank, err := gen.Bank()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, p := range bank {
		names = append(names, "problem "+p.ID())
	}
	for _, name := range gen.SheetNames() {
		names = append(names, "sheet "+name)
	}
	promise.Keep(t, "../internal/promise/testdata/bank.txt", names)
}
