package lite_test

import (
	"io/fs"
	"strings"
	"testing"

	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv/tab"
	"example.com/dotcross/internal/words"
)

// withoutKernel is the site with no WebAssembly to compile, for tests that run no cell. Its download never ends.
type withoutKernel struct {
	fs.FS
	done <-chan struct{}
}

func (w withoutKernel) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".wasm.bin") {
		<-w.done
	}
	return w.FS.Open(name)
}

// twoSites publishes a site in the folders a and b.
type twoSites struct{ fs.FS }

func (s twoSites) Open(name string) (fs.File, error) {
	_, rest, _ := strings.Cut(name, "/")
	return s.FS.Open(rest)
}

const saved = `document.querySelector("#lite-saved").dataset.state === "saved"`

func TestWorkSurvivesInTheBrowser(t *testing.T) {
	host := tab.Serve(t, twoSites{withoutKernel{theSite(t), t.Context().Done()}})
	link := lite.Link("en", "en/01-start-here.ipynb")
	n := litetest.Open(tab.Chromium(t), host.URL+"a/"+link)
	cell := tab.Eval[int](n.Tab, litetest.Panel+`.content.widgets.findIndex(cell => cell.model.type === "code")`)
	original := n.Source(cell)

	n.Focus(cell)
	n.Type(" typed")
	n.Until(`jupyterapp.serviceManager.contents.get("en/01-start-here.ipynb", { content: true }).then(file => file.content.cells.some(cell => String(cell.source).endsWith(" typed")))`)
	n.Until(saved)
	expect(t, "the bar", n.Text("#lite-saved"), words.Get("en", "lite.saved"))
	n.Leave(n.Reload)
	expect(t, "the cell after a reload", n.Source(cell), original+" typed")

	n.Leave(func() { n.Do(litetest.Cell(cell) + `.model.sharedModel.setSource("last moment"); location.reload()`) })
	expect(t, "the cell after a reload that came before the save", n.Source(cell), "last moment")

	n.Leave(func() { n.Click(`.jp-RenderedMarkdown a[data-commandlinker-args*="02-vectors"]`) })
	expect(t, "the notebook that the link opens", n.Path(), "en/02-vectors-and-collision.ipynb")
	n.Leave(func() { n.Do("history.back()") })
	expect(t, "the cell after Back", n.Source(cell), "last moment")

	expect(t, "the cell on another site", litetest.Open(n.Tab, host.URL+"b/"+link).Source(cell), original)

	litetest.Open(n.Tab, host.URL+"a/"+link)
	n.Leave(func() { n.Click("#lite-original") })
	expect(t, "the original", n.Source(cell), original)
	untilNotice(n, words.Get("en", "lite.restored-and-kept", "01-start-here (2).ipynb"))
	expect(t, "the copy that was kept", litetest.Open(n.Tab, host.URL+"a/"+lite.Link("en", "en/01-start-here (2).ipynb")).Source(cell), "last moment")
}

func TestAClosingTabNeverReplacesAnotherTabsWork(t *testing.T) {
	host, page := tab.Serve(t, withoutKernel{theSite(t), t.Context().Done()}), tab.Chromium(t)
	const (
		otherTabSaves = `const { contents } = jupyterapp.serviceManager, { path } = ` + litetest.Panel + `.context;
			const file = await contents.get(path, { content: true });
			file.content.cells[0].source = "theirs";
			await contents.save(path, file);`
		edit = litetest.Panel + `.model.cells.get(0).sharedModel.setSource("mine");`
	)
	for _, c := range []struct {
		lesson, before, last string
		conflict             bool
	}{
		{"02-vectors-and-collision", "", edit, false},
		{"03-circles-and-angles", otherTabSaves, edit, true},
		{"04-transforms-2d", otherTabSaves + edit, "", true}, // left while Jupyter asks which to keep
	} {
		n := litetest.Open(page, host.URL+lite.Link("en", "en/"+c.lesson+".ipynb"))
		if n.Do(c.before); c.last == "" {
			n.Until(`document.querySelector(".jp-Dialog")`)
		}
		n.Leave(func() { n.Do(c.last + "location.reload()") })
		if c.conflict {
			expect(t, c.lesson, n.Source(0), "theirs")
			untilNotice(n, words.Get("en", "lite.draft-beside", c.lesson+".ipynb", c.lesson+" (2).ipynb"))
			litetest.Open(page, host.URL+lite.Link("en", "en/"+c.lesson+" (2).ipynb"))
		}
		expect(t, "the closing tab's "+c.lesson, n.Source(0), "mine")
	}
}

