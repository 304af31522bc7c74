package prob

// A Tally rolls dice a few trials at a time, so that a sample can be watched as
// it grows. Its first n trials are those of [Experiment.Roll] with n trials and
// the same seed, however they were shared among the calls. It is for one goroutine.
type Tally struct {
	Dice Dice // neither may change after the first trial
	Seed uint64

	trials  int
	counter diceCounter // its results are the block that the last trial was in
}

// Trials returns the number of trials so far.
func (t *Tally) Trials() int { return t.trials }

// RollTowards adds trials until there are goal of them, but at most 2,048 in one call,
// so that the caller can stop between calls. It does nothing if there are enough already.
// If the outcomes become too many to count, the tally is emptied.
func (t *Tally) RollTowards(goal int) error {
	if goal <= t.trials {
		return nil
	}
	if err := (Experiment{Trials: goal}).check(); err != nil {
		return err
	}
	if t.trials == 0 {
		t.counter = newDiceCounter(t.Dice)
	}
	used := t.trials % diceBlock
	if used == 0 {
		t.counter.roll(newStream(t.Seed, t.trials/diceBlock), t.counter.results)
	}
	n := min(goal-t.trials, diceBlock-used)
	if err := t.counter.add(t.counter.results[used:used+n], t.trials); err != nil {
		*t = Tally{Dice: t.Dice, Seed: t.Seed} // part of a step has been counted
		return err
	}
	t.trials += n
	return nil
}

// Sample returns what the trials so far have given.
func (t *Tally) Sample() Sample { return sampleOf(t.counter.counts()) }
