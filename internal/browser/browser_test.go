package browser

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/internal/testenv"
)

// emptyTemp points the temporary folder at a new one, which must be empty when the test ends.
func emptyTemp(t *testing.T) {
	dir, err := os.MkdirTemp("", "t") // t.TempDir is too long for the browser's socket
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	t.Cleanup(func() {
		if err := os.Remove(dir); err != nil {
			t.Errorf("printing left files behind: %v", err)
		}
	})
}

// script writes a shell script that stands in for a program.
func script(t *testing.T, name, body string) string {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in program is a shell script")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPrintedAnchorsAreOnTheirPages(t *testing.T) {
	testenv.Slow(t, "needs a browser")
	if _, err := Find(); err != nil {
		testenv.Missing(t, "Chrome, Edge or Chromium")
	}
	emptyTemp(t)
	// Papers of 1, 2 and 3 pages, and enough of them to nest the page tree.
	html := `<!doctype html><meta charset="utf-8"><title>/Type /Page endobj </title><style>p { break-before: page }</style>`
	want := Pages{Anchors: map[string]int{}}
	for i := range 40 {
		id := fmt.Sprint([]string{"paper-", "答案 ", "a/b(c)"}[i%3], i)
		want.Anchors[id] = want.Count + 1
		want.Count += i%3 + 1
		html += fmt.Sprintf(`<p id="%s"><a href="#%[1]s"></a>first`, id) + strings.Repeat("<p>more", i%3)
	}
	pdf, err := PrintPDF(t.Context(), []byte(html))
	if err != nil {
		t.Fatal(err)
	}
	got, err := ReadPDF(pdf)
	if err != nil || got.Count != want.Count || !maps.Equal(got.Anchors, want.Anchors) {
		t.Errorf("ReadPDF = %v, %v\nwant %v", got, err, want)
	}
	if _, err := ReadPDF(pdf[:len(pdf)/2]); err == nil {
		t.Error("half a PDF was read without an error")
	}
}

func TestFailedPrintSaysWhy(t *testing.T) {
	for body, want := range map[string]string{
		"echo 'no fonts' >&2; exit 3": "exit status 3; no fonts",
		"exit 0":                      "it gave no reason",
		`for a; do case $a in --print-to-pdf=*) echo '%PDF-1.4 cut' > "${a#*=}";; esac; done`: "disk has room",
	} {
		t.Run("", func(t *testing.T) {
			t.Setenv(Setting, script(t, "browser", body))
			emptyTemp(t)
			if _, err := PrintPDF(t.Context(), nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: error %v, want %q in it", body, err, want)
			}
		})
	}
}

func TestABrowserIsToldNotToStartItselfAgain(t *testing.T) {
	// Like the real one, the stand-in exits with 0 and nothing printed unless it is given its switch.
	for _, stay := range []string{"--edge-skip-compat-layer-relaunch", "--do-not-de-elevate"} {
		t.Run(stay, func(t *testing.T) {
			t.Setenv(Setting, script(t, "browser", `case " $* " in *" `+stay+` "*) ;; *) exit 0;; esac
				for a; do case $a in --print-to-pdf=*) echo '%PDF-1.4 %%EOF' > "${a#*=}";; esac; done`))
			emptyTemp(t)
			if _, err := PrintPDF(t.Context(), nil); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestCancellingEndsTheBrowser(t *testing.T) {
	t.Setenv(Setting, script(t, "browser", "sleep 3600 & wait"))
	emptyTemp(t)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := PrintPDF(ctx, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("error %v, want the deadline", err)
	}
}

func TestSandboxIsOffOnlyForRoot(t *testing.T) {
	t.Parallel()
	for _, root := range []bool{false, true} {
		if off := slices.Contains(printArgs("/d", "/d/a", "/d/b", root), "--no-sandbox"); off != root {
			t.Errorf("root %v: sandbox off %v", root, off)
		}
	}
}

func TestFindFollowsTheSetting(t *testing.T) {
	t.Setenv(Setting, filepath.Join(t.TempDir(), "absent"))
	if _, err := Find(); !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), Setting) {
		t.Errorf("error %v, want ErrNotFound and the setting's name", err)
	}
	path := script(t, "my browser", "")
	t.Setenv(Setting, `"`+path+`"`)
	if got, err := Find(); got != path {
		t.Errorf("Find = %q, %v, want %q", got, err, path)
	}
}

func TestUsualPlaces(t *testing.T) {
	t.Parallel()
	env := map[string]string{"ProgramFiles(x86)": "C:/Program Files (x86)"}
	for goos, want := range map[string]string{
		"windows": "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
		"darwin":  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"linux":   "chromium",
	} {
		if got := candidates(goos, func(name string) string { return env[name] }); !slices.Contains(got, filepath.FromSlash(want)) {
			t.Errorf("%s: %q lacks %q", goos, got, want)
		}
	}
}

func TestFileURL(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{
		"/tmp/a b#1?.html":    "file:///tmp/a%20b%231%3F.html",
		"C:/Users/あ/a.html":   "file:///C:/Users/%E3%81%82/a.html",
		"//server/share/a.md": "file://server/share/a.md",
	} {
		if got := FileURL(path); got != want {
			t.Errorf("FileURL(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestOpenPassesTheAddressAsItIs(t *testing.T) {
	opener := script(t, map[bool]string{true: "open", false: "xdg-open"}[runtime.GOOS == "darwin"], `printf %s "$1" > "$0.out"`)
	t.Setenv("PATH", filepath.Dir(opener))
	if err := Open("--help"); err == nil {
		t.Error("a flag was opened as an address")
	}
	const address = "file:///a.html?b=$c&d"
	if err := Open(address); err != nil {
		t.Fatal(err)
	}
	var got []byte
	for try := 0; try < 300 && len(got) == 0; try++ {
		time.Sleep(time.Duration(try) * time.Millisecond)
		got, _ = os.ReadFile(opener + ".out")
	}
	if string(got) != address {
		t.Errorf("opened %q, want %q", got, address)
	}
}

func TestOpenNeitherWaitsForTheBrowserNorSharesItsOutput(t *testing.T) {
	// The stand-in lasts until the test's folder is removed.
	opener := script(t, map[bool]string{true: "open", false: "xdg-open"}[runtime.GOOS == "darwin"],
		`[ /dev/fd/1 -ef /dev/null ] && [ /dev/fd/2 -ef /dev/null ] || exit 1; while [ -e "$0" ]; do /bin/sleep 1; done`)
	t.Setenv("PATH", filepath.Dir(opener))
	if err := Open("file:///a.html"); err != nil {
		t.Error(err)
	}
}

func FuzzReadPDF(f *testing.F) {
	pdf, table := "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
	for i, object := range []string{"/Pages 2 0 R /Dests 4 0 R", "/Kids [3 0 R]", "/Type /Page", "/a [3 0 R /XYZ 0 0 0]"} {
		table += fmt.Sprintf("%010d 00000 n \n", len(pdf))
		pdf += fmt.Sprintf("%d 0 obj\n<<%s>>\nendobj\n", i+1, object)
	}
	f.Add(fmt.Appendf(nil, "%s%strailer\n<</Root 1 0 R>>\nstartxref\n%d\n%%%%EOF", pdf, table, len(pdf)))
	f.Fuzz(func(t *testing.T, pdf []byte) {
		pages, _ := ReadPDF(pdf)
		for id, page := range pages.Anchors {
			if page < 1 || page > pages.Count {
				t.Errorf("%q is on page %d of %d", id, page, pages.Count)
			}
		}
	})
}
