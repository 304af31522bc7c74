package notebooks_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit/prob"
)

// The lessons on chance.
const (
	drops      = "10-drops-and-chests.ipynb"
	encounters = "11-random-encounters.ipynb"
)

func cellByID(t *testing.T, nb *notebook.Notebook, id string) *notebook.Cell {
	t.Helper()
	at := slices.IndexFunc(nb.Cells, func(c notebook.Cell) bool { return c.ID == id })
	if at < 0 {
		t.Fatalf("the lesson has no cell %s", id)
	}
	return &nb.Cells[at]
}

// outputText returns what a cell printed, and the plain text of what it showed.
func outputText(cell *notebook.Cell) (text string) {
	for _, o := range cell.Outputs {
		text += o.Text + o.Data["text/plain"] + "\n"
	}
	return text
}

// hasNumber reports whether a number in the text rounds to want, at want's number of decimals.
func hasNumber(text, want string) bool {
	_, decimals, _ := strings.Cut(want, ".")
	return slices.ContainsFunc(regexp.MustCompile(`\d+(\.\d+)?`).FindAllString(text, -1), func(number string) bool {
		var x float64
		_, err := fmt.Sscan(number, &x)
		return err == nil && fmt.Sprintf("%.*f", len(decimals), x) == want
	})
}

func TestProseQuotesTheSavedOutput(t *testing.T) {
	t.Parallel()
	// Reference: the closed forms, worked here without package prob.
	pityMean := func(limit float64) float64 { return (1 - math.Pow(0.95, limit)) / 0.05 }
	for _, c := range []struct {
		lesson, prose string
		code          string // empty if the number is only drawn, not written
		decimals      int
		value         float64
	}{
		{drops, "within-why", "", 2, 100 * (1 - math.Pow(0.95, 20))},
		{drops, "pity", "play", 0, 1 / 0.05},
		{drops, "pity-choice", "", 1, 100 * math.Pow(0.95, 29)},
		{drops, "pity-choice", "pity-chart", 1, pityMean(30)},
		{drops, "chests", "", 1, pityMean(60)},
		{drops, "chests", "", 0, math.Ceil(math.Log(0.01) / math.Log(0.95))},
		{drops, "combinations", "count-chests", 0, 10 * 9 * 8 * 7 * 6 / 120},
		{drops, "chests-exercise", "simulate-chests", 1, 5 * 0.5},
		{drops, "full-set", "loot-table", 2, (1*15 + 5*4 + 20*1) / 20.0},
		{drops, "summary", "collect", 1, 6.0/6 + 6.0/5 + 6.0/4 + 6.0/3 + 6.0/2 + 6},
		{encounters, "rounding", "moments", 3, math.Sqrt((100*100 - 1) / 12.0)},
		{encounters, "rounding", "simulate-ten", 3, math.Sqrt((100*100 - 1) / 120.0)},
	} {
		want := fmt.Sprintf("%.*f", c.decimals, c.value)
		for _, lang := range courselang.All() {
			nb := must(course.Shipped().Lesson(c.lesson, lang))(t)
			if !hasNumber(cellByID(t, nb, c.prose).Source, want) {
				t.Errorf("%s in %s: cell %s does not say %s", c.lesson, lang, c.prose, want)
			}
			if lang == courselang.English && c.code != "" && !hasNumber(outputText(cellByID(t, nb, c.code)), want) {
				t.Errorf("%s: the output of cell %s does not have %s", c.lesson, c.code, want)
			}
		}
	}
}

// A student copies notation out of the prose, so it must work, and be the same in each language.
func TestNotationInTheProse(t *testing.T) {
	t.Parallel()
	inCode := regexp.MustCompile("`\"?((?:[\\d+ ]*(?:until|hits|draw|table|collect)\\(|\\d+d\\d)[^`\"]*)\"?`")
	for _, name := range []string{drops, encounters} {
		var english []string
		for _, lang := range courselang.All() {
			var quoted []string
			for _, cell := range must(course.Shipped().Lesson(name, lang))(t).Cells {
				for _, m := range inCode.FindAllStringSubmatch(cell.Source, -1) {
					quoted = append(quoted, m[1])
				}
			}
			if lang == courselang.English {
				english = quoted
			} else if !slices.Equal(quoted, english) {
				t.Errorf("%s in %s quotes %q, but the English quotes %q", name, lang, quoted, english)
			}
		}
		if len(english) == 0 {
			t.Errorf("%s quotes no notation", name)
		}
		for _, notation := range english {
			must(must(prob.ParseDice(notation))(t).Dist())(t)
		}
	}
}

// TestChangedInputs makes the changes that the lessons suggest, each in one place.
func TestChangedInputs(t *testing.T) {
	testenv.Slow(t, "runs parts of two lessons")
	useLiveEngine(t)
	t.Setenv(courselang.Env, courselang.English)
	for _, c := range []struct{ lesson, cell, from, to, follows, want string }{
		{drops, "pity-chart", "pity=30", "pity=10", "pity-chart", "mean 8.02526"},                 // (1 − 0.95¹⁰) / 0.05
		{drops, "count-chests", "chests = 10", "chests = 8", "count-chests", "56 56"},             // 8·7·6 / 3!
		{drops, "count-chests", "chests = 10", "chests = 8", "simulate-chests", "1/56"},           // the same count
		{drops, "count-chests", "pieces = 5", "pieces = 2", "simulate-chests", "1/45"},            // 10·9 / 2!
		{drops, "loot-table", "20:1", "20:1, 10:5", "loot-table", "mean 4.2"},                     // 105 / 25
		{drops, "collect", "kinds = 6", "kinds = 12", "collect", "mean 37.2385"},                  // 12 (1 + 1/2 + … + 1/12)
		{encounters, "rolls-slider", "3, 4, 6", "3, 5, 6", "rolls-slider", "mean 50.1,"},          // 50.5 − (0+1+2+3+4)/25
		{encounters, "corridor", `/10"}`, `/10", "10 + until(2.5%)"}`, "corridor", "until(2.5%)"}, // its label
	} {
		t.Run(c.to, func(t *testing.T) {
			t.Parallel()
			nb := must(course.Shipped().Lesson(c.lesson, courselang.English))(t)
			changed := cellByID(t, nb, c.cell)
			if strings.Count(changed.Source, c.from) != 1 {
				t.Fatalf("cell %s must have %s once", c.cell, c.from)
			}
			changed.Source = strings.Replace(changed.Source, c.from, c.to, 1)
			nb.Cells = slices.DeleteFunc(nb.Cells, func(cell notebook.Cell) bool {
				return !slices.Contains([]string{"imports", "play", c.cell, c.follows}, cell.ID)
			})
			if err := nb.Run(t.Context(), closeAtEnd(t, must(live.NewSession(t.TempDir()))(t))); err != nil {
				t.Fatal(err)
			}
			if cell := cellByID(t, nb, c.follows); !strings.Contains(transcript(*cell), c.want) {
				t.Errorf("cell %s lacks %q:\n%s", c.follows, c.want, outputText(cell))
			}
		})
	}
}
