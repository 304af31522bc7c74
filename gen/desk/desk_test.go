package desk_test

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/desk"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
)

const markup = `<img src=x onerror="document.title='run'">`

func TestATeacherMarksAClass(t *testing.T) {
	c := newClass(t, gen.Options{Students: []gen.Student{{ID: "1", Name: markup}, {ID: "2", Name: "Student 2"}, {ID: "3", Name: "Student 3"}, {ID: "4", Name: "Student 4"}}})
	// Student 2 gets a box of each answer wrong, and Student 3 leaves those answers empty.
	c.sat.Plan = func(student int, b *question.Blank) sitting.Response {
		switch right := sitting.Right(b); {
		case b.Input() == question.Written || student == 1 || student == 4:
			return right
		case student == 2:
			wrong, _ := sitting.Wrong(b, right, rand.New(rand.NewPCG(1, 2)))
			return wrong
		}
		return sitting.Empty(b)
	}
	for student := 1; student <= 3; student++ {
		c.scan(student, stack.Found)
	}
	u := c.teacher()
	u.start("")
	u.ready("[data-box]")
	all := u.desk.Left().Boxes

	part(t, "an odd one out is kept through a restart, and the rest stay pending", func(t *testing.T) {
		u.keys("b-\\3/2\r")
		u.ready(`[data-key=b][data-odd][data-reading="-√3/2"]`)
		before := u.crops()
		u.Reload()
		u.ready("[data-box]")
		if after := u.crops(); !slices.Equal(after, before) {
			t.Errorf("a reload changed the screen from %v to %v", before, after)
		}
		u.start("")
		u.ready("[data-box]")
		if left := u.desk.Left().Boxes; left != all-1 {
			t.Errorf("%d of %d boxes are left, want all but one", left, all)
		}
		u.decide(u.undo) // the typing
		u.decide(u.undo) // the touch
		if left, news := u.desk.Left().Boxes, u.Text("#news"); left != all || !strings.HasPrefix(news, "Undone") {
			t.Errorf("after Undo %d of %d boxes are left, and the page says %q", left, all, news)
		}
		u.Reload()
		u.ready("[data-box]")
	})

	part(t, "Thai keys type numbers, and what is no number is left to be marked by eye", func(*testing.T) {
		for _, key := range [][2]string{{"KeyC", "แ"}, {"Minus", "ข"}, {"Digit2", "/"}, {"Slash", "ฝ"}} {
			u.raw(input.DispatchKeyEventParams{Code: key[0], Key: key[1]})
		}
		u.Until(`document.querySelector("[data-key=c]").dataset.reading === "-2/"`)
		u.keys("\r")
		u.ready(`[data-key=c][data-reading="?"]`)
		u.decide(u.undo)
		u.decide(u.undo)
		u.keys("d") // shows that the layout is Latin again
		u.ready("[data-key=d][data-odd]")
		u.decide(u.undo)
	})

	part(t, "a crop opens onto its page, where Enter confirms nothing", func(t *testing.T) {
		u.keys(";")
		u.Until(`document.querySelector("#viewer[open] .outline")`)
		shown := u.crops()[slices.IndexFunc(u.crops(), func(c crop) bool { return c.Key == "d" })]
		rect := c.truth[shown.Page].Boxes[tab.Eval[int](u.Tab, "Number("+shown.Index+")")].Rect
		at := tab.Eval[[2]float64](u.Tab, `(o => [o.offsetLeft, o.offsetTop].map((px) => px * 210 / o.parentElement.offsetWidth))(document.querySelector(".outline"))`)
		if dx, dy := at[0]-rect.X, at[1]-rect.Y; !(dx*dx+dy*dy < 1) {
			t.Errorf("the outline is at %v mm, and the box at %v", at, rect)
		}
		u.keys("\r" + kb.Escape)
		u.ready("[data-box]")
		if left := u.desk.Left().Boxes; left != all {
			t.Errorf("%d of %d boxes are left", left, all)
		}
	})

	part(t, "a doubled or held Enter confirms one screen", func(t *testing.T) {
		u.Resize(390, 844)
		u.Until(`document.querySelectorAll("[data-box]").length < 26`)
		u.ready("[data-box]")
		shown := len(u.crops())
		// The page sends these itself, so that a busy machine cannot part them.
		tab.Eval[bool](u.Tab, `[1, 2, 3].map(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })))[0]`)
		u.ready("[data-box]")
		u.raw(input.DispatchKeyEventParams{Key: "Enter", Code: "Enter", AutoRepeat: new(true)})
		u.ready("[data-box]")
		if left := u.desk.Left().Boxes; left != all-shown {
			t.Errorf("%d boxes were confirmed, and %d shown", all-left, shown)
		}
		u.decide(u.undo)
		u.Resize(1366, 650)
	})

	part(t, "a screen with a crop that did not load cannot be confirmed", func(t *testing.T) {
		u.fault.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
			lost := strings.HasSuffix(r.URL.Path, "/box/1")
			if lost {
				http.NotFound(w, r)
			}
			return lost
		}))
		u.Reload()
		u.Until(`document.querySelector("#news").textContent.includes("did not load")`)
		tab.Eval[bool](u.Tab, "new Promise((done) => setTimeout(done, 500))")
		u.keys("\r")
		u.fault.Store(nil)
		u.Reload()
		u.ready("[data-box]")
		if left := u.desk.Left().Boxes; left != all {
			t.Errorf("%d of %d boxes are left", left, all)
		}
	})

	part(t, "the marks are those of what was written", func(t *testing.T) {
		u.readBoxes()
		u.ready("[data-answer]")
		if who, model := u.Text(".work h2"), u.Text(".model-answer"); !strings.Contains(who, markup) || model != "So that a product can add." {
			t.Errorf("the answer of %q is beside %q", who, model)
		}
		u.keys("/")
		u.Type(markup)
		u.keys("\r")
		u.decide(func() { u.keys("2") })
		u.keys("a")
		u.ready("[data-comment][aria-pressed=true]")
		u.decide(func() { u.keys("0") })
		u.decide(u.undo)
		u.keys("3") // more than the question is worth
		u.decide(func() { u.raw(input.DispatchKeyEventParams{Key: "!", Code: "Digit1", Modifiers: shift}) })
		u.decide(func() { u.Click(`[data-give="0.5"]`) })
		u.ready("[data-finished] #command")
		var got [][2]float64
		for _, s := range c.scores()[:3] {
			got = append(got, [2]float64{s.Earned, s.Pending})
		}
		if want := [][2]float64{{6, 0}, {1.5, 0}, {0.5, 0}}; !slices.Equal(got, want) {
			t.Errorf("earned and pending: %v, want %v", got, want)
		}
		if title := tab.Eval[string](u.Tab, "document.title"); title != "Week <3> – Marking desk" {
			t.Errorf("the title is %q", title)
		}
	})

	part(t, "a finished screen can be corrected", func(t *testing.T) {
		u.decide(func() { u.Click("#tab-boxes") })
		u.decide(func() { u.choose("#only", 1) })
		if crops := u.crops(); slices.ContainsFunc(crops, func(shown crop) bool { return c.truth[shown.Page].Student != 1 }) {
			t.Errorf("with the first student chosen, the screen has %v", crops)
		}
		u.Click("[data-key=b]")
		u.Click("#reading")
		// A Japanese input method composes the keys of -99. Its own Enter only ends that.
		must(chromedp.Call(u.Chromedp(), input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ー９９", SelectionStart: 3, SelectionEnd: 3}))(t)
		u.raw(input.DispatchKeyEventParams{Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 229})
		u.Until(`document.activeElement.id === "reading"`)
		u.Type("ー９９")
		u.keys("\r")
		u.ready(`[data-reading="-99"]`)
		if s := c.scores()[0]; s.Earned >= 6 || s.Pending != 0 {
			t.Errorf("with a wrong box, the score is %+v", s)
		}
	})

	part(t, "a late paper is taken in, and nothing is cut off on a phone", func(t *testing.T) {
		c.scan(4, stack.Found)
		c.scan(4, stack.Unreadable)
		for _, language := range []string{"en", "ja", "th"} {
			u.Resize(390, 844)
			u.start(language)
			for _, step := range []string{"pages", "boxes", "answers", "done"} {
				u.decide(func() { u.Click("#tab-" + step) })
				if faults := chrome.Clipped(t, u.Chromedp(), chrome.Phone); len(faults) > 0 {
					t.Errorf("%s, %s: %q", language, step, faults)
				}
			}
		}
	})

	part(t, "the desk stops when it cannot save, and when dotcross is gone", func(t *testing.T) {
		u.start("")
		u.decide(func() { u.Click("#tab-boxes") })
		journal := filepath.Join(c.dir, "desk.jsonl")
		if err := errors.Join(os.Rename(journal, journal+".kept"), os.Mkdir(journal, 0o700)); err != nil {
			t.Fatal(err)
		}
		u.keys("a")
		u.Until(`document.querySelector("body[data-save=failed] #stop[open]")`)
		if says := u.Text("#stop"); !strings.Contains(says, "not saved: the last 1.") || !strings.Contains(says, "desk.jsonl") {
			t.Errorf("the page says %q", says)
		}
		if err := errors.Join(os.Remove(journal), os.Rename(journal+".kept", journal)); err != nil {
			t.Fatal(err)
		}
		u.Click("#retry")
		u.ready("[data-card]")
		u.server.Close()
		u.Until(`document.querySelector("#stop[open]")?.innerText.includes("dotcross has stopped")`)
	})
}

// part runs one part of a story, which ends at the first that fails.
func part(t *testing.T, name string, run func(t *testing.T)) {
	t.Helper()
	t.Log(name)
	if run(t); t.Failed() {
		t.FailNow()
	}
}

func TestATeacherSettlesThePagesOfVersions(t *testing.T) {
	c := newClass(t, gen.Options{Versions: 2})
	if _, err := desk.Open(t.Context(), c.dir, desk.Options{}); !errors.Is(err, desk.ErrNothingToMark) {
		t.Errorf("with no scans, Open gives %v", err)
	}
	stray := c.scan(2, stack.Foreign)
	c.scan(1, stack.Found)
	unknown := c.scan(2, stack.Unreadable)
	again := c.scan(1, stack.Found)
	u := c.teacher()
	u.start("")

	u.ready(`[data-card=unreadable][data-page="` + stray + `"]`)
	u.decide(func() { u.Click("#aside") })
	u.ready(`[data-card=unreadable][data-page="` + unknown + `"]`)
	u.choose("#paper", 1)
	u.Click("#assign")
	u.ready(".why #force")
	if why := u.Text(".why"); !strings.Contains(why, "another page") {
		t.Errorf("version B as version A is refused with %q", why)
	}
	u.choose("#paper", 2)
	u.decide(func() { u.Click("#assign") })
	u.decide(u.undo)
	c.truth[tab.Eval[string](u.Tab, `document.querySelector("[data-card=assigned]").dataset.page`)] = c.truth[unknown]
	u.decide(func() { u.Click("#next") })
	for _, who := range []string{"001 Student 1", "002 Student 2", "001"} {
		u.ready("[data-card=owner] #owner:focus")
		u.Type(who)
		u.decide(func() { u.keys("\r") })
	}
	u.ready("[data-card=repeated]")
	u.decide(func() { u.keys("1") })
	u.decide(u.undo)
	u.ready("[data-card=repeated]")
	u.decide(func() { u.keys("2") })
	u.ready("[data-box]")
	for _, shown := range u.crops() {
		if c.truth[shown.Page].Student == 1 && shown.Page != again {
			t.Fatalf("the scan that was not chosen is still marked: %v", shown)
		}
	}
	u.readBoxes()
	u.decide(func() { u.keys("=") })
	u.decide(func() { u.keys("1") })
	earned := map[string]float64{}
	for _, s := range c.scores() {
		earned[s.Student.ID+" "+s.Student.Name] = s.Earned
	}
	if len(earned) != 2 || earned["001 Student 1"]+earned["002 Student 2"] != 11 || u.desk.Left() != (desk.Left{}) {
		t.Errorf("earned %v, with %+v left", earned, u.desk.Left())
	}
}

func TestATeacherSetsAsideAnUnusedPaperAndAnyPage(t *testing.T) {
	c := newClass(t, gen.Options{Students: []gen.Student{{ID: "001", Name: "Student 1"}, {ID: "002", Name: "Student 2"}}})
	c.scan(1, stack.Found)
	c.sat.Plan = func(_ int, b *question.Blank) sitting.Response { return sitting.Empty(b) }
	c.scan(2, stack.Found)
	u := c.teacher()
	u.start("")
	u.ready(`[data-unused="002 Student 2"]`)
	u.decide(func() { u.Click("[data-unused]") })
	if scores := c.scores(); scores[0].Absent || !scores[1].Absent {
		t.Errorf("with the second paper set aside, the scores are %+v", scores)
	}
	u.decide(func() { u.keys("\r") })
	u.keys(";")
	u.Until(`document.querySelector("#viewer[open] .outline")`)
	u.Click("#viewer-aside")
	u.ready("main > .nothing")
	u.decide(u.undo)
	if scores := c.scores(); scores[0].Absent || !scores[1].Absent {
		t.Errorf("with the first paper put back, the scores are %+v", scores)
	}
}

func TestFractionsFitTheirHeadingsOnTheFirstScreen(t *testing.T) {
	c := classOf(t, "problems:\n  - rotate-2d\n", gen.Options{Students: []gen.Student{{ID: "1"}}})
	c.sat.Plan = func(_ int, b *question.Blank) sitting.Response { return sitting.Right(b) }
	c.scan(1, stack.Found)
	u := c.teacher()
	u.start("")
	u.ready(".value mfrac")
	u.Until(`document.fonts.status === "loaded"`)
	if over := tab.Eval[float64](u.Tab, `Math.max(...[...document.querySelectorAll(".value")].map((value) => value.offsetHeight - value.parentElement.clientHeight))`); over > 2 {
		t.Errorf("a value is %v px taller than its heading", over)
	}
}
