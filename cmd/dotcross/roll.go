package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

type rollCommand struct {
	Expressions []string   `arg:"" name:"expr" help:"An experiment such as 3d6+2, until(5%) or collect(8). Give up to six to compare them."`
	Trials      trialCount `default:"100000" placeholder:"N" help:"How many times to roll, such as 5000 or 1e6 (default: ${default})."`
	Seed        *uint64    `placeholder:"S" help:"A whole number that repeats an experiment (default: a new one, which is printed)."`
	AtLeast     thresholds `placeholder:"N" help:"Also give the chance of N or more. May be repeated."`
	AtMost      thresholds `placeholder:"N" help:"Also give the chance of N or less. May be repeated."`
	Vary        sweep      `placeholder:"NAME=VALUES" help:"Run the experiment for each value of a name: p=1..5, p=1..5:0.5 (with a step) or p=1,2,5."`
	Data        string     `placeholder:"FILE" help:"Say whether your own results fit. They are a column of a CSV, text or xlsx file."`
	Column      string     `placeholder:"COLUMN" help:"The column of --data that has the results: its heading, its letter, or all."`
	Counts      string     `placeholder:"COLUMN" help:"If --data is a tally, the column that says how often each value came up."`
	Out         string     `short:"o" placeholder:"FILE" help:"Also write a figure (.svg, .png or .pdf) or a table (.csv)."`
	Cumulative  bool       `help:"Draw the figure as cumulative curves instead of a histogram."`
	Lang        string     `enum:"${languages}" default:"en" help:"Language of the report and the figure: ${language}."`
}

func (rollCommand) Help() string {
	return `Notation:

	3d6+2                  three six-sided dice, plus 2
	4d6kh3                 keep the highest 3 (kl: lowest; dh and dl drop)
	3d6!  4dF              exploding dice; Fate dice
	2d6r1  2d6ro1          reroll ones until they are gone; reroll them once
	10d100/10              divide exactly; 10d100//10 rounds down
	max(1, 1d4-2)          the larger; min gives the smaller
	2d6 >= 8               the chance that this is true
	until(5%)              tries to the first success
	until(0.6%, pity=90, soft=74, step=6%)
	                       the same, with a chance that rises from try 74
	hits(20, 5%)           successes in 20 tries
	draw(5, good=5, of=10) good ones among 5, drawn without putting back
	collect(8)             tries to get all of 8 equally likely kinds
	table(0:70, 10:30)     values with their weights
	a = 2d6; max(a, 7)+a   a name is rolled once, however often it is used

Put quotes round an expression that has spaces, brackets, *, <, > or ;.
If it has a !, use single quotes in bash and zsh.

Examples:

	dotcross roll 4d6kh3
	dotcross roll 1d100 10d100/10 --trials 1e6 -o both.svg
	dotcross roll "until(0.6%, pity=90)" --at-most 50
	dotcross roll "until(p%)" --vary p=1..5 -o drops.png
	dotcross roll "until(5%)" --data kills.csv`
}

// A rolling is one run of the roll command.
type rolling struct {
	*rollCommand
	con        console
	experiment prob.Experiment
	progress   rollProgress
	done       int64 // trials, of all the experiments so far
}

func (c *rollCommand) Run(ctx context.Context, con console) error {
	if err := c.checkFlags(); err != nil {
		return usageError{err}
	}
	r := rolling{rollCommand: c, con: con, experiment: prob.Experiment{Trials: int(c.Trials), Seed: rand.Uint64N(1e6)}}
	if c.Seed != nil {
		r.experiment.Seed = *c.Seed
	}
	if c.Vary.name != "" {
		return r.sweep(ctx)
	}
	return r.compare(ctx)
}

func (c *rollCommand) writesFigure() bool {
	return slices.Contains([]string{".svg", ".png", ".pdf"}, strings.ToLower(filepath.Ext(c.Out)))
}

func (c *rollCommand) checkFlags() error {
	switch {
	case c.Out != "" && !c.writesFigure() && !strings.EqualFold(filepath.Ext(c.Out), ".csv"):
		return fmt.Errorf("cannot tell what to write to %q; end its name with .svg, .png, .pdf or .csv", c.Out)
	case c.Cumulative && !c.writesFigure():
		return errors.New("--cumulative changes the figure; name one with -o, such as -o chances.png")
	case len(c.Expressions) > plots.MaxDistributions:
		return fmt.Errorf("there are %d expressions; compare at most %d, and put quotes round any that has spaces", len(c.Expressions), plots.MaxDistributions)
	case c.Vary.name != "" && c.Cumulative:
		return errors.New("--vary draws the mean and quantiles, which have no cumulative form; leave out --cumulative")
	case c.Vary.name != "" && c.Data != "":
		return errors.New("--data cannot go with --vary; to try your results against several values, give an expression for each, as in \"until(3%)\" \"until(5%)\"")
	case c.Data == "" && c.Column+c.Counts != "":
		return errors.New("--column and --counts choose from your own results; name their file with --data")
	case c.Data != "" && isSameFile(c.Data, c.Out):
		return fmt.Errorf("-o would write over your results in %s; give it another name", c.Data)
	}
	return nil
}

func (r *rolling) word(key string, values ...string) string {
	return words.Get(r.Lang, "roll."+key, values...)
}

