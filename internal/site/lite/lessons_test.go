package lite_test

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv/tab"
)

// transcript gives what a cell printed, then what it showed. Jupyter joins streams as they come.
func transcript(cell notebook.Cell) string {
	printed, shown := map[string]string{}, ""
	for _, o := range cell.Outputs {
		printed[string(o.Type)+" "+o.Name] += o.Text
		for _, mime := range slices.Sorted(maps.Keys(o.Data)) {
			shown += "\n" + mime + ": " + o.Data[mime]
		}
	}
	text := ""
	for _, kind := range slices.Sorted(maps.Keys(printed)) {
		text += kind + ": " + printed[kind] + "\n"
	}
	return text + shown
}

func TestEveryLessonGivesItsSavedOutputs(t *testing.T) {
	host, page, lessons := tab.Serve(t, theSite(t)), tab.Chromium(t), course.Shipped()
	for _, name := range lessons.Names() {
		n := litetest.Open(page, host.URL+lite.Link("en", lite.LessonPath("en", name)))
		n.Menu(2, "editmenu:clear-all")
		n.Until(`!document.querySelector(".jp-OutputArea-child")`)
		n.Menu(4, "runmenu:run-all")
		n.Until(`(cells => cells.some(cell => cell.executionCount) && cells.every(cell => cell.executionState !== "running"))([...` + litetest.Panel + `.model.cells])`)
		_, fresh := download(t, n)
		saved := must(lessons.Lesson(name, "en"))(t)
		for i, cell := range saved.Cells {
			if want, got := transcript(cell), transcript(fresh.Cells[i]); want != got {
				at := 0
				for at < min(len(want), len(got)) && want[at] == got[at] {
					at++
				}
				at = max(at-60, 0)
				t.Errorf("%s: %s differs\n  saved: …%.200q\n  now:   …%.200q", name, saved.Label(i), want[at:], got[at:])
			}
		}
		n.Until(`[...document.querySelectorAll(".jp-RenderedSVG img")].every(figure => figure.naturalWidth > 0)`)
		staysOnTheSite(t, n, host)
	}
	for _, request := range host.Requests() {
		if strings.HasSuffix(path.Dir(request.Path), "/lite/build") && path.Ext(request.Path) == ".js" {
			t.Errorf("the chunk %s came by itself, uncompressed; add it to startup.txt", path.Base(request.Path))
		}
	}
}

func TestALessonOnAPhone(t *testing.T) {
	host, page := tab.Serve(t, theSite(t)), tab.Chromium(t)
	page.Resize(390, 760)
	n := litetest.Open(page, host.URL+lite.Link("en", lite.LessonPath("th", windmill)))
	expect(t, "the language, which the folder gives,", tab.Eval[string](page, "document.documentElement.lang"), "th")
	expect(t, "Download", n.Text(litetest.DownloadButton), "ดาวน์โหลด")
	expect(t, "the first menu", n.Text(".lm-MenuBar-itemLabel"), "ไฟล์")
	n.Until(`document.querySelector(".jp-RenderedSVG img").naturalWidth > 0 && document.querySelector("mjx-container")`)
	plays(t, n)
	for _, button := range []string{"#lite-home", "#lite-files", "#lite-original", litetest.OpenButton, litetest.DownloadButton, litetest.RunButton, litetest.StopButton} {
		n.Until(`(button => {
			const box = button.getBoundingClientRect();
			const shows = (y) => button.contains(document.elementFromPoint(box.x + box.width / 2, y));
			return box.width >= 44 && box.height >= 44 && box.right <= 390 && shows(box.top + 2) && shows(box.bottom - 2);
		})(document.querySelector(` + litetest.Quote(button) + `))`)
	}
	const widest = `Math.max(...["html", ".jp-WindowedPanel-outer"].map(selector => document.querySelector(selector).scrollWidth))`
	if width := tab.Eval[int](page, widest); width > 390 {
		t.Errorf("the page is %d px wide", width)
	}
	staysOnTheSite(t, n, host)
	n.Click("#lite-home")
	n.Until(`document.body.innerText === "home"`)
}
