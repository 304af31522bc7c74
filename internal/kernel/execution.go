package kernel

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
)

// An Execution is one run of one cell, and an engine's view of the session during it.
type Execution struct {
	ID     int                                   // the cell's id, as in a [cell.Pos]
	Input  func(context.Context) (string, error) // as in [Cell]; may be nil
	Memory cell.Memory                           // what will be remembered if the cell succeeds
	Args   []string                              // the program's arguments
	Exec   *cell.Command                         // the cell's %exec, if it has one

	session *Session
	out     *outputs
}

// execute carries out the cell's commands and then, as GoNB does, its code.
func (e *Execution) execute(ctx context.Context, code string) error {
	c, err := cell.Parse(e.ID, code)
	if syntax := new(cell.SyntaxError); errors.As(err, &syntax) {
		return e.Report("Syntax error", Fault{Pos: syntax.Pos, Message: syntax.Message})
	}
	for _, command := range c.Commands {
		if err := e.command(ctx, command); err != nil {
			return e.Report("Command error", Fault{Pos: command.Pos, Message: err.Error()})
		}
	}
	if e.Exec != nil && c.HasMain() {
		return e.Report("Command error", Fault{Pos: e.Exec.Pos, Message: "%exec makes the cell's main function, so the cell can hold only declarations; move its statements to another cell"})
	}
	if !c.HasCode() && e.Exec == nil {
		return nil
	}
	return e.session.engine.Run(ctx, e, c)
}

// Remembered returns what will be remembered if the cell fails.
func (e *Execution) Remembered() cell.Memory { return e.session.memory }

// Dir returns the folder in which the cell runs.
func (e *Execution) Dir() string { return e.session.dir }

// Environ returns the cell's environment. GONB_DIR is for notebooks written for GoNB.
func (e *Execution) Environ() []string {
	return slices.Concat(os.Environ(), e.session.info.Env, []string{"GONB_DIR=" + e.Dir()}, e.session.env)
}

func (e *Execution) getenv(name string) string {
	for _, pair := range slices.Backward(e.Environ()) {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return value
		}
	}
	return ""
}

// Count returns the number that the notebook shows beside the cell with this id.
func (e *Execution) Count(id int) int { return e.session.cells[id].Count }

// Print adds text to the stream Stdout or Stderr.
func (e *Execution) Print(stream Kind, text string) { e.out.print(stream, text) }

// Say prints a line on Stdout.
func (e *Execution) Say(format string, args ...any) {
	e.Print(Stdout, fmt.Sprintf(format+"\n", args...))
}

// Show adds an output that is not text.
func (e *Execution) Show(out Output) { e.out.add(out) }

// Flush passes on the output so far without waiting for more.
func (e *Execution) Flush() { e.out.flush() }

// HasOutput reports whether the cell has shown anything since it was last cleared.
func (e *Execution) HasOutput() bool { return !e.out.isEmpty() }
