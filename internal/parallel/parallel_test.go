package parallel

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

func TestResultsAndTheFirstErrorComeInOrder(t *testing.T) {
	t.Parallel()
	next := 0
	err := InOrder(t.Context(), 500, func(i int) (int, error) {
		if i >= 300 {
			return 0, fmt.Errorf("job %d", i)
		}
		return i * i, nil
	}, func(i, square int) error {
		if i != next || square != i*i {
			t.Errorf("got job %d with %d, want job %d", i, square, next)
		}
		next++
		return nil
	})
	if fmt.Sprint(err) != "job 300" || next != 300 {
		t.Errorf("stopped at %d with %v, want 300", next, err)
	}
}

func TestCancellingStops(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	used := 0
	err := InOrder(ctx, 1000, func(i int) (int, error) { return i, nil }, func(int, int) error {
		used++
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || used != 1 {
		t.Errorf("used %d results and got %v", used, err)
	}
}
