package spreadsheet

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func texts(row Row) (texts []string) {
	for _, cell := range row.Cells {
		texts = append(texts, cell.Text)
	}
	return texts
}

// outline reads a file as "line:cell|cell" for each row, or returns the error's text.
func outline(name, data string) string {
	sheets, err := Read(name, []byte(data))
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			rows = append(rows, fmt.Sprint(row.Line, ":", strings.Join(texts(row), "|")))
		}
	}
	return strings.Join(rows, " ")
}

func TestDelimitedText(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"a,b\n007,x":                        "1:a|b 2:007|x",
		"\ufeffa;b\r\n;\r\n\r\n1,5;x\r\n":   "1:a|b 4:1,5|x",
		"a\tb\r1, 2\t3\r":                   "1:a|b 2:1, 2|3",
		"sep=;\na,b;c\n":                    "2:a,b|c",
		"Marks, term 1\na;b\n1;(7, 5)\n":    "1:Marks, term 1 2:a|b 3:1|(7, 5)",
		"Marks; term 1\na,b\n1,[1 0; 0 1]":  "1:Marks; term 1 2:a|b 3:1|[1 0; 0 1]",
		"a,\"1\r\n2\"\nb, \"x \"\"y\"\"\" ": "1:a|1\n2 3:b|x \"y\"",
		"\"Ace\" Pilot,A \"B\" C\n":         `1:"Ace" Pilot|A "B" C`,
		"=\"007\",'=1+1,'tis\n\x1a":         "1:007|=1+1|'tis",
		"one\ntwo\n":                        "1:one 2:two",
	} {
		if got := outline("t.csv", data); got != want {
			t.Errorf("%q reads as %q, want %q", data, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, japanese.ShiftJIS, charmap.Windows874, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	for _, text := range []string{
		"生徒 一", "髙", "𠮷", "表ソ能", "1年A組", "生徒 ｾｲﾄ ｲﾁﾊﾞﾝ", "ゲームCG科", "√3/2",
		"นักเรียน หนึ่ง", "สอง", "ชื่อ", "ม.4/1", "ที่ตั้ง น้ำ เกาะ ศักดิ์",
		"Élève", "Schüler", "Café", "CAFÉ", "L’ami", "L’AMI", "Niño", "Ação", "Åtta", "Größe", "Œuf", "a – b", "Voilà", "Élève 60° ½",
	} {
		for _, enc := range encodings {
			data, err := enc.NewEncoder().String("id,name\r\n1," + text + "\r\n")
			if err != nil {
				continue // the encoding lacks these letters
			}
			got := outline("t.csv", data)
			if got != "1:id|name 2:1|"+text {
				t.Errorf("%q in %v reads as %q", text, enc, got)
			}
		}
	}
}

func TestOtherOrUnclearEncodingsAreRefused(t *testing.T) {
	t.Parallel()
	for enc, text := range map[encoding.Encoding]string{
		japanese.EUCJP:        "学籍番号,氏名\n1,生徒いち\n2,生徒に\n",
		korean.EUCKR:          "번호,이름\n1,학생 하나\n2,학생 둘\n",
		simplifiedchinese.GBK: "学号,姓名\n1,学生一\n2,学生二\n",
		charmap.Windows1252:   "id,angle\n1,60°\n",
		charmap.Windows1251:   "номер,имя\n1,Ученик Один\n",
	} {
		if got := outline("t.csv", must(enc.NewEncoder().String(text))); !strings.Contains(got, "CSV UTF-8") {
			t.Errorf("%v reads as %q", enc, got)
		}
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	book := string(must(XLSX(Sheet{"a", []Row{TextRow("x")}})))
	for _, c := range []struct{ name, data, want string }{
		{"t.csv", " \n,,\n", "t.csv: the file is empty"},
		{"t.csv", "a,b\n1,\"x\n2,y\n", "t.csv:2: a cell starts with a quotation mark"},
		{"t.csv", "a,b\n1,\"x\n2,\"y\"\n", "t.csv:2: a cell starts with a quotation mark"},
		{"t.csv", "氏名\n生徒\n\xe9\n", "t.csv:3: this line is damaged"},
		{"t.csv", "\xff\xfea\x00b", "cut short"},
		{"t.csv", "a\x00\x00\x00b", "not text"},
		{"t.csv", strings.Repeat("a,b\n", maxRows+1), "t.csv:20001: the table has over"},
		{"t.csv", strings.Repeat("a,", maxColumns+1), "t.csv:1: the table has over"},
		{"t.csv", strings.Repeat("a", maxBytes+1), "over 10 MB"},
		{"t.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"},
		{"t.xls", "<html><table>", "web page"},
		{"t.ods", "PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "OpenDocument"},
		{"t.numbers", "PK\x03\x04", "Numbers"},
		{"t.xlsx", book[:len(book)/2], "damaged"},
	} {
		if got := outline(c.name, c.data); !strings.Contains(got, c.want) {
			t.Errorf("%.40q gives %.200q, want %q in it", c.data, got, c.want)
		}
	}
}

func TestWorkbookValuesReadAsTyped(t *testing.T) {
	t.Parallel()
	custom := func(code string) excelize.Style { return excelize.Style{CustomNumFmt: &code} }
	day := Cell{Text: "2026-01-02", Date: true}
	cases := []struct {
		value any
		style excelize.Style
		want  Cell
	}{
		{7, custom("000"), Cell{Text: "007"}},
		{7, custom(`"S"00\-000`), Cell{Text: "S00-007"}},
		{"007", excelize.Style{}, Cell{Text: "007"}},
		{202600012345, excelize.Style{}, Cell{Text: "202600012345"}},
		{0.30000000000000004, excelize.Style{}, Cell{Text: "0.3"}},
		{2.675, excelize.Style{NumFmt: 2}, Cell{Text: "2.675"}},
		{-1234, custom(`#,##0_);[Red](#,##0)`), Cell{Text: "-1234"}},
		{0.00012, custom("0.0E+00"), Cell{Text: "0.00012"}},
		{0.0715, excelize.Style{NumFmt: 9}, Cell{Text: "7.15%"}},
		{-4.0 / 3, excelize.Style{NumFmt: 12}, Cell{Text: "-4/3"}},
		{true, excelize.Style{}, Cell{Text: "TRUE"}},
		{46024, excelize.Style{NumFmt: 16}, day},
		{46024, excelize.Style{NumFmt: 56}, day},
		{46024, custom(`m"月"d"日"`), day},
		{46024, custom(`[$-107041E]d\ mmm\ yy;@`), day},
		{"1/2", excelize.Style{NumFmt: 16}, Cell{Text: "1/2"}},
	}
	file := excelize.NewFile()
	for i, c := range cases {
		cell := fmt.Sprint("B", 2*i+3)
		check(t, file.SetCellValue("Sheet1", cell, c.value), file.SetCellStyle("Sheet1", cell, cell, must(file.NewStyle(&c.style))))
	}
	must(file.NewSheet("hidden"))
	must(file.NewSheet("empty"))
	check(t, file.SetCellStr("hidden", "A1", "x"), file.SetSheetVisible("hidden", false),
		file.AddChartSheet("chart", &excelize.Chart{Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "Sheet1!$B$3:$B$5"}}}))
	sheets := must(Read("t.xlsx", must(file.WriteToBuffer()).Bytes()))
	if len(sheets) != 1 || len(sheets[0].Rows) != len(cases) {
		t.Fatalf("read %v", sheets)
	}
	for i, c := range cases {
		if row := sheets[0].Rows[i]; row.Cell(1) != c.want || row.Line != 2*i+3 {
			t.Errorf("%v reads as %v, want %v on line %d", c.value, row, c.want, 2*i+3)
		}
	}
}

var awkward = []string{
	"=1+1", "007", "1/2", "-3.5", "-√3", "+66", "@{x}", "'=1", "'", `="007"`, `say "hi"`, "a,b;c", "x\ny", " pad ", "\t=1",
	"<b>&amp;", "_x0041_", "𠮷 ที่", "1E5", "123456789012", "TRUE", "1-Feb", "5%", "(7, 5)", "[2 0; 0 3]", "", "$1",
}

func TestWrittenTextReadsBack(t *testing.T) {
	t.Parallel()
	rows := []Row{TextRow(awkward...), TextRow(awkward...)}
	for name, data := range map[string][]byte{"t.csv": CSV(rows), "t.xlsx": must(XLSX(Sheet{"解答", rows}))} {
		if got := texts(must(Read(name, data))[0].Rows[1]); !slices.Equal(got, awkward) {
			t.Errorf("%s reads back as\n%q, want\n%q", name, got, awkward)
		}
	}
}

func TestCSVKeepsExcelFromChangingText(t *testing.T) {
	t.Parallel()
	row := TextRow("007", "1/2", "=1+1", "12", "(7, 5)", "Student 1", "a;=1")
	row.Cells = append(row.Cells, Cell{Text: "-7.50", Number: true}, Cell{Text: "=2", Number: true})
	want := "\ufeff" + `"=""007""","=""1/2""",'=1+1,12,"(7, 5)",Student 1,"a;=1",-7.50,'=2` + "\r\n"
	if got := string(CSV([]Row{row})); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestWorkbookCellsAreTextUnlessNumbers(t *testing.T) {
	t.Parallel()
	sheet := Sheet{"marks", []Row{TextRow("id", "mark", "answer"), {Cells: []Cell{{Text: "=1+1"}, {Text: "7.5", Number: true}, {}}}}}
	data := must(XLSX(sheet))
	if !bytes.Equal(data, must(XLSX(sheet))) {
		t.Error("the same sheet gave different bytes")
	}
	file := must(excelize.OpenReader(bytes.NewReader(data)))
	for cell, want := range map[string]int{"A2": 49, "B2": 0, "C2": 49, "C99": 49} {
		if got := must(file.GetStyle(must(file.GetCellStyle("marks", cell)))).NumFmt; got != want {
			t.Errorf("%s has number format %d, want %d", cell, got, want)
		}
	}
	if must(file.GetCellFormula("marks", "A2")) != "" || must(file.CalcCellValue("marks", "B2")) != "7.5" || must(file.GetCellType("marks", "B2")) != excelize.CellTypeUnset {
		t.Error("A2 should be text and B2 a number")
	}
	for _, sheets := range [][]Sheet{{{Name: "a/b"}}, {sheet, sheet}, {{"long", []Row{TextRow(strings.Repeat("x", 40_000))}}}} {
		if _, err := XLSX(sheets...); err == nil {
			t.Errorf("the sheet %q was written", sheets[0].Name)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("sep=;\na;\"b\n\"\"\"\n"))
	f.Add([]byte("\xff\xfea\x00,\x00"))
	f.Add([]byte("\x8e\x81\x96\xbc\t\xaa\xd7"))
	f.Add(must(XLSX(Sheet{"a", []Row{TextRow("x")}})))
	f.Fuzz(func(t *testing.T, data []byte) {
		sheets, _ := Read("t", data)
		for _, sheet := range sheets {
			for i, row := range sheet.Rows {
				if row.blank() || i > 0 && row.Line <= sheet.Rows[i-1].Line {
					t.Errorf("row %v is blank or out of order", row)
				}
			}
		}
	})
}

func FuzzCSVReadsBack(f *testing.F) {
	for _, text := range awkward {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.NewReplacer("\r", "", "\x00", "", "\ufeff", "").Replace(strings.ToValidUTF8(text, ""))
		want := []string{"x", text, "y"}
		sheets, err := Read("t.csv", CSV([]Row{TextRow("a", "b", "c"), TextRow(want...)}))
		if err != nil || !slices.Equal(texts(sheets[0].Rows[1]), want) {
			t.Errorf("%q reads back as %v, %v", text, sheets, err)
		}
	})
}
