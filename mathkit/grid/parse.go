package grid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxSide is the greatest width and the greatest height of a [Map].
const MaxSide = 1000

// maxText bounds the text of a map: every tile at its widest in UTF-8, and as much again to indent.
const maxText = 2 * utf8.UTFMax * MaxSide * MaxSide

// Parse reads a map typed as text, one character to a tile: '#' is a wall, '.' is floor, and any
// other is floor with a mark that [Map.Find] can look up.
//
//	#######
//	#H..#.#
//	#....P#
//	#######
//
// The map lies as it is typed, with y up: the last line is row 0, so H is at (1, 2). Blank lines
// before and after it and space round each line are ignored, and full-width characters are read
// as their plain forms. The rows must be equally long, and neither side longer than [MaxSide].
func Parse(text string) (Map, error) {
	if len(text) > maxText {
		return Map{}, fmt.Errorf("the map's text is %d bytes long; a map has at most %d × %d tiles", len(text), MaxSide, MaxSide)
	}
	text = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text)
	var rows [][]rune
	number := 0
	for line := range strings.Lines(strings.TrimRightFunc(text, unicode.IsSpace)) {
		number++
		row, err := parseRow(strings.TrimSpace(line))
		switch {
		case err != nil:
			return Map{}, fmt.Errorf("map line %d: %w", number, err)
		case len(rows) == 0 && len(row) == 0:
			continue
		case len(rows) > 0 && len(row) != len(rows[0]):
			return Map{}, fmt.Errorf("map line %d: %d tiles, but the first row has %d; make the rows equally long, with . for floor", number, len(row), len(rows[0]))
		case len(rows) == MaxSide:
			return Map{}, fmt.Errorf("map line %d: too many rows; the limit is %d", number, MaxSide)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return Map{}, errors.New("the map is empty; type rows of # for wall and . for floor")
	}
	m := Map{width: len(rows[0]), height: len(rows)}
	for y := range rows {
		m.tiles = append(m.tiles, rows[len(rows)-1-y]...)
	}
	return m, nil
}

func parseRow(line string) ([]rune, error) {
	row := []rune(line)
	if len(row) > MaxSide {
		return nil, fmt.Errorf("%d tiles in a row; the limit is %d", len(row), MaxSide)
	}
	for i, r := range row {
		switch {
		case r == utf8.RuneError:
			return nil, fmt.Errorf("character %d is not UTF-8; save the text as UTF-8", i+1)
		case unicode.IsSpace(r):
			return nil, fmt.Errorf("character %d is a space; type one character for each tile, with . for floor", i+1)
		case !unicode.IsGraphic(r) || unicode.IsMark(r):
			return nil, fmt.Errorf("character %d, %U, cannot stand alone as a tile; remove it", i+1, r)
		}
		row[i] = narrow(r)
	}
	return row, nil
}

// narrow returns the ASCII form of a full-width character, as a Japanese keyboard types it.
func narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '。':
		return Floor
	}
	return r
}
