package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
)

const dropsNotebook = `{"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": {"name": "gonb", "language": "go"}}, "cells": [
{"id": "a", "cell_type": "markdown", "metadata": {}, "source": "# Drops <b>&amp;</b> rates\nOur own data. See [lesson 10](10-drops-and-chests.ipynb)."},
{"id": "b", "cell_type": "code", "metadata": {}, "outputs": [], "source": "%%\ndata, _ := os.ReadFile(\"drops.csv\")\nfmt.Print(string(data))"}]}`

// TestAStudentNeedsOnlyABrowser walks through the site that the command writes, from its front door.
func TestAStudentNeedsOnlyABrowser(t *testing.T) {
	w := newTeacher(t, 3)
	needLiveEngine(t)
	app := litetest.App(t).Archive()
	cache, err := sharedCache()
	w.check(err)
	w.check(atomicfile.Write(filepath.Join(cache, app.Path), app.Data))
	w.write("ドロップ 1.ipynb", dropsNotebook)
	w.write("drops.csv", "sword,3\n")
	w.problem("bat.md", homeworkScript, homeworkText)
	cmd := w.command("site bat.md")
	cmd.Args, cmd.Env = append(cmd.Args, "ドロップ 1.ipynb"), append(cmd.Environ(), cachedir.Env+"="+cache)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	w.says(string(out), "names drops.csv, so that file is published", "copy the whole of site")
	w.omits(string(out), "not run")

	files := os.DirFS(filepath.Join(w.dir, "site"))
	w.check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); info.Size() > 25_000_000 || entry.Name() == "class.csv" {
			t.Errorf("the site has %s, of %d bytes", name, info.Size())
		}
		return err
	}))
	// A lesson to read is whole, with figures in its own language. The copy to run gives no result away.
	page, toRun := w.read("site/ja/lessons/09-chase-and-intercept.html"), w.read("site/lite/files/ja/09-chase-and-intercept.ipynb")
	if strings.Contains(page, "The hunter can meet") || !strings.Contains(w.read("site/en/lessons/09-chase-and-intercept.html"), "The hunter can meet") {
		t.Error("the figures of the Japanese lesson are in English")
	}
	if read, run := strings.Count(page, `class="nb-output"`), strings.Count(toRun, `"output_type"`); run == 0 || read < 3*run {
		t.Errorf("the lesson has %d outputs to read and %d to start from", read, run)
	}

	host, b := tab.Serve(t, files), tab.Chromium(t)
	b.Resize(390, 844)
	_, err = chromedp.Call(b.Chromedp(), emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: "fr,th-TH"})
	w.check(err)
	b.Open(host.URL)
	b.Until(`location.pathname.includes("/th/") && document.readyState === "complete"`)
	b.Click(".site-languages summary")
	b.Click(`[hreflang="ja"]`)
	b.Until(`location.pathname.includes("/ja/") && document.readyState === "complete"`)
	b.Open(host.URL) // the choice is remembered
	b.Until(`location.pathname.includes("/ja/") && document.readyState === "complete"`)
	if got := b.Text("h3"); got != "Drops & rates" {
		t.Errorf("the first card is %q, not the teacher's", got)
	}

	b.Click(`.home-read[href*="07-vision"]`)
	b.Until(`location.pathname.includes("07-vision") && document.readyState === "complete"`)
	shown := func(selector string) int {
		return tab.Eval[int](b, `[...document.querySelectorAll("`+selector+`")].filter(e => e.checkVisibility()).length`)
	}
	outputs := shown(".nb-output")
	if shown(".nb-cell > .nb-code") == 0 || outputs == 0 {
		t.Error("the lesson opens without code or outputs")
	}
	b.Click("#show-code")
	b.Reload()
	if code := shown(".nb-cell .nb-code"); code != 0 || shown(".nb-output") != outputs {
		t.Errorf("with the code hidden, %d cells and %d of %d outputs are shown", code, shown(".nb-output"), outputs)
	}
	b.Click("#show-code")

	pages, _ := fs.Glob(files, "*/lessons/0[14]-*.html")
	homes, _ := fs.Glob(files, "??/index.html")
	for _, name := range slices.Concat(pages, homes) {
		b.Open(host.URL + name)
		if clipped := chrome.Clipped(t, b.Chromedp(), chrome.Phone); len(clipped) > 0 {
			t.Errorf("%s: %q", name, clipped)
		}
		broken := tab.Eval[[]string](b, `Promise.all([...document.links].filter(a => a.origin === location.origin).map(async a => (await fetch(a.href, {method: "HEAD"})).ok ? [] : a.href)).then(all => all.flat())`)
		if len(broken) > 0 {
			t.Errorf("%s links to %q", name, broken)
		}
	}
	if len(pages) != 6 || len(homes) != 3 {
		t.Errorf("looked at %q and %q", pages, homes)
	}

	b.Open(host.URL + "en/index.html")
	b.Click(`.home-actions .main`)
	b.Until(`document.querySelector('[data-blank="bat/Q"]')`) // practice opens on the teacher's problem

	b.Open(host.URL + "en/index.html")
	b.Click(".home-read")
	b.Until(`location.pathname.includes("/lessons/") && document.readyState === "complete"`)
	b.Click(".lesson-tools a")
	nb := litetest.Notebook{Tab: b}
	nb.Wait()
	if got := nb.Run(1); got != "sword,3\n" {
		t.Errorf("the teacher's notebook printed %q", got)
	}
	if missed := host.Missed(); missed != nil {
		t.Errorf("the pages asked for %q", missed)
	}
}
