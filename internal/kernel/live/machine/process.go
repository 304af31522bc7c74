//go:build !go1.28 && !nolive && !js

package machine

import (
	"runtime/debug"

	_ "github.com/goplus/reflectx/icall/icall20480" // entry points for methods, which cannot be made at run time
)

const (
	maxStack = 128 << 20 // bytes, as on the compiled engine
	// defaultMemoryLimit is the size of the heap at which a cell is stopped, unless GOMEMLIMIT says otherwise.
	defaultMemoryLimit = 2 << 30
)

func limitMemory(limit uint64) { debug.SetMemoryLimit(int64(limit)) }

// Outside a browser the runtime does the work of all these.

func collectAbove(uint64) {}
func takeTurns()          {}
func checkClock()         {}

func (goroutineState) waitsForHost() bool { return false }

var hostFunctions map[string]any
