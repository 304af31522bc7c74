package gen

import "example.com/dotcross/gen/internal/author/starter"

// StarterProblem returns the text of a working problem file to change: the
// bank's problem with the id from, or a short starter if from is empty. Given
// languages, it keeps only those.
func StarterProblem(from string, languages ...string) (string, error) {
	return starter.Problem(from, languages...)
}

// StarterSheet returns the text of a working sheet file to change: the
// built-in sheet named from, or a short starter if from is empty.
func StarterSheet(from string) (string, error) { return starter.Sheet(from) }
