// Package parallel spreads work over all cores without changing its outcome.
package parallel

import (
	"context"
	"runtime"
	"sync"
)

// InOrder calls work for 0 to n−1 on all cores, and passes each result to use
// in that order, on the caller's goroutine. It holds only a few results at a
// time, and returns the error that a plain loop would have met first.
func InOrder[T any](ctx context.Context, n int, work func(i int) (T, error), use func(i int, result T) error) error {
	return AtMost(ctx, 2*runtime.GOMAXPROCS(0), n, work, use)
}

// AtMost is [InOrder] with a limit of the caller's on the results that are being made or are waiting.
func AtMost[T any](ctx context.Context, limit, n int, work func(i int) (T, error), use func(i int, result T) error) error {
	type outcome struct {
		result T
		err    error
	}
	var running sync.WaitGroup
	defer running.Wait()
	var queue []chan outcome
	started := 0
	for i := range n {
		for ; started < n && len(queue) < limit; started++ {
			done, job := make(chan outcome, 1), started
			queue = append(queue, done)
			running.Go(func() {
				result, err := work(job)
				done <- outcome{result, err}
			})
		}
		next := <-queue[0]
		queue = queue[1:]
		if next.err == nil {
			next.err = ctx.Err()
		}
		if next.err == nil {
			next.err = use(i, next.result)
		}
		if next.err != nil {
			return next.err
		}
	}
	return nil
}
