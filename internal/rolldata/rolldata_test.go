package rolldata

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/verdict"
)

// read returns a file's results, as "3 41 12" or, of a tally, "1×4 2×7"; and its notes or its fault.
func read(file []byte, o Options) (results, said string) {
	if o.Lang == "" {
		o.Lang = "en"
	}
	data, err := Read("f", file, o)
	if err != nil {
		return "", err.Error()
	}
	var texts []string
	for _, r := range data.Results {
		text := fmt.Sprint(r.Value)
		if r.Count != 1 {
			text += fmt.Sprint("×", r.Count)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " "), strings.Join(data.Notes, "\n")
}

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	file, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEveryFormGivesTheSameResults(t *testing.T) {
	t.Parallel()
	for name, file := range map[string]string{
		"bare":            "3\n41\n12\n1200",
		"heading":         "kills\n3\n41\n12\n1200\n",
		"mark and CRLF":   "\ufeff3\r\n41\r\n12\r\n1200\r\n",
		"blank lines":     "\nkills\n\n3\n 41 \n\n\n12\n　\n1200\n\n",
		"Shift_JIS":       encoded(t, japanese.ShiftJIS, "番号,ドロップまでの討伐数\r\n１,３\r\n２,４１\r\n３,１２回\r\n４,１２００\r\n"),
		"Thai code page":  encoded(t, charmap.Windows874, "ครั้งที่,จำนวนมอนสเตอร์\r\n๑,๓\r\n๒,๔๑\r\n๓,๑๒ ครั้ง\r\n๔,๑๒๐๐\r\n"),
		"UTF-16":          encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "No.\tkills\r\n1\t3\r\n2\t41\r\n3\t12\r\n4\t1,200\r\n"),
		"semicolons":      "date;kills;place\n2026-10-01;3;cave\n2026/10/2;41;cave\n10/3;12;\n;1200;field\n",
		"quoted":          "\"kills\"\n\"3\"\n\"41.0\"\n'12\n\"1,200\"\n",
		"title":           "My log,\nOctober,\ntrial,count\n1,3\n2,41\n3,12\n5,1.2E+03\n",
		"empty columns":   ",,\n,kills,\n,3,\n,41,\n,12,\n,1200,\n",
		"one line":        "3, 41, 12, 1200",
		"one named line":  "kills,3,41,12,1200",
		"spaces":          "3 41　12  1200\n",
		"Japanese commas": "３、４１、１２、１２００\n",
		"index by spaces": "try kills\n1 3\n2 41\n3 12\n4 1200\n",
		"joined logs":     "kills\n3\n41\nkills\n12\n1200\n",
		"comment":         "3\n41\n# after the patch\n12\n1200\n",
		"named students":  "name,kills\nStudent 1,3\nStudent 2,41\nStudent 3,12\nStudent 4,1200\n",
	} {
		if got, said := read([]byte(file), Options{}); got != "3 41 12 1200" || said != "" {
			t.Errorf("%s: %q, and %q", name, got, said)
		}
	}
}

