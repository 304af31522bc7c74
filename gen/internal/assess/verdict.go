package assess

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/words"
)

// A State is how an exercise stands.
type State string

// The states, from the best to the worst.
const (
	Passed      State = "passed"
	Written     State = "written"    // it is answered in words, which only a teacher can mark
	Unfinished  State = "unfinished" // some answers are right, and the others are empty or not run
	Failed      State = "failed"
	NotStarted  State = "not started" // it was run, with nothing filled in
	NotRun      State = "not run"
	Missing     State = "missing" // the notebook lacks it
	Unreadable  State = "unreadable"
	NotHandedIn State = "not handed in"
)

// States returns them all, in that order.
func States() []State {
	return []State{Passed, Written, Unfinished, Failed, NotStarted, NotRun, Missing, Unreadable, NotHandedIn}
}

// A verdict is what a check has left in a cell's output.
type verdict struct {
	answer string // empty for a trial
	state  State
}

// An opening matches the start of one of the things that package practice says, in any language.
type opening struct {
	pattern *regexp.Regexp
	state   State
}

// These words are the only record of a result in a saved notebook, and are the same on every kernel.
var (
	trialOpenings = sync.OnceValue(func() []opening {
		return openings(map[string]State{"passes": Passed, "fails": Failed, "stopped": Failed, "not-started": NotStarted})
	})
	checkOpenings = sync.OnceValue(func() []opening {
		return append(openings(map[string]State{"right": Passed, "compare": Written, "empty": NotStarted, "wrong": Failed, "mistake": Failed, "rounded": Failed}),
			opening{regexp.MustCompile(`^\?`), Failed}) // it cannot be read, or is in another form than was asked for
	})
)

func openings(states map[string]State) (all []opening) {
	placeholder := regexp.MustCompile(`\\\{\d\\\}`)
	for _, language := range courselang.All() {
		for key, state := range states {
			line, _, _ := strings.Cut(words.Get(language, "practice."+key), "\n")
			all = append(all, opening{regexp.MustCompile(`(?s)^` + placeholder.ReplaceAllString(regexp.QuoteMeta(bare(line)), ".*")), state})
		}
	}
	return all
}

// bare drops the spaces and the signs of emphasis, which are moved about for Japanese and Thai.
func bare(markdown string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("*", "", "\u200b", "", "\u2060", "").Replace(norm.NFC.String(markdown))), "")
}

var checkedName = regexp.MustCompile("^`([^`]+)` ")

// verdicts returns those among a cell's outputs. What a cell only prints is none, whatever it says.
func verdicts(outputs []notebook.Output) (all []verdict) {
	const longest = 2000 // bytes, which reach past every opening
	for _, o := range outputs {
		text, known := o.Data["text/markdown"], trialOpenings()
		var v verdict
		if name := checkedName.FindStringSubmatch(text); name != nil {
			v.answer, text, known = name[1], text[len(name[0]):], checkOpenings()
		}
		text = bare(text[:min(len(text), longest)])
		for _, opening := range known {
			if opening.pattern.MatchString(text) {
				all = append(all, verdict{v.answer, opening.state})
				break
			}
		}
	}
	return all
}

// stopped reports whether a cell ended in an error.
func stopped(outputs []notebook.Output) bool {
	for _, o := range outputs {
		if o.Type == notebook.Failure {
			return true
		}
	}
	return false
}
