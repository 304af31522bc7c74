package kernel_test

import (
	"testing"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/complete"
)

// A panickingEngine has packages that panic at every question.
type panickingEngine struct{ kernel.Engine }

func (panickingEngine) Info() kernel.EngineInfo {
	return kernel.EngineInfo{Packages: struct{ complete.Packages }{}}
}

func TestAPanicInCompletionOrInspectionIsSurvived(t *testing.T) {
	t.Parallel()
	s := kernel.NewSession(panickingEngine{}, t.TempDir())
	if got := s.Complete(t.Context(), "fmt.Pr", 6); len(got.Matches) > 0 || got.Start != 6 || got.End != 6 {
		t.Errorf("completion: %+v", got)
	}
	if help, ok := s.Inspect(t.Context(), "fmt.Print", 6); ok {
		t.Errorf("inspection: %+v", help)
	}
	if got := s.Complete(t.Context(), "%hel", 4).Matches; len(got) != 1 || got[0].Text != "%help" {
		t.Errorf("completion after the panics: %+v", got)
	}
}
