package main

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var redraw = flag.Bool("redraw", false, "write the figures of docs/probability.md again")

// TestTheQuestionsInTheManual runs the line of each question that opens docs/probability.md, with seed 1. The
// lines that are quoted must be in its report, each bold number in those lines, and the figure must be its own.
func TestTheQuestionsInTheManual(t *testing.T) {
	t.Parallel()
	docs := filepath.Join("..", "..", "docs")
	page, err := os.ReadFile(filepath.Join(docs, "probability.md"))
	if err != nil {
		t.Fatal(err)
	}
	opening, _, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "\n## dotcross roll")
	questions := strings.Split(opening, "\n### ")[1:]
	if len(questions) != 5 {
		t.Fatalf("the page opens with %d questions", len(questions))
	}
	shape := regexp.MustCompile("(?s)```sh\ndotcross ([^\n]*) -o (\\S+)\n```.*```text\n(.*?)\n```.*\\]\\(probability/(\\S+)\\)")
	for _, question := range questions {
		m := shape.FindStringSubmatch(question)
		if m == nil || m[2] != m[4] {
			t.Fatalf("this lacks its line, its report or its figure:\n%s", question)
		}
		args, figure := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(m[1], -1), filepath.Join(docs, "probability", m[2])
		for i := range args {
			args[i] = strings.Trim(args[i], `"`)
		}
		drawn := filepath.Join(t.TempDir(), m[2])
		if *redraw {
			drawn = figure
		}
		var out, messages strings.Builder
		if code := run(t.Context(), append(args, "--seed", "1", "--lang", "en", "-o", drawn), console{out: &out, err: &messages}); code != exitOK {
			t.Fatalf("%s: %s", m[1], messages.String())
		}

		left := strings.Split(out.String(), "\n")
		for line := range strings.SplitSeq(m[3], "\n") {
			at := slices.Index(left, line)
			if at < 0 {
				t.Fatalf("%s does not print %q there:\n%s", m[1], line, out.String())
			}
			left = left[at+1:]
		}
		bold := regexp.MustCompile(`\*\*([\d.]+)( %)?\*\*`).FindAllStringSubmatch(question, -1)
		for _, b := range bold {
			_, decimals, _ := strings.Cut(b[1], ".")
			exact := regexp.MustCompile(`  (\d[\d.]*)` + strings.TrimSpace(b[2]) + ` +[(\d]`) // it has a sampled figure after it
			if !slices.ContainsFunc(exact.FindAllStringSubmatch(m[3], -1), func(found []string) bool {
				x, _ := strconv.ParseFloat(found[1], 64)
				return strconv.FormatFloat(x, 'f', len(decimals), 64) == b[1]
			}) {
				t.Errorf("%s: the answer %s is not in the report", m[1], b[0])
			}
		}
		if len(bold) == 0 {
			t.Errorf("%s has no answer in bold", m[1])
		}

		stored, _ := os.ReadFile(figure)
		if fresh, err := os.ReadFile(drawn); err != nil || !sameDrawing(string(stored), string(fresh)) {
			t.Errorf(`%s is out of date; run "make gallery" and look at it`, figure)
		}
	}
}

// sameDrawing compares two SVG files, allowing for processors that round the last digit differently.
func sameDrawing(a, b string) bool {
	number := regexp.MustCompile(`-?\d*\.?\d+`)
	return slices.Equal(number.Split(a, -1), number.Split(b, -1)) &&
		slices.EqualFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), func(x, y string) bool {
			u, _ := strconv.ParseFloat(x, 64)
			v, _ := strconv.ParseFloat(y, 64)
			return math.Abs(u-v) < 0.11
		})
}
