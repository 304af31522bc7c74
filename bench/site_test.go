package bench

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv/tab"
)

// BenchmarkSite measures what "dotcross site" writes, in a fresh Chromium that starts at the site's address.
// MB is what a host sends if it compresses text, as most do, and plain-MB if it compresses nothing.
func BenchmarkSite(b *testing.B) {
	j, peer := installKernels(b)
	dir := filepath.Join(b.TempDir(), "site")
	j.run(b, j.program(), "site", "-o", dir)
	files := os.DirFS(dir)

	// The target is 25 MB at most.
	b.Run("largest-file", func(b *testing.B) {
		var largest, all int64
		for b.Loop() {
			all = 0
			check(b, fs.WalkDir(files, ".", func(_ string, entry fs.DirEntry, err error) error {
				if info, _ := entry.Info(); !entry.IsDir() {
					largest, all = max(largest, info.Size()), all+info.Size()
				}
				return err
			}))
		}
		report(b, map[string]float64{"MB": float64(largest) / 1e6, "site-MB": float64(all) / 1e6})
	})
	// The target is 3 MB at most.
	b.Run("first-practice", transfer(files, func(_ *testing.B, page *tab.Tab) {
		page.Click(`.home-actions [href="practice.html"]`)
		page.Until(`document.querySelector("input[data-kind]")`)
		for _, box := range tab.Eval[[]string](page, "[...document.querySelectorAll('input[data-kind]')].map(({dataset: d}) => `[data-blank='${d.blank}'][data-box='${d.box}']`)") {
			page.Fill(box, "77")
		}
		page.Click("#check")
		page.Until(`document.getElementById("feedback").innerText.trim()`)
	}))
	// The target is 2 MB at most.
	b.Run("first-experiment", transfer(files, func(_ *testing.B, page *tab.Tab) {
		page.Click(`.home-actions [href="experiments.html"]`)
		page.Until(`document.querySelector("#drawing .sampled").getAttribute("d")`)
	}))
	if _, err := fs.Stat(files, "lite"); err != nil {
		b.Skip(`JupyterLite is not installed; run "dotcross site --yes" once`)
	}
	// The first figure of the first lesson. The target is 18 MB at most.
	b.Run("first-cell", transfer(files, func(b *testing.B, page *tab.Tab) {
		page.Click(`.home li [href*="lite/"]`)
		nb := litetest.Notebook{Tab: page}
		nb.Wait()
		for _, i := range tab.Eval[[]int](page, litetest.Panel+`.content.widgets.flatMap((cell, i) => cell.model.type === "code" ? i : [])`) {
			if nb.Run(i); figureOf(nb, i) != "" {
				return
			}
		}
		b.Fatal("the lesson drew nothing")
	}))
	// The chase of BenchmarkKernel, from the command to run it until the page has it. The target for browser/GoNB is 0.2 at most.
	b.Run("cell", func(b *testing.B) {
		if peer != "GoNB" {
			b.Log("GoNB is not installed, so the peer is a plain go build")
		}
		page := openHome(b, tab.Serve(b, files))
		page.Click(`.home-actions [href*="new="]`)
		takeTurns(b, litetest.Notebook{Tab: page}, j, peer)
	})
}

func check(b *testing.B, err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}

func openHome(b *testing.B, host *tab.Host) *tab.Tab {
	page := tab.Chromium(b)
	page.Open(host.URL)
	page.Until(`document.querySelector(".home li") && document.readyState === "complete"`)
	return page
}

// transfer measures the bytes that a first visit takes, until the page has stopped asking for more.
func transfer(files fs.FS, visit func(*testing.B, *tab.Tab)) func(*testing.B) {
	return func(b *testing.B) {
		figures := map[string]float64{}
		for b.Loop() {
			for unit, host := range map[string]*tab.Host{"MB": tab.ServeBy(b, compressing(files)), "plain-MB": tab.Serve(b, files)} {
				visit(b, openHome(b, host))
				for sent := -1; sent != host.Transferred(); time.Sleep(2 * time.Second) {
					sent = host.Transferred()
				}
				figures[unit] = float64(host.Transferred()) / 1e6
			}
		}
		report(b, figures)
	}
}

// compressing is a file server that gzips pages, styles, scripts and JSON.
func compressing(files fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		data, err := fs.ReadFile(files, name)
		if err != nil || !slices.Contains([]string{".html", ".css", ".js", ".json"}, path.Ext(name)) {
			http.FileServerFS(files).ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "gzip")
		packed := gzip.NewWriter(w)
		_, _ = packed.Write(data) // the browser may have left
		_ = packed.Close()
	})
}

func figureOf(nb litetest.Notebook, cell int) string {
	return tab.Eval[string](nb.Tab, litetest.Cell(cell)+`.model.outputs.toJSON().flatMap(o => o.data?.["image/svg+xml"] ?? []).join("")`)
}

// takeTurns has the browser and the peer draw the same chases, which no cache has met. The first round warms up.
func takeTurns(b *testing.B, nb litetest.Notebook, j jupyter, peer string) {
	cmd := j.command(b, j.python, "bench/kernel.py", "turns", "0", peer)
	speeds, err := cmd.StdinPipe()
	check(b, err)
	out, err := cmd.StdoutPipe()
	check(b, err)
	check(b, cmd.Start())
	replies := json.NewDecoder(out)
	var code struct{ Imports, Statements string }
	check(b, replies.Decode(&code))
	nb.Wait()
	nb.Run(nb.Append(code.Imports))
	cell := nb.Append("")

	const rounds = 15
	var ours, theirs []float64
	for b.Loop() {
		ours, theirs = nil, nil
		for range rounds + 1 {
			speed := 2 + rand.Float64()
			nb.SetSource(cell, "%%\n"+fmt.Sprintf(code.Statements, speed))
			ours = append(ours, nb.Time(cell).Seconds())
			var reply struct {
				Seconds float64
				Figure  string
			}
			fmt.Fprintln(speeds, speed)
			check(b, replies.Decode(&reply))
			if theirs = append(theirs, reply.Seconds); reply.Figure != figureOf(nb, cell) {
				b.Fatalf("the browser and %s drew different figures: %s", peer, nb.Output(cell))
			}
		}
	}
	check(b, speeds.Close())
	_ = replies.Decode(new(struct{})) // the script ends by printing null
	check(b, cmd.Wait())
	median := func(seconds []float64) float64 { return slices.Sorted(slices.Values(seconds[1:]))[rounds/2] }
	report(b, map[string]float64{"browser-ms": 1000 * median(ours), peer + "-ms": 1000 * median(theirs), "browser/" + peer: median(ours) / median(theirs)})
}
