//go:build !go1.28 && !nolive

package machine

import (
	"context"
	"sync"
	"time"
)

// clock knows whether a timer that a cell has set may still wake a goroutine, which is then not deadlocked.
var clock struct {
	sync.Mutex
	last    time.Time // when the last timer is due
	tickers map[*time.Ticker]bool
}

func timersArePending() bool {
	clock.Lock()
	defer clock.Unlock()
	return len(clock.tickers) > 0 || time.Since(clock.last) < quietTime
}

// due notes a timer for after d, and returns d.
func due(d time.Duration) time.Duration {
	clock.Lock()
	defer clock.Unlock()
	if at := time.Now().Add(d); at.After(clock.last) {
		clock.last = at
	}
	return d
}

// ticking notes whether a ticker is running, and returns it.
func ticking(ticker *time.Ticker, running bool) *time.Ticker {
	clock.Lock()
	defer clock.Unlock()
	if clock.tickers == nil {
		clock.tickers = map[*time.Ticker]bool{}
	}
	if clock.tickers[ticker] = true; !running {
		delete(clock.tickers, ticker)
	}
	return ticker
}

// clockFunctions stands in for all that can set a timer.
var clockFunctions = map[string]any{
	"time.After":          func(d time.Duration) <-chan time.Time { return time.After(due(d)) },
	"time.AfterFunc":      func(d time.Duration, f func()) *time.Timer { return time.AfterFunc(due(d), later(f)) },
	"time.NewTimer":       func(d time.Duration) *time.Timer { return time.NewTimer(due(d)) },
	"(*time.Timer).Reset": func(t *time.Timer, d time.Duration) bool { return t.Reset(due(d)) },

	"time.NewTicker":       func(d time.Duration) *time.Ticker { return ticking(time.NewTicker(d), true) },
	"(*time.Ticker).Reset": func(t *time.Ticker, d time.Duration) { ticking(t, true).Reset(d) },
	"(*time.Ticker).Stop":  func(t *time.Ticker) { ticking(t, false).Stop() },
	"time.Tick": func(d time.Duration) <-chan time.Time {
		if d <= 0 {
			return nil
		}
		return ticking(time.NewTicker(d), true).C
	},

	"context.WithTimeout": func(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
		return context.WithTimeout(parent, due(d))
	},
	"context.WithTimeoutCause": func(parent context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc) {
		return context.WithTimeoutCause(parent, due(d), cause)
	},
	"context.WithDeadline": func(parent context.Context, at time.Time) (context.Context, context.CancelFunc) {
		due(time.Until(at))
		return context.WithDeadline(parent, at)
	},
	"context.WithDeadlineCause": func(parent context.Context, at time.Time, cause error) (context.Context, context.CancelFunc) {
		due(time.Until(at))
		return context.WithDeadlineCause(parent, at, cause)
	},
}
