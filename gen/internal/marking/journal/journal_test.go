package journal_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/quiz"
)

// stored is a journal as docs/record.md describes it. Later releases must read it.
const stored = `{"format":1,"id":"A","at":"2027-04-20T09:00:00Z","read":[{"page":"p","box":0,"text":"3"},{"page":"p","box":1,"text":"x","unreadable":true}]}
{"format":1,"id":"B","at":"2027-04-20T09:00:01Z","read":[{"page":"p","box":0,"text":"8"}]}
{"format":1,"id":"C","at":"2027-04-20T09:00:02Z","mark":{"answer":"a","key":"k","hundredths":150}}
{"format":1,"id":"D","at":"2027-04-20T09:00:03Z","undo":"B"}
{"format":1,"id":"E","at":"2027-04-20T09:00:04Z","comment":{"answer":"a","texts":["よい"]}}
{"format":1,"id":"F","at":"2027-04-20T09:00:05Z","owner":{"pages":["p"],"student":{"id":"5","name":"Student 5"}}}
{"format":1,"id":"G","at":"2027-04-20T09:00:06Z","aside":["q","r"]}
{"format":1,"id":"H","at":"2027-04-20T09:00:07Z","restore":["r"]}
`

func open(t *testing.T, text string) (*journal.Journal, string, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, journal.Name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	j, err := journal.Open(dir)
	return j, dir, err
}

func setAside(page string) func(bool) (journal.Action, error) {
	return func(bool) (journal.Action, error) { return journal.Action{Aside: []string{page}}, nil }
}

func TestAJournalIsReadAsAnEditorMaySaveIt(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"as written": stored, "with a BOM": "\ufeff" + stored, "with CRLF": strings.ReplaceAll(stored, "\n", "\r\n"),
		"with no last newline": strings.TrimSpace(stored), "with empty lines": strings.ReplaceAll(stored, "\n", "\n\n"),
	} {
		j, dir, err := open(t, text)
		if err == nil {
			err = j.Add(setAside("s"))
		}
		if err == nil {
			j, err = journal.Open(dir)
		}
		if err != nil {
			t.Fatal(name, err)
		}
		if j.Readings[journal.Box{Page: "p"}].Text != "3" || !j.Readings[journal.Box{Page: "p", Index: 1}].Unreadable || j.Marks["a"].Hundredths != 150 ||
			j.Comments["a"][0] != "よい" || j.Owners["p"] != (quiz.Student{ID: "5", Name: "Student 5"}) || !slices.Equal(slices.Sorted(maps.Keys(j.Aside)), []string{"q", "s"}) {
			t.Errorf("%s, it decides %+v", name, j.Decisions)
		}
	}
}

func TestATornLineLosesOnlyItself(t *testing.T) {
	t.Parallel()
	last := strings.LastIndex(stored, `{"format"`)
	for end := last; end < len(stored)-1; end += 3 {
		j, dir, err := open(t, stored[:end]+strings.Repeat("\x00", end%2*200)) // a crash may leave zeros
		if err != nil || !j.Aside["r"] || len(j.Marks) != 1 {
			t.Fatalf("cut at %d: %v", end, err)
		}
		if err := j.Add(setAside("s")); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(j.Path())
		if j, err = journal.Open(dir); err != nil || len(j.Aside) != 3 || !bytes.HasPrefix(data, []byte(stored[:last])) || !bytes.HasSuffix(data, []byte("}\n")) {
			t.Fatalf("cut at %d and added to: %v\n%s", end, err, data)
		}
	}
}

func TestADamagedOrLaterJournalIsRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		strings.Replace(stored, `"mark":{`, `"mark":`, 1): "desk.jsonl:3: this line is damaged",
		strings.ReplaceAll(stored, "\n", "\r"):            "desk.jsonl:1: this line is damaged",
		stored + "{}\n":                                   "desk.jsonl:9: this line is damaged",
		stored + `{"format":2,"read":"x"}`:                "desk.jsonl:9: a later dotcross wrote this",
	} {
		if _, _, err := open(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %s", err, want)
		}
	}
}

func TestAnActionThatIsNotKeptDoesNotCount(t *testing.T) {
	t.Parallel()
	j, dir, _ := open(t, stored)
	refusal := errors.New("no")
	if err := j.Add(func(bool) (journal.Action, error) { return journal.Action{Aside: []string{"s"}}, refusal }); !errors.Is(err, refusal) || j.Aside["s"] {
		t.Error(err, j.Aside)
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	if err := j.Add(setAside("s")); err == nil || !strings.Contains(err.Error(), "was not saved") || j.Aside["s"] {
		t.Error(err, j.Aside)
	}
}
