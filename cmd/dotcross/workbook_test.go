package main

import (
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"
)

// typeInto sets cells of one tab of a workbook.
func (w teacher) typeInto(name, tab string, cells map[string]string) {
	w.Helper()
	book, err := excelize.OpenFile(filepath.Join(w.dir, name))
	w.check(err)
	for address, text := range cells {
		w.check(book.SetCellStr(tab, address, text))
	}
	w.check(book.Save())
	w.check(book.Close())
}

func TestMarkingInTheWorkbookWithCircles(t *testing.T) {
	w := newTeacher(t, 4)
	w.write("week.yaml", "title: Week\nproblems: [move-2d, scale-2d]\n") // each has two answers of 1 point
	w.run("quiz week.yaml --roster class.csv --format md -o q")
	w.typeInto("q/answers.xlsx", "answers", map[string]string{
		"D2": "○", "E2": "○", "F2": "○", "G2": "○",
		"D3": "○", "E3": "(99, 99)", "F3": "△", "G3": "o",
	})
	w.typeInto("q/answers.xlsx", "problem marks", map[string]string{"E2": "1.5", "D4": "○"})
	w.run("reprint q --add Late --id 005 --format md")
	w.typeInto("q/answers.xlsx", "problem marks", map[string]string{"D6": "×", "E6": "7"})

	w.says(w.run("grade q"), "did not mean (1 of them: 'problem marks'!E2)", "for 003 Student 3; type it in 'problem marks'!E4",
		"answers.xlsx:6: cell 'problem marks'!E6 (005 Late, 2 scale-2d mark): the mark 7", "get no score: 004 Student 4")
	w.totals("q", map[string]string{"001": "3.5 4 0 marked", "002": "2.5 4 0 marked", "003": "2 4 2 pending", "004": " 4  absent", "005": "0 4 2 pending"})
	marks, err := excelize.OpenFile(filepath.Join(w.dir, "q/marks.xlsx"))
	w.check(err)
	if panes, err := marks.GetPanes("marks"); err != nil || !panes.Freeze || panes.XSplit != 3 {
		t.Errorf("the marks do not keep their names in view: %+v, %v", panes, err)
	}
	w.check(marks.Close())

	w.run("retake q --format md")
	w.asks("q/retake", map[string]int{"scale-2d": 1, "move-2d scale-2d": 2, "move-2d": 1})
	circles := map[string]string{}
	for _, column := range "DEFG" {
		for _, row := range "2345" {
			circles[string(column)+string(row)] = "○"
		}
	}
	w.typeInto("q/retake/answers.xlsx", "answers", circles)
	w.says(w.run("grade q/retake"), "was not set is passed over (4 of them: D2, E2, F5, G5)")
	w.scores("q/retake", map[string]int{"2/2": 2, "4/4": 2})
}

func TestACircleUnderTheWrongKeyIsListed(t *testing.T) {
	w := satWithWrongKey(t, 3)
	w.fill("q", func(id, heading string, _ map[string]string) string {
		return map[string]string{"002 1 remainder: r": "○", "003 1 remainder: r": "×"}[id+" "+heading]
	})
	const notice = "check them against the new key, or type the students' answers in their place: D3, D4"
	w.says(w.run("amend q "+mendedKey), notice)
	w.says(w.run("grade q"), notice)
	w.scores("q", map[string]int{"0/1": 1, "1/1": 2})
}
