package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/internal/testenv/tab"
)

// newTerm returns a teacher with four students and the sheet quiz.yaml: sum, on the topic
// adding, is worth 2 points, and product, on multiplying, is worth 3.
func newTerm(t *testing.T) teacher {
	w := newTeacher(t, 4)
	problem := func(topic, sign, other string, points int) string {
		return fmt.Sprintf("---\ntopic: %s\n---\n```starlark\na = pick(11, 50)\nb = pick(3, 9)\nanswer(\"n\", a %s b, points=%d, mistakes={\"other-sign\": a %s b})\n```\n"+
			"# en: On %[1]s\nWork out @{a} with @{b}: @{blank(\"n\")}\n## Mistakes\n- other-sign: You used the wrong sign in %[1]s.\n", topic, sign, points, other)
	}
	w.write("sum.md", problem("adding", "+", "-", 2))
	w.write("product.md", problem("multiplying", "*", "+", 3))
	w.write("quiz.yaml", "title: Arithmetic\nproblems: [sum.md, product.md]\n")
	return w
}

// answer fills in a quiz's sheet, given a word for each paper with a letter for each of its problems:
// right, wrong, the named mistake, or ? for an answer that cannot be read. A paper whose word is - was not sat.
func (w teacher) answer(dir, papers string) {
	w.Helper()
	var record struct {
		Papers []struct {
			Problems []struct {
				ID      string
				Answers []struct {
					Value   string
					Marking struct{ Mistakes []struct{ Value string } }
				}
			}
		}
	}
	w.check(json.Unmarshal([]byte(w.read(dir+"/quiz.json")), &record))
	rows := w.table(dir + "/answers.csv")
	for i, letters := range strings.Fields(papers) {
		for k, letter := range strings.Trim(letters, "-") {
			p := record.Papers[i].Problems[k]
			column := slices.IndexFunc(rows[0], func(h string) bool { return strings.HasSuffix(h, p.ID+": n") })
			rows[i+1][column] = map[rune]string{'r': p.Answers[0].Value, 'w': "0", 'm': p.Answers[0].Marking.Mistakes[0].Value, '?': "1 or 2"}[letter]
		}
	}
	w.writeTable(dir+"/answers.csv", rows)
}

func (w teacher) writeTable(name string, rows [][]string) {
	var text string
	for _, row := range rows {
		text += `"` + strings.Join(row, `","`) + "\"\n"
	}
	w.write(name, text)
}

// week makes a quiz for the class, has it answered, and grades it.
func (w teacher) week(dir, flags, papers string) {
	w.Helper()
	w.run("quiz quiz.yaml --format md -o " + dir + " " + flags)
	w.answer(dir, papers)
	w.run("grade " + dir)
}

