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

	"example.com/dotcross/mathkit/exact"
)

const (
	maxBytes = 4000
	maxDepth = 20
)

// ErrEmpty is the error for text that holds nothing but white space.
var ErrEmpty = errors.New("the answer is empty")

// Number reads one number, such as "-3.5", "1/252", "5%", "(1+√3)/2" or "x = 2²".
func Number(s string) (exact.Number, error) {
	return read(s, "a number", func(text string) (exact.Number, error) {
		if accountants.MatchString(text) {
			return exact.Number{}, errors.New("a spreadsheet can show a negative number in brackets; write it without them")
		}
		return numberWithCommas(withoutLabel(text))
	})
}

// Vector reads two or more components, such as "(7, 5)", "P'(7, 5)" or "[1 -2 √3]".
func Vector(s string) (exact.Vec, error) {
	return read(s, "a vector", func(text string) (exact.Vec, error) {
		text = transposeMark.ReplaceAllString(withoutName(text), "$1")
		v, err := entries(text)
		if err == nil && len(v) < 2 {
			return nil, errors.New("it needs at least two components, like (7, 5)")
		}
		return v, err
	})
}

// Matrix reads rows of equal length, such as "[2 0; 5 -1]" or "[[2, 0], [5, -1]]".
// Text with no break between rows is one row, so check the shape before marking.
func Matrix(s string) (exact.Matrix, error) {
	return read(s, "a matrix", func(text string) (exact.Matrix, error) {
		m, err := rows(withoutName(text))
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
func Cells(s string) ([][2]int, error) {
	return read(s, "a list of cells", func(text string) ([][2]int, error) {
		pairs, err := rows(strings.NewReplacer("->", ";", "→", ";", "⇒", ";").Replace(withoutLabel(text)))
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
