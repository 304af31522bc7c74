// Package build turns a cell's program into an executable with the Go
// toolchain that is installed.
//
// Most of what "go build" does for a cell is to find out, again, that the
// packages it imports have not changed. A Builder asks once, keeps the answer
// while their files stay as they are, and calls the compiler and the linker itself.
package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/kernel/proc"
)

// modulePath lies under the kit's, so that a program may import the kit's
// internal support package.
const modulePath = kit.Module + "/cell"

// A Builder builds programs in a module of its own, which uses the kit. Its
// methods may be called at once, but Build only by one goroutine at a time.
type Builder struct {
	workspace *proc.Workspace
	kit       kit.Copy

	mu         sync.Mutex
	goPath     string
	settings   settings
	env        []string          // what %env has set
	module     map[string][]byte // the module's files by name, in case they are deleted
	packages   map[string]*Package
	watched    map[string]string // the stamp of each file or folder that settings and packages depend on
	generation int               // how often packages has been dropped
	names      map[string][]string
	exports    map[string]map[string]bool
	built      int
}

// A Failure is a tool's complaint about the code that it was given.
type Failure struct{ Output string }

func (f *Failure) Error() string { return strings.TrimSpace(f.Output) }

// New returns a Builder that works in workspace with this copy of the kit.
func New(ctx context.Context, workspace *proc.Workspace, source kit.Copy) (*Builder, error) {
	b := &Builder{workspace: workspace, kit: source}
	if err := b.writeModule(); err != nil {
		return nil, err
	}
	return b, b.watchSettings(ctx)
}

// GoVersion returns the toolchain's version.
func (b *Builder) GoVersion() string { return b.currentSettings()["GOVERSION"] }

// Dir returns the module's folder, which holds go.mod and the last main.go.
func (b *Builder) Dir() string { return filepath.Join(b.workspace.Dir, "module") }

// scratch is the folder for everything else.
func (b *Builder) scratch() string { return filepath.Join(b.workspace.Dir, "scratch") }

// ResetModule forgets the modules that have been added.
func (b *Builder) ResetModule() error {
	if err := b.kit.Mend(); err != nil {
		return err
	}
	return b.writeModule()
}

// writeModule writes a go.mod that has the kit and its requirements alone.
// Listing them all lets the go command work without a network.
func (b *Builder) writeModule() error {
	if err := b.RestoreFolders(); err != nil {
		return err
	}
	defer b.saveModule()
	data, err := os.ReadFile(filepath.Join(b.kit.Dir, "go.mod"))
	if err != nil {
		return err
	}
	mod, err := modfile.Parse(filepath.Join(b.kit.Dir, "go.mod"), data, nil)
	if err != nil {
		return err
	}
	err = errors.Join(mod.AddModuleStmt(modulePath), mod.AddRequire(kit.Module, "v0.0.0"), mod.AddReplace(kit.Module, "", b.kit.Dir, ""))
	sums, sumErr := os.ReadFile(filepath.Join(b.kit.Dir, "go.sum"))
	if err = errors.Join(err, sumErr); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(b.Dir(), "go.mod"), modfile.Format(mod.Syntax), 0o600),
		os.WriteFile(filepath.Join(b.Dir(), "go.sum"), sums, 0o600),
		os.RemoveAll(filepath.Join(b.Dir(), "go.work")))
}

// Setenv sets a variable for the go command.
func (b *Builder) Setenv(name, value string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.env = append(b.env, name+"="+value)
	if strings.HasPrefix(name, "GO") || strings.HasPrefix(name, "CGO") {
		b.drop()
	}
}

// Get adds the modules that provide the packages at paths.
func (b *Builder) Get(ctx context.Context, progress func(string), paths ...string) error {
	return b.runGo(ctx, nil, progress, append([]string{"get", "--"}, paths...)...)
}

