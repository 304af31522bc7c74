package rollreport

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/verdict"
	"example.com/dotcross/mathkit/prob"
)

func report(t *testing.T, notation string) Report {
	t.Helper()
	dice, err := prob.ParseDice(notation)
	if err != nil {
		t.Fatal(err)
	}
	r := Report{Lang: "en", Dice: dice}
	r.Exact, _ = dice.Dist()
	if r.Sample, err = (prob.Experiment{Trials: 3000, Seed: 1}).Roll(dice); err != nil {
		t.Fatal(err)
	}
	return r
}

func exactColumn(t Table) string {
	var texts []string
	for _, row := range t.Rows {
		texts = append(texts, row.Exact)
	}
	return strings.Join(texts, "; ")
}

func TestPlayers(t *testing.T) {
	t.Parallel()
	// On paper: ⌈log(1−q) / log(1−p)⌉ tries, and the 36 ways of two dice.
	for _, c := range []struct{ notation, heading, want string }{
		{"until(5%)", "tries", "14; 45; 90"},
		{"until(5%, pity=40)", "tries", "14; 40; 40"},
		{"2d6", "or less", "7; 10; 12"},
		{"1d20 = 20", "attempts", "14; 45; 90"},
		{"1d6 > 0", "attempts", "1; 1; 1"},
		{"1d6 > 6", "attempts", "never; never; never"},
		{"100d6 = 600", "attempts", "about 4.53e+77; about 1.5e+78; about 3.01e+78"}, // 6¹⁰⁰ = 6.533e77
		{"until(5%) > 1000000", "attempts", "over 1e+13; over 1e+13; over 1e+13"},
	} {
		if table := report(t, c.notation).Players(); exactColumn(table) != c.want || !strings.Contains(table.Heading.Name, c.heading) {
			t.Errorf("%s: %+v, want %s", c.notation, table, c.want)
		}
	}
}

func TestAChanceIsNoneOrAllOnlyIfItIs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notation        string
		atLeast, atMost []float64
		want            string
	}{
		{"2d6", []float64{2, 8, 7.5, 13}, []float64{1, 4, 12}, "100%; 41.6667% (5/12); 41.6667% (5/12); 0%; 0%; 16.6667% (1/6); 100%"},
		{"until(50%)", []float64{1, 4, 1e6}, []float64{0, 3, 1e6}, "100%; 12.5% (1/8); <1e-12%; 0%; 87.5% (7/8); >99.9999%"},
		{"30d2", []float64{31}, []float64{30}, ">99.9999%; 9.313e-08% (1/1073741824)"},
		{"2000d2", []float64{4000}, nil, "<1e-298%"},
		{"until(5%) > 1000000", []float64{1}, []float64{0}, "<1e-12%; >99.9999%"},
	} {
		got := exactColumn(report(t, c.notation).Chances(c.atLeast, c.atMost))
		if got = strings.ReplaceAll(got, " (1073741823/1073741824)", ""); got != c.want {
			t.Errorf("%s: %s, want %s", c.notation, got, c.want)
		}
	}
}

func TestNoFalseHighest(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ notation, lowest, highest, note string }{
		{"3d6", "3", "18", ""},
		{"until(5%)", "1", "none", "There is no highest result. The exact chances are listed up to 405,"}, // 0.95⁴⁰⁵ < 10⁻⁹ < 0.95⁴⁰⁴
		{"0-until(5%)", "none", "-1", "There is no lowest result. The exact chances are listed down to -405,"},
		{"1d6!-1d6!", "none", "none", "There is no lowest or highest"},
		{"min(until(5%), 100000)", "1", "not listed", "The exact chances are listed from 1 to 405,"},
		{"1000d1000", "", "", ""},
	} {
		r := report(t, c.notation)
		rows := r.Summary().Rows
		lowest, highest := rows[2], rows[len(rows)-1]
		_, err := strconv.Atoi(c.highest)
		if lowest.Exact != c.lowest || highest.Exact != c.highest || (highest.Remark != "") != (err != nil) || !strings.HasPrefix(r.TailNote(), c.note) || (c.note == "") != (r.TailNote() == "") {
			t.Errorf("%s: %+v, %+v, %q", c.notation, lowest, highest, r.TailNote())
		}
	}
}

