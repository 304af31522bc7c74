package kernel_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/testenv"
)

func TestLongJapaneseOutputIsWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		want := strings.Repeat("追いかける𠮷ที่", 10000)
		// The pauses make the kernel read while a character is half written.
		code := `text := []byte(strings.Repeat("追いかける𠮷ที่", 10000))
		for part := range slices.Chunk(text, 50021) { os.Stdout.Write(part); time.Sleep(40 * time.Millisecond) }`
		var got strings.Builder
		err := n.Execute(t.Context(), kernel.Cell{Code: code}, func(o kernel.Output) {
			if o.Kind == kernel.Clear {
				got.Reset() // the notice of a slow build
			}
			if !utf8.ValidString(o.Text) {
				t.Errorf("a piece of output splits a character")
			}
			got.WriteString(o.Text)
		})
		if err != nil || got.String() != want {
			t.Errorf("got %d bytes and %v, want the %d bytes printed", got.Len(), err, len(want))
		}
	})
}

func TestEndlessOutputIsCappedAndCanBeInterrupted(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	onBothEngines(t, func(t *testing.T, n *notebook) {
		for _, code := range []string{
			`for { fmt.Println("again") }`,
			`for { fmt.Print("あ") }`,
			`for { display.Show(1) }`,
			`for { fmt.Print(1); fmt.Fprint(os.Stderr, 2) }`,
		} {
			ctx, interrupt := context.WithCancel(t.Context())
			var outputs []kernel.Output
			err := n.Execute(ctx, kernel.Cell{Code: code}, func(o kernel.Output) {
				if outputs = append(outputs, o); strings.HasSuffix(o.Text, kernel.TooMuch) {
					interrupt()
				}
			})
			interrupt()
			text := transcript(outputs, err)
			if !strings.HasSuffix(text, kernel.TooMuch+"Interrupted: the cell was stopped\n") || !utf8.ValidString(text) ||
				len(text) > kernel.MaxText+1000 || strings.Count(text, "\n") > kernel.MaxLines+5 || len(outputs) > 2*kernel.MaxOutputs {
				t.Errorf("%s: %d outputs of %d bytes, ending %q", code, len(outputs), len(text), text[max(0, len(text)-200):])
			}
		}
	})
}

func TestEndlessGrowthIsStopped(t *testing.T) {
	testenv.Slow(t, "fills 200 MB of memory")
	onBothEngines(t, func(t *testing.T, n *notebook) {
		got := n.run("%env GOMEMLIMIT 200MiB\nvar all [][]byte\nfor range 2000 { all = append(all, make([]byte, 1<<20)); time.Sleep(time.Millisecond) }")
		if !strings.Contains(got, "Panic: out of memory: look for a slice") {
			t.Error(got)
		}
	})
}

const failedAllocation = "Panic: out of memory: the cell asked for more than this computer can give; check the sizes of its slices and maps\n"

func TestOneHugeAllocationIsExplained(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		if got := n.run("size := 100 << 40\nfmt.Println(len(make([]byte, size)))"); !strings.HasPrefix(got, failedAllocation) {
			t.Error(got)
		}
	})
}

func TestInput(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		const code = `fmt.Print("name? ")
		var name string
		fmt.Scanln(&name)
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); { fmt.Print(name, lines.Text(), ";") }`
		answers := []string{"勇者", "1 2", "3"}
		var seen strings.Builder
		err := n.Execute(t.Context(), kernel.Cell{Code: code, Input: func(context.Context) (string, error) {
			seen.WriteString("<box>")
			if len(answers) == 0 {
				return "", io.EOF
			}
			answer := answers[0]
			answers = answers[1:]
			return answer, nil
		}}, func(o kernel.Output) { seen.WriteString(o.Text) })
		if want := "name? <box><box>勇者1 2;<box>勇者3;<box>"; err != nil || !strings.HasSuffix(seen.String(), want) {
			t.Errorf("got %q, %v; want %q", seen.String(), err, want)
		}
		n.expect(code, "name? ") // with nobody to ask, it does not wait
	})
}

func TestShellCommands(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the commands are for a Unix shell")
	}
	t.Parallel()
	n := open(t)
	n.expect("%env WHO guard\n!mkdir 'a b'; echo $WHO\n!*ls go.mod\n!exit 3", "Set: WHO=\"guard\"\nguard\ngo.mod\n[stderr] exit status 3\n")
	inner := filepath.Join(n.dir, "a b")
	n.expect("%cd \"a b\"\n!echo $GONB_DIR", fmt.Sprintf("Current directory: %s\n%[1]s\n", inner))
	n.expect("%cd nowhere", fmt.Sprintf("Command error: line 1: there is no folder %s/nowhere\n    %%cd nowhere\n", inner))
	n.expect("%%sh\necho one\necho two", "one\ntwo\n")
	n.expect("!sleep 600 & echo started", "started\n") // what a command leaves running is ended, not waited for
}

