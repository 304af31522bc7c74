package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/text/width"

	"example.com/dotcross"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/lab"
)

type labCommand struct {
	Lang      *string  `enum:"${languages}" placeholder:"${language}" help:"Language of the course (default: the one last used)."`
	Dir       string   `placeholder:"DIR" help:"Working folder (default: dotcross-course in your home folder)."`
	Yes       bool     `short:"y" help:"If there is no JupyterLab, install a private one without asking."`
	SetupOnly bool     `help:"Copy the lessons and set up the kernels, but do not install or start JupyterLab."`
	Jupyter   []string `arg:"" optional:"" name:"jupyter-flag" help:"After --, flags for JupyterLab, such as --no-browser."`
}

func (*labCommand) Help() string {
	return `Examples:

    dotcross lab
    dotcross lab --lang ja
    dotcross lab --setup-only
    dotcross lab -- --no-browser --port 9000

The lessons are inside this program. Your copies of them are never overwritten.
New copies and new notebooks use the live kernel, which needs no Go.`
}

func (c *labCommand) Run(ctx context.Context, con console) error {
	if len(c.Jupyter) > 0 && !strings.HasPrefix(c.Jupyter[0], "-") {
		return usageError{fmt.Errorf("unexpected argument %s; name a working folder with --dir, and a language with --lang", c.Jupyter[0])}
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM) // so that Jupyter ends with us
	defer stop()
	dir, err := c.folder()
	if err != nil {
		return err
	}
	jupyter, err := c.findOrInstall(ctx, con)
	if err != nil && (!c.SetupOnly || !errors.Is(err, lab.ErrNoJupyter)) {
		return err
	}
	kernels, err := registerKernels(con.err)
	if err != nil {
		return err
	}
	lang := c.language(dir)
	if err := copyCourse(ctx, dir, lang, kernels.forNew, jupyter, con.err); err != nil {
		return err
	}
	if err := c.buildIfNeeded(ctx, dir, kernels, con.err); err != nil || c.SetupOnly {
		return err
	}
	fmt.Fprintf(con.err, "Starting JupyterLab %s. Keep this window open; press Ctrl+C here to stop.\n", jupyter.Version)
	return jupyter.Serve(ctx, dir, lab.StartPage(dir, lang, course.Shipped()), kernels.forNew, c.Jupyter, con.err)
}

func (c *labCommand) folder() (string, error) {
	if c.Dir != "" {
		return filepath.Abs(c.Dir)
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("%w; name a working folder with --dir", err)
	}
	return filepath.Join(home, "dotcross-course"), nil
}

func (c *labCommand) language(dir string) string {
	if c.Lang != nil {
		return *c.Lang
	}
	ofUser, _ := courselang.Parse(os.Getenv(courselang.Env))
	last, _ := courselang.OfFolder(dir)
	ofSystem, _ := courselang.Parse(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	return cmp.Or(ofUser, last, ofSystem, courselang.English)
}

// copyCourse prepares the working folder.
func copyCourse(ctx context.Context, dir, lang string, kernel kernelspec.Name, jupyter lab.Jupyter, messages io.Writer) error {
	kitDir, err := kit.Locate(dotcross.Source(), dir)
	if err != nil {
		return err
	}
	lessons := course.Shipped()
	added, err := lab.Prepare(dir, kitDir, lessons, lang, kernel)
	if err != nil {
		return err
	}
	folder, names := filepath.Join(dir, lang), lessons.Names()
	fmt.Fprintf(messages, "Your lessons are in %s (%d copied now, %d left as they were).\n", folder, len(added), len(names)-len(added))
	if jupyter.Command == nil {
		return nil // there is no Jupyter to sign or open them
	}
	if err := jupyter.Trust(ctx, added); err != nil {
		fmt.Fprintf(messages, "warning: Jupyter could not sign the lessons (%v), so their pictures show only once you run the cells\n", err)
	}
	// From here on each lesson's own folder gives its language.
	return os.Unsetenv(courselang.Env)
}

func (c *labCommand) findOrInstall(ctx context.Context, con console) (lab.Jupyter, error) {
	private, err := lab.PrivateFolder()
	if err != nil {
		return lab.Jupyter{}, err
	}
	jupyter, err := lab.FindJupyter(ctx, private)
	if !errors.Is(err, lab.ErrNoJupyter) || c.SetupOnly {
		return jupyter, err
	}
	installers := lab.Installers()
	if len(installers) == 0 {
		return jupyter, fmt.Errorf("%w, and there is no uv, Python or conda to install it with; %s", err, lab.JupyterRemedy())
	}
	fmt.Fprintf(con.err, "JupyterLab is not installed. %s can download one for the course alone, into %s.\n", installers[0].Name, private)
	if !c.Yes && !agreesToInstall(ctx, con) {
		return jupyter, errors.New(`nothing was installed; run "dotcross lab --yes" to agree, or install JupyterLab yourself and put it on the PATH`)
	}
	return lab.Install(ctx, private, installers, con.err)
}

func agreesToInstall(ctx context.Context, con console) bool {
	fmt.Fprint(con.err, "Install it? [Y/n] ")
	answer := make(chan bool, 1)
	go func() {
		line, err := bufio.NewReader(con.in).ReadString('\n')
		word := strings.ToLower(strings.TrimSpace(width.Fold.String(line)))
		answer <- word == "" && err == nil || slices.Contains([]string{"y", "yes", "はい", "ใช่"}, word)
	}()
	select {
	case yes := <-answer:
		return yes
	case <-ctx.Done():
		return false
	}
}
