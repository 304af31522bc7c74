package kernel

import (
	"context"

	"example.com/dotcross/internal/kernel/complete"
)

// Complete returns the ways to finish the name that ends at a byte offset in code.
func (s *Session) Complete(ctx context.Context, code string, cursor int) complete.Completion {
	found := complete.Completion{Start: cursor, End: cursor}
	s.assist(func() { found = s.assistant.Complete(ctx, s.memory, code, cursor) })
	return found
}

// Inspect explains the name at a byte offset in code, and reports whether it could.
func (s *Session) Inspect(ctx context.Context, code string, cursor int) (help complete.Help, ok bool) {
	s.assist(func() { help, ok = s.assistant.Inspect(ctx, s.memory, code, cursor) })
	return help, ok
}

// assist runs a question in its turn. The type checker meets half-written code
// and the packages of newer versions of Go; if it panics, the question goes
// unanswered and the session carries on.
func (s *Session) assist(question func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() { _ = recover() }()
	question()
}
