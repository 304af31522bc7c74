package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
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

// swapped is how each language says that rows and columns are swapped.
var swapped = map[string]*regexp.Regexp{
	"en": regexp.MustCompile(`(?i)rows and columns (are )?swapped`),
	"ja": regexp.MustCompile(`行と列が逆`),
	"th": regexp.MustCompile(`แถวกับหลัก(จึง)?สลับกัน`),
}

// namesTransposes checks, in each language, how often each of grade's files tells of a transpose.
func (w teacher) namesTransposes(dir string, want map[string]int) {
	w.Helper()
	for language, phrase := range swapped {
		w.omits(w.run("grade "+dir+" --lang "+language), "passed over", "changed by hand")
		book, err := excelize.OpenFile(filepath.Join(w.dir, dir, "marks.xlsx"))
		w.check(err)
		rows, err := book.GetRows("marks")
		w.check(errors.Join(err, book.Close()))
		for name, n := range want {
			text := w.read(dir + "/" + name)
			if name == "marks.xlsx" {
				text = fmt.Sprint(rows)
			}
			if got := len(phrase.FindAllString(text, -1)); got != n {
				w.Errorf("%s in %s tells of %d transposes, want %d", name, language, got, n)
			}
		}
	}
}

func TestATransposeIsNamedWhateverTheProblemDeclares(t *testing.T) {
	w := newTeacher(t, 3)
	w.problem("plain.md", "n = pick(5, 9)\n"+`answer("A", matrix([[1, 2, 3], [4, n, 6]]))`, "Copy @{n}.")
	w.problem("worded.md", "m = matrix([[1, 2], [pick(5, 9), 4]])\n"+`answer("B", m, mistakes={"transposed": transpose(m)})`, "Copy @{m}.\n\n## Mistakes\n- transposed: Look again.")
	w.write("week.yaml", "title: Week\nproblems: [rotate-2d, move-2d, plain.md, worded.md]\n")
	w.run("quiz week.yaml --roster class.csv --format md -o q")
	w.fill("q", func(id, heading string, right map[string]string) string {
		var m [][]string
		switch isMatrix := json.Unmarshal([]byte(matrixEntry.ReplaceAllString(right[heading], `"$0"`)), &m) == nil; {
		case id == "003" && strings.HasSuffix(heading, " mark"):
			return "○" // what the teacher has let pass is no mistake
		case id == "002" || !isMatrix:
			return right[heading]
		}
		columns := make([]string, len(m[0]))
		for _, row := range m {
			for j, text := range row {
				columns[j] += "," + text
			}
		}
		return strings.ReplaceAll(strings.Join(columns, ";"), ";,", ";")[1:]
	})
	// The report has a row for each wording: the standard one, and the author's.
	w.namesTransposes("q", map[string]int{"feedback.html": 4, "report.html": 2, "marks.csv": 1, "marks.xlsx": 1})
	w.run("grade q")
	w.says(w.read("q/marks.csv"), "(1 rotate-2d: R, 2 move-2d: T, 3 plain: A, 4 worded: B)")
	for _, name := range []string{"q/feedback.html", "q/report.html"} {
		w.says(w.read(name), "the two sines have changed places", "Look again. Rows and columns are swapped.")
	}
	w.says(w.read("q/report.html"), "<td>1, 2, 3</td>")
	w.omits(w.run("retake q --format md"), "passed over")
	w.asks("q/retake", map[string]int{"rotate-2d move-2d plain worded": 1})
}

var matrixEntry = regexp.MustCompile(`[^\[\],]+`)

func TestATransposeIsNamedOnTheReleasesRecord(t *testing.T) {
	w := newTeacher(t, 0)
	w.copyIn(releasedFiles+"week", "week")
	w.edit("week/answers.csv", "[0 0 3 0; 0 3 0 0; -3 0 0 0; 1 3 -2 1]", "[0 0 -3 1; 0 3 0 3; 3 0 0 -2; 0 0 0 1]")
	w.namesTransposes("week", map[string]int{"feedback.html": 1, "report.html": 1, "marks.csv": 1, "marks.xlsx": 1})
}