// gradebook checks some columns of term/term.csv, given by the start of their headings, in all its rows.
func (w teacher) gradebook(headings string, want ...string) {
	w.Helper()
	rows := w.table("term/term.csv")
	var got []string
	for _, row := range rows[1:] {
		var cells []string
		for heading := range strings.SplitSeq(headings, "|") {
			i := slices.IndexFunc(rows[0], func(h string) bool { return h == heading || strings.HasPrefix(h, heading+" (out of") })
			if i < 0 {
				w.Fatalf("there is no column %q among %q", heading, rows[0])
			}
			cells = append(cells, row[i])
		}
		got = append(got, strings.Join(cells, "|"))
	}
	if !slices.Equal(got, want) {
		w.Errorf("%s:\n%s\nwant:\n%s", headings, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (w teacher) digests(dir string) map[string][32]byte {
	all := map[string][32]byte{}
	w.check(fs.WalkDir(os.DirFS(w.dir), dir, func(name string, e fs.DirEntry, err error) error {
		if all[name] = [32]byte{}; err == nil && !e.IsDir() {
			all[name] = sha256.Sum256([]byte(w.read(name)))
		}
		return err
	}))
	return all
}

func TestATermKeepsAbsentAndPendingApartFromZero(t *testing.T) {
	w := newTerm(t)
	w.week("q/week2", "--roster class.csv", "rr ww - r?")
	w.run("reprint q/week2 --add Late --id 009")
	w.run("grade q/week2")
	w.week("q/week10", "--roster class.csv", "rw wr rr rr")
	w.run("amend q/week10 --void product")
	w.run("quiz quiz.yaml --format md --roster class.csv -o q/week11")
	before := w.digests("q")
	for _, paths := range []string{"q", "q/week*", "q/week10 q/week11 q/week2", "q/week2 q/./week2/ q/week10/quiz.json q"} {
		w.says(w.run("term "+paths), "Students: 5. Quizzes: 3.", "week11 is not marked yet")
		w.gradebook("id|week2|week2 status|week10|week10 status|week11 status|total|out of|percent|pending|absent|not marked",
			"001|5|marked|2|marked|not marked|7|7|100|0|0|5",
			"002|0|marked|0|marked|not marked|0|7|0|0|0|5",
			"003||absent|2|marked|not marked|2|2|100|0|5|5",
			"004||pending|2|marked|not marked|4|7|100|3|0|5",
			"009||absent||not set|not set||0||0|5|0")
		w.says(w.read("term/term.csv"), "week2 (out of 5),week2 status,week10 (out of 2),week10 status,week11", `"=""001"""`, ",001\r\n")
	}
	if !maps.Equal(before, w.digests("q")) {
		t.Error("the quizzes' folders have changed")
	}

	w.edit("term/term.csv", "Student 1", "Student 1 (moved)")
	w.says(w.run("term q --canvas"), "term.csv may have been changed by hand")
	w.says(w.read("term/term.old-1.csv"), "(moved)")
	w.says(w.read("term/canvas.csv"), "Student,ID,SIS User ID,SIS Login ID,Section,week2,week10,week11\r\nPoints Possible,,,,,5,2,5\r\nStudent 1,,001,001,,5,2,\r\n", "Student 4,,004,004,,,2,\r\n")
	w.omits(w.run("term q --retakes first"), "by hand")
	w.says(w.exits(1, "term q -o q/week2"), "is a quiz's folder")
	w.says(w.exits(1, "term q/week3"), "there is no such folder")
	w.says(w.exits(2, "term q --seed 7"), "add --review")

	w.write("q/week10/quiz.json", w.read("q/week10/quiz.json")[:200])
	w.says(w.exits(1, "term q"), "the record is damaged", "the gradebook lacks")
	w.gradebook("total", "5", "0", "", "2", "")
	w.says(w.read("term/term.html"), "week10 is left out")
}

func TestRetakesAreCombinedProblemByProblem(t *testing.T) {
	w := newTerm(t)
	w.run("quiz quiz.yaml --format md --roster class.csv -o week")
	w.answer("week", "rw ww - rw")
	w.edit("week/answers.csv", `"0","",""`+"\n", `"0","","2"`+"\n") // the teacher gives Student 1 two of the three points
	w.run("grade week")
	w.run("retake week")
	w.says(w.run("term week"), "the retake week/retake is not marked yet")
	w.gradebook("week|week status", "4|marked", "0|marked", "|absent", "2|marked")
	w.answer("week/retake", "w rw wr -")
	w.run("grade week/retake")
	w.run("retake week/retake -o again")
	w.answer("again", "- ? r -")
	w.run("grade again")
	for rule, want := range map[string][]string{
		"best":   {"4|marked|4|5|0", "|pending|2|5|3", "5|marked|5|5|0", "2|marked|2|5|0"},
		"latest": {"2|marked|2|5|0", "|pending|2|5|3", "5|marked|5|5|0", "2|marked|2|5|0"},
		"first":  {"4|marked|4|5|0", "0|marked|0|5|0", "3|marked|3|5|0", "2|marked|2|5|0"},
	} {
		for _, paths := range []string{"week", "again", "week/retake . week"} {
			w.says(w.run("term --retakes "+rule+" "+paths), "Quizzes: 1.")
			w.gradebook("week|week status|total|out of|pending", want...)
		}
	}
	w.check(os.Rename(filepath.Join(w.dir, "again"), filepath.Join(w.dir, "moved")))
	w.says(w.run("term week"), "a retake of week cannot be read at again")
	w.omits(w.run("term week moved"), "warning")
	w.gradebook("total", "4", "2", "5", "2")

	w.check(os.CopyFS(filepath.Join(w.dir, "backup"), os.DirFS(filepath.Join(w.dir, "week"))))
	w.says(w.run("term ."), "backup repeats week", "Quizzes: 1.")
	w.gradebook("total|out of", "4|5", "2|5", "5|5", "2|5")
}

func TestATermFollowsTheMarksThatWereSaved(t *testing.T) {
	w := newTerm(t)
	for _, dir := range []string{"a", "b"} {
		w.run("quiz quiz.yaml --format md --roster class.csv -o " + dir)
		empty := w.read(dir + "/answers.csv")
		w.answer(dir, "mr rr rw ww")
		w.write(dir+".csv", w.read(dir+"/answers.csv"))
		w.write(dir+"/answers.csv", empty)
		w.run("grade " + dir + " " + dir + ".csv")
	}
	w.says(w.run("term a b"), "a was graded from a sheet that is kept elsewhere")
	w.gradebook("a|b", "3|3", "5|5", "2|2", "0|0")
	w.omits(w.read("term/term.html"), "wrong sign")

	w.write("a/typed.csv", w.read("a.csv"))
	w.write("b/typed.csv", w.read("b.csv"))
	w.omits(w.run("term a b"), "warning")
	w.says(w.read("term/term.html"), "You used the wrong sign in adding.", "students: 1, more than once: 1")

	// A sheet that is changed after grading, under a name of the teacher's own.
	w.edit("a/typed.csv", `"0"`, `"1 or 2"`)
	w.touch("a/typed.csv", time.Minute)
	w.says(w.run("term a b"), "the answers in a no longer give some marks", "(1 of the students: 003 Student 3)")
	w.gradebook("a", "3", "5", "", "0")

	// The folder's own sheet was begun, and given up for the one that was graded.
	w.answer("b", "ww - - -")
	w.touch("b/answers.csv", -time.Minute)
	w.says(w.run("term b"), "b was graded from "+filepath.Join("b", "typed.csv"))
	w.gradebook("b", "3", "5", "2", "0")
	w.touch("b/answers.csv", time.Minute)
	w.says(w.run("term b"), "(4 of the students")
	w.gradebook("b status|pending", "pending|3", "pending|5", "pending|5", "pending|5")
}

// touch dates a file some time from now.
func (w teacher) touch(name string, from time.Duration) {
	w.Helper()
	w.check(os.Chtimes(filepath.Join(w.dir, name), time.Time{}, time.Now().Add(from)))
}

func TestATermGivesNoMarkThatTheAnswersContradict(t *testing.T) {
	w := newTerm(t)
	w.week("week", "--roster class.csv", "rr r? - wr")
	w.check(os.CopyFS(filepath.Join(w.dir, "backup"), os.DirFS(filepath.Join(w.dir, "week"))))
	w.answer("week", "rw r? - wr")
	w.says(w.run("term backup week"), "backup repeats week")
	w.gradebook("week status", "pending", "pending", "absent", "marked")
	w.answer("week", "rw rr rr wr")
	w.says(w.run("term week --canvas"), "are pending (1 of the students: 001 Student 1)", "marked further since it was graded, and that counts (2 of the students: 002 Student 2, 003 Student 3)")
	w.gradebook("week|week status|total|pending", "|pending|2|3", "5|marked|5|0", "5|marked|5|0", "3|marked|3|0")
	w.says(w.read("term/canvas.csv"), "Student 1,,001,001,,\r\n")
	w.run("grade week")
	w.omits(w.run("term week"), "warning")
	w.gradebook("week", "2", "5", "5", "3")

	answers := w.read("week/answers.csv")
	w.edit("week/answers.csv", "Student 1", "Student 2")
	w.says(w.run("term week"), "may be out of date, since its answers cannot be read now")
	w.gradebook("week", "2", "5", "5", "3")
	w.write("week/answers.csv", answers)
	w.write("week/marks.csv", "\x00\x01")
	w.says(w.run("term week"), "the saved marks of week cannot be read")
	w.gradebook("week", "2", "5", "5", "3")
}

// unnamed makes a quiz of papers for nobody, and grades it with a "class|id|name" typed on each.
func (w teacher) unnamed(dir, flags, papers string, students ...string) {
	w.Helper()
	w.run(fmt.Sprint("quiz quiz.yaml --format md -n ", len(students), " -o ", dir, " ", flags))
	w.answer(dir, papers)
	w.name(dir, students...)
	w.run("grade " + dir)
}

func (w teacher) name(dir string, students ...string) {
	rows := w.table(dir + "/answers.csv")
	for i, who := range students {
		copy(rows[i+1][2:], strings.Split(who, "|"))
	}
	w.writeTable(dir+"/answers.csv", rows)
}

func TestAPaperThatIsNamedAfterGradingCountsOnce(t *testing.T) {
	w := newTerm(t)
	w.unnamed("week", "", "rr rw wr", "||", "|2|Studnet 2", "|3|Student 3")
	w.name("week", "|1|Student 1", "|2|Student 2", "|4|Student 4")
	w.says(w.run("term week"), "are pending (1 of the students: 3 Student 3)")
	w.gradebook("name|week", "Student 1|5", "Student 2|2", "Student 3|", "Student 4|3")
}

func TestARetakeFollowsItsCorrectedPaper(t *testing.T) {
	w := newTerm(t)
	w.week("a", "--roster class.csv", "rr rw wr ww")
	w.unnamed("b", "", "ww rw", "|1|Student 1", "|2|Student 2")
	w.run("retake b")
	w.answer("b/retake", "rr w")
	w.run("grade b/retake")
	sheet := w.table("b/answers.csv")
	w.check(os.Mkdir(filepath.Join(w.dir, "term"), 0o755))
	w.write("term/matches.csv", "folder,code,class,id,name,right class,right id,right name\n,"+sheet[1][1]+",,,,,3,Student 3\n")
	w.omits(w.run("term a b"), "warning", "unmatched")
	w.gradebook("id|name|a|b", "001|Student 1|5|", "002|Student 2|2|2", "003|Student 3|3|5", "004|Student 4|0|")
}

func TestACorrectionIsOfOnePaperWhereQuizzesShareASeed(t *testing.T) {
	w := newTerm(t)
	w.unnamed("a", "--seed 7", "rr", "||")
	w.unnamed("b", "--seed 7", "rw", "||")
	w.run("term a b")
	matches := w.table("term/matches.csv")
	for i, row := range matches[1:] {
		row[6] = fmt.Sprint(2027001 + i)
	}
	w.writeTable("term/matches.csv", matches)
	w.run("term a b")
	w.gradebook("id|total", "2027001|5", "2027002|2")
}

func TestReviewPapersSettleNoDoubtAboutAStudent(t *testing.T) {
	w := newTerm(t)
	w.week("a", "--roster class.csv", "ww rr rr rr")
	w.unnamed("b", "", "ww", "|1|Studnet 1")
	for _, paths := range []string{"a b --review --format md", "a b term/review"} {
		w.says(w.run("term "+paths), "unmatched: 1 Studnet 1: has the same id as 001 Student 1")
	}
}

func TestARetakeWithOtherPointsOrNoFirstMarks(t *testing.T) {
	w := newTerm(t)
	w.week("week", "--roster class.csv", "rr rw - ww")
	w.run("retake week")
	w.answer("week/retake", "w rr wr")
	w.run("amend week/retake --void product")
	w.run("grade week/retake")
	w.run("term week --canvas")
	w.gradebook("week|week out of", "5|5", "2|5", "2|2", "0|5")
	w.says(w.read("term/canvas.csv"), "Points Possible,,,,,5\r\n", "Student 3,,003,003,,5\r\n")

	// The first papers' marks are gone, so Student 4's failed retake of the sum settles nothing.
	for _, name := range []string{"answers.csv", "marks.csv"} {
		w.check(os.Remove(filepath.Join(w.dir, "week", name)))
	}
	w.says(w.run("term week"), "week is not marked yet")
	w.gradebook("week status|pending", "not marked|0", "pending|5", "pending|3", "pending|5")
}

func TestStudentsAreNeverMergedOnAGuess(t *testing.T) {
	w := newTerm(t)
	w.write("a.csv", "class,id,name\nA,01,Student 1\nA,02,=1+1\n")
	w.write("b.csv", "class,id,name\nB,01,Student 3\nB,02,<b>Student 4\n")
	w.week("A/week1", "--roster a.csv", "rr rw")
	w.week("B/week1", "--roster b.csv", "wr ww")
	w.unnamed("week2", "", "rr rw wr ww", "Ａ|１|ＳＴＵＤＥＮＴ　１", "|2|", "B|1|Studnet 3", "||")
	w.says(w.run("term A B week2"), "Quizzes: 2.", "unmatched: 2: could be any of A 02 =1+1, B 02 <b>Student 4", "unmatched: B 1 Studnet 3: has the same id as B 01 Student 3",
		"unmatched: week2 #4", "matches.csv")
	w.gradebook("class|id|week1|week2|week2 status", "|2||2|marked", "A|01|5|5|marked", "A|02|2||no paper", "B|01|3||no paper", "B|1||3|marked", "B|02|0||no paper", "|||0|marked")
	w.says(w.read("term/term.csv"), ",'=1+1,")
	w.says(w.read("term/term.html"), "&lt;b&gt;Student 4", "Students who cannot be matched: 6")
	w.omits(w.read("term/term.html"), "<b>Student 4")

	matches := w.table("term/matches.csv")
	for _, row := range matches[1:] {
		switch {
		case row[4] == "Studnet 3":
			row[7] = "Student 3"
		case row[3] == "2":
			row[5] = "A"
		case row[1] != "":
			row[5], row[6] = "B", "2"
		}
	}
	w.writeTable("term/matches.csv", matches)
	for range 2 { // the corrections are kept
		w.omits(w.run("term A B week2"), "unmatched", "warning")
		w.gradebook("class|id|week1|week2|lms id", "A|01|5|5|unmatched", "A|02|2|2|unmatched", "B|01|3|3|unmatched", "B|02|0|0|unmatched")
	}
	w.edit("term/matches.csv", "right id", "id again")
	w.says(w.exits(1, "term A B week2"), `matches.csv:1: there is no heading "right id"`)
}

func TestReviewPapersAreAnOrdinaryQuiz(t *testing.T) {
	w := newTerm(t)
	w.write("quiz.yaml", "title: Arithmetic\nproblems:\n  - {id: sum.md, with: {a: 20, b: 5}, points: 7}\n  - text: Recall your tables.\n  - product.md\n")
	w.week("week", "--roster class.csv", "rr wr rw ww")
	for _, name := range []string{"sum.md", "product.md"} {
		w.check(os.Remove(filepath.Join(w.dir, name)))
	}
	w.says(w.run("term week --review --format md"), "Review papers: 3", "no review paper, as they have no marks yet or no lost points to win back (1 of them: 001 Student 1)")
	w.asks("term/review", map[string]int{"sum": 1, "product": 1, "sum product": 1})
	text := w.read("term/review/papers.md")
	if got := strings.Count(text, "Recall your tables."); got != 2 {
		t.Errorf("%d papers have the text that leads up to the product, want 2", got)
	}
	// The sums and products are worked here from the numbers on the papers.
	numbers, earlier := w.numbers("term/review", `Work out (\d+) with (\d+)`), w.numbers("week", `Work out (\d+) with (\d+)`)
	if len(numbers) != 4 || slices.Equal(numbers[0], numbers[2]) || slices.Equal(numbers[1], earlier[5]) || slices.Equal(numbers[3], earlier[7]) {
		t.Fatalf("the review's numbers are %v, after %v", numbers, earlier)
	}
	typed := map[string]int{"002 sum: n": numbers[0][0] + numbers[0][1], "003 product: n": numbers[1][0] * numbers[1][1], "004 sum: n": 1, "004 product: n": numbers[3][0] * numbers[3][1]}
	w.says(w.run("term week --review --format md"), "in term/review.")
	if w.read("term/review/papers.md") != text {
		t.Error("the same review has other papers")
	}
	w.fill("term/review", func(id, heading string, _ map[string]string) string {
		if n, ok := typed[id+" "+heading]; ok {
			return strconv.Itoa(n)
		}
		return ""
	})
	w.says(w.run("grade term/review"), "Marked: 3.")
	w.run("reprint term/review 004 --format html")
	w.run("retake term/review")
	w.says(w.exits(1, "reprint term/review --add Late"), "these are review papers")
	w.says(w.run("term . --review --problems 1"), "Quizzes: 2.", "in term/review-2.")
	w.gradebook("week|review|review out of|total|out of", "10|||10|10", "3|2|2|3|10", "7|3|3|7|10", "0|3|5|0|10")
	if w.read("term/review/papers.md") != text {
		t.Error("a review that has been sat was replaced")
	}
}

func TestAReviewSetsNoProblemThatIsKnownToBeWrong(t *testing.T) {
	w := newTerm(t)
	w.edit("sum.md", "a + b,", "a + b + 1,")
	w.week("a", "--roster class.csv", "ww ww ww ww")
	w.week("b", "--roster class.csv", "ww ww ww ww")
	w.edit("sum.md", "a + b + 1,", "a + b,")
	w.run("amend a sum.md")
	w.run("amend a --void product")
	w.run("term a b --review --format md")
	w.asks("term/review", map[string]int{"sum": 4})
	for i, n := range w.numbers("term/review", `Work out (\d+) with (\d+)`) {
		if got, want := string(w.papers("term/review")[i].Problems[0].Answers[0].Value), fmt.Sprintf(`"%d"`, n[0]+n[1]); got != want {
			t.Errorf("the key for %v is %s", n, got)
		}
	}
}

func TestATermReadsTheFirstReleasesFolders(t *testing.T) {
	w := newTeacher(t, 0)
	const frozen = "../../internal/promise/testdata/format-1/week/"
	w.check(os.Mkdir(filepath.Join(w.dir, "week"), 0o755))
	for _, name := range []string{"quiz.json", "released/marks.csv"} {
		data, err := os.ReadFile(frozen + name)
		w.check(err)
		w.write("week/"+filepath.Base(name), string(data))
	}
	w.run("term week --review --format md")
	marks := w.table("week/marks.csv")
	var want []string
	for _, row := range marks[1:] {
		cell := func(heading string) string { return row[slices.Index(marks[0], heading)] }
		want = append(want, strings.Join([]string{cell("name"), cell("total"), cell("status")}, "|"))
	}
	slices.Sort(want)
	w.gradebook("name|total|week status", want...)

	// These have the same seed and so the same codes, but are other quizzes.
	for _, name := range []string{"own", "final"} {
		w.check(os.CopyFS(filepath.Join(w.dir, name), os.DirFS(frozen+"../"+name)))
	}
	w.says(w.run("term week own final"), "Quizzes: 3.")
}

func TestTheTermsPageInABrowser(t *testing.T) {
	browser := tab.Chromium(t)
	w := newTerm(t)
	w.week("week1", "--roster class.csv", "mr rr rw ww")
	w.week("week2", "--roster class.csv", "mr rr - rw")
	host := tab.Serve(t, os.DirFS(w.dir))
	browser.Resize(390, 800)
	for _, language := range []string{"ja", "th", "en"} {
		w.run("term week1 week2 --lang " + language + " -o " + language)
		browser.Open(host.URL + language + "/term.html")
		browser.Click("#open")
		if width := tab.Eval[int](browser, "document.documentElement.scrollWidth"); width > 390 {
			t.Errorf("the page in %s is %d px wide", language, width)
		}
		if width := tab.Eval[int](browser, `document.querySelector(".quizzes").offsetWidth`); width > 390-2*16 {
			t.Errorf("the table of quizzes in %s is %d px wide, which hides who is pending or absent", language, width)
		}
	}
	// Adding is 0, 100, 100 and 0 % at first; then 0, 100, still 100, and 2 of 4 points.
	if got := tab.Eval[string](browser, `document.querySelector("#topics svg").ariaLabel`); got != "Mastery of adding after each quiz. 1: 50%, 2: 63%" {
		t.Error("the first figure says:", got)
	}
	const shown = `[...document.querySelectorAll(".student:not([hidden])")].map((s) => s.dataset.who.slice(-1) + (s.open ? "+" : "")).join()`
	browser.Click("#close")
	browser.Click(`#gradebook a[href="#student-3"]`)
	browser.Until(shown + ` === "1,2,3+,4"`)
	tab.Eval[bool](browser, `(order.value = "lowest", order.dispatchEvent(new Event("change")))`)
	browser.Until(shown + ` === "4,3+,1,2"`)
	browser.Fill("#find", "００２")
	browser.Until(shown + ` === "2"`)
	for _, r := range host.Requests() {
		if !strings.HasSuffix(r.Path, "/term.html") && r.Path != "/favicon.ico" {
			t.Error("the page asks for", r.Path)
		}
	}
}
