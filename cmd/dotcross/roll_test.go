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

func TestVaryTakesWhatPeopleType(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"p=1..5":             "1 2 3 4 5",
		"ｐ＝１。。３":             "1 2 3",
		"p = ๑ ถึง ๓":        "1 2 3",
		"p=1〜3":              "1 2 3",
		"p=1-3,10、2":         "1 2 3 10",
		"p=3...1":            "3 2 1",
		"p=-1..1":            "-1 0 1",
		"p=-3--2":            "-3 -2",
		"p=1%..3%":           "1% 2% 3%",
		"p=1..2%:0.5":        "1% 1.5% 2%",
		"p=0.1..0.3":         "0.1 0.2 0.3",
		"p=0..10 step 4":     "0 4 8",
		"p=0..1,step=0.5":    "0 0.5 1",
		"p=1/512,1/4096":     "1/512 1/4096",
		"p=0..1:1/3":         "0 1/3 2/3 1",
		"p":                  "is not a name and its values",
		"2+p=1":              "is not a name and its values",
		"p=":                 "is not a value or a range",
		"p=1..5..2":          "is not a value or a range",
		"p=1/0":              "is not a value or a range",
		"p=1..5:0":           "never gets to the end",
		"p=1..5:-1":          "never gets to the end",
		"p=1..5:1%":          "its ends have none",
		"p=1,2%":             "only some of the values",
		"p=500,1,000":        "write 1000 and not 1,000",
		"p=1/4..1/2":         "no step",
		"p=100..1000":        "more than 250 values; give a larger step, as in 100..1000:10",
		"p=1..200,301..400":  "more than 250 values",
		"p=1..9999999999999": "more than 250 values",
	} {
		var s sweep
		if err := s.UnmarshalText([]byte(typed)); err != nil {
			if !strings.Contains(err.Error(), want) || !strings.ContainsAny(want, "aeiou") {
				t.Errorf("%s: %v, want %s", typed, err, want)
			}
			continue
		}
		var labels []string
		for i := range s.values {
			labels = append(labels, s.label(i))
		}
		if got := strings.Join(labels, " "); got != want || s.name != "p" {
			t.Errorf("%s gives %s = %s, want %s", typed, s.name, got, want)
		}
	}
}

func TestDisplayWidthIsThatOfATerminal(t *testing.T) {
	t.Parallel()
	// As wcswidth of the C library counts them.
	for text, want := range map[string]int{"mean": 4, "標準偏差": 8, "1 ～ 5": 6, "ﾀﾞﾒｰｼﾞ": 6, "ค่าเฉลี่ย": 6, "จำนวนครั้ง": 8, "ต่ำสุด": 4} {
		if got := displayWidth(text); got != want {
			t.Errorf("%s is %d wide, want %d", text, got, want)
		}
	}
}
