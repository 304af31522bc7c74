package rolldata

import (
	"slices"
	"strconv"
	"strings"
)

// hasNumbers reports whether most of what the column holds is numbers.
func (c column) hasNumbers() bool { return count(c.cells, isNumber) >= count(c.cells, isText) }

func (c column) numbers() (values []float64) {
	for _, cell := range c.cells {
		if cell.isNumber {
			values = append(values, cell.value)
		}
	}
	return values
}

// countsUp reports whether the column's numbers go 1, 2, 3, … or 0, 1, 2, …
func (c column) countsUp() bool {
	values := c.numbers()
	for i, x := range values {
		if x != values[0]+float64(i) {
			return false
		}
	}
	return len(values) >= 3 && (values[0] == 0 || values[0] == 1)
}

func (c column) allDiffer() bool {
	values := c.numbers()
	slices.Sort(values)
	return len(slices.Compact(slices.Clone(values))) == len(values)
}

// isIndex reports whether the column's heading and numbers both say that it numbers the rows.
func (c column) isIndex() bool {
	return isOneOf("index", c.heading) && c.allDiffer() && slices.IsSorted(c.numbers())
}

// mayBeCounts reports whether the heading can mean how often a value came up. Many, such as "count", can also head the results.
func (c column) mayBeCounts() bool {
	return isOneOf("frequency", c.heading) || isOneOf("count", c.heading)
}

// headsCountsOf reports whether the headings make a tally of this column and one of values.
func (c column) headsCountsOf(values column) bool {
	return values.allDiffer() && (isOneOf("frequency", c.heading) || c.mayBeCounts() && isOneOf("value", values.heading))
}

// countsWords reports whether this may be the counts of a tally whose values are words, such as the names of items.
func (c column) countsWords(t table) bool {
	return c.mayBeCounts() && slices.ContainsFunc(t.columns, func(other column) bool {
		namesValues := isOneOf("frequency", c.heading) || isOneOf("value", other.heading)
		return namesValues && !other.hasNumbers()
	})
}

// chooseColumns returns the columns of the results and, of a tally, that of the counts.
func (r *reader) chooseColumns(t table) (values []column, counts *column, err error) {
	numeric := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return !c.hasNumbers() })
	if r.Counts != "" {
		c, err := r.named(t, r.Counts)
		if err != nil {
			return nil, nil, err
		}
		counts = &c
		numeric = slices.DeleteFunc(numeric, func(other column) bool { return other.position == c.position })
	}
	if strings.EqualFold(r.Column, "all") && counts == nil {
		return numeric, nil, nil
	}
	if r.Column != "" {
		c, err := r.named(t, r.Column)
		if err != nil {
			return nil, nil, err
		}
		if counts != nil && counts.position == c.position {
			return nil, nil, r.fault(0, "same-column")
		}
		if i := slices.IndexFunc(numeric, column.mayBeCounts); counts == nil && i >= 0 && numeric[i].position != c.position && c.allDiffer() {
			r.note(0, "maybe-tally", numeric[i].name(), numeric[i].label)
		}
		return []column{c}, counts, nil
	}

	candidates := slices.DeleteFunc(slices.Clone(numeric), column.isIndex)
	switch {
	case len(candidates) == 0 && len(t.columns) == 1: // its cells will show what is wrong, or it is the results after all
		return t.columns, counts, nil
	case len(candidates) == 0, len(candidates) == 1 && counts == nil && len(t.columns) > len(numeric) && len(numeric) == 1 && candidates[0].countsUp():
		for _, c := range t.columns {
			if err := r.checkEachTry(c.cells); err != nil {
				return nil, nil, err
			}
		}
		return nil, nil, r.fault(0, "no-column", columnNames(t.columns))
	case len(candidates) == 1 && counts == nil && candidates[0].countsWords(t):
		return nil, nil, r.fault(0, "counts-alone", candidates[0].name(), candidates[0].label)
	case len(candidates) == 1:
		return candidates, counts, nil
	case len(candidates) == 2 && counts == nil:
		return r.chooseOfTwo(candidates[0], candidates[1])
	}
	return nil, nil, r.severalColumns(candidates)
}

// chooseOfTwo tells row numbers beside results from a tally. Both can look like "1 4, 2 6, 3 5".
func (r *reader) chooseOfTwo(first, second column) (values []column, counts *column, err error) {
	mayBeTally := first.allDiffer() && !slices.ContainsFunc(second.cells, func(c cell) bool { return c.isNumber && !c.isCount() })
	possible := r.CanGive == nil || !slices.ContainsFunc(first.numbers(), func(x float64) bool { return !r.CanGive(x) })
	firstIsValues, secondIsValues := isOneOf("value", first.heading), isOneOf("value", second.heading)
	// A short list of possible values under unknown headings is as likely to be a tally as a log.
	const shortList = 12
	switch {
	case second.headsCountsOf(first), mayBeTally && second.mayBeCounts() && !first.countsUp() && possible:
		return []column{first}, &second, nil
	case first.headsCountsOf(second) && !first.countsUp():
		return []column{second}, &first, nil
	case first.countsUp() && (!mayBeTally || !possible || secondIsValues && !second.mayBeCounts() ||
		second.heading != "" && !second.mayBeCounts() && !firstIsValues && len(first.cells) > shortList):
		r.note(0, "index", first.name())
		return []column{second}, nil, nil
	case mayBeTally:
		return nil, nil, r.fault(0, "tally-or-results", first.name(), second.name(), first.label, second.label)
	}
	return nil, nil, r.severalColumns([]column{first, second})
}

func (r *reader) severalColumns(columns []column) error {
	return r.fault(0, "several-columns", columnNames(columns), columns[len(columns)-1].label)
}

// named returns the column with a heading or, if none has it, a letter or a number.
func (r *reader) named(t table, name string) (column, error) {
	key := wordKey(name)
	found := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return c.heading == "" || wordKey(c.heading) != key })
	if len(found) == 0 {
		found = slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return wordKey(c.label) != key && strconv.Itoa(c.position) != key })
	}
	switch len(found) {
	case 0:
		return column{}, r.fault(0, "unknown-column", quote(name), columnNames(t.columns))
	case 1:
		return found[0], nil
	}
	return column{}, r.severalColumns(found)
}

func columnNames(columns []column) string {
	const most = 10
	var names []string
	for _, c := range columns[:min(most, len(columns))] {
		names = append(names, c.name())
	}
	if len(columns) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
