package library_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/author/source"
)

func TestRangesHoldTheirEndsAndSkipZero(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"pick(2, 4)":                 "2 3 4 4 4",
		"nonzero(-2, 2)":             "-2 -1 1 2 2",
		"nonzero(0, 2)":              "1 2 2 2 2",
		"nonzero(-3, 3, step=2)":     "-3 -1 1 3 3",
		"nonzero(-1, 1, step=0.5)":   "-1 -0.5 0.5 1 1",
		"pick(0, 50, step=15)":       "0 15 30 45 45",
		"pick([sqrt(2), vec(1, 2)])": "sqrt(2) (1, 2) (1, 2) (1, 2) (1, 2)",
	} {
		p, err := script.Compile("p.md", source.Text{Content: code, Line: 1}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for n := range scripttest.Nth(5) {
			run, _ := p.Run(n)
			got = append(got, run.Drawn...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s drew %v, want %s", code, got, want)
		}
	}
}
