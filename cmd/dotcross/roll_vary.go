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

// play counts and rolls a game at each value, and keeps only its figures.
func (r *rolling) play(ctx context.Context, g *sweptGame) (err error) {
	r.startProgress(g.Name, len(g.dice))
	var uncounted []string
	for at, dice := range g.dice {
		report := rollreport.Report{Lang: r.Lang, Dice: dice}
		if report.Exact, err = dice.Dist(); err != nil {
			uncounted = append(uncounted, r.Vary.label(at))
		}
		if report.Sample, err = r.roll(ctx, dice); err != nil {
			break
		}
		g.figures = append(g.figures, report.Figures(r.AtLeast, r.AtMost))
		g.Settings = append(g.Settings, plots.NewSetting(prob.Float(r.Vary.values[at]), report.Exact, report.Sample))
	}
	if r.progress.clear(); err == nil && len(uncounted) > 0 {
		fmt.Fprintln(r.con.err, r.word("sampled-only-at", g.Name, r.Vary.name, strings.Join(uncounted, ", ")))
	}
	return err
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