// Each row's label is read back, and its chances are asked of the distribution itself.
func TestEveryRowHasTheChancesOfItsLabel(t *testing.T) {
	t.Parallel()
	label := regexp.MustCompile(`^(\S+)(?: to (\S+)| or (more|less))?$`)
	for _, notation := range []string{
		"3d6", "10d100/10", "hits(20, 5%)", "until(1%)", "collect(8)", "3d6!", "0-3d6!", "1d6!-1d6!", "until(99%)",
		"table(0:70, 1:25, 250:5)", "table(2d20:95, 1000+1d6:5)", "until(0.6%, pity=90, soft=74, step=6%)", "1000d1000",
	} {
		r := report(t, notation)
		_, bars := r.Histogram(32)
		total := 0.0
		for _, bar := range bars {
			m := label.FindStringSubmatch(bar.Name)
			low, _ := strconv.ParseFloat(m[1], 64)
			high := low
			switch {
			case m[2] != "":
				high, _ = strconv.ParseFloat(m[2], 64)
			case m[3] == "more":
				high = math.Inf(1)
			case m[3] == "less":
				low = math.Inf(-1)
			}
			sampled := func(low, high float64) float64 {
				return float64(r.Sample.Count(func(x float64) bool { return low <= x && x <= high })) / 3000
			}
			chance := sampled
			if r.Counted() {
				chance = func(low, high float64) float64 {
					return prob.Float(r.Exact.Chance(func(x float64) bool { return low <= x && x <= high }))
				}
			}
			check := func(column, text string, want float64) {
				got, _ := strconv.ParseFloat(strings.Trim(text, "<>%"), 64)
				if !(math.Abs(got-100*want) <= 0.01001) || text == "0.00%" && want != 0 || text == "100.00%" && want != 1 {
					t.Errorf("%s, row %s: %s is %s, want %g", notation, bar.Name, column, text, want)
				}
			}
			if r.Counted() {
				check("exact", bar.Exact, chance(low, high))
			}
			check("sampled", bar.Sampled, sampled(low, high))
			check("at most", bar.AtMost, chance(math.Inf(-1), high))
			check("at least", bar.AtLeast, chance(low, math.Inf(1)))
			total += bar.Share
		}
		if !(math.Abs(total-1) < 1e-9) || len(bars) > 35 {
			t.Errorf("%s: %d rows hold %g of the sample", notation, len(bars), total)
		}
	}
}

func TestNothingIsLeftInEnglish(t *testing.T) {
	t.Parallel()
	english := regexp.MustCompile(`[A-Za-z]{3,}|\{\d\}`)
	for _, lang := range courselang.All()[1:] {
		var all []string
		for _, notation := range []string{"3d6!", "until(5%)", "1d6!-1d6!", "1d6 > 6", "100d6 = 600", "1000d1000"} {
			r := report(t, notation)
			r.Lang = lang
			heading, bars := r.Histogram(32)
			all = append(all, fmt.Sprint(r.Title(1), r.Summary(), r.Players(), r.Chances([]float64{1}, []float64{2}), heading, bars, r.TailNote(), r.FitNote(), r.SampledOnlyNote()))
			for kind := range verdict.Impossible + 1 {
				for reason := range verdict.Outlier + 1 {
					v := verdict.Verdict{Kind: kind, Reason: reason, PValue: 0.002 * float64(reason), Count: 9, Culprits: make([]verdict.Result, 7)}
					all = append(all, fmt.Sprint(r.Verdict(v)))
				}
			}
		}
		_, err := prob.ParseDice("until(0%)")
		text := strings.NewReplacer("until", "", "pity", "", "hits", "", "TRUE", "", "FALSE", "").Replace(strings.Join(all, "\n") + Fault(lang, err))
		if stray := english.FindAllString(text, 5); stray != nil {
			t.Errorf("%s has %q", lang, stray)
		}
	}
}

func TestAdviceNamesAnotherWayOfLogging(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notation string
		values   []float64
		want     string
	}{
		{"until(5%)", []float64{0, 0, 1, 0}, "If each is one try"},
		{"hits(40, 5%)", []float64{0, 0, 1, 0, 0, 0, 0, 0}, "If each is one try"},
		{"until(5%)", []float64{4, 0, 31}, "only the failures"},
		{"until(5%)", []float64{4, -2, 31}, "typing mistake"},
		{"2d6 >= 8", []float64{4, 9}, "leave the comparison out"},
		{"1d6 > 6", []float64{0, 1}, "typing mistake"},
		{"hits(1, 5%)", []float64{1, 1, 1, 0}, "It happened in 3 of your 4"},
	} {
		r := report(t, c.notation)
		var results []verdict.Result
		for i, x := range c.values {
			results = append(results, verdict.Result{Value: x, Count: 1, Line: i + 1})
		}
		v, err := verdict.Judge(results, r.Exact, r.Sample)
		if _, lines := r.Verdict(v); err != nil || !strings.Contains(strings.Join(lines, "\n"), c.want) {
			t.Errorf("%s with %v: %q, %v; want %q", c.notation, c.values, lines, err, c.want)
		}
	}
}

func TestAFitOwnsUpToAMeanOutsideItsRange(t *testing.T) {
	t.Parallel()
	for mean, want := range map[float64]bool{20: false, 33: false, 34: true} {
		_, lines := report(t, "until(5%)").Verdict(verdict.Verdict{Count: 12, Mean: mean, UsualLow: 10, UsualHigh: 33})
		if strings.Contains(lines[1], "outside") != want {
			t.Errorf("a mean of %v: %q", mean, lines)
		}
	}
}

func TestTrialsThatAllAgreeGiveTheMeanNoInterval(t *testing.T) {
	t.Parallel()
	for notation, want := range map[string]bool{"1d6": false, "until(5%)": false, "hits(1, 5%)": true, "1": true} {
		r := report(t, notation)
		r.Sample, _ = prob.NewSample([]float64{1, 1})
		if remark := r.Summary().Rows[0].Remark; (remark != "") != want {
			t.Errorf("%s: %q", notation, remark)
		}
	}
}
