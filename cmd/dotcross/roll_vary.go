package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
)

// A sweptGame is one expression at each value of --vary.
type sweptGame struct {
	plots.Varied
	dice    []prob.Dice
	figures [][]rollreport.Figure
}

// sweep runs each expression at each value. Every run has the same seed, so that luck moves neighbouring values alike.
func (r *rolling) sweep(ctx context.Context) error {
	games, err := r.parseGames(ctx)
	if err != nil {
		return err
	}
	for i := range games {
		if err := r.play(ctx, &games[i]); err != nil {
			return err
		}
		if i > 0 {
			fmt.Fprintln(r.con.out)
		}
		r.printSweep(games[i])
	}
	return r.write(func() []byte { return sweepCSV(r.Vary, games) }, func() *plots.Figure {
		var all []plots.Varied
		tries := true
		for _, g := range games {
			all, tries = append(all, g.Varied), tries && g.countsTries()
		}
		if tries {
			return plots.Vary(r.Vary.axis(), all...).InTries()
		}
		return plots.Vary(r.Vary.axis(), all...)
	})
}

func (g sweptGame) countsTries() bool {
	return !slices.ContainsFunc(g.dice, func(d prob.Dice) bool { return !d.CountsTries() })
}

// parseGames checks every expression at every value. One that does not use the name is a level line to compare with.
func (r *rolling) parseGames(ctx context.Context) ([]sweptGame, error) {
	games := make([]sweptGame, len(r.Expressions))
	var unused []error
	for i, text := range r.Expressions {
		g := &games[i]
		g.Name = strings.Join(strings.Fields(text), " ")
		if twice := regexp.MustCompile(`(?:^|[^\pL\pM\pN_])` + regexp.QuoteMeta(plainNumbers(r.Vary.name)) + ` *%`); r.Vary.inPercent && twice.MatchString(plainNumbers(text)) {
			return nil, errors.New(r.word("percent-twice", r.Vary.name, strconv.Quote(text)))
		}
		for at := range r.Vary.values {
			dice, err := prob.ParseDiceWith(text, r.Vary.given(at))
			if e, ok := errors.AsType[*prob.NotationError](err); ok && e.Code == "unused-name" {
				if at == 0 {
					unused = append(unused, errors.New(rollreport.Fault(r.Lang, err)))
				}
				dice, err = prob.ParseDice(text)
			}
			if err := r.checkExpression(i, err); err != nil {
				return nil, errors.New(r.word("with-value", r.Vary.name, r.Vary.label(at), err.Error()))
			}
			if ctx.Err() != nil {
				return nil, errors.New(r.word("stopped", rollreport.Trials(r.Lang, 0)))
			}
			g.dice, g.YesOrNo = append(g.dice, dice), dice.IsComparison()
		}
		if g.YesOrNo != games[0].YesOrNo && r.writesFigure() {
			return nil, errors.New(r.word("chance-and-result", strconv.Quote(games[0].Name), strconv.Quote(g.Name)))
		}
	}
	if len(unused) == len(games) {
		return nil, unused[0]
	}
	return games, nil
}

// mostFailures is how many values in a row may be too large to count before the rest are taken to be so too.
const mostFailures = 3

// play counts and rolls a game at each value, and keeps only its figures. A count that fails can take
// seconds, so when the values become too large, it goes on from the other end until they do so there too.
func (r *rolling) play(ctx context.Context, g *sweptGame) error {
	r.startProgress(g.Name, len(g.dice))
	g.figures, g.Settings = make([][]rollreport.Figure, len(g.dice)), make([]plots.Setting, len(g.dice))
	left := make([]int, len(g.dice))
	for at := range left {
		left[at] = at
	}
	for failures, turns := 0, 0; len(left) > 0; left = left[1:] {
		if failures == mostFailures {
			slices.Reverse(left)
			failures, turns = 0, turns+1
		}
		counted, err := r.playAt(ctx, g, left[0], turns < 2)
		if err != nil {
			r.progress.clear()
			return err
		}
		if failures++; counted {
			failures = 0
		}
	}
	r.progress.clear()
	if values := r.uncountedValues(*g); values != "" {
		fmt.Fprintln(r.con.err, r.word("sampled-only-at", g.Name, r.Vary.name, values))
	}
	return nil
}

func (r *rolling) playAt(ctx context.Context, g *sweptGame, at int, tryToCount bool) (counted bool, err error) {
	report := rollreport.Report{Lang: r.Lang, Dice: g.dice[at]}
	if tryToCount {
		if report.Exact, err = r.count(ctx, report.Dice); err != nil {
			return false, err
		}
	}
	if report.Sample, err = r.roll(ctx, report.Dice); err != nil {
		return false, err
	}
	g.figures[at] = report.Figures(r.AtLeast, r.AtMost)
	g.Settings[at] = plots.NewSetting(prob.Float(r.Vary.values[at]), report.Exact, report.Sample)
	return report.Counted(), nil
}

// uncountedValues lists the values that have no exact figures, and leaves out the middle of a long run of them.
func (r *rolling) uncountedValues(g sweptGame) string {
	uncounted := func(at int) bool { return at >= 0 && at < len(g.figures) && g.figures[at][0].Exact == "" }
	var labels []string
	for at := range g.figures {
		switch {
		case !uncounted(at):
		case uncounted(at-2) && uncounted(at-1) && uncounted(at+1):
			labels = append(labels, "...")
		default:
			labels = append(labels, r.Vary.label(at))
		}
	}
	return strings.Join(slices.Compact(labels), ", ")
}

// printSweep prints a row for each value. A sampled figure stands in brackets, after the exact one.
func (r *rolling) printSweep(g sweptGame) {
	fmt.Fprintf(r.con.out, "%s\n\n", r.word("sweep-title", g.Name, rollreport.Trials(r.Lang, r.experiment.Trials), r.Vary.name, strconv.FormatUint(r.experiment.Seed, 10)))
	rows := [][]string{{r.Vary.name}}
	for _, f := range g.figures[0] {
		rows[0] = append(rows[0], f.Name)
	}
	widths := make([]int, len(g.figures[0]))
	for _, figures := range g.figures {
		for i, f := range figures {
			widths[i] = max(widths[i], len(f.Sampled))
		}
	}
	for at, figures := range g.figures {
		row := []string{r.Vary.label(at)}
		for i, f := range figures {
			row = append(row, fmt.Sprintf("%s %*s", f.Exact, widths[i]+2, "("+f.Sampled+")"))
		}
		rows = append(rows, row)
	}
	printColumns(r.con.out, rows, nil)

	fmt.Fprintf(r.con.out, "\n%s\n", r.word("sweep-brackets"))
	if g.countsTries() {
		fmt.Fprintln(r.con.out, r.word("sweep-tries"))
	} else if !g.YesOrNo {
		fmt.Fprintln(r.con.out, r.word("sweep-results"))
	}
}
