package tex

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// columnSpacing matches the parts of a column specification that only change its spacing.
	columnSpacing = regexp.MustCompile(`@\{(\\[ ,;:!]|\\q?quad)*\}|\{[\d.]+[a-z]{2}\}`)
	// repeatedColumns matches *{3}{c}. Equation editors write *{20}c for any matrix.
	repeatedColumns = regexp.MustCompile(`\* *\{? *(\d{1,2}) *\}? *(?:\{([lcr|: ]{1,20})\}|([lcr]))`)
)

// columns reads a specification such as {r|cc}, and returns each column's classes.
func (p *parser) columns() []string {
	at := p.pos
	var columns []string
	ruleFirst := ""
	for _, c := range p.columnLetters() {
		switch {
		case c == 'l' || c == 'c' || c == 'r':
			columns, ruleFirst = append(columns, "tx-"+string(c)+ruleFirst), ""
		case c == '|' && columns == nil:
			ruleFirst = " tx-rule-l"
		case c == '|':
			columns[len(columns)-1] = strings.TrimSuffix(columns[len(columns)-1], " tx-rule-r") + " tx-rule-r"
		case c != ' ':
			p.fail(at, "an array's columns cannot hold %q; use l, c, r and |, as in {r|cc}", c)
		}
		if len(columns) > maxColumns {
			p.fail(at, "this array has more than %d columns; split it", maxColumns)
			return nil
		}
	}
	return columns
}

// columnLetters reads a specification, and returns it with a letter for each column.
func (p *parser) columnLetters() string {
	if t := p.peek(); t != "{" {
		// MathJax would take the first cell for the specification, and lose it.
		if p.next(); !strings.Contains("l c r", t) && t != `\\` || p.peek() == "&" {
			p.fail(p.pos, `an array needs its columns; give a letter for each, as in \begin{array}{rcl}`)
		}
		return strings.Trim(t, `\`)
	}
	letters := repeatedColumns.ReplaceAllStringFunc(columnSpacing.ReplaceAllString(p.word(`\begin{array}`), ""), func(repeat string) string {
		m := repeatedColumns.FindStringSubmatch(repeat)
		n, _ := strconv.Atoi(m[1]) // the pattern admits only numbers
		return strings.Repeat(m[2]+m[3], n)
	})
	return strings.NewReplacer(":", "|", "p", "l").Replace(letters)
}

func isRuled(column string) bool { return strings.Contains(column, "tx-rule") }
