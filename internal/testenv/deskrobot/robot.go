// Package deskrobot works the marking desk in Chromium with key and mouse events, as a teacher who never misreads.
// It knows what is written in each crop that the desk shows it, and nothing of the desk's own records.
package deskrobot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/testenv/simulated"
	"example.com/dotcross/internal/testenv/tab"
)

// A Robot sits at the desk of one quiz.
type Robot struct {
	*tab.Tab
	Tally Tally

	t     testing.TB
	dir   string
	stack simulated.Stack
	sides map[string]simulated.Side // by the id that scan gave
}

// A Tally counts a robot's work.
type Tally struct {
	Keys   int // Shift and Ctrl count too, each time
	Clicks int

	Screens, Boxes int
	Odd            int // boxes that it touched
	FirstSuggested int // of those, how many had their reading as the first suggestion,
	Typed          int // and how many had to be typed
	Answers        int
}

// New returns a robot at a laptop's screen. dir is the quiz's folder, into which the stack has been scanned.
func New(t testing.TB, dir string, stack simulated.Stack) *Robot {
	r := &Robot{Tab: tab.Chromium(t), t: t, dir: dir, stack: stack, sides: map[string]simulated.Side{}}
	r.Resize(1366, 768)
	return r
}

// Side returns what a scanned page is a picture of. It goes by the page's place in its file, so
// a page that scan gave to the wrong student leads to wrong marks.
func (r *Robot) Side(id string) simulated.Side {
	r.t.Helper()
	if _, known := r.sides[id]; !known {
		index, err := os.ReadFile(filepath.Join(r.dir, "scans", "pages.jsonl"))
		r.must(err)
		for line := range bytes.Lines(index) {
			var page struct {
				ID, File string
				InFile   int
			}
			r.must(json.Unmarshal(line, &page))
			r.sides[page.ID] = r.stack.Side(page.File, page.InFile)
		}
	}
	if r.sides[id].File == "" {
		r.t.Fatalf("the desk shows page %q, which is of no file of the stack", id)
	}
	return r.sides[id]
}

func (r *Robot) must(err error) {
	if r.t.Helper(); err != nil {
		r.t.Fatal(err)
	}
}

// Keystrokes returns how many keys type a text on a US keyboard, with Shift.
func Keystrokes(text string) (n int) {
	for _, c := range text {
		if n++; 'A' <= c && c <= 'Z' || strings.ContainsRune(`~!@#$%^&*()_+{}|:"<>?`, c) {
			n++
		}
	}
	return n
}

// Keys presses a key for each character. \r is Enter.
func (r *Robot) Keys(text string) {
	r.t.Helper()
	r.Tally.Keys += Keystrokes(text)
	for _, c := range text {
		r.press(c, 0)
	}
}

// press sends a key's text with its going down, as a keyboard does. chromedp.KeyEvent sends the text
// apart, so it would be typed even where the page has taken the key for a command.
func (r *Robot) press(c rune, modifiers kb.Modifier) {
	r.t.Helper()
	events := kb.Encode(c)
	down, up := *events[0], *events[len(events)-1]
	if down.Modifiers |= int64(modifiers); modifiers == 0 {
		down.Text = events[1].Text
	}
	for _, event := range []input.DispatchKeyEventParams{down, up} {
		_, err := chromedp.Call(r.Chromedp(), input.DispatchKeyEvent, event)
		r.must(err)
	}
}

// Click clicks an element.
func (r *Robot) Click(selector string) {
	r.t.Helper()
	r.Tally.Clicks++
	r.Tab.Click(selector)
}

// Undo presses Ctrl+Z, and waits for what the desk then shows.
func (r *Robot) Undo() {
	r.t.Helper()
	r.Tally.Keys += 2
	r.Next(func() { r.press('z', kb.ModifierCtrl) })
}

// Step waits until the desk is ready for a decision, and returns the step that it is at: pages, boxes, answers or done.
func (r *Robot) Step() string {
	r.t.Helper()
	r.Until(`"ready" in document.body.dataset`)
	return tab.Eval[string](r.Tab, "document.body.dataset.step")
}

