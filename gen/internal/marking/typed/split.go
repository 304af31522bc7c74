package typed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/mathkit/exact"
)

const openers, closers = "([{", ")]}"

// nesting returns +1 for an opening bracket, -1 for a closing one and otherwise 0.
func nesting(r rune) int {
	switch r = plain(r); {
	case strings.ContainsRune(openers, r):
		return 1
	case strings.ContainsRune(closers, r):
		return -1
	}
	return 0
}

func checkBrackets(text string) error {
	var due []byte
	for _, r := range text {
		switch nesting(r) {
		case 1:
			if due = append(due, closers[strings.IndexRune(openers, plain(r))]); len(due) > maxDepth {
				return fmt.Errorf("its brackets are more than %d deep", maxDepth)
			}
		case -1:
			if len(due) == 0 || rune(due[len(due)-1]) != plain(r) {
				return fmt.Errorf("%q closes no bracket of its kind", r)
			}
			due = due[:len(due)-1]
		}
	}
	if len(due) > 0 {
		return fmt.Errorf("a closing %q is missing", due[len(due)-1])
	}
	return nil
}

// split cuts text at each of the separators outside brackets, and trims the pieces.
func split(text, separators string) []string {
	var pieces []string
	start, depth := 0, 0
	for i, r := range text {
		if depth += nesting(r); depth == 0 && strings.ContainsRune(separators, plain(r)) {
			pieces = append(pieces, strings.TrimSpace(text[start:i]))
			start = i + utf8.RuneLen(r)
		}
	}
	return append(pieces, strings.TrimSpace(text[start:]))
}

func withoutEmptyEnd(pieces []string) []string {
	if pieces[len(pieces)-1] == "" {
		return pieces[:len(pieces)-1]
	}
	return pieces
}

func withoutEmpty(pieces []string) []string {
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}

// groups returns what is inside each bracket of text like "(1, 2), (3, 4)".
// It returns nil if anything but separators stands outside the brackets.
func groups(text string) []string {
	var insides []string
	start, depth := 0, 0
	for i, r := range text {
		step := nesting(r)
		switch depth += step; {
		case step == 1 && depth == 1:
			start = i + 1
		case step == -1 && depth == 0:
			insides = append(insides, strings.TrimSpace(text[start:i]))
		case depth == 0 && !strings.ContainsRune(" \n,;", r):
			return nil
		}
	}
	return insides
}

// unwrap drops the brackets that go round the whole of text.
func unwrap(text string) string {
	if strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">") {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	for inside := groups(text); len(inside) == 1; inside = groups(text) {
		text = inside[0]
	}
	return text
}

// rows reads rows that are each in brackets, or are parted by semicolons or line breaks.
func (r Reader) rows(text string) (exact.Matrix, error) {
	text = unwrap(text)
	lines := groups(text)
	if lines == nil {
		if lines = withoutEmpty(split(text, "\n")); len(lines) == 1 {
			lines = withoutEmpty(split(text, ";"))
		}
	}
	m := make(exact.Matrix, len(lines))
	for i, line := range lines {
		if len(withoutEmpty(split(line, ";\n"))) > 1 {
			return nil, errors.New("it is not clear where its rows end; write it like [1, 2; 3, 4]")
		}
		row, err := r.entries(strings.TrimRight(line, "; "))
		if err != nil {
			return nil, err
		}
		m[i] = row
	}
	return m, nil
}

var (
	tightComma    = regexp.MustCompile(`\d,\d`)
	looseSign     = regexp.MustCompile(`[^-+*/^=\s]\s+[-+]\S`)
	bracketedList = regexp.MustCompile(`\([^()]*[,、][^()]*\)`)
	paddedEntry   = regexp.MustCompile(`^0\d`)
)

// entries reads the numbers of one vector or row. They are parted by semicolons
// or line breaks if there are any, else by commas if there are any, else by spaces.
func (r Reader) entries(text string) (exact.Vec, error) {
	text = unwrap(text)
	pieces := withoutEmpty(split(text, ";\n"))
	if len(pieces) < 2 {
		pieces = withoutEmptyEnd(split(text, ","))
		if len(pieces) > 1 && tightComma.MatchString(text) && strings.Contains(text, ", ") {
			return nil, errors.New("some of its commas could be inside a number; write decimals with a point, and space all the commas alike")
		}
	}
	if len(pieces) == 1 {
		pieces = withoutEmpty(split(pieces[0], " "))
	}
	v := make(exact.Vec, len(pieces))
	for i, piece := range pieces {
		if match := entryLabel.FindStringSubmatch(piece); match != nil {
			if i >= len(r.Axes) || !strings.EqualFold(match[1], r.Axes[i:i+1]) {
				return nil, r.otherAxes()
			}
			piece = strings.TrimSpace(piece[len(match[0]):])
		}
		var err error
		if v[i], err = r.entry(piece); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return v, nil
}

func (r Reader) entry(piece string) (exact.Number, error) {
	switch {
	case len(piece) == 1 && strings.Contains("+-*/", piece):
		return exact.Number{}, fmt.Errorf("%q stands alone; put commas between the entries", piece)
	case looseSign.MatchString(piece), groupedDigits.MatchString(piece) && strings.Contains(piece, " "):
		return exact.Number{}, fmt.Errorf("%q could be one entry or two; add a comma, or close the space", piece)
	case paddedEntry.MatchString(piece):
		return exact.Number{}, fmt.Errorf("%q could be the end of the number before it; write numbers without commas in them", piece)
	}
	return r.number(strings.TrimSuffix(piece, ","))
}
