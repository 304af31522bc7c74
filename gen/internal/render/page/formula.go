package page

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/words"
)

// formulaBox returns the width in millimetres of each box of a blank that asks for formulas, and 0 for any other.
// It goes up in steps with the longest, and all the boxes get it, so that they tell little of the answer.
func formulaBox(b *question.Blank) float64 {
	const letter, step = 4, 6 // the width of a written letter, and of a step
	f, ok := b.Value.(answer.Formula)
	if !ok || b.IsChoice() {
		return 0
	}
	longest := 0
	for _, e := range f.Exprs() {
		longest = max(longest, utf8.RuneCountInString(strings.NewReplacer(" ", "", "(", "", ")", "").Replace(e.Pretty())))
	}
	limits := map[answer.Kind][2]int{answer.KindNumber: {48, 66}, answer.KindVector: {30, 60}, answer.KindMatrix: {18, 42}}[f.Shape]
	return float64(min(max((longest*letter+step/2)/step*step, limits[0]), limits[1]))
}

// formulaStyle returns the attribute that widens a box for a formula, or else nothing.
func formulaStyle(b *question.Blank) string {
	width := formulaBox(b)
	if width == 0 {
		return ""
	}
	return fmt.Sprintf(` style="min-width:min(%g * var(--mm), 75cqi)"`, width)
}

// demand tells the student what form to write a formula in, or is empty if any will do.
func demand(language string, a answer.Answer) string {
	if f, ok := a.Value.(answer.Formula); ok && f.Demand != "" {
		return words.Get(language, "formula."+string(f.Demand))
	}
	return ""
}
