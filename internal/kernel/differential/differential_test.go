//go:build !go1.28 && !nolive

// Package differential runs small programs on the compiled engine and on the
// live one, and compares what they show. The compiled engine is the reference.
//
// Each file in testdata is a topic, and each of its sections is a program: one
// cell. A topic and a program are subtests, so -run picks them:
//
//	go test ./internal/kernel/differential -run 'Agree/(maps|generics)'
//	go test ./internal/kernel/differential -run 'Agree/maps/nan-keys' -v
//
// With -v, the test prints what each program shows.
package differential

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/testenv"
)

// knownDifferences gives the reason for each program, named "topic/program",
// on which the engines differ. docs/kernel.md lists them for the reader.
var knownDifferences = map[string]string{
	"methods/embedded-pointer":                    "a variable is read before a call in the same expression changes it",
	"strings/append-and-copy-a-string":            "a conversion is made before a call in the same expression changes its operand",
	"standard/reflect-on-methods":                 "reflect sees private methods, under longer names",
	"callbacks/type-names":                        "%T names the embedded field of a struct type that has no name",
	"recover/only-the-deferred-function-recovers": "a value's method, deferred through a pointer in an interface, cannot recover",
	"recover/values-keep-their-type":              "panic(nil) is recovered as nil",
	"failures/panic-during-a-panic":               "only the last of two panics is named",
	"failures/compile-error-too-few-arguments":    "the caret is under another character",
	"failures/compile-error-constraint":           "the caret is under another character",
	"kit/compile-error-intercept-with-own-vector": "the caret is under another character",
}

// failures says how a program must fail, by the start of its name. Any other
// program must succeed, so that none passes by being broken on both engines.
var failures = map[string]string{
	"compile-error-": "Compile error",
	"syntax-error-":  "Syntax error",
	"panic-":         "Panic",
}

// patience is how long a program may take before it counts as stuck.
const patience = 5 * time.Minute

func TestEnginesAgree(t *testing.T) {
	t.Parallel()
	topics := readTopics(t)
	names := slices.Sorted(maps.Keys(topics))
	if testing.Short() {
		names = []string{"interfaces"}
	}
	for _, topic := range names {
		t.Run(topic, func(t *testing.T) {
			t.Parallel()
			reference, subject := openCompiled(t), openLive(t)
			for _, program := range testenv.Sample(topics[topic], 5) {
				t.Run(program.Name, func(t *testing.T) {
					code := strings.TrimSuffix(string(program.Data), "\n")
					want, failure := run(t, reference, code)
					if expected := expectedFailure(program.Name); failure != expected {
						t.Fatalf("the compiled engine's failure is %q, but the program's name promises %q:\n%s", failure, expected, want)
					}
					if strings.TrimSpace(want) == "" {
						t.Fatal("the program shows nothing")
					}
					got, _ := run(t, subject, code)
					reason, known := knownDifferences[topic+"/"+program.Name]
					switch {
					case got == want && known:
						t.Errorf("the engines now agree; remove the known difference %q", reason)
					case got != want && !known:
						t.Error(difference(want, got))
					case testing.Verbose():
						t.Logf("\n%s", shorten(got, 0))
					}
				})
			}
		})
	}
}

func TestProgramsAndKnownDifferencesAreNamed(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for topic, programs := range readTopics(t) {
		for _, program := range programs {
			name := topic + "/" + program.Name
			if seen[name] {
				t.Errorf("two programs are called %s", name)
			}
			seen[name] = true
		}
	}
	for name, reason := range knownDifferences {
		if !seen[name] || reason == "" {
			t.Errorf("the known difference %s needs a program and a reason", name)
		}
	}
}

// readTopics returns the programs of each file in testdata.
func readTopics(t *testing.T) map[string][]txtar.File {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no topics", err)
	}
	topics := map[string][]txtar.File{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil || len(archive.Files) == 0 {
			t.Fatal("no programs in", path, err)
		}
		topics[strings.TrimSuffix(filepath.Base(path), ".txtar")] = archive.Files
	}
	return topics
}

