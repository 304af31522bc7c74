package gen

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

// A program that reads a folder with no lock must not write over what another has done since.
func TestWorkOnAnOutdatedRecordIsRefused(t *testing.T) {
	t.Parallel()
	ctx, dir := t.Context(), t.TempDir()
	saveQuiz(t, drawQuiz(t, ownSheet(t, "double", doubling), Options{Students: []Student{{ID: "1"}}}), dir, Markdown)
	answers := filepath.Join(dir, "typed.csv")
	writeText(t, answers, "id,1 double: twice\n1,0\n")
	first, second := openQuiz(t, dir), openQuiz(t, dir)
	_, err1 := first.Add(ctx, Student{ID: "2"})
	_, err2 := second.Add(ctx, Student{ID: "3"})
	marks, err3 := Grade(ctx, dir, answers)
	retake, _, err4 := NewRetake(ctx, dir, filepath.Join(dir, "retake"), RetakeOptions{Answers: answers})
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		t.Fatal(err)
	}
	saveQuiz(t, first, dir)
	before := snapshot(t, dir)

	_, err1 = second.Save(ctx, dir, SaveOptions{})
	_, err2 = marks.Save(ctx, dir, FeedbackOptions{})
	_, err3 = retake.Save(ctx, filepath.Join(dir, "retake"), SaveOptions{})
	if !strings.Contains(fmt.Sprint(err1), "another student") || strings.Count(fmt.Sprint(err2, err3), "has changed since it was read") != 2 || !maps.Equal(snapshot(t, dir), before) {
		t.Errorf("saving gave %v; %v; %v", err1, err2, err3)
	}
}

func TestWaitingForAFolderCanBeInterrupted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	_, unlock, err := LockFolder(t.Context(), dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	q := drawQuiz(t, ownSheet(t, "double", doubling), Options{Papers: 1})
	if _, err := q.Save(ctx, dir, SaveOptions{Warn: func(string) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("saving in a locked folder gave %v", err)
	}
}
