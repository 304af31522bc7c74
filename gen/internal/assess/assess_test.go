package assess

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
)

// ipynb returns a notebook of code cells, each given as its source and then its outputs, parted by "->".
// An output is Markdown, unless it is "error" or starts with "print ".
func ipynb(cells ...string) string {
	all := []map[string]any{}
	for _, cell := range cells {
		parts, outputs := strings.Split(cell, " -> "), []map[string]any{}
		for _, text := range parts[1:] {
			output := map[string]any{"output_type": "display_data", "metadata": map[string]any{}, "data": map[string]string{"text/markdown": text}}
			if printed, ok := strings.CutPrefix(text, "print "); ok {
				output = map[string]any{"output_type": "stream", "name": "stdout", "text": printed}
			} else if text == "error" {
				output = map[string]any{"output_type": "error", "ename": "E", "evalue": "", "traceback": []string{}}
			}
			outputs = append(outputs, output)
		}
		all = append(all, map[string]any{"cell_type": "code", "metadata": map[string]any{}, "execution_count": nil, "source": parts[0], "outputs": outputs})
	}
	data, _ := json.Marshal(map[string]any{"nbformat": 4, "nbformat_minor": 4, "metadata": map[string]any{}, "cells": all})
	return string(data)
}

const (
	pass  = "✓ **Right** in all 24 cases."
	trial = "practice.Distance(mine) -> "
	ex    = `ex := practice.Problem("p", 1)` + "\n"
)

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func zipOf(files ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for pair := range slices.Chunk(files, 2) {
		f, _ := w.Create(pair[0])
		_, _ = f.Write([]byte(pair[1]))
	}
	_ = w.Close()
	return out.String()
}

// read returns the table of some files, and each row as who it is and its states.
func read(t *testing.T, files map[string]string, o Options) (*Table, string) {
	t.Helper()
	table, err := Read(t.Context(), []string{folderOf(t, files)}, o)
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, r := range table.Rows {
		var states []string
		for _, result := range r.Results {
			states = append(states, string(result.State))
		}
		rows = append(rows, r.Who()+": "+strings.Join(states, ", "))
	}
	return table, strings.Join(rows, "; ")
}

func TestStates(t *testing.T) {
	for _, c := range []struct {
		want  string
		cells []string
	}{
		// These are the words of the first release, which saved notebooks hold.
		{"passed", []string{trial + pass}},
		{"passed", []string{trial + "◯ 24 件すべて**正解**です。"}},
		{"passed", []string{trial + "✓ **ถูกต้อง** ครบทั้ง 24 กรณี"}},
		{"not started", []string{trial + "○ ยังไม่ได้เริ่ม ฟังก์ชันคืนค่าว่างทุกครั้ง เขียนให้ครบแล้วรันเซลล์นี้อีกครั้ง"}},
		{"failed", []string{trial + "✗ 24 件中 3 件が**不正解**です。いちばん簡単な例：\n\n- 呼び出し：`distance()`"}},
		{"failed", []string{trial + "✗ The call `distance()` did not finish."}},
		{"passed", []string{ex + `ex.Check("a", "1"); ex.Check("b", "2"); ex.Check("c", "3")` + " -> `a` ✓ **Right.** -> `b` ◯ **正解**です。 -> `c` ✓ **ถูกต้อง**"}},

		{"failed", []string{trial + "error"}},
		{"not run", []string{"practice.Distance(mine)"}},
		{"not run", []string{trial + "print " + pass}},
		{"not run", []string{"practice.Distance(mine)", "show() -> " + pass}},
		{"passed", []string{"// practice.CanSee(f)\nx := \"practice.CanSee(f)\"\n" + trial + pass}},
		{"passed", []string{`import p "example.com/dotcross/gen/practice"`, "p.Distance(mine) -> " + pass}},
		{"passed", []string{trial + "error", trial + pass}},
		{"passed, failed", []string{"practice.Distance(f)\npractice.CanSee(g) -> " + pass + " -> error"}},
		{"not run, not run", []string{"practice.Distance(f)\npractice.CanSee(g) -> " + pass}}, // one was added since

		{"unfinished", []string{ex + `ex.Check("a", "1"); ex.Check("b", "")` + " -> `a` ✓ **Right.** -> `b` ○ Not answered yet. Type it between the quotes, like this: `?`"}},
		{"failed", []string{ex, `ex.Check("a", "1"); ex.Check("b", "x")` + " -> `a` ✓ **Right.** -> `b` ? That cannot be read."}},
		{"written", []string{ex + `ex.Check("a", "because")` + " -> `a` Compare yours with this: it is."}},
		{"not run", []string{ex + `ex.Check("a", "")` + " -> `a` ✓ **Right.**"}},
		{"not run", []string{ex + `ex.Check("a", "1")` + " -> `a` ○ Not answered yet. Type it between the quotes, like this: `?`"}},
		{"failed, passed", []string{`practice.Problem("p", 1).In(c).Check("a", "1")` + "\n" + `practice.Problem("dir/q.md", 2).Check("a", "2")` + " -> `a` ✗ **Not right.** No. -> `a` ✓ **Right.**"}},
		{"failed", []string{ex + `ex.Check("a", "A"); ex.Check("a", "B")` + " -> `a` ✗ **Not right.** No. -> `a` ✓ **Right.**"}},
		{"passed", []string{ex + `ex.Check("a", "A")` + " -> `a` ✗ **Not right.** No.", `ex.Check("a", "B")` + " -> `a` ✓ **Right.**"}},
		{"failed", []string{ex + `for _, s := range tries { ex.Check("a", s) }` + " -> `a` ✗ **Not right.** No. -> `a` ✓ **Right.**"}},
	} {
		if _, got := read(t, map[string]string{"s.ipynb": ipynb(c.cells...)}, Options{}); got != "s: "+c.want {
			t.Errorf("%q: got %q, want %q", c.cells, got, c.want)
		}
	}
}

