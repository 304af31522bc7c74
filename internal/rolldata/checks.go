package rolldata

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"example.com/dotcross/internal/verdict"
)

// checkLog looks for signs that a column of numbers is not simply the results. Blanks are the lines that have none.
func (r *reader) checkLog(t table, blanks []int) error {
	if err := r.checkBlanks(t, blanks); err != nil {
		return err
	}
	// A spreadsheet may end on a sum, a mean and the like, with no label that is known.
	const fewestAbove = 5
	for i := max(fewestAbove, len(r.Results)-mostTotals); i < len(r.Results); i++ {
		if result := r.Results[i]; isTotal(result.Value, r.Results[:i]) {
			return r.fault(result.Line, "maybe-total", strconv.FormatFloat(result.Value, 'g', -1, 64))
		}
	}
	rises := len(r.Results) >= 5
	for i, result := range r.Results[1:] {
		rises = rises && result.Value > r.Results[i].Value
	}
	if rises {
		r.note(0, "only-rises")
	}
	return nil
}

// checkBlanks refuses a log that marks only the successes, since without its blanks it would be all luck.
func (r *reader) checkBlanks(t table, blanks []int) error {
	mayBeZero := r.YesOrNo || r.CanGive != nil && r.CanGive(0)
	if !mayBeZero || slices.ContainsFunc(r.Results, func(x verdict.Result) bool { return x.Value == 0 }) {
		return nil
	}
	if len(t.columns) == 1 { // its blanks are empty lines, which are no rows
		for i, result := range r.Results[1:] {
			for line := r.Results[i].Line + 1; line < result.Line && len(blanks) <= len(r.Results); line++ {
				blanks = append(blanks, line)
			}
		}
	}
	if len(blanks) < 2 || 4*len(blanks) < len(r.Results) { // such as a student who was away
		return nil
	}
	return r.fault(blanks[0], "blank-or-zero")
}

// isTotal reports whether x is the sum or the mean of some results, and not by an everyday coincidence as in 0 1 0 0 1 2.
func isTotal(x float64, results []verdict.Result) bool {
	sum, highest, allWhole := 0.0, math.Inf(-1), true
	for _, result := range results {
		sum, highest, allWhole = sum+result.Value, max(highest, result.Value), allWhole && isWhole(result.Value)
	}
	isSum := math.Abs(x-sum) <= 1e-9*sum && sum > 2*highest
	isMean := !isWhole(x) && allWhole && math.Abs(x-sum/float64(len(results))) <= 0.05+1e-9
	return isSum || isMean
}

func saysYesOrNo(c cell) bool { return isOneOf("yes", c.text) || isOneOf("no", c.text) }

// checkEachTry refuses cells that are mostly yes and no, where the expression gives other numbers.
func (r *reader) checkEachTry(cells []cell) error {
	if r.YesOrNo || 2*count(cells, saysYesOrNo) <= len(cells) {
		return nil
	}
	c := cells[slices.IndexFunc(cells, saysYesOrNo)]
	return r.fault(c.line, "each-try", quote(c.text))
}

var looksMistyped = regexp.MustCompile(`(?i)\p{Nd}|^(nan|inf|n/?a|#.+|[^\pL#]+)$`)

// noteDoubtfulHeading warns of what stands above the results at row start, if it may be a first result.
func (r *reader) noteDoubtfulHeading(rows [][]cell, start int) {
	heading := rows[start-1]
	for i, c := range heading[:min(len(heading), len(rows[start]))] {
		alone := len(heading) == 1
		underAnother := start > 1 && (alone || i > 0 && i < len(rows[start-2]) && isFilled(rows[start-2][i]))
		// An item's name, above nothing but "none", may be the one drop.
		mayBeYes := alone && !slices.ContainsFunc(rows[start:], func(row []cell) bool { return !isOneOf("no", row[0].text) })
		if rows[start][i].isNumber && isFilled(c) && (underAnother || mayBeYes || alone && (c.isNumber || looksMistyped.MatchString(c.text))) {
			r.note(c.line, "heading", quote(c.text))
		}
	}
}
