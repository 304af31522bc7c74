package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/jupyter"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/kernel/proc"
	"example.com/dotcross/internal/kernel/wire"
)

// kernelCommand is "dotcross kernel".
type kernelCommand struct {
	Install kernelInstallCommand `cmd:"" help:"Register the course's two kernels, live and compiled, with Jupyter."`
	Serve   kernelServeCommand   `cmd:"" hidden:"" help:"Be the kernel. Jupyter runs this."`
}

type kernelInstallCommand struct {
	GoNB   bool   `name:"gonb" help:"Run the course on the GoNB that is on the PATH, not on the built-in kernels."`
	Prefix string `placeholder:"DIR" type:"path" help:"Register them in DIR/share/jupyter, for every user of the Jupyter installed in DIR."`
}

func (kernelInstallCommand) Help() string {
	return `Examples:

    dotcross kernel install
    dotcross kernel install --prefix /usr/local

"Go (dotcross, live)" keeps values from cell to cell, and needs no Go. The lessons use it.
"Go (dotcross)" compiles each cell with Go, for heavy loops and other modules.`
}

func (c kernelInstallCommand) Run(con console) error {
	program, specOf, err := c.program()
	if err != nil {
		return err
	}
	dataDir := filepath.Join(c.Prefix, "share", "jupyter")
	if c.Prefix == "" {
		if dataDir, err = kernelspec.DataDir(); err != nil {
			return err
		}
	}
	for _, name := range kernelspec.Names() {
		spec := specOf(name, program)
		dir, err := kernelspec.Install(dataDir, spec)
		if err != nil {
			return err
		}
		fmt.Fprintf(con.out, "Registered the kernel %q in %s\n", spec.DisplayName, dir)
	}
	if err := checkLive(); err != nil && !c.GoNB {
		fmt.Fprintf(con.err, "warning: %q cannot run cells: %v\n", kernelspec.Live.DisplayName(), err)
	}
	return nil
}

// program returns the program to put behind the kernels, and the function that makes their specs.
func (c kernelInstallCommand) program() (string, func(kernelspec.Name, string) kernelspec.Spec, error) {
	if !c.GoNB {
		self, err := os.Executable()
		return self, kernelspec.Builtin, err
	}
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		return "", nil, errors.New("there is no gonb on the PATH; install it as https://github.com/janpfeifer/gonb describes, or leave out --gonb to use the built-in kernels")
	}
	return gonb, kernelspec.GoNB, nil
}

type kernelServeCommand struct {
	Engine         engine `enum:"live,compiled" default:"compiled" help:"What runs the cells: live or compiled."`
	ConnectionFile string `arg:"" help:"The file in which Jupyter says where to listen."`
	// Some front ends, such as "jupyter run", add their own arguments to a kernel's.
	Ignored []string `arg:"" optional:"" passthrough:"all"`
}

func (c kernelServeCommand) Run(ctx context.Context, con console) error {
	connection, err := wire.ReadConnection(c.ConnectionFile)
	if err != nil {
		return err
	}
	// To a kernel, Ctrl+C means "stop this cell", not "stop".
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	ctx, stop := signal.NotifyContext(context.WithoutCancel(ctx), syscall.SIGTERM)
	defer stop()
	if parent, err := strconv.Atoi(os.Getenv("JPY_PARENT_PID")); err == nil {
		go proc.WatchParent(ctx, parent, stop)
	}
	return jupyter.Serve(ctx, jupyter.Config{
		Connection: connection, Version: programVersion(),
		NewSession: func(ctx context.Context) (*kernel.Session, error) {
			return c.Engine.newSession(ctx, ".")
		},
		Log: log.New(con.err, "dotcross kernel: ", 0), Interrupts: interrupts,
	})
}
