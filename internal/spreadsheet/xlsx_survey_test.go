package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
)

// withSheet returns a workbook whose only sheet has the given XML.
func withSheet(t *testing.T, sheet string) []byte {
	plain := must(XLSX(Sheet{"a", []Row{TextRow("x")}}))
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range must(zip.NewReader(bytes.NewReader(plain), int64(len(plain)))).File {
		if part.Name == "xl/worksheets/sheet1.xml" {
			must(io.WriteString(must(archive.Create(part.Name)), `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`+sheet+"</worksheet>"))
		} else {
			check(t, archive.Copy(part))
		}
	}
	check(t, archive.Close())
	return out.Bytes()
}

// Each of these is a few kilobytes, and would take the library gigabytes or minutes.
func TestSmallWorkbooksThatCostMuchAreRefused(t *testing.T) {
	t.Parallel()
	const first = `<sheetData><row r="1"><c r="A1"><v>7</v></c></row>`
	for name, rest := range map[string]string{
		"far cells":       strings.Repeat(`<row><c r="XFD2"/></row>`, 9000) + "</sheetData>",
		"a far row":       `<row r="2000000000"/></sheetData>`,
		"unnumbered rows": strings.Repeat("<row/>", 500_000) + "</sheetData>",
		"a long cell":     "<row><c><v>" + strings.Repeat("x", 1<<20) + "</v></c></row></sheetData>",
		"merged cells":    strings.Repeat("<row>"+strings.Repeat("<c><v>1</v></c>", 9)+"</row>", 3000) + "</sheetData>" + strings.Repeat(`<mergeCell ref="Y1:Z1"/>`, 50_000),
	} {
		if _, err := Read("t.xlsx", withSheet(t, first+rest)); !errors.Is(err, errBookTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	// Formatting that runs to the right edge, or down a long way, is common and harmless.
	sheets, err := Read("t.xlsx", withSheet(t, first+`<row r="2"><c r="XFD2"/></row><row r="65536"/></sheetData>`))
	if err != nil || sheets[0].Rows[0].Cell(0).Text != "7" {
		t.Errorf("got %v, %v", sheets, err)
	}
}
