package browser

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/testenv"
)

// countedBrowser sets a browser that runs body, and returns a function that says how often it has been started.
func countedBrowser(t *testing.T, body string) (starts func() int) {
	program := script(t, "browser", `echo >> "$0.starts"`+"\n"+body)
	t.Setenv(Setting, program)
	emptyTemp(t)
	return func() int {
		lines, _ := os.ReadFile(program + ".starts")
		return len(lines)
	}
}

// undated returns a PDF without what differs from one print to the next.
func undated(t *testing.T, pdf []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	j := NewJoiner(&out)
	if err := errors.Join(j.Add(pdf), j.Close("")); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestOneBrowserPrintsWhatABrowserForEachPageDoes(t *testing.T) {
	testenv.Slow(t, "needs a browser")
	program, err := Find()
	if err != nil {
		testenv.Missing(t, "Chrome, Edge or Chromium")
	}
	starts := countedBrowser(t, `exec "`+program+`" "$@"`)
	// A font and a background load only when something shows them, and a page hides until it is printed.
	const picture = `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Ccircle r='1'/%3E%3C/svg%3E`
	formula := `<!doctype html><meta charset="utf-8"><style>` + markdown.MathCSS() + `@page { size: A5 }</style>答案 <math><msqrt><mn>3</mn></msqrt></math>`
	pages := []string{formula, formula + `<img width="90" height="90" src="` + picture + `" style="background: url(&quot;` + picture + `&quot;) 40px 40px; print-color-adjust: exact">`}

	p := NewPrinter(t.Context())
	defer p.Close()
	var printed [][]byte
	err = parallel.InOrder(t.Context(), len(pages), func(i int) ([]byte, error) { return p.Print(t.Context(), []byte(pages[i])) },
		func(_ int, pdf []byte) error {
			printed = append(printed, undated(t, pdf))
			return nil
		})
	if err != nil || starts() != 1 {
		t.Fatalf("the browser was started %d times, want once: %v", starts(), err)
	}
	if !bytes.Contains(printed[0], []byte("/Type3")) || bytes.Equal(printed[0], printed[1]) {
		t.Error("the maths font or the picture is missing")
	}

	p.session.kill() // as if it had crashed
	for i, page := range pages {
		pdf, err := p.Print(t.Context(), []byte(page))
		if err != nil || starts() != 2+i {
			t.Fatalf("after a crash, %d browsers have been started for page %d: %v", starts(), i, err)
		}
		if !bytes.Equal(undated(t, pdf), printed[i]) {
			t.Errorf("page %d differs when it has a browser to itself", i)
		}
	}
}

func TestABrowserThatTakesNoCommandsStillPrints(t *testing.T) {
	for name, asSession := range map[string]string{
		"policy":      `echo 'DevTools remote debugging is disallowed by the system admin.' >&2; sleep 3600`,
		"exits":       `exit 0`,
		"nonsense":    `printf 'nonsense\0' >&4; sleep 3600`,
		"crashed tab": `printf '{"method":"Inspector.targetCrashed"}\0' >&4; sleep 3600`,
	} {
		t.Run(name, func(t *testing.T) {
			starts := countedBrowser(t, `for a; do case $a in
				--remote-debugging-pipe) `+asSession+`;;
				--print-to-pdf=*) echo '%PDF-1.4 %%EOF' > "${a#*=}";; esac; done`)
			ctx, cancel := context.WithTimeout(t.Context(), patience/2)
			defer cancel()
			p := NewPrinter(ctx)
			defer p.Close()
			for range 2 {
				if pdf, err := p.Print(ctx, nil); err != nil || !isWhole(pdf) {
					t.Fatalf("Print = %q, %v", pdf, err)
				}
			}
			if starts() != 3 {
				t.Errorf("the browser was started %d times, want one try and one for each page", starts())
			}
		})
	}
}

func TestAPrinterSaysWhyItCannotPrint(t *testing.T) {
	// Like Chromium under that policy, it opens a tab and lets nothing attach to it.
	const forbidding = `for answer in '1,"result":{}' '2,"error":{"message":"Not allowed"}' '3,"result":{}' '4,"result":{}'; do
		dd bs=4096 count=1 <&3 >/dev/null 2>&1; printf '{"id":%s}\0' "$answer" >&4; done`
	for program, want := range map[string]string{
		script(t, "browser", "echo 'no fonts' >&2; exit 3"): "exit status 3; no fonts",
		script(t, "browser", forbidding):                    "DeveloperToolsAvailability",
		t.TempDir() + "/absent":                             ErrNotFound.Error(),
	} {
		t.Run("", func(t *testing.T) {
			t.Setenv(Setting, program)
			emptyTemp(t)
			p := NewPrinter(t.Context())
			defer p.Close()
			if _, err := p.Print(t.Context(), nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error %v, want %q in it", err, want)
			}
		})
	}
}

func TestCancellingEndsAPrintersBrowser(t *testing.T) {
	starts := countedBrowser(t, "sleep 3600 & wait")
	ctx, cancel := context.WithCancel(t.Context())
	p := NewPrinter(ctx)
	defer p.Close()
	s := p.session
	go func() {
		for starts() == 0 {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if _, err := p.Print(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the cancelling", err)
	}
	if <-s.exited; starts() != 1 {
		t.Errorf("%d browsers were started, want no other after cancelling", starts())
	}
}
