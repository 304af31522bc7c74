package main

import (
	"context"

	"example.com/dotcross"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/live"
)

// An engine is a way to run cells, as --engine names it.
type engine string

const (
	liveEngine     engine = "live"
	compiledEngine engine = "compiled"
)

// checkLive returns why this build has no live engine. Tests replace it to stand for such a build.
var checkLive = live.Check

// newSession starts a session whose cells run in dir.
func (e engine) newSession(ctx context.Context, dir string) (*kernel.Session, error) {
	if e == liveEngine {
		return live.NewSession(dir)
	}
	return compiled.NewSession(ctx, dotcross.Source(), dir)
}
