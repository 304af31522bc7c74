package main

import (
	"cmp"
	"math/big"
	"strings"

	"example.com/dotcross/internal/rollreport"
)

// A side says which outcomes a question is about.
type side string

const (
	atLeast side = "at-least"
	atMost  side = "at-most"
)

// A query asks for the chance of at least x, or of at most x.
type query struct {
	side side
	x    float64
}

// A question is the student's query, as the page shows it.
type question struct {
	Side    side    `json:"side"`
	Number  string  `json:"number"`
	Fault   string  `json:"fault"` // why what was typed is no number; then the rest is empty
	Edge    float64 `json:"edge"`  // where the outcomes that it is about begin or end, in bars from the left
	Bar     int     `json:"bar"`   // that holds the number; -1 or the count of bars beyond them
	Caption string  `json:"caption"`
	answers []row   // one for each game
}

// question answers for a typed number or, if there is none, for one in the middle of the first game.
func (s *session) question(asked side, typed string) *question {
	if s.allComparisons() {
		return nil
	}
	x, ok := readNumber(typed)
	if strings.TrimSpace(typed) == "" {
		x, ok = s.games[0].middle(asked), true
	}
	if !ok {
		return &question{Fault: s.word("experiments.no-number")}
	}
	sign := "≥"
	if asked == atMost {
		sign = "≤"
	}
	wanted := query{asked, x}
	q := &question{Side: asked, Number: writeNumber(x), Edge: s.frame.edge(wanted), Bar: s.frame.Index(x)}
	var chances []string
	for i, g := range s.games {
		if g.lastAsked != wanted {
			g.lastAsked, g.lastAnswer = wanted, wanted.answer(g.exact).Exact
		}
		c := newCell(i, g, g.lastAnswer, wanted.answer(g.sampled))
		label := s.word("experiments.chance-"+string(asked), q.Number)
		q.answers = append(q.answers, row{Label: label, Asked: true, Cells: []cell{c}})
		chances = append(chances, s.lettered(i, " ")+cmp.Or(c.Exact, "≈"+c.Sampled))
	}
	q.Caption = sign + " " + q.Number
	if s.every((*game).counted) || s.games[0].sampled.Sample.Trials() > 0 {
		q.Caption += ": " + strings.Join(chances, ", ")
	}
	return q
}

func (q query) answer(r rollreport.Report) rollreport.Row {
	if q.side == atMost {
		return r.Chances(nil, []float64{q.x}).Rows[0]
	}
	return r.Chances([]float64{q.x}, nil).Rows[0]
}

// middle returns the median or, where the answer for that would be "always", the outcome next to it.
// Without exact chances it is the pilot's, which does not change as the sample grows.
func (g *game) middle(asked side) float64 {
	x, outcomes := g.exactMedian, g.chances.Outcomes
	if !g.counted() {
		x, _ = g.pilot.Quantile(big.NewRat(1, 2)) // it has trials
		outcomes = g.pilot.Outcomes()
	}
	switch last := len(outcomes) - 1; {
	case asked == atLeast && x == outcomes[0]:
		return outcomes[min(1, last)]
	case asked == atMost && x == outcomes[last]:
		return outcomes[max(0, last-1)]
	}
	return x
}