func expectedFailure(program string) string {
	for prefix, failure := range failures {
		if strings.HasPrefix(program, prefix) {
			return failure
		}
	}
	return ""
}

// openCompiled starts a session that uses this checkout as its kit.
func openCompiled(t *testing.T) *kernel.Session {
	t.Helper()
	engine, err := compiled.New(t.Context(), nil, ".")
	if err != nil {
		t.Fatal(err)
	}
	return closeAtEnd(t, kernel.NewSession(engine, t.TempDir()))
}

func openLive(t *testing.T) *kernel.Session {
	t.Helper()
	s, err := live.NewSession(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return closeAtEnd(t, s)
}

func closeAtEnd(t *testing.T, s *kernel.Session) *kernel.Session {
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// run resets the session and executes code. It returns the transcript, and the
// name of the failure if there is one.
func run(t *testing.T, s *kernel.Session, code string) (shown, failure string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if err := s.Execute(ctx, kernel.Cell{Code: "%reset", Count: 1}, func(kernel.Output) {}); err != nil {
		t.Fatal("cannot reset the session:", err)
	}
	var outputs []kernel.Output
	err := s.Execute(ctx, kernel.Cell{Code: code, Count: 2}, func(o kernel.Output) { outputs = append(outputs, o) })
	shown = transcript(outputs)
	if err == nil {
		return shown, ""
	}
	var e *kernel.Error
	if !errors.As(err, &e) {
		t.Fatalf("the failure is a %T: %v", err, err)
	}
	return fmt.Sprintf("%s[failure] %v\n%s\n", shown, e, strings.Join(e.Traceback, "\n")), e.Name
}

// transcript writes down what a front end shows once the cell has ended, which
// does not depend on how the outputs were batched. Each run of a stream and
// each form of a display is marked with its kind.
func transcript(outputs []kernel.Output) string {
	var screen []kernel.Output
	for _, o := range outputs {
		switch last := len(screen) - 1; {
		case o.Kind == kernel.Clear:
			screen = nil
		case o.Kind == kernel.Update:
			for i := range screen {
				if screen[i].DisplayID == o.DisplayID {
					screen[i].Data = o.Data
				}
			}
		case o.Text != "" && last >= 0 && screen[last].Kind == o.Kind:
			screen[last].Text += o.Text
		default:
			screen = append(screen, o)
		}
	}
	kinds := map[kernel.Kind]string{kernel.Stdout: "stdout", kernel.Stderr: "stderr", kernel.Display: "display", kernel.Result: "result"}
	var text strings.Builder
	for _, o := range screen {
		if o.Text != "" {
			fmt.Fprintf(&text, "[%s]\n%s", kinds[o.Kind], o.Text)
		}
		for _, mime := range slices.Sorted(maps.Keys(o.Data)) {
			fmt.Fprintf(&text, "[%s %s] %s\n", kinds[o.Kind], mime, o.Data[mime])
		}
	}
	return text.String()
}

// difference shows two transcripts from the line on which they part.
func difference(want, got string) string {
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	start := strings.LastIndex(want[:same], "\n") + 1
	skip := max(0, same-start-80)
	return fmt.Sprintf("the engines differ from line %d of the transcript\ncompiled:\n%s\nlive:\n%s",
		1+strings.Count(want[:start], "\n"), shorten(want[start:], skip), shorten(got[start:], skip))
}

// shorten returns the start of each of the first lines of text, after skipping some bytes.
func shorten(text string, skip int) string {
	const maxLines, maxWidth = 24, 200
	lines := strings.Split(strings.TrimSuffix(text[skip:], "\n"), "\n")
	if len(lines) > maxLines {
		lines = append(lines[:maxLines], "…")
	}
	for i, line := range lines {
		if len(line) > maxWidth {
			lines[i] = line[:maxWidth] + "…"
		}
	}
	return strings.ToValidUTF8(strings.Join(lines, "\n"), "")
}
