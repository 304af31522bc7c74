package assess

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/notebook"
)

// A check is one call in a notebook, and what it showed when it was last run.
type check struct {
	call
	state State
	cell  digest // of its cell's code
	setup digest // of the part of that before %%
}

// A digest stands for some code, whatever its comments and layout.
type digest [sha256.Size]byte

func digestOf(code []string) digest { return sha256.Sum256(fmt.Appendf(nil, "%q", code)) }

// A work is all that is kept of a notebook once it has been read.
type work struct {
	checks       []check
	revealed     map[string]bool
	fingerprints []string // the ids of its cells, and the digests of its code, by which its original is known
	models       []digest // of the Go listings in its prose
}

var listing = regexp.MustCompile("(?s)```go\n(.*?)```")

func readWork(nb *notebook.Notebook) *work {
	reader := newCodeReader()
	w := &work{revealed: reader.revealed}
	for _, cell := range nb.Cells {
		if cell.ID != "" {
			w.fingerprints = append(w.fingerprints, cell.ID)
		}
		if cell.Type != notebook.Code { // where the lessons have their worked answers
			for _, match := range listing.FindAllStringSubmatch(cell.Source, -1) {
				w.models = append(w.models, digestOf(tokens(match[1])))
			}
			continue
		}
		code := tokens(cell.Source)
		whole := digestOf(code)
		w.fingerprints = append(w.fingerprints, string(whole[:]))
		calls := reader.calls(code)
		if len(calls) == 0 {
			continue
		}
		before, _, _ := strings.Cut("\n"+cell.Source, "\n%%")
		setup := digestOf(tokens(before))
		for i, state := range statesOf(calls, cell.Outputs) {
			w.checks = append(w.checks, check{calls[i], state, whole, setup})
		}
	}
	return w
}

// statesOf pairs a cell's calls with its outputs, which name an answer but not its problem or function.
func statesOf(calls []call, outputs []notebook.Output) []State {
	shown, callsOf := map[string][]State{}, map[string][]int{}
	for _, v := range verdicts(outputs) {
		shown[v.answer] = append(shown[v.answer], v.state)
	}
	for i, c := range calls {
		callsOf[c.answer] = append(callsOf[c.answer], i)
	}
	states := make([]State, len(calls))
	for answer, places := range callsOf {
		own, failed := shown[answer], stopped(outputs)
		oneExercise := !slices.ContainsFunc(places, func(i int) bool { return calls[i].exercise != calls[places[0]].exercise })
		for k, i := range places {
			switch {
			case len(own) == len(places), failed && k < len(own) && len(own) < len(places):
				states[i] = own[k]
			case oneExercise && len(own) > len(places): // in a loop, of which every turn must pass
				states[i] = slices.MaxFunc(own, compareStates)
			case failed:
				states[i] = Failed
			default: // which includes a cell that has been edited since, so that its outputs fit no call
				states[i] = NotRun
			}
			switch c := calls[i]; {
			case c.blank && failed:
				states[i] = NotStarted
			case c.blank && states[i] != NotStarted, c.filled && states[i] == NotStarted: // the answer was deleted or typed after the run
				states[i] = NotRun
			}
		}
	}
	// To try every option of a choice at once is no pass.
	wrong := map[target]bool{}
	for i, c := range calls {
		wrong[c.target] = wrong[c.target] || c.answer != "" && states[i] == Failed
	}
	for i, c := range calls {
		if wrong[c.target] {
			states[i] = Failed
		}
	}
	return states
}

func compareStates(a, b State) int { return slices.Index(States(), a) - slices.Index(States(), b) }

// exercises returns the names of those that the work checks, in order.
func (w *work) exercises() (names []string) {
	seen := map[string]bool{}
	for _, c := range w.checks {
		if !seen[c.exercise] {
			seen[c.exercise], names = true, append(names, c.exercise)
		}
	}
	return names
}

// answers returns the names of those that are checked for an exercise. A trial has one, which is empty.
func (w *work) answers(exercise string) (names []string) {
	seen := map[string]bool{}
	for _, c := range w.checks {
		if c.exercise == exercise && !seen[c.answer] {
			seen[c.answer], names = true, append(names, c.answer)
		}
	}
	return names
}

// A Result is how one notebook stands with one exercise.
type Result struct {
	Exercise string
	State    State
	Detail   string
}

// result judges an exercise by the given answers, and by the best check of each. Original may be nil.
func (w *work) result(exercise string, answers []string, original *original) Result {
	counts, model := map[State]int{}, false
	for _, answer := range answers {
		best := Missing
		for _, c := range w.checks {
			if c.exercise != exercise || c.answer != answer || original.isExample(c) {
				continue
			}
			isModel := original != nil && slices.Contains(original.models, c.setup)
			if c.state == Passed && original.isUntouched(c) || c.state == NotStarted && isModel { // the output is of code that is no longer there
				c.state = NotRun
			}
			best = slices.MinFunc([]State{best, c.state}, compareStates)
			model = model || c.state == Passed && isModel
		}
		counts[best]++
	}
	r, done := Result{Exercise: exercise}, counts[Passed]+counts[Written]
	switch {
	case counts[Failed] > 0:
		r.State = Failed
	case counts[Written] == len(answers):
		r.State = Written
	case done == len(answers):
		r.State = Passed
	case done > 0:
		r.State = Unfinished
	case counts[NotStarted] > 0:
		r.State = NotStarted
	case counts[NotRun] > 0:
		r.State = NotRun
	default:
		r.State = Missing
	}
	var details []string
	if len(answers) > 1 && (done > 0 || r.State == Failed) {
		details = append(details, fmt.Sprintf("%d of %d answers right", counts[Passed], len(answers)-counts[Written]))
	}
	if counts[Written] > 0 {
		details = append(details, fmt.Sprint("answers in words, not marked: ", counts[Written]))
	}
	if model {
		details = append(details, "the function is the same as the lesson's worked answer")
	}
	if w.revealed[exercise] && done > 0 {
		details = append(details, "the notebook shows the solution")
	}
	r.Detail = strings.Join(details, "; ")
	return r
}