func TestFilesAreReadAsMeantOrNotAtAll(t *testing.T) {
	t.Parallel()
	die := Options{CanGive: func(x float64) bool { return x >= 1 && x <= 6 }}
	twoDice := Options{CanGive: func(x float64) bool { return x >= 2 && x <= 12 }}
	yesOrNo := Options{YesOrNo: true}
	for _, c := range []struct {
		file       string
		o          Options
		want, said string
	}{
		// Tallies, and row numbers that look like them.
		{"face,count\n1,4\n2,0\n3,5\n", die, "1×4 2×0 3×5", ""},
		{"count,face\n4,1\n2,2\n5,3\n", die, "1×4 2×2 3×5", ""},
		{"gold,times\n0,14\n10,5\n250,2\n", Options{}, "0×14 10×5 250×2", ""},
		{"แต้ม,ความถี่\n1,4\n2,7\nรวม,11\n", die, "1×4 2×7", `f:4: "รวม" is no result`},
		{"目,1,2,3,4,計\n度数,4,7,5,3,19\n", die, "1×4 2×7 3×5 4×3", `"計" is no result`},
		{"No.,回数\n1,4\n2,6\n3,5\n", die, "4 6 5", ""},
		{"1,4\n2,6\n3,5\n", die, "", "--column A --counts B if this is a tally"},
		{"pips,seen\n1,4\n2,6\n3,5\n", die, "", "more than one way"},
		{"1,4\n2,6\n3,5\n", twoDice, "4 6 5", "column A was taken for row numbers"},
		{"1,4\n2,6\n3,5\n", Options{Column: "b"}, "4 6 5", ""},
		{"1,4\n2,6\n3,5\n", Options{Column: "1", Counts: "Ｂ"}, "1×4 2×6 3×5", ""},
		{"1,4\n2,6\n3,5\n", Options{Counts: "B"}, "1×4 2×6 3×5", ""},
		{"1,4\n2,6\n3,5\n", Options{Column: "B", Counts: "B"}, "", "the same column"},
		{"face,count\n1,4\n2,6\n3,5\n", Options{Column: "face"}, "1 2 3", "add --counts B"},
		{"face,count\n1,4\n2,1.200\n3,5\n", die, "", `f:3: "1.200" is not a count`},
		{"face,count\n1,4\n2,-1\n", die, "", `f:3: "-1" is not a count`},
		{"face,count\n1,4\n2,5\n3+,5\n", die, "", `f:4: "3+" is not a number`},
		{"face,count\n1,4\n2,1e9\n", die, "", "more than 1,000,000"},
		{"face,count\n1,0\n2,0\n", die, "", "no results"},
		{"item,frequency\nsword,4\npotion,16\n", Options{}, "", "looks like counts"},
		{"item,count\nsword,4\npotion,16\n", Options{}, "", "looks like counts"},
		{"1,sword\n2,potion\n3,potion\n", Options{}, "", "no column looks like results"},
		{"1\n2\n3\n4\n5\n", Options{}, "1 2 3 4 5", "as in row numbers"},
		{"kill,item\n7,sword\n23,sword\n40,sword\n41,sword\n90,sword\n", Options{}, "7 23 40 41 90", "a running count"},
		{"date,kills\n20261001,3\n20261002,41\n20261005,7\n", Options{}, "3 41 7", ""},
		// Several columns.
		{"gold,gems\n5,1\n5,0\n", Options{}, "", `several columns hold numbers: A ("gold"), B ("gems"); choose one, such as --column B`},
		{"gold,gems\n5,1\n5,0\n", Options{Column: "GEMS"}, "1 0", ""},
		{"b,a\n5,1\n5,0\n", Options{Column: "a"}, "1 0", ""},
		{"gold,gems\n5,1\n5,0\n", Options{Column: "exp"}, "", `there is no column "exp"; the columns are A ("gold"), B ("gems")`},
		{"3 5 2\n3 6 1\n4 4\n", Options{}, "", "--column all"},
		{"3 5 2\n3 6 1\n4 4\n", Options{Column: "all"}, "3 3 4 5 6 4 2 1", ""},
		// Yes and no.
		{"dropped\nTRUE\nfalse\n○\n×\nはい\nไม่ได้\n1\n", yesOrNo, "1 0 1 0 1 0 1", ""},
		{"1,TRUE\n2,FALSE\n3,FALSE\n", Options{YesOrNo: true, CanGive: func(x float64) bool { return x < 2 }}, "1 0 0", "row numbers"},
		{"result,count\nyes,3\nno,47\n", yesOrNo, "1×3 0×47", ""},
		{"No,hit\n1,yes\n2,no\n3,no\n", yesOrNo, "1 0 0", ""},
		{"hit\n1\n0\n0\n", yesOrNo, "1 0 0", `"hit" was taken for the heading`},
		{"hit\nmiss\nmiss\n", yesOrNo, "1 0 0", ""},
		{"TRUE\nmaybe\n", yesOrNo, "", `f:2: "maybe" is neither yes nor no`},
		{"TRUE\nFALSE\n", Options{}, "", `f:1: "TRUE" is a yes or a no`},
		{"No,drop\n1,×\n2,×\n3,○\n", Options{}, "", `f:2: "×" is a yes or a no`},
		{"sword\npotion\n", yesOrNo, "", "in place of the item's name"},
		{"成功\n×\n○\n×\n", yesOrNo, "0 1 0", `"成功" was taken for the heading`},
		{"date,hit\n10/1,no\n10/2,no\n", yesOrNo, "0 0", ""},
		{"○\n×\n×\n", yesOrNo, "1 0 0", ""},
		{"yes\nno\nno\n", yesOrNo, "1 0 0", ""},
		{"sword\nnone\nnone\n", yesOrNo, "0 0", `"sword" was taken for the heading`},
		// Only the successes are marked.
		{"No,drop\n1,\n2,\n3,○\n4,\n5,○\n", yesOrNo, "", "f:2: this is blank, and no result is 0"},
		{"drop\n○\n\n\n○\n", yesOrNo, "", "f:3: this is blank"},
		{"No,drop\n1,×\n2,\n3,○\n4,\n", yesOrNo, "0 1", "a row with no result was left out"},
		{"3\n\n4\n\n1\n", die, "3 4 1", ""},
		// Cells that are no results.
		{"3\n\n4O\n5\n", Options{}, "", `f:3: "4O" is not a number`},
		{"3\n5万\n5\n", Options{}, "", `f:2: "5万" is not a number`},
		{"3\n1/2\n5\n", Options{}, "", `f:2: "1/2" is not a number`},
		{"3\n1e999\n5\n", Options{}, "", `f:2: "1e999" is not a number`},
		{"3\n4 5\n6\n7\n", Options{}, "", `f:2: "4 5" is not a number`},
		{"3\n\x1b[2J\n5\n", Options{}, "", "f"},
		{"3\n1,200\n5\n", Options{}, "", `f:2: "1,200" may be one number or two`},
		{"3\n1,200\n5\n", Options{Column: "A"}, "", "may be one number or two"},
		{"try,gold\n1,30\n2,1,200\n3,5\n", Options{}, "", `f:3: "1,200" may be one number or two`},
		{"try;gold\n1;2,5\n2;3\n3;4\n", Options{}, "", `f:2: "2,5" is not a number`},
		{"−3\n＋２．５\n", Options{}, "-3 2.5", ""},
		{"kills\nn/a\n5\n7\n", Options{}, "5 7", `f:2: "n/a" was taken for the heading`},
		{"kills\nabout 3\n5\n", Options{}, "5", `f:2: "about 3" was taken for the heading`},
		{"1O\n5\n7\n", Options{}, "5 7", `f:1: "1O" was taken for the heading`},
		{"try,drops\n1,2\n2,\n3,1\n", Options{}, "2 1", "f:3: a row with no result was left out (1 in all)"},
		{"try,kills\n1,2\n2,9\nAverage,5.5\n", Options{}, "2 9", `f:4: "Average" is no result`},
		{"try,kills,\n1,2,\n2,9,\n3,4,\n,15,total\n", Options{}, "2 9 4", `f:5: "total" is no result`},
		{"3\n4\n9\n1\n5\n22\n", Options{}, "", "f:6: 22 is the sum or the mean"},
		{"3\n4\n9\n1\n5\n4.4\n22\n", Options{}, "", "f:6: 4.4 is the sum or the mean"},
		{"0\n1\n0\n0\n1\n2\n", Options{}, "0 1 0 0 1 2", ""},
		{"who,kills\nA,3\nB,41\nAverage kills,22\n", Options{}, "3 41", `f:4: "Average kills" is no result`},
		{"who,kills\nA,3\nB,41\n平均回数,22\n", Options{}, "3 41", `f:4: "平均回数" is no result`},
		{"enemy,kills\nSlime,3\nSummoner,41\n", Options{}, "3 41", ""},
		{"who,kills\nA,about three\nB,41\nC,7\n", Options{}, "41 7", `f:2: "about three" was taken for the heading`},
		{"damage\n3,5\n2,5\n", Options{Column: "damage"}, "", `f:2: "3,5" may be one number or two`},
		{"try,damage\n1,3,5\n2,2,5\n3,4\n", Options{Column: "damage"}, "", `f:2: "3,5" may be one number or two`},
		{"My log\n1,5\n2,8\n", Options{Column: "B"}, "5 8", ""},
		{"kills\n", Options{}, "", "no results"},
		{"", Options{}, "", "the file is empty"},
	} {
		got, said := read([]byte(c.file), c.o)
		if got != c.want || !strings.Contains(said, c.said) || c.said == "" && said != "" || strings.Contains(said, "\x1b") {
			t.Errorf("%q gives %q and says %q; want %q and %q", c.file, got, said, c.want, c.said)
		}
	}
}

