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
	best, near := Nearest(name, known)
	const listed = 14
	switch {
	case near:
		return fmt.Sprintf("did you mean %q?", best)
	case len(known) == 0:
		return "there are none yet"
	case len(known) > listed:
		return "use one of " + strings.Join(known[:listed], ", ") + ", …"
	}
	return "use one of " + strings.Join(known, ", ")
}

// Nearest returns the first of the known names that is fewest slips of typing from name, if any is near.
func Nearest(name string, known []string) (string, bool) {
	best, least := "", min(len(name)/5+1, 3)+1
	for _, k := range known {
		if d := distance(strings.ToLower(name), strings.ToLower(k)); d < least && d < len(name) {
			best, least = k, d
		}
	}
	return best, best != ""
}

// distance is the number of bytes to insert, delete, replace or swap to turn a into b.
func distance(a, b string) int {
	const longest = 100
	if len(a) > longest || len(b) > longest {
		return longest
	}
	d := make([][]int, len(a)+1) // d[i][j] is the distance from a[:i] to b[:j]
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + d[i-2][j-2]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
