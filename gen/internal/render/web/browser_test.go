package web_test

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func withReader(t *testing.T, o gen.WebOptions) gen.WebOptions {
	t.Helper()
	built := wasmtest.Build(t, wasm.Reader)
	o.Reader = func(context.Context) (gen.WebReader, error) {
		return gen.WebReader{Gzipped: built.Gzipped, Support: built.Support}, nil
	}
	return o
}

// setHomework writes the pages of a sheet, and returns their files.
func setHomework(t *testing.T, sheetName string, o gen.Options, web gen.WebOptions) []string {
	t.Helper()
	sheet, err := gen.LoadSheet(sheetName)
	check(t, err)
	o.Seed = "7"
	q, err := gen.NewQuiz(t.Context(), sheet, o)
	check(t, err)
	dir := t.TempDir()
	_, err = q.Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.Web}, Web: web})
	check(t, err)
	pages, err := filepath.Glob(filepath.Join(dir, "web", strings.Repeat("?", 16)+".html"))
	check(t, err)
	return pages
}

// mockForm stands for the school's form, and passes on what each visit has prefilled.
func mockForm(t *testing.T) (handInURL string, prefilled <-chan string) {
	visits := make(chan string, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/form" {
			if r.Referer() != "" {
				t.Errorf("the form was told the page's address, %s", r.Referer())
			}
			visits <- r.URL.Query().Get("entry.1")
		}
		fmt.Fprintln(w, "The form.")
	}))
	t.Cleanup(server.Close)
	return server.URL + "/form?usp=pp_url&entry.1=%7Banswers%7D", visits
}

// decode reads a hand-in by its description, with no code of the page's or of grade's.
func decode(t *testing.T, line, file string) map[string][]string {
	t.Helper()
	parts := strings.Split(line, ".")
	if len(parts) != 4 || parts[0] != "dotcross1" || parts[1]+".html" != filepath.Base(file) ||
		parts[3] != fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(parts[:3], ".")))) {
		t.Fatalf("%q is not a hand-in of %s", line, file)
	}
	packed, err := base64.RawURLEncoding.DecodeString(parts[2])
	check(t, err)
	var body struct {
		At      time.Time
		Answers map[string][]string
	}
	check(t, json.NewDecoder(flate.NewReader(bytes.NewReader(packed))).Decode(&body))
	if body.At.IsZero() {
		t.Error("the hand-in has no time")
	}
	return body.Answers
}

// box selects a box of testdata/every.md.
func box(name string, n int) string {
	return fmt.Sprintf(`[data-blank="every/%s"][data-box="%d"]`, name, n)
}

func find(selector string) string { return "document.querySelector(" + strconv.Quote(selector) + ")" }

func key(character string) string { return `.form-keys [data-key="` + character + `"]` }

// A student uses a page in a tab.
type student struct {
	*tab.Tab
	t *testing.T
}

// open waits for the reader too.
func (s student) open(address string) {
	s.t.Helper()
	s.Open(address)
	s.Until(find("#unchecked") + ".hidden")
}

func (s student) reload() {
	s.t.Helper()
	s.Reload()
	s.Until(find("#unchecked") + ".hidden")
}

func (s student) sees(selector, text string) {
	s.t.Helper()
	s.Until(find(selector) + ".checkVisibility() && " + find(selector) + ".innerText.includes(" + strconv.Quote(text) + ")")
}

