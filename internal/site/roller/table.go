package main

import (
	"slices"
	"strings"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/rollreport"
)

// A table sets exact figures beside sampled ones.
type table []section

type section struct {
	Heading string `json:"heading"`
	Rows    []row  `json:"rows"`
}

type row struct {
	Label string `json:"label"`
	Asked bool   `json:"asked"` // it answers the student's question
	Cells []cell `json:"cells"` // one for each game that has this figure
}

type cell struct {
	Series   int    `json:"series"`
	Exact    string `json:"exact"`
	Fraction string `json:"fraction"` // the exact figure as one, if that is short
	Sampled  string `json:"sampled"`
	Remark   string `json:"remark"` // how far to trust a sampled figure that has no exact one beside it
}

func newCell(series int, g *game, exact string, sampled rollreport.Row) cell {
	exact, fraction, _ := strings.Cut(exact, " (")
	c := cell{Series: series, Exact: exact, Fraction: strings.TrimSuffix(fraction, ")"), Sampled: sampled.Sampled}
	if !g.counted() {
		c.Remark = sampled.Remark
	}
	return c
}

// add puts a row under a heading. If one of that label is there, it gets the cells.
func (t *table) add(heading string, r row) {
	i := slices.IndexFunc(*t, func(s section) bool { return s.Heading == heading })
	if i < 0 {
		i, *t = len(*t), append(*t, section{Heading: heading})
	}
	rows := &(*t)[i].Rows
	if j := slices.IndexFunc(*rows, func(other row) bool { return other.Label == r.Label }); j >= 0 {
		(*rows)[j].Cells = append((*rows)[j].Cells, r.Cells...)
	} else {
		*rows = append(*rows, r)
	}
}

// summary returns the answer to the question, the mean and spread, and what half, 90 % and 99 % of players get.
func (s *session) summary(q *question) (t table) {
	if q != nil {
		for _, answer := range q.answers {
			t.add("", answer)
		}
	}
	const meanAndSpread = 2 // the first rows of a report's summary; a comparison's has only its chance
	for i, g := range s.games {
		rows := g.sampled.Summary().Rows
		for j, r := range rows[:min(len(rows), meanAndSpread)] {
			t.add("", row{Label: r.Name, Asked: q == nil, Cells: []cell{newCell(i, g, g.summary.Rows[j].Exact, r)}})
		}
		players := g.sampled.Players()
		for j, r := range players.Rows {
			t.add(players.Heading.Name, row{Label: r.Name, Cells: []cell{newCell(i, g, g.players.Rows[j].Exact, r)}})
		}
	}
	return t
}

// outcomes returns each game's histogram as a table.
func (s *session) outcomes() table {
	t := table{}
	for i, g := range s.games {
		whole := g.exact
		if whole.Sample = g.sampled.Sample; !g.counted() && whole.Sample.Trials() == 0 {
			continue
		}
		heading, bars := whole.Histogram(bins.TableRows)
		part := section{Heading: heading.Name, Rows: []row{}}
		for _, b := range bars {
			part.Rows = append(part.Rows, row{Label: b.Name, Cells: []cell{{Series: i, Exact: b.Exact, Sampled: b.Sampled}}})
		}
		t = append(t, part)
	}
	return t
}

// notes says what the figures leave out.
func (s *session) notes() []string {
	notes := []string{}
	for i, g := range s.games {
		if g.note != "" {
			notes = append(notes, s.lettered(i, ": ")+g.note)
		}
	}
	return notes
}

// lettered returns the letter of a game and then a separator, or nothing if there is only one game.
func (s *session) lettered(i int, separator string) string {
	if len(s.games) == 1 {
		return ""
	}
	return string(rune('A'+i)) + separator
}
