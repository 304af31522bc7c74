package main

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"example.com/dotcross"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/lab"
	"example.com/dotcross/internal/typeset"
)

type doctorCommand struct{}

// A checkup looks for one thing. Its error gives the cause and the remedy.
type checkup struct {
	name, neededFor string
	find            func(context.Context) (string, error)
}

// Run reports on everything. As each thing serves only part of the program,
// a missing one is a finding and not a failure.
func (doctorCommand) Run(ctx context.Context, con console) error {
	goNeededFor := "the compiled kernel only; the lessons and quizzes work without it"
	if checkLive() != nil {
		goNeededFor = "notebooks, as there is no live engine; quizzes work without it"
	}
	checkups := []checkup{
		{"Live engine", "notebooks that keep their values, and run without Go", checkLiveEngine},
		{"Go", goNeededFor, checkGo},
		{"JupyterLab", `"dotcross lab"; "dotcross run" works without it`, checkJupyter},
		{"Live kernel", "opening the lessons in Jupyter", func(context.Context) (string, error) { return checkKernel(kernelspec.Live) }},
		{"Kernel", "opening notebooks of the compiled kernel in Jupyter", func(context.Context) (string, error) { return checkKernel(kernelspec.Compiled) }},
		{"GoNB", "nothing: it is an alternative to the built-in kernels", checkGoNB},
		{"Browser", "quizzes as PDF", func(context.Context) (string, error) { return browser.Find() }},
		{"Japanese font", "Japanese in PDF, PNG and GIF", func(context.Context) (string, error) { return typeset.Check(typeset.Japanese) }},
		{"Thai font", "Thai in PDF, PNG and GIF", func(context.Context) (string, error) { return typeset.Check(typeset.Thai) }},
	}
	reports := make([]string, len(checkups))
	var wg sync.WaitGroup
	for i, c := range checkups {
		wg.Go(func() {
			if found, err := c.find(ctx); err != nil {
				reports[i] = fmt.Sprintf("%-8s %-14s %v\n%23s Needed for %s.\n", "missing", c.name, err, "", c.neededFor)
			} else {
				reports[i] = fmt.Sprintf("%-8s %-14s %s\n", "ok", c.name, found)
			}
		})
	}
	wg.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	_, err := fmt.Fprint(con.out, strings.Join(reports, ""))
	return err
}

func checkLiveEngine(context.Context) (string, error) {
	if err := checkLive(); err != nil {
		return "", err
	}
	return "built in", nil
}

func checkGo(ctx context.Context) (string, error) {
	data, err := fs.ReadFile(dotcross.Source(), "go.mod")
	if err != nil {
		return "", err
	}
	module, err := modfile.ParseLax("go.mod", data, nil)
	if err != nil {
		return "", err
	}
	remedy := fmt.Sprintf("install Go %s or later from https://go.dev/dl/, then open a new terminal", module.Go.Version)
	program, err := exec.LookPath("go")
	if err != nil {
		return "", errors.New("go is not on the PATH; " + remedy)
	}
	cmd := exec.CommandContext(ctx, program, "env", "GOVERSION")
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local") // looking must not download anything
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s does not run (%w); %s", program, err, remedy)
	}
	found, _, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	if version.IsValid(found) && version.Compare(found, "go"+module.Go.Version) < 0 {
		return "", fmt.Errorf("%s is %s, which is too old; %s", program, found, remedy)
	}
	return fmt.Sprintf("%s (%s)", found, program), nil
}

func checkJupyter(ctx context.Context) (string, error) {
	private, err := lab.PrivateFolder()
	if err != nil {
		return "", err
	}
	jupyter, err := lab.FindJupyter(ctx, private)
	if err == nil {
		return fmt.Sprintf("%s (%s)", jupyter.Version, strings.Join(jupyter.Command, " ")), nil
	}
	if installers := lab.Installers(); len(installers) > 0 {
		return "", fmt.Errorf(`%w; run "dotcross lab", which offers to install it with %s`, err, installers[0].Name)
	}
	return "", fmt.Errorf("%w; %s", err, lab.JupyterRemedy())
}

func checkKernel(name kernelspec.Name) (string, error) {
	const remedy = `run "dotcross lab" or "dotcross kernel install"`
	dataDir, err := kernelspec.DataDir()
	if err != nil {
		return "", err
	}
	spec, err := kernelspec.Read(dataDir, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errors.New("it is not registered with Jupyter; " + remedy)
	} else if err != nil {
		return "", err
	}
	if _, err := exec.LookPath(spec.Argv[0]); err != nil {
		return "", fmt.Errorf("it starts %s, which is no longer there; %s", spec.Argv[0], remedy)
	}
	return fmt.Sprintf("%s, from %s", spec.DisplayName, spec.Argv[0]), nil
}

func checkGoNB(context.Context) (string, error) {
	program, err := exec.LookPath("gonb")
	if err != nil {
		return "", errors.New(`gonb is not on the PATH; on Linux or macOS see https://github.com/janpfeifer/gonb, then run "dotcross kernel install --gonb"`)
	}
	for _, tool := range [][2]string{{"goimports", "cmd/goimports"}, {"gopls", "gopls"}} {
		if _, err := exec.LookPath(tool[0]); err != nil {
			return "", fmt.Errorf(`%s needs %s; run "go install golang.org/x/tools/%s@latest"`, program, tool[0], tool[1])
		}
	}
	return program, nil
}
