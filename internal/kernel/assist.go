package kernel

import (
	"context"

	"example.com/dotcross/internal/kernel/complete"
)

// Complete returns the ways to finish the name that ends at a byte offset in code.
func (s *Session) Complete(ctx context.Context, code string, cursor int) complete.Completion {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.assistant.Complete(ctx, s.memory, code, cursor)
}

// Inspect explains the name at a byte offset in code, and reports whether it could.
func (s *Session) Inspect(ctx context.Context, code string, cursor int) (complete.Help, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.assistant.Inspect(ctx, s.memory, code, cursor)
}
