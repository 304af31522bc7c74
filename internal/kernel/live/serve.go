//go:build !go1.28 && !nolive

package live

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/live/machine"
	"example.com/dotcross/internal/kernel/support"
)

// An order is a message to the worker, on its standard input. It has one field set.
type order struct {
	Run       *machine.Request
	Interrupt bool
	Line      string // that the user typed
	EndInput  bool
}

// A report is a message from the worker, in a frame among the cell's output.
type report struct {
	machine.Outcome
	Late bool // it is of a goroutine that outlasted its cell
}

// serve carries out orders until they end.
func serve(from io.Reader) {
	orders, stdout, token := json.NewDecoder(from), os.Stdout, os.Getenv(frame.TokenEnv)
	send := func(r report) {
		text, _ := json.Marshal(r) // it is numbers and a string
		// If the write fails the kernel has gone, and so its orders will end.
		_, _ = stdout.Write(frame.Frame{Kind: frame.Report, Data: map[string]string{frame.Plain: string(text)}}.Encode(token))
	}
	m := machine.The()
	m.PanickedLate = func(outcome machine.Outcome) { send(report{outcome, true}) }

	var (
		interrupt context.CancelFunc
		input     *machine.Input
	)
	for {
		var o order
		if err := orders.Decode(&o); err != nil {
			return // the kernel has gone
		}
		switch {
		case o.Run != nil:
			ctx, cancel := context.WithCancel(context.Background())
			interrupt, input = cancel, machine.NewInput()
			support.ReadFrom(input)
			go func() { send(report{Outcome: m.Run(*o.Run, ctx.Done())}) }()
		case o.Interrupt:
			interrupt()
		case o.EndInput:
			input.End()
		default:
			input.Add(o.Line)
		}
	}
}
