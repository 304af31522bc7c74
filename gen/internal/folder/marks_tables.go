package folder

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/internal/spreadsheet"
)

// The tables of marks in a quiz's folder.
const (
	marksCSV  = "marks.csv"
	marksXLSX = "marks.xlsx"
)

// stageTables stages the marks. A table that a teacher has changed is set aside first.
func (m *Marks) stageTables(w *writer, language string) error {
	table, edited := m.Table(language), marksEdited(w.dir)
	for _, name := range []string{marksCSV, marksXLSX} {
		if sameFile(w.path(name), m.Sheet.File) {
			return fmt.Errorf("%s is where the marks are written; give the file of answers another name", w.path(name))
		}
		if !edited || !exists(w.path(name)) || slices.Equal(savedTable(w.path(name)), rowTexts(table)) {
			continue
		}
		old, err := spreadsheet.Load(w.path(name))
		if err != nil {
			return fmt.Errorf("cannot tell whether the marks were changed by hand: %w; close the program that has them open", err)
		}
		aside := w.asideName(name)
		if err := w.batch.AddDurable(w.path(aside), old); err != nil {
			return err
		}
		w.warn("%s may have been changed by hand, so it is kept as %s; a mark counts only if it is typed in %s", w.path(name), w.path(aside), m.sheetToTypeIn())
	}
	workbook, err := answersheet.Layout(m.Quiz).XLSX(spreadsheet.Sheet{Name: "marks", Rows: table})
	if err == nil {
		err = w.addBytes(marksCSV, spreadsheet.CSV(table))
	}
	if err != nil {
		return err
	}
	return w.addBytes(marksXLSX, workbook)
}

// sheetToTypeIn returns the path of the sheet that was marked or, if only hand-ins were, of the folder's workbook.
func (m *Marks) sheetToTypeIn() string {
	if m.Sheet.File == m.dir {
		return filepath.Join(m.dir, answersheet.XLSXName)
	}
	return m.Sheet.File
}

// marksEdited reports whether the two tables in dir, which were written alike, have come to differ.
func marksEdited(dir string) bool {
	return !slices.Equal(savedTable(filepath.Join(dir, marksCSV)), savedTable(filepath.Join(dir, marksXLSX)))
}

// savedTable returns the rowTexts of all the sheets of a file, or none if it cannot be read.
func savedTable(path string) (texts []string) {
	data, _ := spreadsheet.Load(path)
	sheets, _ := spreadsheet.Read(path, data)
	for _, sheet := range sheets {
		texts = append(texts, rowTexts(sheet.Rows)...)
	}
	return texts
}

// rowTexts returns each row as one text, which is the same in either kind of file.
func rowTexts(rows []spreadsheet.Row) []string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		for _, cell := range row.Cells {
			texts[i] += cell.Text + "\t"
		}
		texts[i] = strings.TrimRight(texts[i], "\t")
	}
	return texts
}