func TestWorkbooks(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	saved := func() []byte {
		file, err := book.WriteToBuffer()
		must(err)
		return file.Bytes()
	}
	must(book.SetSheetCol("Sheet1", "B2", &[]string{"damage"}))
	must(book.SetSheetCol("Sheet1", "B3", &[]float64{1200, 2.5, 7}))
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 3}) // #,##0 shows 2.5 as 3
	must(err)
	must(book.SetColStyle("Sheet1", "B", rounded))
	data, err := Read("log.xlsx", saved(), Options{Lang: "en"})
	if want := `log.xlsx, "Sheet1", column B ("damage"), lines 3 to 5`; err != nil || data.Source != want || data.Results[1].Value != 2.5 || data.Results[1].Line != 4 {
		t.Errorf("%+v, %v; want 2.5 on line 4 of %s", data, err, want)
	}

	_, err = book.NewSheet("宝箱")
	must(err)
	must(book.SetSheetCol("宝箱", "A1", &[]bool{true, false, false}))
	must(book.SetRowVisible("宝箱", 2, false))
	if _, said := read(saved(), Options{YesOrNo: true}); !strings.Contains(said, `several sheets hold numbers: "Sheet1", "宝箱"`) {
		t.Errorf("two sheets: %s", said)
	}
	if got, said := read(saved(), Options{YesOrNo: true, Column: "宝箱!A"}); got != "1 0 0" || !strings.Contains(said, "f:2: hidden rows") {
		t.Errorf("the second sheet gives %q and says %q", got, said)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range []string{"3\n4\n", "face,count\n1,4\n2,6\n", "目,1,2,3,4,計\n度数,4,7,5,3,19\n", "total,1\n", "1 2\n3\n、\n", "a,b\n1,TRUE,x\n"} {
		f.Add(file, "", "")
		f.Add(file, "all", "")
		f.Add(file, "A", "B")
	}
	f.Fuzz(func(t *testing.T, file, column, counts string) {
		lang := courselang.All()[len(file)%len(courselang.All())]
		data, err := Read("f", []byte(file), Options{Lang: lang, Column: column, Counts: counts, YesOrNo: len(file)%2 == 0})
		if err == nil && !slices.ContainsFunc(data.Results, func(r verdict.Result) bool { return r.Count > 0 && r.Line > 0 }) {
			t.Errorf("%q has no results and no fault", file)
		}
	})
}
