// Package roster reads a class list as schools save it.
// The forms are listed in docs/files-and-answers.md.
//
// A file has sheets, a sheet has blocks that each start with a header, and a
// block has rows. Whatever is left out at any of these levels is reported.
package roster

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/internal/spreadsheet"
)

const (
	maxStudents = 10_000
	maxRows     = 3 * maxStudents // in all the lists of a file, each of which may have its furigana or be there twice
	maxRunes    = 200             // in an id, a name or a class
)

// A Student is one line of a roster.
type Student struct {
	// ID differs for every student. In a roster with no ids it is empty, and the names all differ.
	ID string
	// Name is empty only in a roster of ids alone.
	Name  string
	Class string
}

// A Roster is the students of a file, and an account of how they were found.
type Roster struct {
	Students []Student // at least one, in the file's order
	// Summary says how many students were read and from which columns, and on a second line what was left out.
	Summary string
	// Warnings name the rows, columns and sheets that may have been misjudged.
	Warnings []string
}

// Read reads a CSV, TSV, xlsx or plain text file. The file's name is for messages.
func Read(name string, data []byte) (Roster, error) {
	book, err := spreadsheet.ReadBook(name, data)
	if err != nil {
		return Roster{}, err
	}
	var students []Student
	r, err := readBook(book)
	if err == nil {
		students, err = r.identify()
	}
	if f, ok := errors.AsType[fault](err); ok {
		return Roster{}, errors.New(f.in(name))
	}
	if err != nil {
		return Roster{}, fmt.Errorf("%s: %w", name, err)
	}
	return Roster{students, r.summary(name, students), r.warnings(name)}, nil
}

// A place is a line of a file, or with line 0 a whole sheet.
type place struct {
	sheet string // empty if there is only one
	line  int
}

func (p place) String() string {
	if p.sheet == "" {
		return fmt.Sprint("line ", p.line)
	}
	return fmt.Sprintf("line %d of sheet %q", p.line, p.sheet)
}

// A fault is what is wrong or doubtful in one place.
type fault struct {
	place
	cause string
}

func (p place) faultf(format string, args ...any) fault {
	return fault{p, fmt.Sprintf(format, args...)}
}

func (f fault) Error() string { return f.in("roster") }

// in words a fault as "class.xlsx:3: in sheet "B", …".
func (f fault) in(file string) string {
	if f.line > 0 {
		file = fmt.Sprint(file, ":", f.line)
	}
	if f.sheet != "" && f.line > 0 {
		return fmt.Sprintf("%s: in sheet %q, %s", file, f.sheet, f.cause)
	}
	return file + ": " + f.cause
}

// tidy gives every cell single spaces, composed accents and no invisible characters.
// It is not NFC throughout, which would swap the kanji of some names for their standard forms.
func tidy(rows []spreadsheet.Row) (kept []spreadsheet.Row) {
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i].Text = tidyText(cell.Text)
		}
		// A cell this long is refused or left out, so its start will do. One alone on its line may be a list of names.
		const longest = 20 * maxRunes
		n := len(filled(row))
		for i, cell := range row.Cells {
			if len(cell.Text) > longest && (n > 1 || !betweenNames.MatchString(cell.Text[:longest])) {
				row.Cells[i].Text = strings.ToValidUTF8(cell.Text[:longest], "")
			}
		}
		if n > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

func tidyText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || strings.ContainsRune("\u200b\u200e\u200f\u2060\ufeff", r) {
			return -1
		}
		return r
	}, text)
	return notKanji.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), norm.NFC.String)
}

var notKanji = regexp.MustCompile(`\P{Han}+`)

// filled returns the texts of a row that are not empty.
func filled(row spreadsheet.Row) []string {
	var texts []string
	for _, cell := range row.Cells {
		if cell.Text != "" {
			texts = append(texts, cell.Text)
		}
	}
	return texts
}

// count returns how many items pass a test.
func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// all reports whether there are items, and every one passes a test.
func all[T any](items []T, test func(T) bool) bool {
	for _, item := range items {
		if !test(item) {
			return false
		}
	}
	return len(items) > 0
}

// most reports whether over half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }
