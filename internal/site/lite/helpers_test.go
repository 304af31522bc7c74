package lite_test

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/site/worker"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
	assets "example.com/dotcross/templates/site"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func adder(files fstest.MapFS) func(string, []byte) error {
	return func(name string, data []byte) error {
		files[name] = &fstest.MapFile{Data: data}
		return nil
	}
}

// notebookOf returns a notebook of code cells, saved with a kernel.
func notebookOf(kernel, language string, cells ...string) []byte {
	var list []string
	for _, code := range cells {
		list = append(list, `{"cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": `+litetest.Quote(code)+`}`)
	}
	spec, _ := json.Marshal(map[string]string{"name": kernel, "display_name": kernel, "language": language}) // strings always can be
	return []byte(`{"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": ` + string(spec) + `}, "cells": [` + strings.Join(list, ",") + `]}`)
}

const (
	teachersPath = "ja/第1週 資料.ipynb"
	windmill     = "06-windmill.ipynb"
)

// built is the site that the browser tests share.
var built fstest.MapFS

// theSite has the lessons as students get them in English, one with all its outputs in Thai,
// and a teacher's notebook from GoNB with its data in Japanese.
func theSite(t *testing.T) fstest.MapFS {
	t.Helper()
	chrome.Need(t)
	if err := live.Check(); err != nil {
		testenv.Missing(t, "the live engine ("+err.Error()+")")
	}
	if built != nil {
		return built
	}
	lessons := course.Shipped()
	o := lite.Options{Languages: []string{"en", "ja", "th"}, Files: []lite.File{
		{Path: lite.LessonPath("th", windmill), Data: must(lessons.Lesson(windmill, "th"))(t).Bytes()},
		{Path: teachersPath, Data: notebookOf("gonb", "go", `import ("fmt"; "os")`)},
		{Path: "ja/data/敵.csv", Data: []byte("\x93\x47,3\r\n")}, // 敵 in Shift JIS
		{Path: "ja/level.json", Data: []byte("{ \"hp\": 1.50 }\n")},
	}}
	for _, name := range lessons.Names() {
		o.Files = append(o.Files, lite.File{Path: lite.LessonPath("en", name), Data: course.StudentsCopy(must(lessons.Lesson(name, "en"))(t)).Bytes()})
	}
	files := fstest.MapFS{"th/index.html": {Data: []byte(`<!doctype html><link rel="icon" href="data:,"><h1>home</h1>`)}}
	for _, name := range []string{"site.css", "unpack.js"} {
		files["assets/"+name] = &fstest.MapFile{Data: must(fs.ReadFile(assets.Assets, name))(t)}
	}
	if err := lite.Write(litetest.App(t), o, adder(files)); err != nil {
		t.Fatal(err)
	}
	if err := worker.Add(wasmtest.Build(t, wasm.Kernel), adder(files)); err != nil {
		t.Fatal(err)
	}
	built = files
	return built
}

// download presses Download.
func download(t *testing.T, n litetest.Notebook) (string, *notebook.Notebook) {
	t.Helper()
	n.Click(litetest.DownloadButton)
	name, data := n.Download()
	return name, must(notebook.Parse(name, data))(t)
}

// staysOnTheSite checks what the page has asked for so far, and that it has opened no dialog.
func staysOnTheSite(t *testing.T, n litetest.Notebook, host *tab.Host) {
	t.Helper()
	addresses := tab.Eval[[]string](n.Tab, `performance.getEntriesByType("resource").map(entry => entry.name)`)
	if len(addresses) == 0 || len(addresses) >= 250 { // where a browser stops listing them
		t.Errorf("the page lists %d requests", len(addresses))
	}
	for _, address := range addresses {
		if !strings.HasPrefix(address, host.URL) && !strings.HasPrefix(address, "blob:") {
			t.Errorf("the page asked for %s", address)
		}
	}
	if missed := host.Missed(); len(missed) > 0 {
		t.Errorf("the site does not have %q", missed)
	}
	if tab.Eval[bool](n.Tab, `navigator.serviceWorker.getRegistrations().then(all => all.length > 0)`) {
		t.Error("the page has a service worker, which plain http cannot have")
	}
	if dialog := tab.Eval[string](n.Tab, `document.querySelector(".jp-Dialog")?.innerText ?? ""`); dialog != "" {
		t.Errorf("a dialog says %q", dialog)
	}
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %q, want %q", what, got, want)
	}
}

// untilNotice waits for the bar to say something.
func untilNotice(n litetest.Notebook, text string) {
	n.Until(`document.querySelector("#lite-notice:not([hidden]) p").textContent === ` + litetest.Quote(text))
}

// plays presses the first player's button, and waits for its slider to move.
func plays(t *testing.T, n litetest.Notebook) {
	t.Helper()
	const player = `[...document.querySelectorAll(".jp-RenderedHTML *")].find(element => element.shadowRoot).shadowRoot`
	const slider = player + `.querySelector("input").value`
	const middle = `(button => {
		button.scrollIntoView({ block: "center", behavior: "instant" });
		const { x, y, width, height } = button.getBoundingClientRect(), point = [x + width / 2, y + height / 2];
		return button.contains(button.getRootNode().elementFromPoint(...point)) && point;
	})(` + player + `.querySelector("button"))`
	n.Until(`document.fonts.ready.then(() => ` + middle + `)`)
	before, point := tab.Eval[string](n.Tab, slider), tab.Eval[[2]float64](n.Tab, middle)
	must(chromedp.Run(n.Chromedp(), chromedp.MouseClickXY(point[0], point[1])))(t)
	n.Until(slider + " !== " + litetest.Quote(before))
}