// compare reports on each expression, and on how the student's own results fit it.
func (r *rolling) compare(ctx context.Context) error {
	var reports []rollreport.Report
	for i, text := range r.Expressions {
		dice, err := prob.ParseDice(text)
		if err := r.checkExpression(i, err); err != nil {
			return err
		}
		reports = append(reports, rollreport.Report{Lang: r.Lang, Dice: dice})
	}
	for i := range reports {
		var err error
		if reports[i].Exact, err = r.count(ctx, reports[i].Dice); err != nil {
			return err
		}
	}
	data, err := r.readData(reports)
	if err != nil {
		return err
	}

	for i := range reports {
		report := &reports[i]
		if note := report.SampledOnlyNote(); note != "" {
			fmt.Fprintln(r.con.err, note)
		}
		r.startProgress(report.Dice.String(), 1)
		report.Sample, err = r.roll(ctx, report.Dice)
		if r.progress.clear(); err != nil {
			return err
		}
		verdict, err := judgeData(report, data)
		if err != nil {
			return err
		}
		if i > 0 {
			fmt.Fprintln(r.con.out)
		}
		r.printReport(*report, verdict)
	}
	return r.write(func() []byte { return rollsCSV(reports) }, func() *plots.Figure { return r.figure(reports) })
}

// checkExpression words the error of parsing expression i. Without quotes a shell cuts
// 2d6 + 3 into three arguments, and 2d6 +3 into two that would each pass for dice.
func (r *rolling) checkExpression(i int, err error) error {
	var message string
	switch text := r.Expressions[i]; {
	case err != nil:
		message = rollreport.Fault(r.Lang, err)
	case i > 0 && strings.HasPrefix(plainNumbers(text), "+"):
		message = r.word("rest-of", strconv.Quote(text), strconv.Quote(r.Expressions[i-1]))
	default:
		return nil
	}
	// An argument with a space in it had its quotes.
	if len(r.Expressions) > 1 && !errors.Is(err, prob.ErrTooLarge) && !strings.Contains(r.Expressions[i], " ") && looksCutUp(err) {
		message += " (" + r.word("needs-quotes") + ")"
	}
	return errors.New(message + pointAtFault(err))
}

// looksCutUp reports whether a part of a longer expression could have this fault.
func looksCutUp(err error) bool {
	e, ok := errors.AsType[*prob.NotationError](err)
	return !ok || e.Code == "unknown-name" || strings.HasPrefix(e.Code, "stray-") || strings.HasPrefix(e.Code, "missing-")
}

// startProgress readies the bar for some experiments.
func (r *rolling) startProgress(name string, experiments int) {
	r.done = 0
	r.progress = rollProgress{name: name, trials: int64(experiments) * int64(r.Trials), showFrom: time.Now().Add(time.Second / 2)}
	if isScreen(r.con.err) {
		r.progress.screen = r.con.err
	}
}

// count returns the exact chances, or none if there are too many cases. That can take seconds to find out, so Ctrl+C does not wait for it.
func (r *rolling) count(ctx context.Context, dice prob.Dice) (prob.Dist, error) {
	counted := make(chan prob.Dist, 1)
	go func() {
		d, _ := dice.Dist() // what cannot be counted is still rolled
		counted <- d
	}()
	select {
	case d := <-counted:
		return d, nil
	case <-ctx.Done():
		return prob.Dist{}, fmt.Errorf("%s: %s", dice, r.word("stopped", rollreport.Trials(r.Lang, 0)))
	}
}

// roll runs the experiment, until Ctrl+C stops it.
func (r *rolling) roll(ctx context.Context, dice prob.Dice) (prob.Sample, error) {
	experiment := r.experiment
	experiment.Progress = func(done int) error {
		if ctx.Err() != nil {
			return errors.New(r.word("stopped", rollreport.Trials(r.Lang, done)))
		}
		r.progress.show(r.done + int64(done))
		return nil
	}
	sample, err := experiment.Roll(dice)
	if r.done += int64(experiment.Trials); err != nil {
		return prob.Sample{}, fmt.Errorf("%s: %w", dice, err)
	}
	return sample, nil
}

func (r *rolling) figure(reports []rollreport.Report) *plots.Figure {
	var all []plots.Distribution
	tries := true
	for _, report := range reports {
		all = append(all, plots.Distribution{Name: report.Dice.String(), Exact: report.Exact, Sample: report.Sample})
		tries = tries && report.Dice.CountsTries()
	}
	var f *plots.Figure
	switch {
	case r.Data != "" && r.Cumulative:
		f = plots.DataCumulative(reports[0].Own, all...)
	case r.Data != "":
		f = plots.DataHistogram(reports[0].Own, all...)
	case r.Cumulative:
		f = plots.Cumulative(all...)
	default:
		f = plots.Histogram(all...)
	}
	if tries {
		return f.InTries()
	}
	return f
}

// write saves the table or the figure that -o asks for, if any.
func (r *rolling) write(table func() []byte, figure func() *plots.Figure) (err error) {
	switch {
	case r.Out == "":
		return nil
	case r.writesFigure():
		err = export.Save(r.Out, figure().Language(r.Lang))
	default:
		err = atomicfile.Write(r.Out, table())
	}
	if err == nil {
		fmt.Fprintln(r.con.err, r.word("wrote", r.Out))
	}
	return err
}
