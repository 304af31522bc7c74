package source

import (
	"fmt"
	"slices"
	"strings"
)

// Suggest words the remedy for an unknown name: the nearest of the known
// names if one is near, or else a list of them.
func Suggest(name string, known []string) string {
	known = slices.Sorted(slices.Values(known))
	best, least := "", min(len(name)/3+1, 3)+1
	for _, k := range known {
		if d := distance(strings.ToLower(name), strings.ToLower(k)); d < least && d < len(name) {
			best, least = k, d
		}
	}
	const listed = 14
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(known) == 0:
		return "there are none yet"
	case len(known) > listed:
		return "use one of " + strings.Join(known[:listed], ", ") + ", …"
	}
	return "use one of " + strings.Join(known, ", ")
}

// distance is the number of bytes to insert, delete or replace to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