func (s student) finds(expression, want string) {
	s.t.Helper()
	if got := tab.Eval[string](s.Tab, "String("+expression+")"); got != want {
		s.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func (s student) isIn(selector string) {
	s.t.Helper()
	s.finds("document.activeElement.matches("+strconv.Quote(selector)+")", "true")
}

// paste puts text in a box at once.
func (s student) paste(selector, text string) {
	s.t.Helper()
	tab.Eval[bool](s.Tab, fmt.Sprintf(`Object.assign(%s, {value: %q}).dispatchEvent(new InputEvent("input", {bubbles: true}))`, find(selector), text))
}

func (s student) download() string {
	s.t.Helper()
	s.Click("#download")
	name, data := s.Download()
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	if code := strings.TrimPrefix(s.Text(".code"), "Code "); name != "dotcross-"+code+".txt" || len(lines) != 2 || !strings.Contains(lines[0], code) {
		s.t.Fatalf("the file %s holds %q", name, data)
	}
	return lines[1]
}

const markup = `<img src=x onerror="document.title='ran'"></textarea> 理由 เหตุผล`

// answer fills in most of the page, and returns what it typed.
func (s student) answer() map[string][]string {
	s.t.Helper()
	s.Click(box("t", 0))
	s.Type("32")
	tab.Eval[any](s.Tab, "document.activeElement.setSelectionRange(1, 1)")
	s.Click(key("/"))
	tab.Eval[any](s.Tab, "document.activeElement.setSelectionRange(0, 0)")
	s.Click(key("−"))
	s.Click(key("√"))
	s.isIn(box("t", 0))
	s.finds(find(box("t", 0)+" + .reading math")+".innerHTML", "<mo>−</mo><mfrac><mrow><msqrt><mn>3</mn></msqrt></mrow><mn>2</mn></mfrac>")

	s.Press(tab.Enter)
	s.isIn(box("P", 0))
	s.Type("1/2√3")
	s.sees(".form-keys p", "1/(2√3) or (1/2)√3")
	s.Click(".form-keys .next")
	s.Type("<b>1")
	s.sees(box("P", 0)+" + .reading", "unclear")

	s.Fill(box("M", 15), "sqrt(3/2)")
	s.finds(find(box("M", 15)+" + .reading msqrt")+".textContent", "6")
	s.Press(tab.Enter)
	s.isIn(box("seen", 0))
	s.Click(box("seen", 0) + `[value="B"]`)
	s.Press(tab.Enter)
	for _, text := range []string{"５", "6", "0.5"} {
		s.Type(text)
		s.Press(tab.Enter)
	}
	s.isIn("select" + box("steps", 3))
	s.paste(box("steps", 3), "miss")
	s.Fill(box("path", 0), "(0,0)(1,2)")
	s.sees(box("path", 0)+" + .reading", "(0, 0), (1, 2)")
	s.Fill(box("why", 0), markup)
	return map[string][]string{
		"every/t": {"−√3/2"}, "every/P": {"1/2√3", "<b>1"}, "every/M": append(make([]string, 15), "sqrt(3/2)"), "every/seen": {"B"},
		"every/steps": {"５", "6", "0.5", "miss"}, "every/path": {"(0,0)(1,2)"}, "every/why": {markup},
	}
}

func TestAStudentAnswersAndHandsIn(t *testing.T) {
	handInURL, prefilled := mockForm(t)
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 2}, withReader(t, gen.WebOptions{HandInURL: &handInURL}))
	host := tab.Serve(t, os.DirFS(filepath.Dir(pages[0])))
	lone := filepath.Join(t.TempDir(), "宿題 (1).html")
	data, err := os.ReadFile(pages[0])
	check(t, err)
	check(t, os.WriteFile(lone, data, 0o600))

	for name, address := range map[string]string{"hosted": host.URL + filepath.Base(pages[0]), "lone": browser.FileURL(lone)} {
		t.Run(name, func(t *testing.T) {
			tab.Each(t, func(t *testing.T, b *tab.Tab) {
				s := student{b, t}
				s.Resize(390, 700)
				s.open(address)
				s.sees("#saving", "Saves on this device")
				want := s.answer()
				s.sees("#saving", "Saved")

				s.reload()
				s.sees("#unreadable", "Boxes that cannot be read: 2")
				s.sees("#empty", "Empty boxes: 15")
				s.sees("#progress", "11 / 26")
				s.finds(`[document.title === "ran", document.querySelectorAll("img, b").length]`, "false,0")
				s.sees("#empty a", "Problem 1 (2) M")
				s.Click("#unreadable a")
				s.isIn(box("P", 0))
				s.Click("#empty a")
				s.isIn(box("M", 0))

				handedIn := func(how, line string) {
					t.Helper()
					if got := decode(t, line, pages[0]); !reflect.DeepEqual(got, want) {
						t.Errorf("handed in %s: %q, want %q", how, got, want)
					}
				}
				handedIn("as a file", s.download())
				s.Fill(box("P", 1), "7")
				want["every/P"][1] = "7"
				s.reload()
				s.sees("#handed-in", "have changed since")

				tab.Eval[any](b, `addEventListener("copy", ({target: e}) => { window.copied = e.value.slice(e.selectionStart, e.selectionEnd) })`)
				s.Click("#copy")
				s.sees("#handed-in", "Copied")
				handedIn("as a line", tab.Eval[string](b, "window.copied"))

				s.sees("#form-note", "until you press Submit")
				s.Click("#open-form")
				s.sees("#handed-in", "Press Submit there")
				handedIn("with one tap", <-prefilled)
			})
		})
	}
	for _, r := range host.Requests() {
		if filepath.Base(r.Path) != filepath.Base(pages[0]) {
			t.Errorf("the page asked for %s", r.Path)
		}
	}
}

