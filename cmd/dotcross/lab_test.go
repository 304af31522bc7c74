package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/chrome"
)

// TestLabInABrowser does what a new student does, in a real JupyterLab.
// It is not parallel, because JupyterLab waits only a second for a completion.
func TestLabInABrowser(t *testing.T) {
	testenv.Slow(t, "needs Jupyter")
	testenv.Program(t, "jupyter-lab")
	needLiveEngine(t)
	home := t.TempDir()
	if !t.Run("a first lesson", func(t *testing.T) { firstLesson(t, home) }) {
		return
	}
	t.Run("then another language", func(t *testing.T) {
		s := openLab(t, home, "th")
		s.waitUntil(`/\p{Script=Thai}/u.test(document.querySelector(".jp-RenderedMarkdown h1").textContent)`)
		s.waitUntil(`document.querySelectorAll(".jp-NotebookPanel").length == 1`)
	})
}

// openLab starts the course in a language, and opens the address that it prints.
func openLab(t *testing.T, home, lang string) student {
	address := startLab(t, home, lang)
	server, _, _ := strings.Cut(address, "/lab")

	response, err := http.Get(server + "/api/contents")
	for tries := 0; err != nil && tries < 600; tries++ { // Jupyter prints its address before it listens
		time.Sleep(100 * time.Millisecond)
		response, err = http.Get(server + "/api/contents")
	}
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.StatusCode != http.StatusForbidden {
		t.Errorf("without the token, Jupyter answers %s", response.Status)
	}

	s := student{t, chrome.New(t)}
	s.do(chromedp.Navigate(address))
	return s
}

func firstLesson(t *testing.T, home string) {
	s := openLab(t, home, "ja")
	s.waitUntil(`/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(document.querySelector(".jp-RenderedMarkdown h1").textContent)`)
	s.waitFor(".jp-Toolbar-kernelName", "Go (dotcross, live)")
	s.waitFor(kernelIdle, "")

	s.run(`radius := 2.0; fmt.Println("radius", radius)`)
	s.waitFor(activeOutput, "radius 2")
	s.run(`radius += 1.25; fmt.Println("now", radius)`)
	s.waitFor(activeOutput, "now 3.25")

	s.run(`display.Show(plots.Plane(plots.Circle(mathkit.Vec2{X: 1, Y: 2}, radius)).Title("円"))`)
	s.waitUntil(`[...document.querySelectorAll(".jp-mod-active .jp-RenderedSVG img")].some(i => i.naturalWidth > 100)`)

	s.write(`fmt.Println("日本語𠮷", strings.ToUpp`)
	s.do(chromedp.KeyEvent(kb.Tab))
	s.waitFor(".jp-Completer-item", "ToUpper")
	s.do(chromedp.KeyEvent(kb.Enter))
	s.waitFor(".jp-mod-active .cm-content", `"日本語𠮷", strings.ToUpper`)

	s.run(`fmt.Println("loop" + "ing"); for {}`)
	s.waitFor(activeOutput, "looping")
	s.do(chromedp.Click(chromedp.CSS(`.jp-NotebookPanel-toolbar [data-jp-item-name="interrupt"] .jp-ToolbarButtonComponent`)))
	s.waitFor(activeOutput, "Interrupted")

	s.run(`fmt.Println("still", radius)`)
	s.waitFor(activeOutput, "still 3.25")

	s.run(`f := plots.Plane(); plots.SideBySide(f, f, f, f, f, f, f, f).Columns(8).Alt("eight abreast")`)
	s.waitUntil(`(i => i?.naturalWidth > innerWidth && i.getBoundingClientRect().right <= innerWidth)(document.querySelector("img[alt='eight abreast']"))`)
	s.waitUntil(`!document.body.textContent.includes("Jupyter news")`)
}

const (
	kernelIdle   = `.jp-Notebook-ExecutionIndicator[data-status="idle"]`
	activeOutput = ".jp-mod-active .jp-OutputArea"
)

var labAddress = regexp.MustCompile(`^\s+(http://127\.0\.0\.1:\d+/\S*\?token=\w+)`)

// startLab runs "dotcross lab" until the test ends, and returns the address that it prints.
// The course and Jupyter's own folders are kept in home.
func startLab(t *testing.T, home, lang string) string {
	cache, err := sharedCache()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(context.Background(), 15*time.Minute)
	// TestMain has put this program on the PATH. The last flags keep Jupyter off the network.
	cmd := exec.CommandContext(ctx, "dotcross", "lab", "--lang", lang, "--dir", filepath.Join(home, "course"), "--",
		"--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.port=0",
		"--LabApp.extension_manager=readonly", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
	cmd.Env = append(os.Environ(), "DOTCROSS_CACHE="+cache)
	for _, name := range []string{"JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"} {
		cmd.Env = append(cmd.Env, name+"="+filepath.Join(home, name))
	}
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot press Ctrl+C on Windows, so JupyterLab would outlive it")
	}
	reader, writer := io.Pipe()
	cmd.Stderr, cmd.WaitDelay = writer, time.Minute
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // its state is checked below
		_ = writer.Close()
	}()
	address := make(chan []string, 1)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer close(address)
		for lines, found := bufio.NewScanner(reader), false; lines.Scan(); {
			t.Log(lines.Text())
			if m := labAddress.FindStringSubmatch(lines.Text()); m != nil && !found {
				address <- m
				found = true
			}
		}
	}()
	t.Cleanup(func() {
		stop()
		if <-done; !cmd.ProcessState.Success() {
			t.Errorf("dotcross lab ended with %v", cmd.ProcessState)
		}
	})
	m, ok := <-address
	if !ok {
		t.Fatal("dotcross lab printed no address")
	}
	return m[1]
}

// A student works the browser's keyboard and mouse.
type student struct {
	*testing.T
	tab context.Context
}

func (s student) do(steps ...chromedp.Action[chromedp.Void]) {
	s.Helper()
	if err := chromedp.Do(s.tab, steps...); err != nil {
		s.Fatal(err)
	}
}

func (s student) waitUntil(condition string) {
	s.Helper()
	chrome.Until(s, s.tab, condition)
}

func (s student) waitFor(selector, text string) {
	s.Helper()
	s.waitUntil(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))`, selector, text))
}

// write replaces the code of the lesson's first code cell.
func (s student) write(code string) {
	s.Helper()
	command := chromedp.ModifierCtrl
	if runtime.GOOS == "darwin" {
		command = chromedp.ModifierMeta
	}
	s.do(chromedp.Click(chromedp.CSS(".jp-CodeCell .cm-content")), chromedp.KeyEvent("a", chromedp.KeyModifiers(command)))
	if _, err := chromedp.Call(s.tab, input.InsertText, input.InsertTextParams{Text: code}); err != nil {
		s.Fatal(err)
	}
	s.waitUntil(fmt.Sprintf(`document.querySelector(".jp-mod-active .cm-content").textContent == %q`, code))
}

func (s student) run(code string) {
	s.Helper()
	s.write(code)
	s.do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}
