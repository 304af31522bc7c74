package gen

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/printed"
)

func printingsIn(t *testing.T, dir string) []printed.Printing {
	t.Helper()
	printings, err := printed.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return printings
}

func onePrinting(t *testing.T, dir string) printed.Printing {
	t.Helper()
	printings := printingsIn(t, dir)
	if len(printings) != 1 {
		t.Fatalf("%s has %d printings", dir, len(printings))
	}
	return printings[0]
}

func numberedStudents(n int) (students []Student) {
	for i := range n {
		students = append(students, Student{ID: fmt.Sprint(i + 1), Name: fmt.Sprint("Student ", i+1)})
	}
	return students
}

func TestEachPrintingIsKeptThroughReprintsAndAmendments(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, ownSheet(t, "double", doubling), Options{Seed: "7", Students: numberedStudents(2)}), dir, PDF)
	first, files := onePrinting(t, dir), snapshot(t, dir)
	if files[printed.Folder+"/"+first.ID+".pdf"] != files["papers.pdf"] || first.Papers[1].Shared || first.Papers[1].Pages[0].Name != nil {
		t.Fatalf("the printing is not that of two named papers: %+v", first)
	}
	kept := snapshot(t, filepath.Join(dir, printed.Folder))
	adds := func(what string, want int, err error) {
		t.Helper()
		now := snapshot(t, filepath.Join(dir, printed.Folder))
		if err != nil || len(now) != len(kept)+2*want {
			t.Fatalf("%s made %d files of %d, want %d printings more: %v", what, len(now), len(kept), want, err)
		}
		for name, text := range kept {
			if now[name] != text {
				t.Errorf("%s changed %s", what, name)
			}
		}
		kept = now
	}
	q := openQuiz(t, dir)
	_, err := q.Reprint(t.Context(), dir, ReprintOptions{})
	adds("the same papers again", 0, err)
	late, err := q.Add(t.Context(), Student{ID: "3", Name: "Student 3"})
	saveQuiz(t, q, dir)
	adds("a late student", 1, err)
	out := t.TempDir()
	_, err = q.Reprint(t.Context(), dir, ReprintOptions{Papers: []int{late}, PageSize: B5, Folder: out})
	adds("a reprint elsewhere", 1, err)
	corrected, err := ParseProblem("double.md", strings.Replace(doubling, `"twice", 2 * n`, `"twice", 3 * n`, 1))
	if err == nil {
		_, err = Amend(t.Context(), dir, corrected, AmendOptions{})
	}
	adds("a corrected key", 0, err)
	q = openQuiz(t, dir)
	q.quiz.Sheet.Date = "2027-04-20"
	_, err = q.Reprint(t.Context(), dir, ReprintOptions{})
	adds("a date", 1, err)
	q.quiz.Sheet.Date = "2027-04-21"
	_, err = q.Reprint(t.Context(), dir, ReprintOptions{})
	adds("another date, which moves no box", 1, err)

	record, printings := &openQuiz(t, dir).quiz.Record, printingsIn(t, dir)
	for _, p := range printings {
		for _, paper := range p.Papers {
			if !paper.IsOf(record) {
				t.Errorf("paper %d of %s is no longer the quiz's", paper.Number, p.ID)
			}
		}
	}
	small := printings[slices.IndexFunc(printings, func(p printed.Printing) bool { return len(p.Papers) == 1 })]
	checkMarks(t, proofs(t, filepath.Join(out, "papers.pdf"))[0], small.Frame, printed.Tag{Printing: small.ID, Paper: late, Page: 1})
	if frames := printed.Frames(printings); len(frames) != 2 {
		t.Errorf("the frames are %v, want those of A4 and B5", frames)
	}
	if key := proofs(t, filepath.Join(dir, "keys.pdf"))[0]; !key.isClear(grown(printed.Rect{X: first.Frame.Marks[3].X, Y: first.Frame.Marks[3].Y}, 2)) {
		t.Error("a key has corner marks")
	}
}

func TestAReplacedQuizsScansAreKeptAndNeverPassForTheNewOnes(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	dir, sheet, students := t.TempDir(), ownSheet(t, "double", doubling), numberedStudents(3)
	force := func(seed string, format Format, wantWarning string) *Quiz {
		t.Helper()
		q, warnings := drawQuiz(t, sheet, Options{Seed: seed, Students: students}), ""
		if _, err := q.Save(t.Context(), dir, SaveOptions{Formats: []Format{format}, Force: true, Warn: func(w string) { warnings += w + "\n" }}); err != nil || !strings.Contains(warnings, wantWarning) {
			t.Fatalf("%v; the warnings lack %q:\n%s", err, wantWarning, warnings)
		}
		return q
	}
	force("1", PDF, "")
	unused := onePrinting(t, dir)
	force("2", PDF, "can no longer be scanned")
	sat := onePrinting(t, dir)
	if sat.ID == unused.ID {
		t.Fatal("papers with other numbers in the same boxes have the same ID")
	}

	if err := os.Mkdir(filepath.Join(dir, "scans"), 0o700); err != nil {
		t.Fatal(err)
	}
	writeText(t, filepath.Join(dir, "scans", "page"), "a scan")
	writeText(t, filepath.Join(dir, "desk.jsonl"), "decisions")
	students[1].Name = "Student Two"
	q := force("2", HTML, "1 of the 3 papers")
	for i, paper := range onePrinting(t, dir).Papers {
		if got := paper.IsOf(&q.quiz.Record); got != (i != 1) {
			t.Errorf("after student 2 was replaced, paper %d is the quiz's: %t", paper.Number, got)
		}
	}
	if files := snapshot(t, dir); files["scans/page"] == "" || files["desk.jsonl"] == "" {
		t.Error("the other students' scans and marks are out of use")
	}

	force("3", HTML, "desk.old-1.jsonl")
	files := snapshot(t, dir)
	for name, want := range map[string]bool{
		"scans.old-1/page": true, "desk.old-1.jsonl": true, "quiz.old-2.json": true, "printings.old-1/" + sat.ID + ".json": true, "printings.old-1/" + sat.ID + ".pdf": true,
		"scans/page": false, "desk.jsonl": false, "printings/" + sat.ID + ".json": false,
	} {
		if _, has := files[name]; has != want {
			t.Errorf("the folder has %s: %t; it has %v", name, has, slices.Sorted(maps.Keys(files)))
		}
	}
}
