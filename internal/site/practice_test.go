package site

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/testenv/tab"
)

// practiceSite returns the files of a site with one sheet, of two problems of its own and four of the bank.
func practiceSite(t *testing.T) fstest.MapFS {
	t.Helper()
	sheet, err := gen.LoadSheet("testdata/practice/week.yaml")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	s := Site{Languages: []string{"en", "ja"}, Practice: gen.Drill{Sheets: []*gen.Sheet{sheet}, Variants: 5}, Marker: wasmtest.Build(t, wasm.Marker)}
	if _, err := s.Write(t.Context(), func(name string, data []byte) error {
		files[name] = &fstest.MapFile{Data: data}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

// A practiser is a student at the practice page, on a phone.
type practiser struct {
	*tab.Tab
	t *testing.T
}

const (
	firstBox  = `#question [data-box="0"]`
	secondBox = `#question [data-box="1"]`
)

func newPractiser(t *testing.T, browser *tab.Tab, address string) practiser {
	browser.Resize(390, 844)
	browser.Open(address)
	return practiser{browser, t}
}

// sees waits until an element is on show with a text in it.
func (p practiser) sees(selector, text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("(shown => shown.checkVisibility() && shown.innerText.includes(%q))(document.querySelector(%q))", text, selector))
}

func (p practiser) holds(condition string) {
	p.t.Helper()
	if !tab.Eval[bool](p.Tab, "!!("+condition+")") {
		p.t.Errorf("it is not so that %s", condition)
	}
}

// potions returns the number that the first problem gives, once it is on show.
func (p practiser) potions() string {
	p.t.Helper()
	p.sees("#question", "")
	return regexp.MustCompile(`\d`).FindString(p.Text("#question"))
}

// answer types into the first problem's boxes, with Enter after each.
func (p practiser) answer(x, y string) {
	p.t.Helper()
	p.Fill(secondBox, y)
	p.Fill(firstBox, x)
	p.Press(tab.Enter)
	p.Press(tab.Enter)
}

func (p practiser) answerRightly() {
	p.t.Helper()
	n := p.potions()
	p.answer("-"+n+"/3", n+"sqrt(2)")
}

func (p practiser) newNumbers() {
	p.t.Helper()
	before := p.potions()
	p.Click("#new-numbers")
	p.Until(`document.activeElement.id == "title" && document.querySelector("#solution").hidden`)
	if p.potions() == before {
		p.t.Errorf("there are still %s potions", before)
	}
	p.holds(`document.querySelector("#question input").value == "" && document.querySelector("#feedback").innerText == ""`)
}

func (p practiser) goOn(titles ...string) {
	p.t.Helper()
	for _, title := range titles {
		p.Click("#next")
		p.sees("#title", title)
	}
}

func TestAStudentPractisesOnAPhone(t *testing.T) {
	t.Parallel()
	files := practiceSite(t)
	tab.Each(t, func(t *testing.T, browser *tab.Tab) {
		host := tab.Serve(t, files)
		p := newPractiser(t, browser, host.URL+"en/index.html")
		p.Click(`.site-sections a[href$="practice.html"]`)
		p.sees("#title", "The potion")
		p.sees("#choose", "Week <b>3</b>")
		p.sees("#preamble", "No calculators.")
		n := p.potions()

		// What is unfinished, unreadable or rounded is not wrong.
		p.Fill(firstBox, "-"+n+"/3")
		p.Click("#check")
		p.sees("#feedback", "Some boxes are empty")
		if sent := host.Transferred(); sent > 3_000_000 {
			t.Errorf("the first answer took %d bytes, and may take 3 MB", sent)
		}
		p.answer("<img src=x onerror=alert(1)>", "1")
		p.sees("#feedback", "This cannot be read")
		p.holds(`!document.querySelector("main img")`)
		p.answer(fmt.Sprintf("-%.2f", float64(n[0]-'0')/3), n+"sqrt(2)")
		p.sees("#feedback", "that looks rounded")
		p.sees("#standing", "Not tried yet")

		// A wrong answer is named, and all of it outlasts a reload and a change of language.
		p.answer(n+"/3", n+"sqrt(2)")
		p.sees("#feedback", "You dropped the minus sign.")
		p.holds(`document.querySelector("#solution").hidden`)
		p.Reload()
		p.sees("#feedback", "You dropped the minus sign.")
		for _, in := range [][2]string{{"ja", "マイナスを忘れています。"}, {"en", "You dropped the minus sign."}} {
			p.Click(".site-languages summary")
			p.Click(`.site-languages [lang="` + in[0] + `"]`)
			p.sees("#feedback", in[1])
			p.holds(fmt.Sprintf("document.querySelector(%q).value == '%s/3'", firstBox, n))
		}

		// The right one, by the keys on the screen.
		p.Fill(firstBox, "")
		p.Click(`[data-key="−"]`)
		p.Type(n)
		p.Click(`[data-key="/"]`)
		p.Type("3")
		p.Fill(secondBox, n)
		p.Click(`[data-key="√"]`)
		p.Type("2")
		p.holds(fmt.Sprintf(`document.querySelector(%q).textContent == "2"`, secondBox+" + .reading msqrt"))
		p.Click("#check")
		p.sees("#feedback", "All correct now.")
		p.sees("#solution", "Start from "+n+" potions.")
		p.sees("#standing", "To try again")

		// It comes back after three others, and Back loses nothing.
		p.goOn("Explain")
		const markup = `</textarea><img src=x onerror=alert(1)> & "roots"`
		p.Fill("#question textarea", markup)
		p.goOn("The hero dashes")
		tab.Eval[bool](p.Tab, "history.back(), true")
		p.sees("#title", "Explain")
		p.holds(fmt.Sprintf(`document.querySelector("textarea").value == %q && !document.querySelector("main img")`, markup))
		p.Click("#check")
		p.sees("#feedback", "It saves a square root.")
		p.Click("#feedback .same")
		p.sees("#standing", "Mastered")
		p.goOn("The hero dashes", "The slime swells", "The potion")
		p.sees("#notice", "You missed this one before.")
		if p.potions() == n {
			t.Errorf("it came back with the same %s potions", n)
		}
		p.answerRightly()
		p.sees("#standing", "Right once")
		p.newNumbers()
		p.answerRightly()
		p.sees("#feedback", "You have mastered this problem.")
		p.sees("#choose", "2 of 6 mastered")
		p.goOn("The turret turns")

		// It is the first thing on a later visit. An answer after the solution is not a clean one.
		tab.Eval[bool](p.Tab, "sessionStorage.clear(), true")
		p.Open(host.URL + "en/practice.html")
		p.sees("#title", "The potion")
		p.Click("#show-solution")
		p.sees("#solution", "Start from")
		p.answerRightly()
		p.sees("#feedback", "All correct now.")
		p.sees("#choose", "1 of 6 mastered")

		// Another problem is picked; then the next student erases this site's practice, and nothing else.
		p.Click("#choose")
		p.Click(`#groups a[href$="problem=move-3d"]`)
		p.sees("#convention", "DirectX")
		p.holds(`location.hash == "#sheet=week&problem=move-3d"`)
		tab.Eval[bool](p.Tab, `localStorage["dotcross.practice /other/ progress"] = "kept", window.confirm = () => true, true`)
		p.Click("#choose")
		p.Click("#reset")
		p.sees("#notice", "erased")
		p.sees("#choose", "0 of 6 mastered")
		p.holds(`localStorage["dotcross.practice /other/ progress"] == "kept" && !JSON.stringify(localStorage).includes("roots")`)
		if missed := host.Missed(); len(missed) > 0 {
			t.Errorf("these were not found: %v", missed)
		}
	})
}

// A patchyFS lacks the files whose names end in what is set.
type patchyFS struct {
	files   fs.FS
	lacking atomic.Pointer[string]
}

func (f *patchyFS) Open(name string) (fs.File, error) {
	if end := f.lacking.Load(); end != nil && strings.HasSuffix(name, *end) {
		return nil, fs.ErrNotExist
	}
	return f.files.Open(name)
}

func TestPracticeSurvivesFailedFetchesAndBadStorage(t *testing.T) {
	t.Parallel()
	files := practiceSite(t)
	refusal := `<head><script>for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })</script>`
	files["en/refused.html"] = &fstest.MapFile{Data: []byte(strings.Replace(string(files["en/practice.html"].Data), "<head>", refusal, 1))}
	tab.Each(t, func(t *testing.T, browser *tab.Tab) {
		patchy := &patchyFS{files: files}
		patchy.lacking.Store(new("mastery.js"))
		host := tab.Serve(t, patchy)
		p := newPractiser(t, browser, host.URL+"en/practice.html#problem=gone")
		for _, next := range []string{"catalogue/en.bin", "marker.bin"} {
			p.sees("#loading", "could not be loaded")
			patchy.lacking.Store(&next)
			tab.Eval[bool](p.Tab, `window.failed = true`)
			p.Click("#loading button")
			p.Until(`!window.failed || document.querySelector("#loading").hidden`)
		}
		p.sees("#notice", "not on this site")
		p.sees("#loading-marker", "cannot be checked yet")
		p.answerRightly()
		patchy.lacking.Store(nil)
		p.Click("#loading-marker button")
		p.sees("#feedback", "All correct!")

		for _, rubbish := range []string{`{"problems": [[`, `{"problems": [1], "answers": 2}`} {
			tab.Eval[bool](p.Tab, fmt.Sprintf("Object.keys(localStorage).forEach(key => localStorage[key] = %q), true", rubbish))
			p.Reload()
			p.sees("#standing", "Not tried yet")
			p.answerRightly()
			p.sees("#standing", "Right once")
		}

		p.Open(host.URL + "en/refused.html")
		p.sees("#saved", "does not let the page save")
		p.answerRightly()
		p.sees("#standing", "Right once")
		p.newNumbers()
		p.answerRightly()
		p.sees("#standing", "Mastered")
	})
}
