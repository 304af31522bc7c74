package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/dotcross"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/lab"
)

// labKernels is what "dotcross lab" has registered.
type labKernels struct {
	forNew kernelspec.Name // the kernel of new copies and new notebooks
	needGo bool            // even that one compiles its cells
}

// registerKernels points Jupyter at this program, unless the student has chosen GoNB.
func registerKernels(messages io.Writer) (labKernels, error) {
	dataDir, err := kernelspec.DataDir()
	if err != nil {
		return labKernels{}, err
	}
	program, err := os.Executable()
	if err != nil {
		return labKernels{}, err
	}
	onGoNB, err := lab.RegisterKernels(dataDir, program)
	if err != nil {
		return labKernels{}, err
	}
	if missing := checkLive(); missing != nil && !onGoNB {
		fmt.Fprintf(messages, "warning: %v\nNew copies and new notebooks get the kernel %q, which needs Go. In others, choose it under Kernel > Change Kernel.\n",
			missing, kernelspec.Compiled.DisplayName())
		return labKernels{forNew: kernelspec.Compiled, needGo: true}, nil
	}
	return labKernels{forNew: kernelspec.Live, needGo: onGoNB}, nil
}

// buildIfNeeded builds the kit if a notebook in dir is going to compile its cells.
// Where the live kernel can run the rest, a failure does not keep JupyterLab from opening.
func (c *labCommand) buildIfNeeded(ctx context.Context, dir string, kernels labKernels, messages io.Writer) error {
	if kernels.needGo {
		return warmKit(ctx, dir, messages)
	}
	path, ok := lab.NotebookOn(dir, kernelspec.Compiled)
	if !ok {
		return nil
	}
	err := warmKit(ctx, dir, messages)
	if err == nil || ctx.Err() != nil {
		return err
	}
	err = fmt.Errorf("%s uses the kernel %q, which is not ready: %w", path, kernelspec.Compiled.DisplayName(), err)
	if c.SetupOnly {
		return err
	}
	fmt.Fprintf(messages, "warning: %v\nOr choose %q for it, under Kernel > Change Kernel.\n", err, kernelspec.Live.DisplayName())
	return nil
}

// warmKit downloads and builds what cells import, so that the first one is quick.
func warmKit(ctx context.Context, dir string, messages io.Writer) error {
	engine, err := compiled.New(ctx, dotcross.Source(), dir)
	if err != nil {
		return err
	}
	steps := 0
	err = engine.Warm(ctx, func(step string) {
		if steps++; steps == 1 {
			fmt.Fprintln(messages, "Downloading and building gonum and the kit. This is done once, and may take a few minutes.")
		}
		fmt.Fprintf(messages, "%5d  %s\n", steps, step)
	})
	return errors.Join(err, engine.Close())
}
