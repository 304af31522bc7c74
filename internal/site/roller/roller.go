// Roller is the program behind the site's experiments page. It reads, counts and rolls
// with the code of "dotcross roll", so a seed and a number of trials give the same numbers in both.
package main

import (
	"encoding/json"
	"errors"
	"time"

	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// A request has one of its fields set. templates/experiments/program.js sends them.
type request struct {
	Open *struct {
		Language    string
		Expressions []string
	}
	Count bool
	View  *wish
}

// A wish is what the page would like to show.
type wish struct {
	Seed   uint64 `json:",string"`
	Trials int
	Side   side
	Number string // of the question, as it was typed
	Bars   int    // about as many as there is room for
	Table  bool   // whether the histogram is wanted as a table too
}

// A view is all that the page shows of one moment of the experiment.
type view struct {
	Trials   int       `json:"trials"`
	Failure  string    `json:"failure"` // why the rolling cannot go on; then the rest is empty
	Figure   figure    `json:"figure"`
	Question *question `json:"question"` // nil if the expressions are questions themselves
	Summary  table     `json:"summary"`
	Outcomes table     `json:"outcomes"`
	Notes    []string  `json:"notes"`
}

// A fault is what is wrong with an expression.
type fault struct {
	Column int    `json:"column"` // in characters from 1, or 0 if it has no one place
	Text   string `json:"text"`
}

// A session is the one or two expressions that a worker plays.
type session struct {
	language string
	games    []*game
	counting bool  // the exact chances are still to be counted
	frame    frame // of the last view
}

// answer returns the reply to a request, both as JSON.
func (s *session) answer(message []byte) ([]byte, error) {
	var r request
	if err := json.Unmarshal(message, &r); err != nil {
		return nil, err
	}
	switch {
	case r.Open != nil:
		return json.Marshal(s.open(r.Open.Language, r.Open.Expressions))
	case len(s.games) == 0:
		return nil, errors.New("no experiment is open")
	case r.Count:
		s.count()
		return json.Marshal(true)
	case r.View != nil:
		return json.Marshal(s.view(*r.View))
	}
	return nil, errors.New("the request asks for nothing")
}

func (s *session) word(key string, values ...string) string {
	return words.Get(s.language, key, values...)
}

// open starts a session, and returns the fault of each expression, or nil where it has none.
func (s *session) open(language string, expressions []string) []*fault {
	*s = session{language: language, counting: true}
	faults := make([]*fault, len(expressions))
	var games []*game
	for i, text := range expressions {
		if dice, err := prob.ParseDice(text); err != nil {
			faults[i] = s.faultOf(err)
		} else {
			games = append(games, newGame(language, dice))
		}
	}
	if len(games) == len(expressions) {
		s.games = games
	}
	return faults
}

func (s *session) faultOf(err error) *fault {
	e, ok := errors.AsType[*prob.NotationError](err)
	if !ok {
		return &fault{Text: err.Error()}
	}
	column, text := rollreport.Cause(s.language, e)
	return &fault{column, text}
}

func (s *session) count() {
	for _, g := range s.games {
		g.count()
	}
	s.counting, s.frame = false, frame{}
}

// stepTime is about as long as one view rolls for, so that a pause or a new question is soon heard.
const stepTime = 150 * time.Millisecond

// view rolls towards the trials that are wished for, and describes where it has got to.
func (s *session) view(w wish) view {
	trials, err := s.roll(w.Seed, w.Trials)
	if err != nil {
		return view{Failure: s.word("experiments.too-large")}
	}
	s.chooseFrame(w.Bars)
	v := view{Trials: trials, Figure: s.figure(), Question: s.question(w.Side, w.Number), Outcomes: table{}, Notes: s.notes()}
	v.Summary = s.summary(v.Question)
	if w.Table {
		v.Outcomes = s.outcomes()
	}
	return v
}

// roll brings each game to the same number of trials: the goal, or fewer if that would take long.
func (s *session) roll(seed uint64, goal int) (trials int, err error) {
	for _, g := range s.games {
		if err := g.useSeed(seed); err != nil {
			return 0, err
		}
	}
	if s.every(func(g *game) bool { return g.recall(goal) }) { // all can, or none
		return goal, nil
	}
	for _, g := range s.games {
		if g.tally.Trials() > goal {
			g.tally = prob.Tally{Dice: g.tally.Dice, Seed: seed}
		}
	}
	for began := time.Now(); s.games[0].tally.Trials() < goal && time.Since(began) < stepTime; {
		for _, g := range s.games {
			if err := g.tally.RollTowards(goal); err != nil {
				return 0, err
			}
		}
	}
	for _, g := range s.games {
		g.before, g.sampled.Sample = g.sampled.Sample, g.tally.Sample()
	}
	return s.games[0].tally.Trials(), nil
}