func TestWorkMovesToAnotherDeviceAndIsErased(t *testing.T) {
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 2}, withReader(t, gen.WebOptions{}))
	host := tab.Serve(t, os.DirFS(filepath.Dir(pages[0])))
	tab.Each(t, func(t *testing.T, b *tab.Tab) {
		s := student{b, t}
		s.Resize(390, 700)
		s.open(host.URL + filepath.Base(pages[0]))
		s.Fill(box("t", 0), "1/3")
		s.Fill(box("why", 0), markup)
		line := s.download()
		load := func(text, says string) {
			t.Helper()
			s.paste("#load-line", text)
			s.Click("#load")
			s.sees("#loaded", says)
		}

		s.open(host.URL + filepath.Base(pages[1]))
		s.sees("#progress", "0 / 26")
		s.Click("#loading summary")
		load(line, "another paper")

		s.open(browser.FileURL(pages[0])) // which has storage of its own
		s.Fill(box("P", 0), "9")
		s.Click("#loading summary")
		load("hello", "holds no answers")
		load(line[:40]+line[41:], "cut short or changed")
		s.sees("#progress", "1 / 26")
		load("Here it is:\n"+line[:50]+"\r\n"+line[50:], "loaded")
		typed := "[" + find(box("t", 0)) + ", " + find(box("P", 0)) + ", " + find(box("why", 0)) + "].map(e => e.value)"
		s.finds(typed, "1/3,,"+markup)
		s.Click("#undo-load")
		s.finds(typed, ",9,")
		tab.Eval[bool](b, fmt.Sprintf(`(chosen => (chosen.items.add(new File([%q], "a.txt")), Object.assign(%s, {files: chosen.files}).dispatchEvent(new Event("change"))))(new DataTransfer())`, line, find("#load-file")))
		s.sees("#loaded", "loaded")
		s.reload()
		s.sees("#progress", "2 / 26")

		s.Click("#clearing summary")
		s.Click("#clear")
		s.sees("#handed-in", "erased")
		s.finds("localStorage.length", "0")
		s.finds(typed, ",,")
		if got := decode(t, s.download(), pages[0]); got["every/why"][0] != "" {
			t.Errorf("the hand-in still has %q", got)
		}
	})
}

func TestTheButtonsStayPutAsTheReaderStarts(t *testing.T) {
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 1}, withReader(t, gen.WebOptions{}))
	data, err := os.ReadFile(pages[0])
	check(t, err)
	const holdBack = `<head><script>{
		const held = new Promise(resolve => { window.release = resolve }), instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = (...given) => held.then(() => instantiate(...given));
	}</script>`
	check(t, os.WriteFile(pages[0], bytes.Replace(data, []byte("<head>"), []byte(holdBack), 1), 0o600))
	tab.Each(t, func(t *testing.T, b *tab.Tab) {
		s := student{b, t}
		s.Resize(390, 700)
		s.Open(browser.FileURL(pages[0]))
		s.sees("#progress", "0 / 26")
		s.paste(box("t", 0), "√3/2")
		s.paste(box("P", 0), "1 1/2")
		tab.Eval[any](b, `document.fonts.ready.then(() => `+find("#download")+`.scrollIntoView({block: "center"}))`)
		top := find("#download") + ".getBoundingClientRect().top"
		before := tab.Eval[float64](b, top)
		tab.Eval[any](b, "release()")
		s.sees("#unreadable", "cannot be read: 1")
		if after := tab.Eval[float64](b, top); math.Abs(after-before) > 1 {
			t.Errorf("the button moved from %v to %v", before, after)
		}
	})
}

