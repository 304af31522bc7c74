//go:build !go1.28 && !nolive

package machine

import (
	"runtime"
	"slices"
	"weak"

	"github.com/goplus/reflectx"
)

// maxBatches bounds the memory of old types, each of which holds on to an interpreter.
const maxBatches = 128

// reclaim frees the entry points and code of old types that nothing needs, once there are many.
func (table *typeTable) reclaim(variables variableTable) {
	table.loaders = slices.DeleteFunc(table.loaders, func(l weak.Pointer[loader]) bool { return l.Value() == nil })
	capacity, used, _ := reflectx.IcallStat()
	if len(table.batches) < table.spared+maxBatches && used < capacity*3/4 || anyCanRun() { // a goroutine may be writing to a map
		return
	}
	held, opaque := variables.holdings()
	table.mu.Lock()
	defer table.mu.Unlock()
	unheld := map[*namedType]bool{}
	for _, batch := range table.batches {
		for _, t := range batch.types {
			isRecent := t.last >= table.generation-maxBatches/4
			if !isRecent && !held[t.reflect] && !slices.ContainsFunc(opaque, func(made int) bool { return t.first <= made && made <= t.last }) {
				unheld[t] = true
				for _, m := range t.methods {
					m.code.Store(nil)
				}
			}
		}
	}
	// An interpreter that outlasts this has a closure somewhere, which may make values of its types.
	runtime.GC()
	for _, alive := range slices.Backward(table.loaders) {
		if l := alive.Value(); l != nil {
			for _, named := range l.adopted {
				if unheld[l.used[named]] {
					delete(unheld, l.used[named])
					l.point(named)
				}
			}
		}
	}
	table.batches = slices.DeleteFunc(table.batches, func(batch *typeBatch) bool {
		if slices.ContainsFunc(batch.types, func(t *namedType) bool { return !unheld[t] }) {
			return false
		}
		batch.owner.Reset()
		for _, t := range batch.types {
			delete(table.byKey, t.key)
			if table.byLayout[t.layout] == t {
				delete(table.byLayout, t.layout)
			}
		}
		return true
	})
	table.spared = len(table.batches)
}
