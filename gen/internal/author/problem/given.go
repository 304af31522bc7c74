package problem

import (
	"example.com/dotcross/gen/internal/diagnostic"
)

// A Given is a variant that a student already has, with what the script now holds against it.
type Given struct {
	*Variant
	Unmet    []int             // the lines of requires that it does not meet
	Disputed map[string]string // by an answer's name, how check= disagrees with it
	Work     uint64            // the steps that the script took, which is set even if it failed
}

// ReplayGiven is Replay for a draw that is on a paper, and so cannot be thrown away.
func (p *Problem) ReplayGiven(choices []int) (Given, error) {
	left := replayer(choices)
	run, err := p.program.RunLeniently(&left, p.pinning.waiver)
	if err == nil && len(left) > 0 {
		err = diagnostic.Errorf(p.File, 0, "%v", errReplay)
	}
	if err != nil {
		return Given{Work: run.Steps}, err
	}
	return Given{&Variant{p, run}, run.Unmet, run.Disputed, run.Steps}, nil
}
