package kernel_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/live"
)

// A notebook drives a session as a front end would.
type notebook struct {
	*kernel.Session
	t     *testing.T
	dir   string // where cells start
	count int
}

// open starts a session that uses this checkout as its kit.
func open(t *testing.T) *notebook {
	t.Helper()
	return openIn(t, nil, ".")
}

func openIn(t *testing.T, source fs.FS, dir string) *notebook {
	t.Helper()
	engine, err := compiled.New(t.Context(), source, dir)
	if err != nil {
		t.Fatal(err)
	}
	workDir := t.TempDir()
	return newNotebook(t, kernel.NewSession(engine, workDir), workDir)
}

// openLive starts a session on the live engine.
func openLive(t *testing.T) *notebook {
	t.Helper()
	if err := live.Check(); err != nil {
		t.Skip(err)
	}
	workDir := t.TempDir()
	s, err := live.NewSession(workDir)
	if err != nil {
		t.Fatal(err)
	}
	return newNotebook(t, s, workDir)
}

// onBothEngines runs a test on a new session of each.
func onBothEngines(t *testing.T, test func(*testing.T, *notebook)) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T) *notebook{"compiled": open, "live": openLive} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t))
		})
	}
}

func newNotebook(t *testing.T, s *kernel.Session, workDir string) *notebook {
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return &notebook{Session: s, t: t, dir: workDir}
}

// run executes code and returns its transcript.
func (n *notebook) run(code string) string {
	n.count++
	var outputs []kernel.Output
	err := n.Execute(n.t.Context(), kernel.Cell{Code: code, Count: n.count}, func(o kernel.Output) { outputs = append(outputs, o) })
	return transcript(outputs, err)
}

func (n *notebook) expect(code, want string) {
	n.t.Helper()
	if got := n.run(code); got != want {
		n.t.Errorf("cell:\n%s\ngot:\n%s\nwant:\n%s", code, got, want)
	}
}

// transcript writes down what a front end would show. Anything but standard
// output is marked with its kind.
func transcript(outputs []kernel.Output, err error) string {
	var text strings.Builder
	last := kernel.Stdout
	for i, o := range outputs {
		switch o.Kind {
		case kernel.Stderr:
			if last != kernel.Stderr {
				text.WriteString("[stderr] ")
			}
			fallthrough
		case kernel.Stdout:
			text.WriteString(o.Text)
		case kernel.Clear:
			return transcript(outputs[i+1:], err)
		default:
			text.WriteString(map[kernel.Kind]string{kernel.Display: "[display", kernel.Update: "[update", kernel.Result: "[result"}[o.Kind])
			shown := o.Data["text/plain"]
			for _, mime := range []string{"text/html", "image/svg+xml", "text/latex", "text/markdown"} {
				if content, ok := o.Data[mime]; ok {
					text.WriteString(" " + mime)
					shown = content
					break
				}
			}
			text.WriteString("] " + strings.TrimSuffix(shown, "\n") + "\n")
		}
		last = o.Kind
	}
	if failure := new(kernel.Error); errors.As(err, &failure) {
		text.WriteString(strings.Join(failure.Traceback, "\n") + "\n")
	}
	return text.String()
}
