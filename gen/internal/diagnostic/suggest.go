package diagnostic

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/internal/spelling"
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
		if d := spelling.Distance(strings.ToLower(name), strings.ToLower(k)); d < least && d < len(name) {
			best, least = k, d
		}
	}
	return best, best != ""
}