func TestDownloadThenOpenInAWipedBrowser(t *testing.T) {
	host := tab.Serve(t, withoutKernel{theSite(t), t.Context().Done()})
	path := lite.LessonPath("th", windmill)
	var file []byte
	t.Run("download", func(t *testing.T) {
		n := litetest.Open(tab.Chromium(t), host.URL+lite.Link("th", path))
		n.SetSource(0, "# mine")
		name, nb := download(t, n)
		expect(t, "the file", name, windmill)
		expect(t, "its kernel", nb.KernelName(), "dotcross-live")
		file = nb.Bytes()
	})
	if t.Failed() {
		return
	}

	n := litetest.Notebook{Tab: tab.Chromium(t)}
	n.Open(host.URL + lite.OpenLink("ja"))
	const choose = "#lite-welcome:not([hidden]) button"
	for _, c := range []struct {
		name, key string
		data      []byte
	}{
		{"<b>photo.png", "not-a-notebook", []byte("\x89PNG")},
		{"cut.ipynb", "not-a-notebook", file[:len(file)/2]},
		{"snake.ipynb", "not-go", notebookOf("python3", "python", "print(1)")},
	} {
		n.Choose(choose, c.name, c.data)
		untilNotice(n, words.Get("ja", "lite."+c.key, c.name, "python"))
	}

	n.Leave(func() { n.Choose(choose, "06-windmill (1).ipynb", file) })
	expect(t, "the path, where the lesson's link finds it,", n.Path(), path)
	expect(t, "the first cell", n.Source(0), "# mine")
	n.Until(`document.querySelector(".jp-RenderedSVG img").naturalWidth > 0`)
	n.Click(".lite-sandbox") // a frame out of sight is not laid out
	n.Until(`document.querySelector(".lite-sandbox").offsetHeight > 300`)

	n.SetSource(0, "# newer")
	n.Leave(func() { n.Choose(litetest.OpenButton, windmill, file) })
	untilNotice(n, words.Get("th", "lite.opened-beside", windmill, "06-windmill (2).ipynb"))
	expect(t, "the file that was opened", n.Source(0), "# mine")
	expect(t, "the work that was there", litetest.Open(n.Tab, host.URL+lite.Link("th", path)).Source(0), "# newer")

	// A file's own word that it is trusted gives its scripts nothing.
	n.Leave(func() {
		n.Choose(litetest.OpenButton, "50% done.ipynb", []byte("\ufeff"+`{"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": {"name": "gonb", "display_name": "Go"}},
			"cells": [{"cell_type": "code", "source": "", "execution_count": 1, "metadata": {"trusted": true}, "outputs": [{"output_type": "display_data", "metadata": {},
			"data": {"text/html": ["<script>try { top.reached = true } catch {}\n", "top.postMessage('ran', '*'); setInterval(() => top.postMessage('ran', '*'), 50)</script>"]}}]}]}`))
	})
	expect(t, "the path", n.Path(), "th/50_ done.ipynb")
	n.Do(`addEventListener("message", ({ data }) => globalThis.ran ||= data === "ran")`)
	n.Until("globalThis.ran")
	if tab.Eval[bool](n.Tab, "globalThis.reached === true") {
		t.Error("a script in an opened file reached the page")
	}
	staysOnTheSite(t, n, host)

	n.Open(host.URL + lite.Link("en", "en/gone.ipynb"))
	untilNotice(n, words.Get("en", "lite.not-found", "gone.ipynb"))
}
