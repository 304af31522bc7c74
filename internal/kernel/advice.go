package kernel

import (
	"context"
	"strconv"
	"strings"
	"time"

	"example.com/dotcross/internal/kernel/advice"
	"example.com/dotcross/internal/kernel/complete"
)

// advice explains the faults that a notebook, or another language, invites.
func (e *Execution) advice(f Fault) string {
	if f.Pos.Cell != e.ID {
		return e.Word("advice.remembered", strconv.Itoa(e.Count(f.Pos.Cell)))
	}
	// Listing a package's names may need it built, and an error is not to wait long for that.
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	completer := func(code string, cursor int) []complete.Match {
		defer func() { _ = recover() }() // as in [Session.assist]: if the type checker panics, there are no names to suggest
		return e.session.assistant.Complete(ctx, e.Memory, code, cursor).Matches
	}
	if a := advice.For(e.session.cells[e.ID].Code, f.Pos, f.Message, completer); a.Key != "" {
		return e.Word("advice."+a.Key, a.Values...)
	}
	if strings.HasSuffix(f.Message, ") is not used") {
		return e.Word("advice.not-shown")
	}
	return ""
}
