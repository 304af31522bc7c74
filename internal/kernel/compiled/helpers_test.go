package compiled_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
)

// A notebook drives a session on the compiled engine.
type notebook struct {
	*kernel.Session
	t     *testing.T
	count int
}

// open starts a session on this checkout's kit or, if source is not nil, on an unpacked copy of it.
func open(t *testing.T, source fs.FS) *notebook {
	t.Helper()
	dir := "."
	if source != nil {
		dir = t.TempDir()
	}
	session, err := compiled.NewSession(t.Context(), source, dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := session.Close(); err != nil {
			t.Error(err)
		}
	})
	return &notebook{Session: session, t: t}
}

// run executes code, and returns the text that it shows and its error report.
func (n *notebook) run(code string) string {
	n.count++
	var text strings.Builder
	err := n.Execute(n.t.Context(), kernel.Cell{Code: code, Count: n.count}, func(o kernel.Output) {
		switch o.Kind {
		case kernel.Clear:
			text.Reset()
		case kernel.Stderr:
			text.WriteString("[stderr] " + o.Text)
		default:
			text.WriteString(o.Text + o.Data["text/plain"])
		}
	})
	if failure := new(kernel.Error); errors.As(err, &failure) {
		text.WriteString(strings.Join(failure.Traceback, "\n"))
	}
	return text.String()
}

func (n *notebook) expect(code, want string) {
	n.t.Helper()
	if got := n.run(code); got != want {
		n.t.Errorf("cell:\n%s\ngot:\n%s\nwant:\n%s", code, got, want)
	}
}

func (n *notebook) expectPart(code, want string) {
	n.t.Helper()
	if got := n.run(code); !strings.Contains(got, want) {
		n.t.Errorf("cell:\n%s\ngot:\n%s\nwant it to contain:\n%s", code, got, want)
	}
}

// expectTab presses Tab at the end of code.
func (n *notebook) expectTab(code, want string) {
	n.t.Helper()
	var got []string
	for _, m := range n.Complete(n.t.Context(), code, len(code)).Matches {
		got = append(got, m.Text)
	}
	if strings.Join(got, " ") != want {
		n.t.Errorf("Tab after %q gives %q, want %q", code, got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
