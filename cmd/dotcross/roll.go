package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
	"golang.org/x/text/width"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

type rollCommand struct {
	Expressions []string   `arg:"" name:"expr" help:"Dice such as 3d6+2, 4d6kh3 or 10d100/10. Give up to six to compare them."`
	Trials      trialCount `default:"100000" placeholder:"N" help:"How many times to roll, such as 5000 or 1e6 (default: ${default})."`
	Seed        *uint64    `placeholder:"S" help:"A whole number that repeats an experiment (default: a new one, which is printed)."`
	Out         string     `short:"o" placeholder:"FILE" help:"Also write a figure (.svg, .png or .pdf) or a table (.csv)."`
	Cumulative  bool       `help:"Draw the figure as cumulative curves instead of a histogram."`
	Lang        string     `enum:"${languages}" default:"en" help:"Language of the figure: ${language}."`
}

func (rollCommand) Help() string {
	return `Dice notation:

	3d6+2            three six-sided dice, plus 2
	4d6kh3           keep the highest 3 (kl keeps the lowest; dh and dl drop)
	10d100/10        divide exactly; 10d100//10 rounds down
	"max(1, 1d4-2)"  the larger; min gives the smaller
	"2d6 >= 8"       the chance that this is true

Put quotes round an expression that has spaces, brackets, *, < or >.

Examples:

	dotcross roll 4d6kh3
	dotcross roll 1d100 10d100/10 --trials 1e6 -o both.svg`
}

// A trialCount is a number of trials as people write it: 1000000, 1,000,000 or 1e6.
type trialCount int

var trialsPattern = regexp.MustCompile(`^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?[eE]\d{1,2})$`)

func (n *trialCount) UnmarshalText(text []byte) error {
	typed := width.Narrow.String(string(text))
	value, err := strconv.ParseFloat(strings.NewReplacer(",", "", "_", "").Replace(typed), 64)
	if err != nil || !trialsPattern.MatchString(typed) || value != math.Round(value) || value < 1 || value > prob.MaxTrials {
		return fmt.Errorf("%q is not a number of trials; give a whole number from 1 to %s", text, thousands(prob.MaxTrials))
	}
	*n = trialCount(value)
	return nil
}

func (c *rollCommand) Run(ctx context.Context, con console) error {
	extension := strings.ToLower(filepath.Ext(c.Out))
	isFigure := slices.Contains([]string{".svg", ".png", ".pdf"}, extension)
	switch {
	case c.Out != "" && !isFigure && extension != ".csv":
		return usageError{fmt.Errorf("cannot tell what to write to %q; end its name with .svg, .png, .pdf or .csv", c.Out)}
	case c.Cumulative && !isFigure:
		return usageError{errors.New("--cumulative changes the figure; name one with -o, such as -o chances.png")}
	case len(c.Expressions) > plots.MaxDistributions:
		return usageError{fmt.Errorf("there are %d expressions; compare at most %d, and put quotes round any that has spaces", len(c.Expressions), plots.MaxDistributions)}
	}
	allDice, err := parseRolls(c.Expressions)
	if err != nil {
		return err
	}
	experiment := prob.Experiment{Trials: int(c.Trials), Seed: rand.Uint64N(1e6)}
	if c.Seed != nil {
		experiment.Seed = *c.Seed
	}

	var results []plots.Distribution
	for i, dice := range allDice {
		result, err := rollDice(ctx, con, dice, experiment)
		if err != nil {
			return fmt.Errorf("%s: %w", dice, err)
		}
		if i > 0 {
			fmt.Fprintln(con.out)
		}
		fmt.Fprintf(con.out, "%s: %s, seed %d\n\n", dice, trialsInWords(experiment.Trials), experiment.Seed)
		if dice.IsComparison() {
			reportChance(con.out, result)
		} else {
			reportRolls(con.out, result)
		}
		results = append(results, result)
	}

	switch {
	case c.Out == "":
		return nil
	case !isFigure:
		err = atomicfile.Write(c.Out, rollsCSV(results))
	case c.Cumulative:
		err = export.Save(c.Out, plots.Cumulative(results...).Language(c.Lang))
	default:
		err = export.Save(c.Out, plots.Histogram(results...).Language(c.Lang))
	}
	if err == nil {
		fmt.Fprintln(con.err, "Wrote", c.Out)
	}
	return err
}

// parseRolls reads each argument as dice. Without quotes a shell cuts 2d6 + 3
// into three arguments, and 2d6 +3 into two that would each pass for dice.
func parseRolls(expressions []string) ([]prob.Dice, error) {
	var all []prob.Dice
	for i, text := range expressions {
		dice, err := prob.ParseDice(text)
		if err == nil && i > 0 && strings.HasPrefix(dice.String(), "+") {
			err = fmt.Errorf("%q looks like the rest of %q", text, expressions[i-1])
		}
		if err != nil && len(expressions) > 1 && !errors.Is(err, prob.ErrTooLarge) {
			err = fmt.Errorf("%w (if this is all one expression, put quotes round it)", err)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, dice)
	}
	return all, nil
}

// rollDice runs the experiment, and counts the exact chances if that can be done.
func rollDice(ctx context.Context, con console, dice prob.Dice, experiment prob.Experiment) (plots.Distribution, error) {
	exact, err := dice.Dist()
	if err != nil {
		fmt.Fprintf(con.err, "%s has too many cases to count exactly, so its figures are sampled only.\n", dice)
	}
	progress := rollProgress{name: dice.String(), trials: experiment.Trials, showFrom: time.Now().Add(time.Second / 2)}
	if isScreen(con.err) {
		progress.screen = con.err
	}
	defer progress.clear()
	experiment.Progress = func(done int) error {
		if ctx.Err() != nil {
			return fmt.Errorf("stopped after %s", trialsInWords(done))
		}
		progress.show(done)
		return nil
	}
	sample, err := experiment.Roll(dice)
	return plots.Distribution{Name: dice.String(), Exact: exact, Sample: sample}, err
}

// A rollProgress is a bar that appears only on a screen, and only on a long run.
// A bar that cannot be drawn is no reason to stop, so it reports no errors.
type rollProgress struct {
	screen   io.Writer // nil when messages go to a file
	name     string
	trials   int
	showFrom time.Time
	bar      *progressbar.ProgressBar
}

func (p *rollProgress) show(done int) {
	if p.screen == nil || time.Now().Before(p.showFrom) {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(p.trials, progressbar.OptionSetWriter(p.screen), progressbar.OptionSetWidth(30),
			progressbar.OptionSetDescription(fmt.Sprintf("%.20s", p.name)))
	}
	_ = p.bar.Set(done)
	p.showFrom = time.Now().Add(time.Second / 10)
}

func (p *rollProgress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func isScreen(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
