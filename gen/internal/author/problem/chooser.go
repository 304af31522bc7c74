package problem

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A Stream is a sequence of random numbers that depends on its keys alone. It
// is the same on every system and in every release.
type Stream struct{ bits *rand.ChaCha8 }

// NewStream returns the stream for a seed and a name.
func NewStream(seed, name string) Stream {
	return Stream{rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d:%s%s", len(seed), seed, name)))}
}

// Below returns a number from 0 to n−1, each as likely as the next.
func (s Stream) Below(n int) int {
	// The lowest 2⁶⁴ mod n words are passed over, which leaves a whole multiple of n.
	for skip := -uint64(n) % uint64(n); ; {
		if word := s.bits.Uint64(); word >= skip {
			return int(word % uint64(n))
		}
	}
}

// An explorer makes a script's choices at random, but never makes the same
// series twice. The series form a tree, and the explorer closes each branch
// once all below it has been tried; so it knows when a problem has no more.
type explorer struct {
	stream Stream
	closed map[string][]int // for the path to a fork, its closed branches in order
	path   []byte
	forks  []fork
}

type fork struct{ pathLen, branches, taken int }

func (e *explorer) Choose(n int) (int, error) {
	closed := e.closed[string(e.path)]
	i := e.stream.Below(n - len(closed))
	for _, branch := range closed {
		if branch > i {
			break
		}
		i++
	}
	e.forks = append(e.forks, fork{len(e.path), n, i})
	e.path = binary.AppendUvarint(e.path, uint64(i))
	return i, nil
}

// finish closes the series just made, and reports whether any is left.
func (e *explorer) finish() bool {
	path, forks := e.path, e.forks
	e.path, e.forks = path[:0], forks[:0]
	for _, f := range slices.Backward(forks) {
		key := string(path[:f.pathLen])
		closed := e.closed[key]
		if len(closed)+1 < f.branches {
			at, _ := slices.BinarySearch(closed, f.taken)
			e.closed[key] = slices.Insert(closed, at, f.taken)
			return true
		}
		delete(e.closed, key)
	}
	return false
}

// A replayer makes choices that were recorded.
type replayer []int

var errReplay = errors.New("the recorded draw does not fit this script, which draws other numbers")

func (r *replayer) Choose(n int) (int, error) {
	if len(*r) == 0 || (*r)[0] < 0 || (*r)[0] >= n {
		return 0, errReplay
	}
	i := (*r)[0]
	*r = (*r)[1:]
	return i, nil
}
