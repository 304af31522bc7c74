package lite_test

import (
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv/tab"
	"example.com/dotcross/internal/words"
)

func TestABlankNotebook(t *testing.T) {
	host := tab.Serve(t, theSite(t))
	n := litetest.Open(tab.Chromium(t), host.URL+lite.NewLink("en"))
	expect(t, "the path", n.Path(), "en/Untitled.ipynb")
	n.Focus(0)
	n.Type("hp := 6*7")
	n.Run(0)
	n.Run(n.Append(`import ("fmt"; "strings"; "example.com/dotcross/display"; "example.com/dotcross/plots")`))
	show := n.Append("fmt.Println(hp)")
	expect(t, "the first output", n.Run(show), "42\n")
	appBytes := 0
	for _, request := range host.Requests() {
		if !strings.HasSuffix(request.Path, ".wasm.bin") {
			appBytes += request.Bytes
		}
	}
	if t.Logf("%d bytes came besides the kernel's module", appBytes); appBytes > 2_000_000 {
		t.Error("that leaves the kernel less than 16 MB")
	}

	// Stop ends a loop and the cells behind it, and the values remain.
	loop := n.Append("hp = 43\nfmt.Println(\"looping\")\nfor {}")
	behind := n.Append("hp = 0")
	n.Start(loop)
	n.Until(litetest.Cell(loop) + `.node.querySelector(".jp-OutputArea").innerText.includes("looping")`)
	n.Start(behind)
	n.Until(litetest.Cell(behind) + `.model.executionState === "running"`)
	n.Click(litetest.StopButton)
	n.Finish(loop)
	n.Until(litetest.Cell(behind) + `.model.executionState === "idle"`)
	expect(t, "the value after Stop", n.Run(show), "43\n")

	// An input box takes an answer, or can be stopped.
	ask := n.Append("var name string\nfmt.Scanln(&name)\nfmt.Println(\"hello\", name)")
	n.Start(ask)
	n.Click(".jp-Stdin-input")
	n.Type("勇者")
	n.Press(tab.Enter)
	if got := n.Finish(ask); !strings.HasSuffix(got, "hello 勇者\n") {
		t.Errorf("after the input box, the output is %q", got)
	}
	n.Start(ask)
	n.Click(".jp-Stdin-input")
	n.Click(litetest.StopButton)
	n.Finish(ask)
	n.Until(`!document.querySelector(".jp-Stdin-input")`)
	expect(t, "the value after a stopped input box", n.Run(show), "43\n")

	// Tab completes, and Shift+Tab explains.
	partial := n.Append("strings.ToUp")
	n.Focus(partial)
	n.Press(tab.TabKey)
	n.Click(`.jp-Completer-item[data-value$="ToUpper"]`)
	n.Until(litetest.Cell(partial) + `.model.sharedModel.getSource() === "strings.ToUpper"`)
	n.SetSource(partial, "plots.Windmill")
	n.Focus(partial)
	must(chromedp.Run(n.Chromedp(), chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))))(t)
	n.Until(`document.querySelector(".jp-Tooltip").innerText.includes("func plots.Windmill(")`)

	n.Run(n.Append("display.Show(plots.Animate(30, func(i int) *plots.Figure { return plots.Windmill(i) }).Loop())"))
	plays(t, n)

	n.Click(litetest.RestartButton)
	n.Click(".jp-Dialog .jp-mod-accept")
	n.Until(`!document.querySelector(".jp-Dialog")`)
	n.Wait()
	if got := n.Run(n.Append("hp")); !strings.Contains(got, "undefined: hp") {
		t.Errorf("after a restart, hp gives %q", got)
	}
	staysOnTheSite(t, n, host)
}

func TestATeachersNotebookAndItsFiles(t *testing.T) {
	host := tab.Serve(t, theSite(t))
	n := litetest.Open(tab.Chromium(t), host.URL+lite.Link("ja", teachersPath))
	n.Run(0)
	expect(t, "the data", n.Run(n.Append(`for _, name := range []string{"data/敵.csv", "level.json"} {
		data, err := os.ReadFile(name)
		fmt.Printf("%q %v\n", data, err)
	}`)), `"\x93G,3\r\n" <nil>`+"\n"+`"{ \"hp\": 1.50 }\n" <nil>`+"\n")
	expect(t, "writing", n.Run(n.Append(`fmt.Println(os.WriteFile("結果.txt", []byte("勝ち"), 0o644), os.Mkdir("saves", 0o755), os.WriteFile("saves/1", []byte{0, 255}, 0o644))`)), "<nil> <nil> <nil>\n")
	if got := n.Run(n.Append("import \"example.com/dotcross/plots\"\nplots.Windmill(0)")); !strings.Contains(got, "風車") {
		t.Errorf("the figure's words are not Japanese: %q", got)
	}
	staysOnTheSite(t, n, host)

	n.Leave(n.Reload)
	n.Run(0)
	expect(t, "what was written, after a reload,", n.Run(n.Append(`fmt.Println(os.ReadFile("saves/1"))`)), "[0 255] <nil>\n")
	staysOnTheSite(t, n, host)
	n.Open(tab.Eval[string](n.Tab, `document.querySelector("#lite-files").href`))
	n.Click(`.jp-DirListing-item[title*="結果.txt"] .jp-DirListing-itemText`)
	n.Until(`document.querySelector(".jp-FileEditor .cm-content").innerText.trim() === "勝ち" && !document.querySelector("#lite-download").disabled`)
	n.Click(litetest.DownloadButton)
	name, data := n.Download()
	expect(t, "the download", name+" "+string(data), "結果.txt 勝ち")
}

// An outage is a site that has lost the files whose names hold some text.
type outage struct {
	fs.FS
	lost atomic.Value
}

func (o *outage) Open(name string) (fs.File, error) {
	if lost := o.lost.Load().(string); lost != "" && strings.Contains(name, lost) {
		return nil, fs.ErrNotExist
	}
	return o.FS.Open(name)
}

func TestAFailedDownloadIsExplainedAndTriedAgain(t *testing.T) {
	site := &outage{FS: theSite(t)}
	host, n := tab.Serve(t, site), litetest.Notebook{Tab: tab.Chromium(t)}
	for _, lost := range []string{"startup.bin", "remoteEntry.js", "schemas.bin"} {
		site.lost.Store(lost)
		n.Open(host.URL + lite.NewLink("th"))
		untilNotice(n, words.Get("th", "lite.app-failed"))
	}
	site.lost.Store(".wasm.bin")
	n.Leave(func() { n.Click("#lite-notice button") })
	untilNotice(n, words.Get("th", "lite.kernel-failed"))

	site.lost.Store("")
	n.Do(`const bar = document.querySelector("#lite-loading");
		new MutationObserver(() => globalThis.counted ||= !bar.hidden && bar.querySelector("progress").value > 0 && / MB$/.test(bar.textContent)).observe(bar, { childList: true, subtree: true })`)
	n.Click("#lite-notice button")
	n.SetSource(0, "1 + 2")
	expect(t, "the output", n.Run(0), "3")
	n.Until(`counted && document.querySelector("#lite-loading").hidden && document.querySelector("#lite-notice").hidden`)
}
