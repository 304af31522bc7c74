//go:build !go1.28 && !nolive

package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/program"
)

func (en *engine) Command(ctx context.Context, execution *kernel.Execution, c cell.Command, args []string) error {
	e := cellRun{en, execution}
	switch c.Name {
	case "%who":
		return e.who(ctx)
	case "%reset":
		return e.reset(args)
	case "%autoget", "%noautoget": // nothing is ever downloaded
		return nil
	case "%goflags":
		return errors.New(e.Word(compiledOnlyWord, c.Name, compiledKernel))
	}
	return en.host.command(ctx, execution, c, args)
}

// reset forgets every name. The values stay in the worker until the next cell runs, in case this one fails.
func (e cellRun) reset(args []string) error {
	if len(args) == 0 {
		e.Memory = nil
		clear(e.localTo)
		e.Say("Forgot all declarations.")
	} else if !slices.Equal(args, []string{"go.mod"}) {
		return errors.New("write %reset by itself")
	}
	return nil
}

// who shows a table of the kept variables. It does so by running a cell, since a value may have a String method.
func (e cellRun) who(ctx context.Context) error {
	e.noticeEndedWorker()
	build := func(statements string) (program.Result, []program.Fault) {
		c, _ := cell.Parse(e.ID, "%%\n"+statements) // they are made of names and quoted text
		return program.Build(e.library, program.Cell{Cell: c, ID: e.ID, Memory: e.Memory, Holder: e.holder})
	}
	var rows strings.Builder
	for _, d := range e.Memory {
		if d.Kept == nil {
			continue
		}
		name := d.Names()[0]
		value := fmt.Sprintf("%s.Brief(%s)", bindings.Alias(cell.SupportPath), name)
		if _, faults := build("_ = " + name); faults != nil {
			value = strconv.Quote(e.Word("live.who-stale"))
		}
		fmt.Fprintf(&rows, "dotcross_table.Add(%q, %q, %s, %d)\n", name, d.Kept.Type, value, e.Count(d.Pos.Cell))
	}
	if rows.Len() == 0 {
		e.Say("%s", e.Word("live.who-none"))
		return nil
	}
	header := []string{e.Word("live.who-name"), e.Word("live.who-type"), e.Word("live.who-value"), e.Word("live.who-cell")}
	result, faults := build(fmt.Sprintf("dotcross_table := %s.Table{Header: %#v}\n%s%[1]s.Show(dotcross_table)", bindings.Alias("example.com/dotcross/display"), header, &rows))
	if faults != nil {
		return errors.New(faults[0].Message)
	}
	return e.run(ctx, result.Program)
}
