package kernel

import (
	"context"
	"errors"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
)

// An Engine runs the Go code of a session's cells. The session makes one call at a time.
type Engine interface {
	// Info is called once, when the session starts.
	Info() EngineInfo
	// Command carries out a command that the session does not know. args are its
	// words, unless it is a shell command. The error may be [ErrUnknownCommand].
	Command(ctx context.Context, e *Execution, c cell.Command, args []string) error
	// Run runs a cell's code, after its commands, and adds its declarations to e.Memory.
	Run(ctx context.Context, e *Execution, c *cell.Cell) error
	// Setenv tells the engine of a variable that %env has set.
	Setenv(name, value string)
	// Close frees what the engine holds.
	Close() error
}

// EngineInfo is what stays the same for as long as an engine lasts.
type EngineInfo struct {
	GoVersion string            // such as "go1.26.0"
	Help      string            // what %help shows, in Markdown
	Env       []string          // variables that the engine gives to cells, as NAME=value
	Packages  complete.Packages // for completion and inspection
}

// ErrUnknownCommand is an engine's answer to a command that it does not have.
var ErrUnknownCommand = errors.New("unknown command")
