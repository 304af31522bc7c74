//go:build linux

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv/deskrobot"
	"example.com/dotcross/internal/testenv/simulated"
	"example.com/dotcross/internal/testenv/tab"
)

// BenchmarkPaper scans and marks a simulated class of 40 affine papers, with a tenth of its boxes wrong.
// The targets are at most 0.5 s a page, a memory-ratio near 1, and at most 2,500 keys and clicks.
// Each part runs once, so leave -count and -benchtime as they are.
// $DOTCROSS names a program to measure in place of a fresh build.
func BenchmarkPaper(b *testing.B) {
	c := paperClass{desk: newDesk(b), program: stressProgram(b)}
	c.run("quiz", "affine", "--seed", "7", "-n", "40", "--format", "pdf", "-o", "printed")
	stack := c.sit(40, "class.pdf")
	b.Run("scan", func(b *testing.B) {
		c := c.within(b)
		c.sit(8, "fifth.pdf")
		c.sit(8, "fifth.tif")
		c.scan("warm", "fifth.pdf", 40) // the first run of a program compiles its PDF reader
		small, large, oneBit := c.scan("small", "fifth.pdf", 40), c.scan("large", "class.pdf", 200), c.scan("one-bit", "fifth.tif", 40)
		c.watch("pdfunite", "class.pdf", "class.pdf", "class.pdf", "class.pdf", "class.pdf", "five-times.pdf")
		huge := c.scan("huge", "five-times.pdf", 200) // each page is read and stored five times, and counts once
		report(b, map[string]float64{
			"peak-MB-1000-pages": huge.peak, "memory-ratio-1000": huge.peak / small.peak, "1000-s/page": huge.wall.Seconds() / 1000,
			"s/page": large.wall.Seconds() / 200, "1-bit-s/page": oneBit.wall.Seconds() / 40,
			"peak-MB-40-pages": small.peak, "peak-MB-200-pages": large.peak, "memory-ratio": large.peak / small.peak,
		})
	})
	b.Run("desk", func(b *testing.B) {
		c := c.within(b)
		c.scan("class", "class.pdf", 200)
		report(b, c.mark("class", stack))
	})
}

type paperClass struct {
	desk
	program string
}

func (c paperClass) within(b *testing.B) paperClass {
	c.b = b
	return c
}

func (c paperClass) run(args ...string) outcome {
	return c.watch(append([]string{c.program}, args...)...)
}

func (c paperClass) sit(students int, file string) simulated.Stack {
	return simulated.Make(c.b, filepath.Join(c.dir, "printed"), c.dir, simulated.Order{Seed: 1, Students: students, Wrong: 0.1, Files: []string{file}})
}

// scan reads a file into a fresh copy of the quiz's folder. All its pages must be found.
func (c paperClass) scan(folder, file string, pages int) outcome {
	must(c.b, os.CopyFS(filepath.Join(c.dir, folder), os.DirFS(filepath.Join(c.dir, "printed"))))
	o := c.run("scan", folder, file, "--json")
	var read struct{ Found int }
	_, object, _ := strings.Cut(o.said, "{")
	must(c.b, json.NewDecoder(strings.NewReader("{"+object)).Decode(&read))
	if read.Found != pages {
		c.b.Fatalf("%d of the %d pages of %s were found", read.Found, pages, file)
	}
	return o
}

// mark has the robot work the desk to its end, and checks that the class gets the marks that it should.
func (c paperClass) mark(folder string, stack simulated.Stack) map[string]float64 {
	r := deskrobot.New(c.b, filepath.Join(c.dir, folder), stack)
	address, _ := deskrobot.Serve(c.b, c.command(c.b.Context(), c.program, "mark", folder, "--no-browser"))
	r.Open(address)
	r.Step()
	// The page counts what reaches it too. Shift comes with its key there, not as an event.
	tab.Eval[bool](r.Tab, `(globalThis.presses = 0, ["keydown", "mousedown"].forEach((kind) =>
		addEventListener(kind, (event) => presses += event.isTrusted * (1 + event.shiftKey), true)), true)`)
	for r.Step() == "pages" { // the papers are unnamed
		page := tab.Eval[string](r.Tab, `document.querySelector("[data-card=owner]").dataset.page`)
		r.Next(func() { r.Keys(fmt.Sprint(r.Side(page).Student, "\r")) })
	}
	forNames := r.Tally.Keys
	for r.Step() == "boxes" {
		r.ReadScreen()
	}
	for r.Step() == "answers" {
		r.Mark(r.Answer().Points)
	}
	r.Saved()
	t := r.Tally
	if arrived := tab.Eval[int](r.Tab, "presses"); arrived != t.Keys+t.Clicks {
		c.b.Fatalf("the robot counts %+v, and the page %d", t, arrived)
	}
	c.checkTotals(folder, stack)
	typing := keysToType(stack) + forNames
	return map[string]float64{
		"keys-and-clicks": float64(t.Keys + t.Clicks), "clicks": float64(t.Clicks), "keys-for-names": float64(forNames),
		"keys-to-type": float64(typing), "keys-ratio": float64(t.Keys+t.Clicks) / float64(typing),
		"screens": float64(t.Screens), "boxes": float64(t.Boxes), "odd": float64(t.Odd), "first-suggested": float64(t.FirstSuggested), "typed": float64(t.Typed),
	}
}

func (c paperClass) checkTotals(folder string, stack simulated.Stack) {
	want := map[int]int{}
	for _, a := range stack.Answers {
		if a.Kind == "right" {
			want[a.Student] += a.Points
		}
	}
	c.run("grade", folder)
	marks, err := os.ReadFile(filepath.Join(c.dir, folder, "marks.csv"))
	must(c.b, err)
	for student, total := range want {
		if row := strings.Split(string(marks), "\n")[student]; !strings.Contains(row, fmt.Sprintf(",%d,40,0,marked,", total)) {
			c.b.Fatalf("student %d should have %d: %s", student, total, row)
		}
	}
}

// keysToType counts the fewest keys that put the class into the answer sheet: each box's text, with
// one key for a root, and one key after it for a space or the next cell. A written answer's mark is one digit.
func keysToType(stack simulated.Stack) (keys int) {
	for _, a := range stack.Answers {
		switch {
		case a.ByEye:
			keys += 2
		case a.Kind == "empty":
			keys++
		default:
			for _, text := range a.Texts {
				keys += deskrobot.Keystrokes(deskrobot.Shorthand(text)) + 1
			}
		}
	}
	return keys
}
