package promise

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/notebook"
)

const released = "testdata/format-1/"

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// papers returns what a record says each paper drew, with its code and answers.
func papers(t *testing.T, dir string) []map[string]any {
	var record struct{ Papers []map[string]any }
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "quiz.json")))(t), &record); err != nil || len(record.Papers) == 0 {
		t.Fatalf("%s has no papers: %v", dir, err)
	}
	return record.Papers
}

func TestASeedDrawsTheReleasedNumbers(t *testing.T) {
	t.Parallel()
	sheet, class := must(gen.LoadSheet(released+"sheet.yaml"))(t), must(gen.LoadRoster(released+"roster.csv"))(t)
	dir := t.TempDir()
	must(must(gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "7", Students: class}))(t).Save(t.Context(), dir, gen.SaveOptions{}))(t)
	got, want := papers(t, dir), papers(t, released+"own")
	for _, paper := range slices.Concat(got, want) {
		delete(paper, "code") // that of a new paper depends on what it holds
		for _, entry := range paper["problems"].([]any) {
			for _, answer := range entry.(map[string]any)["answers"].([]any) {
				delete(answer.(map[string]any), "marking") // which the first release did not store
			}
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("seed 7 now draws\n%v\nand it drew\n%v", got, want)
	}
}

// Opening a record replays each script, and gives a notice if an answer is not the stored one.
func TestReleasedRecordsReprint(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"own", "final"} {
		q := must(gen.LoadQuiz(t.Context(), released+name))(t)
		if notices := q.Notices(); len(notices) > 0 {
			t.Errorf("%s: %q", name, notices)
		}
		for number := 1; number <= q.Len(); number++ {
			key := must(must(q.Key(number))(t).HTML())(t)
			if code := papers(t, released+name)[number-1]["code"].(string); !bytes.Contains([]byte(key), []byte(code)) {
				t.Errorf("%s: key %d lacks its code %s", name, number, code)
			}
		}
	}
}

func TestAReleasedAnswersSheetScoresTheSame(t *testing.T) {
	t.Parallel()
	marks := must(gen.Grade(t.Context(), released+"own", released+"own/answers.csv"))(t)
	var got []float64
	for _, score := range marks.Scores() {
		got = append(got, score.Earned)
	}
	// Counted from the sheet: all right; share, far, parity, depth and half a mark; the matrix alone.
	if want := []float64{12, 4.5, 2}; !reflect.DeepEqual(got, want) || len(marks.Pending()) > 0 {
		t.Errorf("the scores are %v with %v pending, want %v", got, marks.Pending(), want)
	}
}

func TestAnAmendedRecordScoresTheSame(t *testing.T) {
	t.Parallel()
	marks := must(gen.Grade(t.Context(), released+"amended", ""))(t)
	var got []float64
	for _, score := range marks.Scores() {
		got = append(got, score.Earned, score.Max)
	}
	// The answers of own, and a point for the two who typed the remainder and not the quotient. The third problem is void.
	if want := []float64{13, 13, 5.5, 13, 2, 13}; !reflect.DeepEqual(got, want) || len(marks.Pending()) > 0 {
		t.Errorf("the scores are %v with %v pending, want %v", got, marks.Pending(), want)
	}
}

func TestAReleasedNotebookRunsTheSame(t *testing.T) {
	t.Parallel()
	nb := must(notebook.ReadFile(released + "lesson.ipynb"))(t)
	session := must(compiled.NewSession(t.Context(), os.DirFS("../.."), "."))(t)
	defer func() { _ = session.Close() }()
	if err := nb.Run(t.Context(), session); err != nil {
		t.Fatal(err)
	}
	if got := nb.Bytes(); !bytes.Equal(got, must(os.ReadFile(released+"lesson.ipynb"))(t)) {
		t.Errorf("the notebook now gives:\n%s", got)
	}
}
