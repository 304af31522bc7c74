package spreadsheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// An answer sheet is read the same way, where a copy would give one student another's answer or mark.
func TestMergedCellsAreMarkedAndNeverCopied(t *testing.T) {
	t.Parallel()
	const sheet = "Sheet1"
	file := excelize.NewFile()
	check(t,
		file.SetSheetRow(sheet, "A1", &[]string{"001", "(7, 5)"}), file.SetCellStr(sheet, "E1", "x"),
		file.SetSheetRow(sheet, "A2", &[]string{"002"}), file.SetCellStr(sheet, "E2", "y"),
		file.SetSheetRow(sheet, "A3", &[]string{"003"}), file.SetCellFormula(sheet, "C1", "1+1"),
		file.MergeCell(sheet, "B1", "B2"), file.MergeCell(sheet, "C1", "C2"), file.MergeCell(sheet, "D1", "D3"),
	)
	// A program that does not work formulas out leaves them with no type.
	saved := must(file.WriteToBuffer())
	var untyped bytes.Buffer
	archive := zip.NewWriter(&untyped)
	for _, part := range must(zip.NewReader(bytes.NewReader(saved.Bytes()), int64(saved.Len()))).File {
		must(must(archive.Create(part.Name)).Write(bytes.ReplaceAll(must(io.ReadAll(must(part.Open()))), []byte(` t="str"`), nil)))
	}
	check(t, archive.Close())
	data := untyped.Bytes()
	if got, want := outline("t.xlsx", string(data)), "1:001|(7, 5)|=1+1||x 2:002||||y 3:003||||"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var merged []string
	for _, row := range must(Read("t.xlsx", data))[0].Rows {
		for i, cell := range row.Cells {
			if cell.MergedUp {
				merged = append(merged, must(excelize.CoordinatesToCellName(i+1, row.Line)))
			}
		}
	}
	if want := []string{"B2", "C2"}; !slices.Equal(merged, want) {
		t.Errorf("%v are merged with a filled cell above, want %v", merged, want)
	}
}

func TestTooManyMergedRangesAreRefused(t *testing.T) {
	t.Parallel()
	var ranges strings.Builder
	for i := range maxMerges + 1 {
		fmt.Fprintf(&ranges, `<mergeCell ref="A%d:B%[1]d"/>`, i+1)
	}
	if err := new(survey).part(strings.NewReader(ranges.String())); err == nil {
		t.Error("they were accepted")
	}
}

func TestHiddenSheetsAndRowsAreKnown(t *testing.T) {
	t.Parallel()
	file := excelize.NewFile()
	must(file.NewSheet("old"))
	check(t, file.SetSheetCol("Sheet1", "A2", &[]string{"a", "b", "c"}), file.SetRowVisible("Sheet1", 3, false), file.SetSheetVisible("old", false))
	book := must(ReadBook("t.xlsx", must(file.WriteToBuffer()).Bytes()))
	var hidden []bool
	for _, row := range book.Sheets[0].Rows {
		hidden = append(hidden, row.Hidden)
	}
	if !slices.Equal(book.Hidden, []string{"old"}) || !slices.Equal(hidden, []bool{false, true, false}) {
		t.Errorf("the hidden sheets are %q and the rows %v", book.Hidden, hidden)
	}
}
