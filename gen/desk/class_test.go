package desk_test

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/desk"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
)

// Each paper has a problem with boxes, and a written question.
const sheet = `title: Week <3>
problems:
  - {id: move-2d, points: 4, room: 0}
  - {ask: "Why a last coordinate of 1?", model: So that a product can add., points: 2}
`

// A class is a quiz that has been printed and filled in.
type class struct {
	t     *testing.T
	dir   string
	sat   *sitting.Sitting
	truth map[string]sitting.Page // by the id of each scan
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newClass(t *testing.T, o gen.Options) *class {
	t.Helper()
	return classOf(t, sheet, o)
}

func classOf(t *testing.T, sheet string, o gen.Options) *class {
	t.Helper()
	chrome.Need(t)
	file, dir := filepath.Join(t.TempDir(), "sheet.yaml"), t.TempDir()
	if err := os.WriteFile(file, []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	o.Seed = "desk"
	quiz := must(gen.NewQuiz(t.Context(), must(gen.LoadSheet(file))(t), o))(t)
	must(quiz.Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.PDF}}))(t)
	return &class{t, dir, must(sitting.Open(dir))(t), map[string]sitting.Page{}}
}

// scan puts a student's pages in the stack as a perfect scanner would, and returns the id of the first.
func (c *class) scan(student int, status stack.Status) (id string) {
	t := c.t
	t.Helper()
	scans := must(stack.Open(c.dir))(t)
	file := fmt.Sprintf("<i>%d.pdf", len(scans.Pages))
	for i, filled := range must(c.sat.Fill(student))(t) {
		page := stack.Page{File: file, InFile: i + 1, Status: status}
		var crops []stack.Crop
		if status == stack.Found {
			page.Tag, page.Name = filled.Tag, c.sat.Printing.Papers[(student-1)%len(c.sat.Printing.Papers)].Pages[i].Name
			for _, box := range filled.Boxes {
				page.Boxes = append(page.Boxes, box.Rect)
				crops = append(crops, stack.Crop{Shown: stack.Cut(filled.Gray, box.Rect, stack.ShownMargin), Ink: inside(filled.Gray, box)})
			}
		}
		page = must(scans.Add(page, must(stack.Encode(filled.Gray, crops))(t)))(t)
		if c.truth[page.ID] = filled; i == 0 {
			id = page.ID
		}
	}
	return id
}

// inside cuts a box out within its printed border.
func inside(picture *image.Gray, box sitting.Box) *image.Gray {
	if box.Input == question.Written && box.Written == "" { // scan would take its ruled lines away
		picture = &image.Gray{}
	}
	return stack.Cut(picture, box.Rect, -0.6)
}

func (c *class) scores() []gen.Score {
	c.t.Helper()
	return must(gen.Grade(c.t.Context(), c.dir, ""))(c.t).Scores()
}

// A teacher works a desk in a browser.
type teacher struct {
	*tab.Tab
	t      *testing.T
	class  *class
	desk   *desk.Desk
	server *httptest.Server
	// fault, if set, may answer a request in the desk's place.
	fault atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func (c *class) teacher() *teacher {
	u := &teacher{Tab: tab.Chromium(c.t), t: c.t, class: c}
	u.Resize(1366, 650)
	return u
}

// start runs a new desk, as dotcross mark does, and opens it.
func (u *teacher) start(language string) {
	u.t.Helper()
	d := must(desk.Open(u.t.Context(), u.class.dir, desk.Options{Language: language}))(u.t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := u.fault.Load(); fault == nil || !(*fault)(w, r) {
			d.ServeHTTP(w, r)
		}
	}))
	u.t.Cleanup(server.Close)
	u.desk, u.server = d, server
	u.Open(server.URL + d.Path())
}

// ready waits until everything is saved, and something that matches the selector can be decided.
func (u *teacher) ready(selector string) {
	u.t.Helper()
	u.Until("document.querySelector(" + strconv.Quote("body[data-ready][data-save=saved] "+selector) + ")")
}

// keys presses the key of each character.
func (u *teacher) keys(text string) {
	u.t.Helper()
	must(chromedp.Run(u.Chromedp(), chromedp.KeyEvent(text)))(u.t)
}

// The modifiers of a key, as the DevTools protocol numbers them.
const (
	control = 2
	shift   = 8
)

// raw presses a key that a US keyboard's characters cannot stand for.
func (u *teacher) raw(key input.DispatchKeyEventParams) {
	u.t.Helper()
	for _, key.Type = range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		must(chromedp.Call(u.Chromedp(), input.DispatchKeyEvent, key))(u.t)
	}
}

func (u *teacher) undo() {
	u.raw(input.DispatchKeyEventParams{Key: "z", Code: "KeyZ", Modifiers: control})
}

// decide does something that leads to another view, and waits for that.
func (u *teacher) decide(action func()) {
	u.t.Helper()
	u.ready("*")
	view := tab.Eval[string](u.Tab, "document.body.dataset.view")
	action()
	u.Until("document.body.dataset.view !== " + strconv.Quote(view))
	u.ready("*")
}

// choose picks an option of a menu, from 0.
func (u *teacher) choose(selector string, option int) {
	tab.Eval[bool](u.Tab, fmt.Sprintf(`(menu => (menu.selectedIndex = %d, menu.dispatchEvent(new Event("change"))))(document.querySelector(%q))`, option, selector))
}

func (u *teacher) step() string { return tab.Eval[string](u.Tab, "document.body.dataset.step") }

// A crop is the data attributes of one on the screen.
type crop struct{ Box, Page, Index, Key, Reading string }

func (u *teacher) crops() []crop {
	return tab.Eval[[]crop](u.Tab, `[...document.querySelectorAll("[data-box]")].map((crop) => ({ ...crop.dataset }))`)
}

// written returns what the student wrote in a crop's box.
func (u *teacher) written(c crop) string {
	return u.class.truth[c.Page].Boxes[must(strconv.Atoi(c.Index))(u.t)].Written
}

// readBoxes types what is written in each odd one out, and confirms each screen.
func (u *teacher) readBoxes() {
	u.t.Helper()
	for u.ready("*"); u.step() == "boxes"; {
		for _, c := range u.crops() {
			switch written := u.written(c); written {
			case c.Reading:
			case "":
				u.keys(c.Key + "\b")
			default:
				u.keys(c.Key + written + "\r")
			}
		}
		u.decide(func() { u.keys("\r") })
	}
}
