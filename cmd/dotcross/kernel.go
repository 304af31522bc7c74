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

	"example.com/dotcross"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/jupyter"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/kernel/proc"
	"example.com/dotcross/internal/kernel/wire"
)

// kernelCommand is "dotcross kernel".
type kernelCommand struct {
	Install kernelInstallCommand `cmd:"" help:"Register the course's kernel with Jupyter."`
	Serve   kernelServeCommand   `cmd:"" hidden:"" help:"Be the kernel. Jupyter runs this."`
}

type kernelInstallCommand struct {
	GoNB   bool   `name:"gonb" help:"Run the course on the GoNB that is on the PATH, not on the built-in kernel."`
	Prefix string `placeholder:"DIR" type:"path" help:"Register it in DIR/share/jupyter, for every user of the Jupyter installed in DIR."`
}

func (kernelInstallCommand) Help() string {
	return `Examples:

    dotcross kernel install
    dotcross kernel install --prefix /usr/local`
}

func (c kernelInstallCommand) Run(con console) error {
	spec, err := c.spec()
	if err != nil {
		return err
	}
	dataDir := filepath.Join(c.Prefix, "share", "jupyter")
	if c.Prefix == "" {
		if dataDir, err = kernelspec.DataDir(); err != nil {
			return err
		}
	}
	dir, err := kernelspec.Install(dataDir, spec)
	if err != nil {
		return err
	}
	fmt.Fprintf(con.out, "Registered the kernel %q in %s\n", spec.DisplayName, dir)
	return nil
}

func (c kernelInstallCommand) spec() (kernelspec.Spec, error) {
	if !c.GoNB {
		self, err := os.Executable()
		return kernelspec.Builtin(self), err
	}
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		return kernelspec.Spec{}, errors.New("there is no gonb on the PATH; install it as https://github.com/janpfeifer/gonb describes, or leave out --gonb to use the built-in kernel")
	}
	return kernelspec.GoNB(gonb), nil
}

type kernelServeCommand struct {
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
			return compiled.NewSession(ctx, dotcross.Source(), ".")
		},
		Log: log.New(con.err, "dotcross kernel: ", 0), Interrupts: interrupts,
	})
}
