package prob

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// An Experiment repeats something random and counts what happens.
//
// The trials are cut into blocks, and each block has a random stream of its
// own, made from the seed and the block's number. So the result is the same
// whichever core takes a block, and more trials continue the same experiment.
type Experiment struct {
	Trials int // from 1 to MaxTrials
	Seed   uint64

	// Progress, if set, is told every so often how many trials are done, by one
	// goroutine at a time. Returning an error stops the experiment with it.
	Progress func(done int) error
}

// Trials in a block. Changing these changes what every seed gives.
const (
	functionBlock = 256
	diceBlock     = 2048
)

// Run calls trial once for each trial, on every core at once, and counts the
// results. So trial must take all its randomness from r, and must change
// nothing outside itself.
func (e Experiment) Run(trial func(r *rand.Rand) float64) (Sample, error) {
	if trial == nil {
		return Sample{}, errNoFunction
	}
	return e.share(functionBlock, func() counter { return functionCounter{trial, map[float64]int{}} })
}

var errNoFunction = errors.New("the function is nil; give one written as func(…) … { … }")

// Count is like [Experiment.Run] for something that happens or does not.
// It counts true as 1 and false as 0, so the sample's mean estimates the chance.
func (e Experiment) Count(happens func(r *rand.Rand) bool) (Sample, error) {
	if happens == nil {
		return Sample{}, errNoFunction
	}
	return e.Run(func(r *rand.Rand) float64 { return float64(oneIf(happens(r))) })
}

// Roll rolls the dice once for each trial and counts the results. It is several
// times as fast as Run(dice.Roll), and uses the random stream differently.
func (e Experiment) Roll(dice Dice) (Sample, error) {
	return e.share(diceBlock, func() counter { return newDiceCounter(dice) })
}

// Trace does the same trials as [Experiment.Run], in order on one core, and
// returns what [Sample.Estimate] would have said along the way: after each of
// the first trials from the second on, then after every 2 % more, then at the end.
func (e Experiment) Trace(trial func(r *rand.Rand) float64, confidence float64) ([]Estimate, error) {
	if trial == nil {
		return nil, errNoFunction
	}
	if err := e.check(); err != nil {
		return nil, err
	}
	var (
		trace         []Estimate
		r             *rand.Rand
		mean, squares float64 // squares is Σ (x − mean)², kept by Welford's method
		ones, next    = 0, 2
		isChance      = true
	)
	for n := 1; n <= e.Trials; n++ {
		if (n-1)%functionBlock == 0 {
			r = rand.New(newStream(e.Seed, (n-1)/functionBlock))
		}
		x := trial(r)
		if err := checkResult(x, n-1); err != nil {
			return nil, err
		}
		gap := x - mean
		mean += gap / float64(n)
		squares += gap * (x - mean)
		ones += int(oneIf(x == 1))
		isChance = isChance && yesOrNo(x)
		if e.Progress != nil && (n%functionBlock == 0 || n == e.Trials) {
			if err := e.Progress(n); err != nil {
				return nil, err
			}
		}
		if n < next && n < e.Trials {
			continue
		}
		next = n + max(1, n/50)
		estimate, err := Wilson(ones, n, confidence)
		if !isChance {
			estimate, err = meanEstimate(mean, math.Sqrt(squares/float64(n-1)), n, confidence)
		}
		if err != nil {
			return nil, err
		}
		trace = append(trace, estimate)
	}
	return trace, nil
}

func (e Experiment) check() error {
	switch {
	case e.Trials < 1:
		return fmt.Errorf("the number of trials is %d; it must be at least 1", e.Trials)
	case e.Trials > MaxTrials:
		return tooLarge("the number of trials is %d; the limit is %d", e.Trials, MaxTrials)
	}
	return nil
}

// A counter does one core's share of an experiment.
type counter interface {
	// run does n trials, of which the first has the given index.
	run(s *stream, first, n int) error
	counts() map[float64]int
}

type functionCounter struct {
	trial func(*rand.Rand) float64
	seen  map[float64]int
}

func (c functionCounter) counts() map[float64]int { return c.seen }

func (c functionCounter) run(s *stream, first, n int) error {
	r := rand.New(s)
	for i := range n {
		if err := count(c.seen, c.trial(r), first+i); err != nil {
			return err
		}
	}
	return nil
}

// share hands out the blocks in order to a counter on each core, then adds up
// their counts. If blocks fail, it reports the earliest.
func (e Experiment) share(blockSize int, newCounter func() counter) (Sample, error) {
	if err := e.check(); err != nil {
		return Sample{}, err
	}
	var (
		blocks  = (e.Trials + blockSize - 1) / blockSize
		taken   atomic.Int64
		workers sync.WaitGroup

		mu       sync.Mutex // guards the rest
		total    = map[float64]int{}
		done     int
		failure  error
		failedAt = blocks
	)
	// finish notes how a block ended, and reports whether to carry on.
	finish := func(block, n int, err error) bool {
		if err == nil && e.Progress == nil {
			return true
		}
		mu.Lock()
		defer mu.Unlock()
		if done += n; err == nil && failure == nil {
			err = e.Progress(done)
		}
		if err != nil && block < failedAt {
			failure, failedAt = err, block
			taken.Store(int64(blocks))
		}
		return failure == nil
	}
	for range min(runtime.GOMAXPROCS(0), blocks) {
		workers.Go(func() {
			c := newCounter()
			for block := int(taken.Add(1) - 1); block < blocks; block = int(taken.Add(1) - 1) {
				first := block * blockSize
				n := min(blockSize, e.Trials-first)
				if !finish(block, n, c.run(newStream(e.Seed, block), first, n)) {
					return
				}
			}
			mu.Lock()
			defer mu.Unlock()
			for x, n := range c.counts() {
				total[x] += n
			}
		})
	}
	workers.Wait()
	if failure == nil {
		failure = checkTable(float64(len(total)), 1)
	}
	if failure != nil {
		return Sample{}, failure
	}
	return sampleOf(total), nil
}
