// Package typed reads an answer as a student typed it, or as a teacher copied
// it into a cell. Text that could mean two things is refused with the reason,
// so that it can be shown to the teacher instead of being marked wrong.
//
// An answer has at most 4000 bytes and 20 levels of brackets, and a value in
// it at most about 600 digits. The forms are listed in docs/typed-answers.md.
package typed

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"example.com/dotcross/internal/fold"
	"example.com/dotcross/mathkit/exact"
)

const (
	maxBytes = 4000
	maxDepth = 20
)

// ErrEmpty is the error for text that holds nothing but white space.
var ErrEmpty = errors.New("the answer is empty")

// A Reader reads what is typed in one blank. It refuses a unit or an axis that is not the blank's.
type Reader struct {
	Name    string // of the blank, such as Q or x
	Unit    string // which may follow a number, in any language
	Percent bool   // with no unit, 5% stands for 0.05
	Count   bool   // a counting word may stand beside the number; with a unit, only one that names it
	Large   bool   // the number is whole and has thousands, so 1,234 is not 1.234
	Axes    string // a letter for each component of a vector, such as "xy"
}

// Number reads one number that has no unit.
func Number(s string) (exact.Number, error) { return Reader{Percent: true}.Number(s) }

// Number reads one number, such as "-3.5", "1/252", "5%", "(1+√3)/2" or "x = 2²".
func (r Reader) Number(s string) (exact.Number, error) {
	return read(s, "a number", func(text string) (exact.Number, error) {
		if accountants.MatchString(text) {
			return exact.Number{}, errors.New("a spreadsheet can show a negative number in brackets; write it without them")
		}
		if err := r.checkAxisLabel(text); err != nil {
			return exact.Number{}, err
		}
		text = withoutLabel(text)
		if m := oneSeparator.FindStringSubmatch(text); m != nil && r.Large {
			if m[2] == "." {
				return exact.Number{}, errors.New("its point could mark the thousands; write it without")
			}
			text = m[1] + m[3]
		}
		return r.number(text)
	})
}

// Component reads the number in a box of its own that is entry i of a vector or of a matrix's row.
func (r Reader) Component(s string, i int) (exact.Number, error) {
	if m := entryLabel.FindStringSubmatch(normalise(s)); m != nil && (i >= len(r.Axes) || !strings.EqualFold(m[1], r.Axes[i:i+1])) {
		return exact.Number{}, fmt.Errorf("cannot read %.80q as a number: %w", strings.TrimSpace(s), r.otherAxes())
	}
	r.Name = ""
	return r.Number(s)
}

// Vector reads two or more components, such as "(7, 5)", "P'(7, 5)", "[1 -2 √3]" or "-i + 8j".
func (r Reader) Vector(s string) (exact.Vec, error) {
	return read(s, "a vector", func(text string) (exact.Vec, error) {
		text, err := r.withoutName(text)
		if err != nil {
			return nil, err
		}
		text = transposeMark.ReplaceAllString(r.withoutSharedUnit(text), "$1")
		v, err := r.inBasis(text)
		if v == nil && err == nil {
			v, err = r.entries(text)
		}
		if err == nil && len(v) < 2 {
			return nil, errors.New("it needs at least two components, like (7, 5)")
		}
		return v, err
	})
}

// Matrix reads rows of equal length, such as "[2 0; 5 -1]" or "[[2, 0], [5, -1]]".
// Text with no break between rows is one row, so check the shape before marking.
func (r Reader) Matrix(s string) (exact.Matrix, error) {
	return read(s, "a matrix", func(text string) (exact.Matrix, error) {
		text, err := r.withoutName(text)
		if err != nil {
			return nil, err
		}
		m, err := r.rows(r.withoutSharedUnit(text))
		if err != nil {
			return nil, err
		}
		if _, _, err := m.Shape(); err != nil {
			return nil, err
		}
		return m, nil
	})
}

// Cells reads a list of tiles, such as "(0, 0), (1, 1)" or "(0,0)→(1,1)". "[]" is the list of none.
func (r Reader) Cells(s string) ([][2]int, error) {
	return read(s, "a list of cells", func(text string) ([][2]int, error) {
		if err := r.checkListLabel(text); err != nil {
			return nil, err
		}
		pairs, err := r.rows(strings.NewReplacer("->", ";", "→", ";", "⇒", ";").Replace(withoutLabel(text)))
		if err != nil {
			return nil, err
		}
		cells := make([][2]int, len(pairs))
		for i, pair := range pairs {
			if len(pair) != 2 {
				return nil, fmt.Errorf("cell %d is not a pair; write each one like (3, 4)", i+1)
			}
			for j, x := range pair {
				n, ok := x.Int64()
				if !ok || n < math.MinInt32 || n > math.MaxInt32 {
					return nil, fmt.Errorf("cell %d holds %v; a cell is a pair of small whole numbers", i+1, x)
				}
				cells[i][j] = int(n)
			}
		}
		return cells, nil
	})
}

// List splits s at each comma, semicolon, "、" and line break outside brackets.
// The items are trimmed but otherwise as typed, since they may be words.
// An item left out between two commas is "", so the later ones keep their places.
func List(s string) ([]string, error) {
	return read(s, "a list", func(string) ([]string, error) {
		var items []string
		for _, line := range split(strings.ReplaceAll(s, "\r", "\n"), "\n") {
			items = append(items, withoutEmptyEnd(split(line, ",;"))...)
		}
		return items, nil
	})
}

// read does what all the readers share, and hands parse the text in plain characters.
func read[T any](s, what string, parse func(text string) (T, error)) (T, error) {
	var none T
	if len(s) > maxBytes {
		return none, fmt.Errorf("cannot read %.40q… as %s: it is longer than %d bytes", s, what, maxBytes)
	}
	text := normalise(s)
	switch {
	case text == "":
		return none, ErrEmpty
	case looksLikeDate(text):
		return none, &DateError{strings.TrimSpace(s)}
	case spreadsheetFault.MatchString(text):
		return none, fmt.Errorf("%q is a spreadsheet's error message; format the cell as text and type the answer again", text)
	}
	err := checkBrackets(s)
	if err == nil {
		var value T
		if value, err = parse(text); err == nil {
			return value, nil
		}
	}
	return none, fmt.Errorf("cannot read %.80q as %s: %w", strings.TrimSpace(s), what, err)
}

// Items splits one row of a table at each space and comma outside brackets, and on both sides
// of a bracketed list: "-1(3, 4) no hit" has four items. They are as typed, since they may be words.
func Items(s string) ([]string, error) {
	return read(s, "a table", func(string) ([]string, error) {
		return withoutEmpty(split(bracketedList.ReplaceAllString(s, " $0 "), " ,;\n")), nil
	})
}

// Rows splits s at each semicolon and line break outside brackets, or into the rows that are each in brackets.
func Rows(s string) []string {
	text := unwrap(strings.TrimSpace(strings.TrimPrefix(strings.Map(fold.Narrow, s), "'")))
	if rows := withoutEmpty(split(text, ";\n")); len(rows) > 1 || groups(text) == nil {
		return rows
	}
	return groups(text)
}
