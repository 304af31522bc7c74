//go:build !go1.28 && !nolive

package machine

import (
	"reflect"
	"sync"

	"github.com/goplus/ixgo"
)

// lockWaits makes the waits of package sync end at a stop.
var lockWaits = map[string]ixgo.DirectCallAdapter{
	"(*WaitGroup).Wait": func(call ixgo.DirectCallContext) {
		await(call, receiver[sync.WaitGroup](call).Wait, func() {})
	},
	"(*Mutex).Lock": func(call ixgo.DirectCallContext) {
		if lock := receiver[sync.Mutex](call); !lock.TryLock() {
			await(call, lock.Lock, lock.Unlock)
		}
	},
	"(*RWMutex).Lock": func(call ixgo.DirectCallContext) {
		if lock := receiver[sync.RWMutex](call); !lock.TryLock() {
			await(call, lock.Lock, lock.Unlock)
		}
	},
	"(*RWMutex).RLock": func(call ixgo.DirectCallContext) {
		if lock := receiver[sync.RWMutex](call); !lock.TryRLock() {
			await(call, lock.RLock, lock.RUnlock)
		}
	},
}

// lockFunctions stands in for what would end the process: unlocking what is not locked, or a panic in a group's goroutine.
var lockFunctions = map[string]any{
	"(*sync.Mutex).Unlock":    func(lock *sync.Mutex) { mustBeLocked(lock); lock.Unlock() },
	"(*sync.RWMutex).Unlock":  func(lock *sync.RWMutex) { mustBeLocked(lock); lock.Unlock() },
	"(*sync.RWMutex).RUnlock": func(lock *sync.RWMutex) { mustBeLocked(lock); lock.RUnlock() },
	"(*sync.WaitGroup).Go": func(group *sync.WaitGroup, f func()) {
		t := self().task
		t.add()
		group.Go(func() { t.guard(&goroutine{}, f) })
	},
}

func receiver[T any](call ixgo.DirectCallContext) *T {
	value := ixgo.DirectCallArg[*T](call, 0)
	if value == nil {
		panic(nilPointer)
	}
	return value
}

func mustBeLocked(lock interface {
	TryLock() bool
	Unlock()
}) {
	if lock.TryLock() {
		lock.Unlock()
		panic(ixgo.PlainError("sync: unlock of unlocked mutex"))
	}
}

// await has another goroutine wait, so that this one can halt. If it has halted, what was waited for is given back.
func await(call ixgo.DirectCallContext, wait, giveBack func()) {
	stopped, done := self().task.stopped, make(chan any)
	go func() {
		defer func() {
			select {
			case done <- recover(): // such as for a WaitGroup that is misused
			case <-stopped:
				giveBack()
			}
		}()
		wait()
	}()
	// As a cell's own waits go through reflect, this one then counts towards a deadlock.
	chosen, fault, _ := reflect.Select([]reflect.SelectCase{
		{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(done)},
		{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(stopped)},
	})
	if chosen == 1 {
		haltAt(call)
	} else if !fault.IsNil() {
		panic(fault.Interface())
	}
}