// Next does something that makes the desk show another screen, answer or card, and waits for that.
func (r *Robot) Next(do func()) {
	r.t.Helper()
	view := tab.Eval[string](r.Tab, "document.body.dataset.view")
	do()
	r.Until(fmt.Sprintf(`document.body.dataset.view !== %q && "ready" in document.body.dataset`, view))
}

// Saved waits until the desk says that all is on the disk.
func (r *Robot) Saved() {
	r.t.Helper()
	r.Until(`document.body.dataset.save === "saved"`)
}

// A Crop is one box on the screen.
type Crop struct {
	Box, Key string
	Reading  string   // what confirming the screen would store
	Suggest  []string // in the order that Space goes through
	Page     string
	Index    int
}

// Crops returns the boxes on the screen.
func (r *Robot) Crops() []Crop {
	r.t.Helper()
	return tab.Eval[[]Crop](r.Tab, `[...document.querySelectorAll("[data-box]")].map(({dataset: d}) =>
		({...d, index: Number(d.index), suggest: JSON.parse(d.suggest ?? "[]")}))`)
}

// Written returns what is in a crop.
func (r *Robot) Written(c Crop) string {
	r.t.Helper()
	boxes := r.Side(c.Page).Boxes
	if c.Index >= len(boxes) {
		r.t.Fatalf("the desk shows box %d of page %s, which has %d", c.Index, c.Page, len(boxes))
	}
	return boxes[c.Index].Written
}

// Touch picks a crop out by its letter, or with the mouse if that would need Shift.
func (r *Robot) Touch(c Crop) {
	r.t.Helper()
	if Keystrokes(c.Key) == 1 {
		r.Keys(c.Key)
	} else {
		r.Click(fmt.Sprintf("[data-box=%q]", c.Box))
	}
}

// ReadScreen gives each odd one out its reading, by the suggestions unless typing is shorter, and confirms the screen.
func (r *Robot) ReadScreen() {
	r.t.Helper()
	typing := false
	for _, c := range r.Crops() {
		r.Tally.Boxes++
		written := r.Written(c)
		if written == c.Reading {
			continue
		}
		r.Tally.Odd++
		r.Touch(c)
		short, place := Shorthand(written), slices.Index(c.Suggest, written)
		switch typing = false; {
		case place == 0:
			r.Tally.FirstSuggested++
		case written == "":
			r.Keys("\b")
		case place > 0 && place <= Keystrokes(short):
			r.Keys(strings.Repeat(" ", place))
		case strings.Trim(short, `0123456789-/.,()+^%\ `) == "":
			r.Tally.Typed++
			r.Keys(strings.ReplaceAll(short, " ", ""))
			typing = true
		default:
			r.Tally.Typed++
			r.Keys("=" + written + "\r")
		}
	}
	if typing {
		r.Keys("\r") // which only ends the number
	}
	r.Tally.Screens++
	r.Next(func() { r.Keys("\r") })
}

// Shorthand returns a number as it is typed at the desk, where \ is a root sign: 2*sqrt(3) is 2\3.
func Shorthand(text string) string { return root.ReplaceAllString(text, `\$1`) }

var root = regexp.MustCompile(`\*?sqrt\((\d+)\)`)

// An Answer is one that the desk shows to be marked by eye.
type Answer struct {
	Question, Who, Page string
	Points              int
}

// Answer returns the answer on the screen.
func (r *Robot) Answer() Answer {
	r.t.Helper()
	return tab.Eval[Answer](r.Tab, `(({dataset: d}) => ({...d, points: Number(d.points)}))(document.querySelector("[data-answer]"))`)
}

// Mark gives the answer on the screen a whole mark below 10.
func (r *Robot) Mark(points int) {
	r.t.Helper()
	r.Tally.Answers++
	r.Next(func() { r.Keys(fmt.Sprint(points)) })
}
