package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/spreadsheet"
)

// mentions reports whether a summary has a line among those left out.
func mentions(summary string, line int) bool {
	return regexp.MustCompile(fmt.Sprintf(`(?:lines?|,) %d "`, line)).MatchString(summary)
}

func checkRead(t *testing.T, data []byte) {
	roster, err := Read("class.csv", data)
	if (err == nil) != (len(roster.Students) > 0) {
		t.Fatalf("%d students and error %v", len(roster.Students), err)
	}
	if err != nil {
		return
	}
	seen := map[Student]bool{{}: true}
	for _, s := range roster.Students {
		key := Student{ID: s.ID}
		if s.ID == "" {
			key.Name = s.Name
		}
		if seen[key] {
			t.Errorf("%v is nobody, or is there twice", s)
		}
		seen[key] = true
	}
	if lines := strings.Count(roster.Summary, "\n") + 1 + len(roster.Warnings); lines > mostNamed+3 {
		t.Errorf("the report has %d lines", lines)
	}
	checkEveryRowIsAccountedFor(t, data)
}

// checkEveryRowIsAccountedFor checks that each row is a student's, is reported, or is a title or header that was used.
func checkEveryRowIsAccountedFor(t *testing.T, data []byte) {
	read := func() spreadsheet.Book { // afresh, as reading changes the cells
		book, _ := spreadsheet.ReadBook("class.csv", data)
		return book
	}
	r, _ := readBook(read())
	known := map[place]bool{}
	for _, e := range r.entries {
		known[e.place] = true
		if e.section != "" {
			known[place{e.sheet, captionOf(e.titles).line}] = true
		}
	}
	for _, o := range r.omitted {
		known[o.place] = true
	}
	sheets := read().Sheets
	for _, sheet := range sheets {
		if slices.Contains(r.sheets, fmt.Sprintf("%q", sheet.Name)) {
			continue
		}
		if len(sheets) == 1 {
			sheet.Name = ""
		}
		rows := tidy(splitLines(sheet.Rows))
		heads := func(i int) bool { return i >= 0 && i < len(rows) && slices.ContainsFunc(filled(rows[i]), isHeading) }
		for i, row := range rows {
			header := heads(i) || heads(i-1) && isSubheader(rows[i-1], row) || heads(i+1) && isSuperheader(row, rows[i+1])
			if !known[place{sheet.Name, row.Line}] && !header {
				t.Errorf("line %d, %q, is dropped in silence", row.Line, filled(row))
			}
		}
	}
}

func allForms(t testing.TB) []form {
	return slices.Concat(sampleForms(t), platformForms(t), officeForms(t), unusualForms(t))
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"id,name\n007,One\n", "1. One\n2. Two", "組,番号,姓,名\nA,1,a,b\nB,1,c,d", "ชื่อ,,\nนาย,ก,ข"} {
		f.Add([]byte(seed))
	}
	for _, form := range allForms(f) {
		f.Add([]byte(form.data))
	}
	f.Fuzz(checkRead)
}

// FuzzSheets builds workbooks of likely cells, since changing a byte of a real one only damages it.
func FuzzSheets(f *testing.F) {
	cells := []string{
		"\n", "\n", "\n", "\n", "\n\n", ",", ",", "id,", "no,", "name,", "姓,", "名,", "組,", "ふりがな,", "email,", "1,", "2,", "3,", "001,", "002,", "#003,",
		"One,", "Two,", "生徒 一,", "生徒 二,", "せいと,", "いち,", "A,", "1年A組,", "1年B組,", "Total,", "Staff,", "s1@example.org,", "〃,", "#,", "Room:,",
		"出席,", "番号,", "4/1,", "Free seats,", "(例),", "1組：一、二、三,", "Section,", "SIS ID,",
	}
	f.Add([]byte{8, 9, 0, 15, 21, 0, 16, 22}, []byte{15, 23}, uint8(0))
	f.Add([]byte{12, 8, 9, 0, 27, 15, 21, 0, 5, 16, 22}, []byte{28, 0, 8, 9, 8, 9, 0, 15, 23, 16, 24}, uint8(2))
	f.Fuzz(func(t *testing.T, first, second []byte, merged uint8) {
		text := func(picks []byte) (text string) {
			for _, pick := range picks[:min(len(picks), 100)] {
				text += cells[int(pick)%len(cells)]
			}
			return text
		}
		checkRead(t, []byte(text(first)))
		top := int(merged%8) + 1
		checkRead(t, []byte(book(t, fmt.Sprintf("A,A%d:A%d\n", top, top+1)+text(first), "B\n"+text(second))))
	})
}
