// Package tab lets one test use a page as a reader would, in Chromium and in Firefox.
package tab

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// patience is generous, because it only has to stop a test that would never end.
const patience = 2 * time.Minute

// A driver is what each browser's protocol has to do.
type driver interface {
	open(address string) error
	reload() error
	evaluate(expression string) (string, error) // of a string, or a promise of one
	click(x, y float64) error
	typeText(text string) error
	press(key Key) error
	resize(width, height int) error
	screenshot() ([]byte, error)
}

// A Key is one that types no text.
type Key int

// The keys.
const (
	Enter Key = iota
	TabKey
	Backspace
)

// A Tab is the one tab of a fresh browser. A method that fails ends the test.
type Tab struct {
	t         testing.TB
	driver    driver
	downloads string
}

// Each runs a test once in each browser.
func Each(t *testing.T, test func(t *testing.T, tab *Tab)) {
	t.Run("Chromium", func(t *testing.T) { test(t, Chromium(t)) })
	t.Run("Firefox", func(t *testing.T) { test(t, Firefox(t)) })
}

func (tab *Tab) must(doing string, err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("%s: %v", doing, err)
	}
}

// Open loads a page.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	tab.must("opening "+address, tab.driver.open(address))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.must("reloading", tab.driver.reload())
}

// Resize sets the size of the screen, in CSS pixels. In Chromium one under 600 px wide is a phone's.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	tab.must("resizing", tab.driver.resize(width, height))
}

// Eval returns the value of a JavaScript expression, by way of JSON. A promise is waited for.
func Eval[T any](tab *Tab, expression string) (value T) {
	tab.t.Helper()
	text, err := tab.json(expression)
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	tab.must(fmt.Sprintf("evaluating %.300s", expression), err)
	return value
}

func (tab *Tab) json(expression string) (string, error) {
	return tab.driver.evaluate("(async () => JSON.stringify((await (" + expression + ")) ?? null))()")
}

// Text returns the visible text of the first element that matches a CSS selector, once there is one.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	tab.Until(find(selector))
	return Eval[string](tab, find(selector)+".innerText")
}

// Until waits for a JavaScript condition to be true.
// A condition that throws, or whose page is replaced meanwhile, is asked again.
func (tab *Tab) Until(condition string) {
	tab.t.Helper()
	var err error
	if !poll(func() bool {
		var holds string
		holds, err = tab.json("!!(await (" + condition + "))")
		return holds == "true"
	}) {
		page, _ := tab.driver.evaluate("document.body.innerText")
		tab.t.Fatalf("it never came true that %s (last error: %v)\nThe page says: %.3000s", condition, err, strings.Join(strings.Fields(page), " "))
	}
}

func poll(holds func() bool) bool {
	deadline := time.Now().Add(patience)
	for pause := 2 * time.Millisecond; !holds(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

func find(selector string) string { return "document.querySelector(" + strconv.Quote(selector) + ")" }

// stillMiddle is a function that scrolls to an element, and gives its middle if a click there would reach it two frames later.
// A browser can go on scrolling after a change of focus. A tab in the background has no frames.
const stillMiddle = `async (element) => {
	const middle = () => {
		const { x, y, width, height } = element.getClientRects()[0];
		return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
	};
	element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
	const point = middle();
	await new Promise((done) => {
		requestAnimationFrame(() => requestAnimationFrame(done));
		setTimeout(done, 2000);
	});
	return String(middle()) === String(point) && !element.disabled && element.contains(document.elementFromPoint(...point)) && point;
}`

// Click scrolls to an element and clicks its middle with the mouse, once it is there, still, enabled and not covered.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Until("globalThis.clickPoint = await (" + stillMiddle + ")(" + find(selector) + ")")
	point := Eval[[2]float64](tab, "clickPoint")
	tab.must("clicking "+selector, tab.driver.click(point[0], point[1]))
}

// Type types text where the focus is.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	tab.must("typing", tab.driver.typeText(text))
}

// Press presses a key.
func (tab *Tab) Press(key Key) {
	tab.t.Helper()
	tab.must("pressing a key", tab.driver.press(key))
}

// Fill clicks a text box, and types over what it holds.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	tab.Click(selector)
	if Eval[bool](tab, "(box => (box.select(), box.value !== ''))("+find(selector)+")") {
		tab.Press(Backspace)
	}
	tab.Type(text)
}

// Screenshot returns what is on the screen, as PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	png, err := tab.driver.screenshot()
	tab.must("taking a screenshot", err)
	return png
}

// Download waits for a file to have been downloaded, and takes it out of the browser's folder.
func (tab *Tab) Download() (name string, data []byte) {
	tab.t.Helper()
	if !poll(func() bool {
		entries, _ := os.ReadDir(tab.downloads)
		if len(entries) == 0 || slices.ContainsFunc(entries, isUnfinished) {
			return false
		}
		name = entries[0].Name()
		data, _ = os.ReadFile(filepath.Join(tab.downloads, name))
		return len(data) > 0 // Firefox makes an empty file first
	}) {
		tab.t.Fatal("nothing was downloaded")
	}
	tab.must("taking the download", os.Remove(filepath.Join(tab.downloads, name)))
	return name, data
}

func isUnfinished(e os.DirEntry) bool {
	return e.Name()[0] == '.' || slices.Contains([]string{".crdownload", ".part"}, filepath.Ext(e.Name()))
}