func TestSetUpCellNeedsNoShell(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		n.expect(`%env PATH ""`, "Set: PATH=\"\"\n")
		const setUpLine = `rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' example.com/dotcross)"`
		n.expect("!*"+setUpLine+"\n%noautoget", "")
	})
}

func TestMissingGoIsExplained(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := compiled.NewSession(t.Context(), nil, "."); err == nil || !strings.Contains(err.Error(), "https://go.dev/dl/") {
		t.Errorf("got %v", err)
	}
}

// tinyKit stands in for the kit where a test changes it.
func tinyKit() fstest.MapFS {
	return fstest.MapFS{
		"go.mod":         {Data: []byte("module " + kit.Module + "\n\ngo 1.26\n")},
		"go.sum":         {},
		"dice/dice.go":   {Data: []byte("package dice\nimport _ \"embed\"\nconst Sides = 6\n//go:embed data/name\nvar Name string\n")},
		"dice/data/name": {Data: []byte("cube")},
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestEditsToACheckoutAreSeen(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	t.Parallel()
	checkout := filepath.Join(t.TempDir(), "授業 kit")
	if err := os.CopyFS(checkout, tinyKit()); err != nil {
		t.Fatal(err)
	}
	n := openIn(t, nil, filepath.Join(checkout, "dice"))
	const code = "fmt.Println(dice.Sides, dice.Name)"
	n.expect(code, "6 cube\n")
	n.expect(code, "6 cube\n")
	write(t, filepath.Join(checkout, "dice/data/name"), "die")
	n.expect(code, "6 die\n")
	write(t, filepath.Join(checkout, "dice/dice.go"), "package dice\nconst Sides = oops\n")
	if got := n.run(code); !strings.Contains(got, "dice.go:2:15: undefined: oops") {
		t.Error(got)
	}
	write(t, filepath.Join(checkout, "dice/dice.go"), "package dice\nconst Sides, Name, Weight = 20, `d20`, 1\n")
	n.expect(code, "20 d20\n")
	if got := n.Complete(t.Context(), "dice.W", 6).Matches; len(got) != 1 || got[0].Text != "Weight" {
		t.Errorf("completion: %v", got)
	}
}

func TestCarriedSourceIsUsedOutsideACheckout(t *testing.T) {
	t.Setenv(cachedir.Env, t.TempDir())
	openIn(t, tinyKit(), t.TempDir()).expect("fmt.Println(dice.Name)", "cube\n")
}

func TestOtherModulesAreFetched(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	proxy, source := t.TempDir(), t.TempDir()
	const goMod = "module example.com/loot/v2\n"
	write(t, filepath.Join(source, "go.mod"), goMod)
	write(t, filepath.Join(source, "loot.go"), "package treasure\nconst Gold = 5\n")
	var archive strings.Builder
	if err := zip.CreateFromDir(&archive, module.Version{Path: "example.com/loot/v2", Version: "v2.0.0"}, source); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"list": "v2.0.0\n", "v2.0.0.info": `{"Version":"v2.0.0"}`, "v2.0.0.mod": goMod, "v2.0.0.zip": archive.String()} {
		write(t, filepath.Join(proxy, "example.com/loot/v2/@v", name), text)
	}
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GONOPROXY", "none")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", "-modcacherw")
	t.Setenv(cachedir.Env, t.TempDir())

	n := openIn(t, tinyKit(), t.TempDir())
	if got := n.run("%noautoget\nimport \"example.com/loot/v2\""); !strings.Contains(got, "line 2: no module in use provides") {
		t.Error(got)
	}
	n.expect("%autoget\nimport \"example.com/loot/v2\"", "")
	n.expect("fmt.Println(treasure.Gold)", "5\n")
	if got := n.run(`import "example.com/lute"`); !strings.Contains(got, `cannot download "example.com/lute"`) {
		t.Error(got)
	}
}

func TestCloseRemovesTemporaryFiles(t *testing.T) {
	t.Parallel()
	s, err := compiled.NewSession(t.Context(), nil, ".")
	if err != nil {
		t.Fatal(err)
	}
	var module string
	err = s.Execute(t.Context(), kernel.Cell{Code: `fmt.Print(os.Getenv("GONB_TMP_DIR"))`}, func(o kernel.Output) { module = o.Text })
	if err := errors.Join(err, s.Close()); err != nil || !filepath.IsAbs(module) {
		t.Fatalf("the cell printed %q, %v", module, err)
	}
	if _, err := os.Stat(filepath.Dir(module)); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is still there", filepath.Dir(module))
	}
}
