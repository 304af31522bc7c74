// Package roster reads a class list as schools save it.
// The forms are listed in docs/files-and-answers.md.
package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/internal/fold"
)

const (
	maxStudents = 10_000
	maxRunes    = 200 // in an id, a name or a class
)

// A Student is one line of a roster.
type Student struct {
	// ID differs for every student. In a roster with no ids it is empty, and the names all differ.
	ID string
	// Name is empty only in a roster of ids alone.
	Name  string
	Class string
}

// Read returns the students of a CSV, TSV, xlsx or plain text file, in its order.
// There is at least one. The file's name is for messages.
func Read(name string, data []byte) ([]Student, error) {
	sheets, err := spreadsheet.Read(name, data)
	if err != nil {
		return nil, err
	}
	students, err := readSheets(sheets)
	if f, ok := errors.AsType[fault](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", name, f.line, f.cause)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return students, nil
}

// A fault is what is wrong on one line.
type fault struct {
	line  int
	cause string
}

func (f fault) Error() string { return fmt.Sprintf("line %d: %s", f.line, f.cause) }

func faultf(line int, format string, args ...any) error {
	return fault{line, fmt.Sprintf(format, args...)}
}

func readSheets(sheets []spreadsheet.Sheet) ([]Student, error) {
	for _, sheet := range sheets {
		tidy(sheet.Rows)
	}
	sheet, err := chooseSheet(sheets)
	if err != nil {
		return nil, err
	}
	var entries []entry
	if at := findHeader(sheet.Rows); at >= 0 {
		entries, err = readTable(splitAtHeader(sheet.Rows, at))
	} else {
		entries, err = readList(sheet.Rows)
	}
	if err != nil {
		return nil, err
	}
	return identify(entries)
}

// chooseSheet returns the only sheet, or the only one with a roster's header.
func chooseSheet(sheets []spreadsheet.Sheet) (spreadsheet.Sheet, error) {
	headed := slices.DeleteFunc(slices.Clone(sheets), func(s spreadsheet.Sheet) bool { return findHeader(s.Rows) < 0 })
	if len(headed) > 0 {
		sheets = headed
	}
	if len(sheets) > 1 {
		return spreadsheet.Sheet{}, fmt.Errorf("the sheets %q and %q could both be the roster; hide all but one, or put the students on one sheet with a class column", sheets[0].Name, sheets[1].Name)
	}
	return sheets[0], nil
}

// tidy gives every cell single spaces, composed accents and no invisible characters.
// It is not NFC throughout, which would swap the kanji of some names for their standard forms.
func tidy(rows []spreadsheet.Row) {
	for _, row := range rows {
		for i, cell := range row.Cells {
			text := strings.Map(func(r rune) rune {
				if unicode.IsControl(r) && !unicode.IsSpace(r) || strings.ContainsRune("\u200b\u200e\u200f\u2060\ufeff", r) {
					return -1
				}
				return r
			}, cell.Text)
			row.Cells[i].Text = notKanji.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), norm.NFC.String)
		}
	}
}

var notKanji = regexp.MustCompile(`\P{Han}+`)

// An entry is a student and the line that they came from.
type entry struct {
	Student
	line int
	// numbered says that the id is a number within the class.
	numbered bool
}

var (
	roundedID = regexp.MustCompile(`^\d(?:[.,]\d+)?E\+\d+$`)
	wholeID   = regexp.MustCompile(`^(\d+)\.0+$`) // as programs that keep ids as floats write them
	noValue   = regexp.MustCompile(`^(?:#[A-Z/0]+[!?]|#?N/A|n/a|NaN|NULL)$`)
	lostText  = regexp.MustCompile(`\?\?|^[? ]+$|\x{FFFD}`)
)

// identify checks that the students can be told apart.
// Where numbers start again in each class, the class becomes part of every id.
func identify(entries []entry) ([]Student, error) {
	switch {
	case len(entries) == 0:
		return nil, errors.New("there are no students in it; put one on each row, under the header")
	case len(entries) > maxStudents:
		return nil, fmt.Errorf("there are over %d students in it; split it into smaller files", maxStudents)
	}
	classOf, restarts := map[string]string{}, false
	for i, e := range entries {
		e.ID = wholeID.ReplaceAllString(strings.Map(fold.ASCII, e.ID), "$1")
		if err := e.check(); err != nil {
			return nil, err
		}
		if class, seen := classOf[e.ID]; seen && e.numbered && class != e.Class {
			restarts = true
		}
		entries[i], classOf[e.ID] = e, e.Class
	}
	students, lines := make([]Student, len(entries)), map[string]int{}
	for i, e := range entries {
		if restarts {
			if e.Class == "" {
				return nil, faultf(e.line, "number %s has no class, and the numbers repeat from class to class; fill in the class on every row", e.ID)
			}
			e.ID = strings.Map(fold.ASCII, e.Class) + "-" + e.ID
		}
		what, remedy := fmt.Sprintf("the id %q", e.ID), "give each student their own, or remove the repeated row"
		if e.ID == "" {
			what, remedy = fmt.Sprintf("the name %q", e.Name), `remove the repeated row, or add an "id" column to tell the two apart`
		}
		if first, seen := lines[what]; seen {
			return nil, faultf(e.line, "%s is also on line %d; %s", what, first, remedy)
		}
		students[i], lines[what] = e.Student, e.line
	}
	return students, nil
}

func (e entry) check() error {
	for _, text := range []string{e.ID, e.Name, e.Class} {
		if noValue.MatchString(text) {
			return faultf(e.line, "%q stands where an id, name or class should be; enter the real one", text)
		}
		if len([]rune(text)) > maxRunes {
			return faultf(e.line, "%.30q… is over %d characters long; shorten it", text, maxRunes)
		}
	}
	switch {
	case roundedID.MatchString(e.ID):
		return faultf(e.line, "a spreadsheet has rounded the id to %s; format the column as text and enter the ids again", e.ID)
	case lostText.MatchString(e.Name):
		return faultf(e.line, `the name %q lost its letters when the file was saved; save the original as "CSV UTF-8" or .xlsx`, e.Name)
	}
	return nil
}