func TestUntouchedLessonsPassNothing(t *testing.T) {
	files := map[string]string{}
	for _, language := range courselang.All() {
		for _, name := range course.Shipped().Names() {
			lesson, err := course.Shipped().Lesson(name, language)
			if err != nil {
				t.Fatal(err)
			}
			files["saved-"+language+"/"+name], files["fresh-"+language+"/"+name] = string(lesson.Bytes()), string(course.StudentsCopy(lesson).Bytes())
		}
	}
	table, _ := read(t, files, Options{})
	for _, name := range trials {
		if !slices.ContainsFunc(table.Exercises, func(e Exercise) bool { return e.Name == name }) {
			t.Errorf("%s has no column", name)
		}
	}
	if len(table.Rows) != 2*len(courselang.All()) || len(table.Notices) > 0 {
		t.Fatalf("there are %d rows, and the notices %q", len(table.Rows), table.Notices)
	}
	for _, r := range table.Rows {
		want := map[bool]State{true: NotStarted, false: NotRun}[strings.HasPrefix(r.Name, "saved")]
		for _, result := range r.Results {
			if result.State != want {
				t.Errorf("%s: %s is %s, want %s", r.Name, result.Exercise, result.State, want)
			}
		}
	}
}

func TestAnOriginalsWorkedExamplesDoNotCount(t *testing.T) {
	example, right := ex+`ex.Check("a", "1")`, " -> `a` ✓ **Right.**"
	task := func(typed string) string { return `practice.Problem("p", 2).Check("a", "` + typed + `")` }
	stub := "func f() int { return 0 }\n%%\npractice.Distance(f)"
	for _, saved := range []string{right, ""} { // whether or not the teacher ran it
		original := folderOf(t, map[string]string{"hw.ipynb": ipynb("setup()", example+saved, task(""), stub+" -> ○ Not started yet: your function gives the empty value every time. Fill it in, and run this cell again.")})
		_, got := read(t, map[string]string{
			"a.ipynb": ipynb("setup()", example+right, task(""), stub),
			"b.ipynb": ipynb("setup()", example+"\nmore()"+right, task(""), stub+" -> "+pass),
			"c.ipynb": ipynb("setup()", example+right, task("5")+right),
		}, Options{Originals: []string{original}})
		if want := "a: not run, not run; b: not run, not run; c: passed, missing"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhoseANotebookIs(t *testing.T) {
	students := []quiz.Student{{ID: "007", Name: "Student One"}, {ID: "A-12", Name: "学生 二", Class: "A"}, {ID: "B-12", Name: "นายนักเรียน สาม", Class: "B"}, {ID: "2027004", Name: "Student One Four"}, {ID: "3", Name: "Student 7"}}
	known, err := originals(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"Student One_4411_assignsubmission_file_/2027004.ipynb":          "[0]",
		"二 学生_4412_assignsubmission_file/01-start-here.ipynb":            "[1]",
		"onestudent_LATE_5531_90210_01-start-here-1.ipynb":               "[0]",
		"Week 3_2027004_attempt_2027-04-20-10-11-12_01-start-here.ipynb": "[3]",
		"007_homework.ipynb":        "[0]",
		"７/07-vision (3).ipynb":     "[0]",
		"Student 7/07-vision.ipynb": "[4]",
		"week 3/07-vision.ipynb":    "[]",
		"12/hw.ipynb":               "[1 2]",
		"B/12/hw.ipynb":             "[2]",
		"a-12.ipynb":                "[1]",
		"12学生二.ipynb":               "[1]",
		"07-vision - นักเรียน สาม.ipynb":                  "[2]",
		"student_one_four.ipynb":                          "[3]",
		"Somebody_4413_assignsubmission_file_/3.ipynb":    "[]",
		"3/Somebody_4413_assignsubmission_file_/hw.ipynb": "[]",
		"somebody_5532_90211_01-start-here-3.ipynb":       "[]",
		"Week 1_3_attempt_2027-04-20-10-11-12_hw.ipynb":   "[4]",
		"01-start-here 3.ipynb":                           "[]",
		"Student One/01-start-here-3.ipynb":               "[0]",
		"01-start-here_3.ipynb":                           "[4]",
		"3 01-start-here.ipynb":                           "[4]",
		"Student One/2027004.ipynb":                       "[0 3]",
	} {
		if got := fmt.Sprint(newRosterIndex(students).find(ownerOf(strings.Split(path, "/"), known))); got != want {
			t.Errorf("%s: got the students %s, want %s", path, got, want)
		}
	}
}

func TestTheNumberOfALessonOrAWeekIsNoSeat(t *testing.T) {
	lesson, err := course.Shipped().Lesson("01-start-here.ipynb", courselang.English)
	if err != nil {
		t.Fatal(err)
	}
	text := string(lesson.Bytes())
	_, got := read(t, map[string]string{"somebody/01.ipynb": text, "week/2.ipynb": text}, Options{Students: []quiz.Student{{ID: "1"}, {ID: "2"}}})
	if want := "1: not handed in, not handed in; 2: not started, not started; somebody/01: not started, not started"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	_, got = read(t, map[string]string{"2/1.ipynb": ipynb(trial + "error"), "2/somebody.ipynb": ipynb(trial + pass)}, Options{Students: []quiz.Student{{ID: "1"}, {ID: "2"}}})
	if want := "1: failed; 2: not handed in; somebody: passed"; got != want {
		t.Errorf("in the folder of week 2: got %s, want %s", got, want)
	}
}

func TestFiles(t *testing.T) {
	passed, failed := ipynb(trial+pass), ipynb(trial+"error")
	table, got := read(t, map[string]string{
		"lms.zip": zipOf(
			"Student 1_11_assignsubmission_file_/a.ipynb", failed, "Student 1_11_assignsubmission_file_/b.ipynb", passed,
			"Student 1_12_assignsubmission_file_/a.ipynb", failed,
			"\x8aw\x90\xb6_13_assignsubmission_file_\\work.zip", zipOf("a.ipynb", passed, "__MACOSX/._a.ipynb", "x", "deep.zip", zipOf("a.ipynb", passed)), // in Shift_JIS
			"Student 4_14_assignsubmission_file_/a.ipynb", passed[:40],
			"Student 5_15_assignsubmission_file_/a.ipynb", strings.Repeat(" ", maxFileBytes+1),
		),
		"cut.zip": zipOf("a.ipynb", passed)[:50],
		"s/.ipynb_checkpoints/a-checkpoint.ipynb": passed,
		"s/a.ipynb":     failed,
		"s/a (1).ipynb": failed,
		"s/photo.jpg":   "x",
		"t/a.ipynb":     failed,
		"t/a (1).ipynb": ipynb("more()", trial+pass),
	}, Options{})
	if want := "cut: unreadable; Student 1: passed; Student 1: failed; Student 4: unreadable; Student 5: unreadable; 学生: passed; s/a: failed; t/a (1).ipynb: passed; t/a.ipynb: failed"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for _, want := range []string{"more than once", "the very same file", "cut.zip: the zip is damaged", "a zip within two others", "not a whole .ipynb file", "over 50 MB", "photo.jpg", "--original"} {
		if notices := strings.Join(table.Notices, "\n"); !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q:\n%s", want, notices)
		}
	}
}

func TestTheListOfTrialsIsWhole(t *testing.T) {
	paths, _ := filepath.Glob("../../practice/*.go")
	var want []string
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.IsExported() && f.Type.Results == nil {
				want = append(want, f.Name.Name)
			}
		}
	}
	if slices.Sort(want); !slices.Equal(trials, want) {
		t.Errorf("the list has %v, and package practice %v", trials, want)
	}
}