// Build returns the path of an executable made from source, which imports
// imports. With flags it leaves the work to "go build". The caller removes the file.
func (b *Builder) Build(ctx context.Context, source string, imports, flags []string, progress func(string)) (string, error) {
	b.built++
	program := filepath.Join(b.scratch(), fmt.Sprintf("cell%d%s", b.built, exeSuffix()))
	if err := os.WriteFile(filepath.Join(b.Dir(), "main.go"), []byte(source), 0o600); err != nil {
		return "", err
	}
	if len(flags) == 0 {
		packages, err := b.Load(ctx, imports, progress)
		if err != nil {
			return "", err
		}
		if err := b.compileAndLink(ctx, program, packages); !errors.Is(err, errNeedsGoBuild) {
			return program, err
		}
	} else if err := b.refresh(ctx); err != nil {
		return "", err
	}
	return program, b.runGo(ctx, nil, progress, slices.Concat([]string{"build", "-o", program}, flags, []string{"main.go"})...)
}

// errNeedsGoBuild says that the tools failed through no fault of the source. The
// build cache may have been emptied just then, or this Go may call them in a new way.
var errNeedsGoBuild = errors.New("only the go command can build this")

// compileAndLink does the last two steps of "go build".
func (b *Builder) compileAndLink(ctx context.Context, program string, packages map[string]*Package) error {
	var config strings.Builder
	for _, p := range packages {
		if p.Export != "" {
			fmt.Fprintf(&config, "packagefile %s=%s\n", p.ImportPath, p.Export)
		}
	}
	importcfg, object := filepath.Join(b.scratch(), "importcfg"), filepath.Join(b.scratch(), "main.a")
	if err := os.WriteFile(importcfg, []byte(config.String()), 0o600); err != nil {
		return err
	}
	// The go command's defaults for each system, with which the imports were compiled.
	shared, mode := "-shared=false", "-buildmode=exe"
	switch runtime.GOOS {
	case "darwin":
		shared, mode = "-shared", "-buildmode=pie"
	case "windows":
		mode = "-buildmode=pie"
	}
	err := b.runTool(ctx, "compile", "-o", object, "-p", "main", "-complete", "-dwarf=false", shared, "-importcfg", importcfg, "-pack", "main.go")
	if failure := new(Failure); errors.As(err, &failure) && !strings.Contains(failure.Output, "could not import") {
		return err
	}
	if err != nil || b.runTool(ctx, "link", "-o", program, "-s", "-w", mode, "-importcfg", importcfg, object) != nil {
		return errNeedsGoBuild
	}
	return nil
}

// runTool runs the compiler or the linker. They end so soon that collecting
// their garbage is wasted work, unless there is a great deal.
func (b *Builder) runTool(ctx context.Context, tool string, args ...string) error {
	s := b.currentSettings()
	cmd := exec.Command(s.tool(tool), args...)
	cmd.Env = slices.Concat(b.environ(), s.toolEnv(), []string{"GOGC=off", "GOMEMLIMIT=1GiB"})
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	return b.run(ctx, cmd, &output)
}

// runGo runs the go command. progress, if there is one, gets each line that
// says what it is downloading or compiling.
func (b *Builder) runGo(ctx context.Context, stdout io.Writer, progress func(string), args ...string) error {
	goPath, err := b.findGo()
	if err != nil {
		return err
	}
	cmd := exec.Command(goPath, args...)
	cmd.Env = append(b.environ(), "GOFLAGS="+cellFlags(b.currentSettings()["GOFLAGS"]))
	messages := &messageWriter{progress: progress}
	cmd.Stdout, cmd.Stderr = stdout, messages
	return b.run(ctx, cmd, &messages.rest)
}

func (b *Builder) run(ctx context.Context, cmd *exec.Cmd, output *bytes.Buffer) error {
	cmd.Dir = b.Dir()
	err := b.workspace.Run(ctx, cmd)
	if exit := new(exec.ExitError); errors.As(err, &exit) && output.Len() > 0 {
		return &Failure{output.String()}
	}
	return err
}

// A messageWriter sorts the go command's messages into progress and the rest.
type messageWriter struct {
	progress func(string)
	line     []byte
	rest     bytes.Buffer
}

func (w *messageWriter) Write(p []byte) (int, error) {
	w.line = append(w.line, p...)
	for {
		line, after, found := bytes.Cut(w.line, []byte("\n"))
		if !found {
			return len(p), nil
		}
		w.line = after
		step := strings.TrimPrefix(string(line), "go: ")
		if !strings.HasPrefix(step, "downloading ") && (step == "" || strings.ContainsAny(step, " \t:")) {
			w.rest.WriteString(string(line) + "\n")
		} else if w.progress != nil {
			w.progress(step)
		}
	}
}
