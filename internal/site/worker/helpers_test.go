package worker_test

import (
	_ "embed"
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/site/worker"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/tab"
)

//go:embed testdata/notebook.js
var frontEnd []byte

// published is the kernel's folder, with a page and a front end beside it. Packing it is slow, so the tests share it.
var published fstest.MapFS

// publish returns a copy of published.
func publish(t *testing.T) fstest.MapFS {
	t.Helper()
	if err := live.Check(); err != nil {
		testenv.Missing(t, "the live engine ("+err.Error()+")")
	}
	if published == nil {
		files := fstest.MapFS{"index.html": {Data: []byte(`<!doctype html><link rel="icon" href="data:,">`)}, "test/notebook.js": {Data: frontEnd}}
		if err := worker.Add(wasmtest.Build(t, wasm.Kernel), func(name string, data []byte) error {
			files[name] = &fstest.MapFile{Data: data}
			return nil
		}); err != nil {
			t.Fatal(err)
		}
		published = files
	}
	return maps.Clone(published)
}

// A notebook is the page's global nb, a Notebook of testdata/notebook.js.
type notebook struct {
	*tab.Tab
	t *testing.T
}

// open starts a new kernel in a page that is open. options are in JavaScript.
func open(t *testing.T, page *tab.Tab, options string) notebook {
	t.Helper()
	n := notebook{page, t}
	n.do(`globalThis.nb?.kernel.dispose(); globalThis.nb = await (await import("./test/notebook.js")).Notebook.open({` + options + `})`)
	return n
}

func (n notebook) do(statements string) {
	n.t.Helper()
	tab.Eval[struct{}](n.Tab, "(async () => {"+statements+"})()")
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}

func (n notebook) start(code string) {
	n.t.Helper()
	n.do("nb.start(" + quote(code) + ")")
}

// finish waits for the cell that was started, and returns its transcript.
func (n notebook) finish() string {
	n.t.Helper()
	n.Until("nb.finished !== undefined")
	return tab.Eval[string](n.Tab, "nb.finished")
}

func (n notebook) expect(code, want string) {
	n.t.Helper()
	n.start(code)
	if got := n.finish(); got != want {
		n.t.Errorf("cell:\n%s\ngot:\n%.3000s\nwant:\n%s", code, got, want)
	}
}

// expectJSON checks the value of an expression, as JSON.stringify writes it.
func (n notebook) expectJSON(expression, want string) {
	n.t.Helper()
	if got := tab.Eval[string](n.Tab, "JSON.stringify(await ("+expression+"))"); got != want {
		n.t.Errorf("%s\n got %s\nwant %s", expression, got, want)
	}
}

// stop starts a cell, interrupts it once it has shown "on", and returns what it shows after that.
func (n notebook) stop(code string) string {
	n.t.Helper()
	n.start(code)
	n.Until(`nb.transcript().startsWith("on\n")`)
	n.do("nb.kernel.interrupt()")
	return strings.TrimPrefix(n.finish(), "on\n")
}

// answer types a line into the input box, once there is one.
func (n notebook) answer(line string) {
	n.t.Helper()
	n.Until("nb.type")
	n.do("nb.type(" + quote(line) + ")")
}
