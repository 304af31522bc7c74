// Package compiled is the kernel's engine that uses the Go toolchain. It compiles each
// cell, together with the declarations that earlier ones left, and runs it as a process.
package compiled

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/build"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/kernel/proc"
)

//go:embed help.md
var help string

// An Engine is a [kernel.Engine] for one session.
type Engine struct {
	kit       kit.Copy
	workspace *proc.Workspace
	builder   *build.Builder
	types     *typeLoader
	token     string // marks frames in a cell's output

	localTo   map[string]int   // for each name that was local to a cell, that cell's id
	changedIn map[cell.Pos]int // for the var declared at each place, the cell that changed it with no warning
	goFlags   []string
	autoGet   bool
}

// New starts an engine that uses the kit of the checkout that encloses
// workDir, or else the one in source.
func New(ctx context.Context, source fs.FS, workDir string) (*Engine, error) {
	kitCopy, err := kit.Open(source, workDir)
	if err != nil {
		return nil, err
	}
	workspace, err := proc.NewWorkspace()
	if err != nil {
		return nil, fmt.Errorf("making the kernel's temporary folder: %w", err)
	}
	builder, err := build.New(ctx, workspace, kitCopy)
	if err != nil {
		return nil, errors.Join(err, workspace.Close())
	}
	return &Engine{
		kit: kitCopy, workspace: workspace, builder: builder, types: newTypeLoader(builder), token: rand.Text(),
		localTo: map[string]int{}, changedIn: map[cell.Pos]int{}, autoGet: true,
	}, nil
}

// NewSession starts a session on a [New] engine, whose cells run in workDir.
func NewSession(ctx context.Context, source fs.FS, workDir string) (*kernel.Session, error) {
	dir, err := filepath.Abs(workDir)
	if err != nil {
		return nil, err
	}
	engine, err := New(ctx, source, dir)
	if err != nil {
		return nil, err
	}
	return kernel.NewSession(engine, dir), nil
}

// Info describes the engine. GONB_TMP_DIR is for notebooks written for GoNB.
func (engine *Engine) Info() kernel.EngineInfo {
	return kernel.EngineInfo{
		GoVersion: engine.builder.GoVersion(),
		Help:      help,
		Env:       []string{"GOTRACEBACK=single", "GO111MODULE=on", "GONB_TMP_DIR=" + engine.builder.Dir()},
		Packages:  engine.types,
	}
}

// moduleDir returns the folder of the cells' module, for a shell command to run in.
func (engine *Engine) moduleDir() (string, error) {
	return engine.builder.Dir(), engine.builder.RestoreFolders()
}

// Setenv sets a variable for the go command.
func (engine *Engine) Setenv(name, value string) { engine.builder.Setenv(name, value) }

// Close ends the engine's processes and removes its temporary files.
func (engine *Engine) Close() error { return engine.workspace.Close() }

// Warm downloads and compiles all of the kit, so that no cell has to. progress
// gets each download and the path of each package, and nothing if all is ready.
func (engine *Engine) Warm(ctx context.Context, progress func(step string)) error {
	paths, err := kit.Packages(engine.kit.Dir)
	if err == nil {
		_, err = engine.builder.Load(ctx, append(paths, cell.SupportPath, "runtime/debug", "flag"), progress)
	}
	return err
}
