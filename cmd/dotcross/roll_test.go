package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestRollStopsWhenInterrupted(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out, messages strings.Builder
	file := filepath.Join(t.TempDir(), "rolls.csv")
	code := run(ctx, []string{"roll", "50d6kh1", "--trials", "1e9", "-o", file}, console{out: &out, err: &messages})
	if _, err := os.Stat(file); code != exitFault || err == nil || out.Len() > 0 || !strings.Contains(messages.String(), "stopped after") {
		t.Errorf("exit %d, file: %v, output %q, messages %q", code, err, out.String(), messages.String())
	}
}

func TestRollProgressAppearsOnlyOnALongRun(t *testing.T) {
	t.Parallel()
	var screen strings.Builder
	p := rollProgress{screen: &screen, name: "3d6", trials: 200, showFrom: time.Now().Add(time.Hour)}
	p.show(10)
	p.clear()
	if screen.Len() > 0 {
		t.Errorf("a short run showed %q", screen.String())
	}
	p.showFrom = time.Time{}
	p.show(50)
	if got := screen.String(); !strings.Contains(got, "3d6") || !strings.Contains(got, "25%") {
		t.Errorf("a long run showed %q", got)
	}
}