// --latest goes by these times.
func TestEarlierAnswersThatAreHandedInAgainAreTheLatest(t *testing.T) {
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 1}, gen.WebOptions{})
	s := student{tab.Chromium(t), t}
	s.Open(browser.FileURL(pages[0]))
	handIn := func() (string, time.Time) {
		line := s.download()
		h, err := handin.Parse(line)
		check(t, err)
		s.Until(fmt.Sprint("Date.now() > ", h.At.UnixMilli()))
		return line, h.At
	}
	s.Fill(box("t", 0), "1")
	first, _ := handIn()
	s.Fill(box("t", 0), "2")
	_, last := handIn()
	for _, comeBack := range []func(){
		func() {
			s.Click("#loading summary")
			s.paste("#load-line", first)
			s.Click("#load")
			s.sees("#loaded", "loaded")
		},
		s.Reload,
		func() { tab.Eval[bool](s.Tab, `document.dispatchEvent(new Event("visibilitychange"))`) },
	} {
		comeBack()
		s.sees("#progress", "1 / 26")
		line, at := handIn()
		if !at.After(last) || decode(t, line, pages[0])["every/t"][0] != "1" {
			t.Errorf("%s is made at %v, and the one before at %v", line, at, last)
		}
		last = at
	}
}

// A script cannot read a counter, so the page is compared with one that has the number written out.
func TestAResumedListKeepsItsNumbers(t *testing.T) {
	resumed := filepath.Join(t.TempDir(), "resumed.md")
	check(t, os.WriteFile(resumed, []byte("```starlark\nanswer(\"n\", pick(2, 40))\n```\n# en: Parts\n1. One\n2. Two\n\nThen:\n\n3. Three @{blank(\"n\")}\n"), 0o600))
	sheet, err := gen.LoadSheet(resumed)
	check(t, err)
	q, err := gen.NewQuiz(t.Context(), sheet, gen.Options{Papers: 1})
	check(t, err)
	dir := t.TempDir()
	_, err = q.Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.HTML}})
	check(t, err)
	tab.Each(t, func(t *testing.T, b *tab.Tab) {
		b.Open(browser.FileURL(filepath.Join(dir, "papers.html")))
		tab.Eval[bool](b, "document.fonts.ready.then(() => true)")
		counted := b.Screenshot()
		for _, number := range []string{"3", "1"} {
			tab.Eval[any](b, `document.body.insertAdjacentHTML("beforeend", '<style>ol[start] > li::before { content: "(" "`+number+`" ")" !important }</style>')`)
			if same := bytes.Equal(b.Screenshot(), counted); same != (number == "3") {
				t.Errorf("the third part looking like (%s) is %v", number, same)
			}
		}
	})
}

// noise returns text that does not pack well.
func noise(random *rand.Rand, length int) string {
	letters := make([]rune, length)
	for i := range letters {
		letters[i] = '一' + rune(random.IntN(20000))
	}
	return string(letters)
}

func TestLongAnswersStillGetThere(t *testing.T) {
	essays := filepath.Join(t.TempDir(), "every.md")
	check(t, os.WriteFile(essays, []byte("```starlark\nfor i in range(7):\n    answer(\"why\" + str(i), written(\"model\"))\n```\n# en: Essays\nExplain.\n\n## Words\n- model: So.\n"), 0o600))
	handInURL, prefilled := mockForm(t)
	pages := setHomework(t, essays, gen.Options{Papers: 1}, gen.WebOptions{HandInURL: &handInURL})
	tab.Each(t, func(t *testing.T, b *tab.Tab) {
		s, random := student{b, t}, rand.New(rand.NewPCG(1, 2))
		s.Open(browser.FileURL(pages[0]))
		s.sees("#unchecked", "has not checked") // there is no reader
		s.sees("#empty", "Empty boxes: 7")
		var last string
		for i := range 7 {
			last = noise(random, 2000)
			s.paste(box(fmt.Sprint("why", i), 0), last)
		}
		s.sees("#file-only", "Save them as a file")
		s.finds(`["#copy", "#open-form", "#line"].some(id => document.querySelector(id).checkVisibility())`, "false")
		if line := s.download(); len(line) <= 32767 || decode(t, line, pages[0])["every/why6"][0] != last {
			t.Errorf("the file's line of %d characters fits a cell, or lacks the last answer", len(line))
		}

		for i := range 6 {
			s.paste(box(fmt.Sprint("why", i), 0), "")
		}
		s.sees("#form-note", "too long for a link")
		s.Click("#open-form")
		s.sees("#handed-in", "Paste them into the form")
		if text := <-prefilled; text != "" {
			t.Errorf("the form was given %d characters", len(text))
		}
	})
}

