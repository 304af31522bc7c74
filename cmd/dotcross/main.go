// Command dotcross prints randomized quizzes, runs Go notebooks and plots
// probability experiments for a course on the maths of games.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// Exit codes.
const (
	exitOK    = 0
	exitFault = 1 // a fault in the input
	exitUsage = 2 // wrong usage
)

// commands is the whole command line.
type commands struct {
	Quizzes     quizCommands       `embed:"" group:"Quizzes"`
	Authoring   authoringCommands  `embed:"" group:"Writing problems"`
	Notebooks   notebookCommands   `embed:"" group:"Notebooks"`
	Experiments experimentCommands `embed:"" group:"Experiments"`
	Shell       shellCommands      `embed:"" group:"Shell"`

	Version kong.VersionFlag `help:"Print the version."`
}

func (commands) Help() string {
	return `Examples:

    dotcross quiz affine -n 30    thirty different papers, with worked keys
    dotcross lab                  the built-in lessons, in JupyterLab
    dotcross run course           the same lessons as web pages, without Jupyter
    dotcross site --serve         lessons and practice, for any browser
    dotcross roll 4d6kh3          exact chances beside an experiment
    dotcross doctor               what is installed, and what is missing`
}

// console is what a command talks through: results go to out, messages to err.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// usageError marks a fault in the command line that the parser cannot see.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	code := run(ctx, os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr})
	stop()
	os.Exit(code)
}

func newParser(options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, append(options,
		kong.Name("dotcross"),
		kong.Description("Quizzes, notebooks and experiments for the maths of games."),
		kong.Vars{
			"version":     versionLine(),
			"languages":   strings.Join(courselang.All(), ","),
			"conventions": conventionHelp(),
			"language":    strings.Join(courselang.All(), "|"),
		},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)...)
}

// conventionHelp names each convention with the layout of its vectors and its hand.
func conventionHelp() string {
	var choices []string
	for _, c := range mathkit.Conventions() {
		name, _ := c.MarshalText()
		traits, _ := c.Traits()
		layout := map[mathkit.VectorLayout]string{mathkit.RowVectors: "row", mathkit.ColumnVectors: "column"}[traits.Vectors]
		hand := map[mathkit.Handedness]string{mathkit.LeftHanded: "left", mathkit.RightHanded: "right"}[traits.Handedness]
		choices = append(choices, fmt.Sprintf("%s (%s vectors, %s-handed)", name, layout, hand))
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// run carries out one command line and returns the exit code. A command's Run
// method may take a context.Context, which Ctrl+C cancels, and a console.
func run(ctx context.Context, args []string, con console) int {
	parser := newParser(kong.Writers(con.out, con.err), kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(con))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		err = usageError{err}
	} else {
		err = command.Run()
	}
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(con.err, "dotcross:", err)
	if errors.As(err, &usageError{}) {
		fmt.Fprintln(con.err, `Run "dotcross --help" to see the commands and their flags.`)
		return exitUsage
	}
	return exitFault
}
