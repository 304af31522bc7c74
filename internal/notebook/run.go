package notebook

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"example.com/dotcross/internal/kernel"
)

// Tags that change how a cell runs. They are nbconvert's too.
const (
	TagSkip   = "skip-execution"
	TagRaises = "raises-exception" // the cell may fail, and its error is its output
)

// An Engine runs cells one after another. *kernel.Session is one.
type Engine interface {
	Execute(ctx context.Context, cell kernel.Cell, emit func(kernel.Output)) error
}

// Run runs the code cells in order, and replaces their outputs. It stops at
// the first that fails, with an error that names it.
func (nb *Notebook) Run(ctx context.Context, engine Engine) error {
	count := 0
	for i := range nb.Cells {
		c := &nb.Cells[i]
		if c.Type != Code || c.HasTag(TagSkip) {
			continue
		}
		c.Count, c.Outputs = 0, nil
		if strings.TrimSpace(c.Source) == "" {
			continue
		}
		count++
		c.Count = count
		err := engine.Execute(ctx, kernel.Cell{Code: c.Source, Count: count}, func(o kernel.Output) { nb.record(c, o) })
		failure, failed := errors.AsType[*kernel.Error](err)
		switch {
		case ctx.Err() != nil:
			return fmt.Errorf("%s was interrupted", nb.Label(i))
		case failed && c.HasTag(TagRaises):
			c.Outputs = append(c.Outputs, Output{Type: Failure, Name: failure.Name, Text: failure.Value, Traceback: failure.Traceback})
		case failed:
			return fmt.Errorf("%s, In[%d], failed:\n%s", nb.Label(i), count, report(c, failure))
		case err != nil:
			return fmt.Errorf("%s: %w", nb.Label(i), err)
		}
	}
	return nil
}

// report gives the end of what a failed cell wrote to stderr, then its error.
func report(c *Cell, failure *kernel.Error) string {
	const tail = 20
	var lines []string
	for _, o := range c.Outputs {
		if o.Type == Stream && o.Name == "stderr" {
			lines = append(lines, strings.Split(strings.TrimSuffix(o.Text, "\n"), "\n")...)
		}
	}
	lines = lines[max(len(lines)-tail, 0):]
	if len(failure.Traceback) == 0 {
		lines = append(lines, failure.Name+": "+failure.Value)
	}
	return strings.Join(append(lines, failure.Traceback...), "\n")
}

// record adds one of the engine's outputs to a cell, as Jupyter would.
func (nb *Notebook) record(c *Cell, o kernel.Output) {
	switch o.Kind {
	case kernel.Stdout:
		c.print("stdout", o.Text)
	case kernel.Stderr:
		c.print("stderr", o.Text)
	case kernel.Display:
		c.Outputs = append(c.Outputs, Output{Type: Display, Data: maps.Clone(o.Data), displayID: o.DisplayID})
	case kernel.Result:
		c.Outputs = append(c.Outputs, Output{Type: Result, Data: maps.Clone(o.Data)})
	case kernel.Clear:
		c.Outputs = nil
	case kernel.Update:
		for _, cell := range nb.Cells {
			for i, shown := range cell.Outputs {
				if shown.displayID != "" && shown.displayID == o.DisplayID {
					cell.Outputs[i].Data = maps.Clone(o.Data)
				}
			}
		}
	}
}

// print joins text to what the stream last printed, so that the outputs do not
// depend on how it was cut into pieces.
func (c *Cell) print(stream, text string) {
	if last := len(c.Outputs) - 1; last >= 0 && c.Outputs[last].Type == Stream && c.Outputs[last].Name == stream {
		c.Outputs[last].Text += text
	} else if text != "" {
		c.Outputs = append(c.Outputs, Output{Type: Stream, Name: stream, Text: text})
	}
}