func TestAPageSaysThatItCannotSave(t *testing.T) {
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 1}, gen.WebOptions{})
	data, err := os.ReadFile(pages[0])
	check(t, err)
	const refuse = `<head><script>Object.defineProperty(window, "localStorage", {get() { throw new DOMException("refused", "SecurityError") }})</script>`
	check(t, os.WriteFile(pages[0], bytes.Replace(data, []byte("<head>"), []byte(refuse), 1), 0o600))
	s := student{tab.Chromium(t), t}
	s.Open(browser.FileURL(pages[0]))
	s.sees("#saving", "cannot save")
	s.Fill(box("t", 0), "4")
	if got := decode(t, s.download(), pages[0]); !slices.Equal(got["every/t"], []string{"4"}) {
		t.Errorf("the hand-in has %q", got)
	}
}

func TestAnInputMethodIsNotDisturbed(t *testing.T) {
	pages := setHomework(t, "testdata/every.md", gen.Options{Papers: 1, Language: "ja"}, withReader(t, gen.WebOptions{}))
	s := student{tab.Chromium(t), t}
	s.Resize(390, 400) // as with a keyboard up
	s.open(browser.FileURL(pages[0]))
	s.Click(box("t", 0))
	compose(t, s.Tab, "るーと")
	s.finds("document.activeElement.ariaInvalid", "false")
	tab.Eval[bool](s.Tab, `document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", isComposing: true, bubbles: true}))`)
	s.isIn(box("t", 0))
	compose(t, s.Tab, "２")
	s.Click(key("√"))
	compose(t, s.Tab, "３")
	s.Click(".form-keys .next")
	s.finds(find(box("t", 0))+".value", "２√３")
	s.finds(find(box("t", 0)+" + .reading")+".textContent", "23")

	const uncovered = `document.activeElement.parentElement.getBoundingClientRect().bottom <= document.querySelector(".form-keys").getBoundingClientRect().top`
	for range 17 {
		s.Press(tab.Enter)
		s.finds(uncovered, "true")
	}
	s.finds(`[...document.querySelectorAll(".form-keys button")].filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).length`, "0")
}

// poorInputs lists the inputs that are too small for a thumb, or have no name of their own.
const poorInputs = `(inputs => inputs.filter((e, i) => {
	const name = e => e.type === "radio" ? e.closest("[role=radiogroup]").ariaLabel + e.labels[0].innerText : e.ariaLabel;
	const target = e.labels[0] ?? e;
	return Math.min(target.offsetWidth, target.offsetHeight) < 44 || !name(e) || inputs.findIndex(other => name(other) === name(e)) !== i;
}).map(e => e.outerHTML))([...document.querySelectorAll("[data-box]")])`

func TestTheWholeBankCanBeAnsweredOnAPhone(t *testing.T) {
	web := withReader(t, gen.WebOptions{})
	bank, err := gen.Bank()
	check(t, err)
	sheets := gen.SheetNames() // for their preambles
	for part := range slices.Chunk(bank, 30) {
		file, list := filepath.Join(t.TempDir(), "bank.yaml"), "title: The bank\nproblems:\n"
		for _, p := range part {
			list += "  - " + p.ID() + "\n"
		}
		check(t, os.WriteFile(file, []byte(list), 0o600))
		sheets = append(sheets, file)
	}
	s := student{tab.Chromium(t), t}
	s.Resize(390, 844)
	for i, sheet := range sheets {
		languages := courselang.All()
		if i < len(gen.SheetNames()) {
			languages = languages[i%len(languages):][:1]
		}
		for _, language := range languages {
			s.open(browser.FileURL(setHomework(t, sheet, gen.Options{Papers: 1, Language: language}, web)[0]))
			tab.Eval[any](s.Tab, `document.querySelectorAll("[data-kind]:is(input)").forEach((e, i) => {
				e.value = ["−(1+11√3)/12", "1/2√3", "(10, −10), (11, −11)"][i % 3];
				e.dispatchEvent(new CompositionEvent("compositionend", {bubbles: true})); // which reads it, and does not save
			})`)
			if faults := append(chrome.Clipped(t, s.Chromedp(), chrome.Phone), tab.Eval[[]string](s.Tab, poorInputs)...); len(faults) > 0 {
				t.Errorf("%s in %s:\n%.3000s", sheet, language, strings.Join(faults, "\n"))
			}
		}
	}
}

// compose has an input method show text that is not yet committed, in place of any that it showed before.
func compose(t *testing.T, b *tab.Tab, text string) {
	t.Helper()
	_, err := chromedp.Call(b.Chromedp(), input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: int64(len([]rune(text))), SelectionEnd: int64(len([]rune(text)))})
	check(t, err)
}
