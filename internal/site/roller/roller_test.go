package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// ask sends a request as the page does.
func ask[Reply any](t *testing.T, s *session, format string, values ...any) (reply Reply) {
	t.Helper()
	data, err := s.answer(fmt.Appendf(nil, format, values...))
	if err == nil {
		err = json.Unmarshal(data, &reply)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func opened(t *testing.T, language string, expressions ...string) (*session, []*fault) {
	t.Helper()
	s := new(session)
	list, _ := json.Marshal(expressions)
	return s, ask[[]*fault](t, s, `{"open": {"language": %q, "expressions": %s}}`, language, list)
}

func counted(t *testing.T, expressions ...string) *session {
	t.Helper()
	s, faults := opened(t, "en", expressions...)
	if i := slices.IndexFunc(faults, func(f *fault) bool { return f != nil }); i >= 0 {
		t.Fatalf("%s: %s", expressions[i], faults[i].Text)
	}
	ask[bool](t, s, `{"count": true}`)
	return s
}

// viewAt asks until the trials are reached, as the page does.
func viewAt(t *testing.T, s *session, w wish) view {
	t.Helper()
	for {
		v := ask[view](t, s, `{"view": {"seed": "%d", "trials": %d, "side": %q, "number": %q, "bars": 60, "table": %t}}`, w.Seed, w.Trials, w.Side, w.Number, w.Table)
		if v.Failure != "" {
			t.Fatal(v.Failure)
		}
		if v.Trials == w.Trials {
			return v
		}
	}
}

func cellsOf(t *testing.T, v view, label string) []cell {
	t.Helper()
	for _, part := range v.Summary {
		if i := slices.IndexFunc(part.Rows, func(r row) bool { return r.Label == label }); i >= 0 {
			return part.Rows[i].Cells
		}
	}
	t.Fatalf("there is no row %q in %+v", label, v.Summary)
	return nil
}

func sum(heights []float64) (total float64) {
	for _, h := range heights {
		total += h
	}
	return total
}

func TestTheAnswersAreThoseWorkedByHand(t *testing.T) {
	t.Parallel()
	v := viewAt(t, counted(t, "until(5%)", "2d6"), wish{Seed: 1, Trials: 100, Side: atMost, Number: "7"})
	// Reference: the wait has mean 1/p, is at most n with chance 1 − 0.95ⁿ, and has quantiles ⌈ln(1−q) / ln 0.95⌉.
	// Of the 36 throws of two dice, 21 are at most 7, 33 at most 10 and 35 at most 11.
	for label, want := range map[string][]string{
		"mean":                {"20", "7"},
		"chance of at most 7": {"30.1663%", "58.3333%"},
		"half of players":     {"14"}, "90% of players": {"45"}, "99% of players": {"90"},
		"half of results": {"7"}, "90% of results": {"10"}, "99% of results": {"12"},
	} {
		var got []string
		for _, c := range cellsOf(t, v, label) {
			got = append(got, c.Exact)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is %q, want %q", label, got, want)
		}
	}
	if c := cellsOf(t, v, "chance of at most 7")[1]; c.Fraction != "7/12" || c.Series != 1 {
		t.Errorf("the dice's chance is %+v", c)
	}
	if want := "Most results of 2d6 are from 3 to 11, and the median is 7."; !strings.HasSuffix(v.Figure.Alt, want) {
		t.Errorf("the alternative text is %q", v.Figure.Alt)
	}
	if len(v.Notes) != 1 || !strings.HasPrefix(v.Notes[0], "A: ") || v.Question.Caption != "≤ 7: A 30.1663%, B 58.3333%" {
		t.Errorf("the notes are %q, and the caption %q", v.Notes, v.Question.Caption)
	}
}

// However the page gets to a number of trials, the sample is the one that "dotcross roll" has.
func TestASeedGivesTheCommandsSample(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"3d6!", "until(0.6%, pity=90, soft=74, step=6%)", "x = 1d10; x*x/3 - 9", "1000d1000"} {
		dice, err := prob.ParseDice(text)
		if err != nil {
			t.Fatal(err)
		}
		s := counted(t, text)
		for _, w := range []wish{{Seed: 3, Trials: 1}, {Seed: 3, Trials: 2047}, {Seed: 3, Trials: 5000}, {Seed: 3, Trials: 2047}, {Seed: 3, Trials: 2049}, {Seed: 3, Trials: 9}, {Seed: math.MaxUint64, Trials: 9}} {
			w.Side, w.Number = atLeast, "12"
			want, err := prob.Experiment{Trials: w.Trials, Seed: w.Seed}.Roll(dice)
			if err != nil {
				t.Fatal(err)
			}
			v := viewAt(t, s, w)
			chance := big.NewRat(int64(want.Count(func(x float64) bool { return x >= 12 })), int64(w.Trials))
			if cellsOf(t, v, "mean")[0].Sampled != rollreport.Decimal(want.Mean()) || cellsOf(t, v, "chance of at least 12")[0].Sampled != rollreport.Percent(chance) {
				t.Errorf("%s with %+v shows %+v, but has mean %v and chance %v", text, w, v.Summary[0], want.Mean(), chance)
			}
		}
	}
}

func TestTheFirstTrialsPileUpOneByOneInAStillFrame(t *testing.T) {
	t.Parallel()
	s := counted(t, "2d6")
	before := viewAt(t, s, wish{Seed: 5, Side: atLeast}).Figure
	for trials := 1; trials < 50; trials++ {
		now := viewAt(t, s, wish{Seed: 5, Trials: trials, Side: atLeast}).Figure
		before.Series[0].Sampled[now.Series[0].Latest]++
		if !slices.EqualFunc(now.Series[0].Sampled, before.Series[0].Sampled, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
			t.Fatalf("trial %d gives %v, want %v", trials, now.Series[0].Sampled, before.Series[0].Sampled)
		}
		if !now.Counts || !slices.Equal(now.Bars, before.Bars) || !(math.Abs(now.Series[0].Exact[5]-50.0/6) < 1e-9) {
			t.Fatalf("at trial %d the figure is %+v", trials, now)
		}
	}
	after := viewAt(t, s, wish{Seed: 5, Trials: 60, Side: atLeast}).Figure
	if after.Counts || after.Series[0].Latest != -1 || !(math.Abs(after.Series[0].Exact[5]-100.0/6) < 1e-9) {
		t.Errorf("after the first trials the figure is %+v", after)
	}
}

// Touching a bar asks about that bar and all beyond it, whatever the outcomes are like.
func TestABarsNumberTakesInTheWholeBar(t *testing.T) {
	t.Parallel()
	for _, expressions := range [][]string{
		{"7"}, {"1d1 - 1"}, {"-1d6/3"}, {"1d6/7 - 1d4/9"}, {"10d100/10"}, {"0.001 * 1d1000"}, {"1d6 * 100000000000000"}, {"until(2%)"}, {"-until(10%)"},
		{"table(0:70, 10:25, 250000:5)"}, {"1d6", "1d1000000"}, {"2d6 >= 8", "1d4"}, {"300d300"}, {"1d100/1d12"},
	} {
		s := counted(t, expressions...)
		figure := viewAt(t, s, wish{Seed: 2, Trials: 3000, Side: atLeast}).Figure
		heights := figure.Series[0].Sampled
		if !(math.Abs(sum(heights)-100) < 0.1) {
			t.Errorf("%q: the bars hold %v %%", expressions, sum(heights))
		}
		for _, i := range []int{0, len(heights) / 3, len(heights) - 1} {
			b := figure.Bars[i]
			if b.Label == "" {
				continue
			}
			for _, c := range []struct {
				side   side
				number string
				edge   int
				share  float64
			}{{atLeast, b.Low, i, sum(heights[i:])}, {atMost, b.High, i + 1, sum(heights[:i+1])}} {
				v := viewAt(t, s, wish{Seed: 2, Trials: 3000, Side: c.side, Number: c.number})
				got, err := strconv.ParseFloat(strings.TrimSuffix(v.Summary[0].Rows[0].Cells[0].Sampled, "%"), 64)
				if err != nil || !(math.Abs(got-c.share) < 1e-3) || v.Question.Edge != float64(c.edge) || v.Question.Bar != i || v.Question.Side != c.side {
					t.Errorf("%q, bar %d, %s %s: %v %% and %+v, but the bars hold %v %%", expressions, i, c.side, c.number, got, v.Question, c.share)
				}
			}
		}
	}
}

func TestABarsLabelIsItsOutcomeUnrounded(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{"1d3/3": {"1/3", "2/3", "1"}, "1 + 1d2/100000": {"1.00001", "1.00002"}} {
		var got []string
		for _, b := range viewAt(t, counted(t, text), wish{Side: atLeast}).Figure.Bars {
			got = append(got, b.Label)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the bars of %s are %q, want %q", text, got, want)
		}
	}
}

func TestALootTablesFarApartOutcomesStandSideBySide(t *testing.T) {
	t.Parallel()
	v := viewAt(t, counted(t, "table(1:40, 10:30, 100:20, 1000:10)"), wish{Trials: 100, Side: atMost, Number: "50"})
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	if f := v.Figure; !f.Listed || !slices.EqualFunc(f.Series[0].Exact, []float64{40, 30, 20, 10}, near) || f.Bars[3].Label != "1000" || v.Question.Edge != 2 {
		t.Errorf("the figure is %+v, and the question %+v", f, v.Question)
	}
}

func TestWithNoNumberTheQuestionIsAboutTheMiddle(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][2]string{"3d6": {"10", "10"}, "table(0:70, 10:25, 250:5)": {"10", "0"}, "hits(1, 90%)": {"1", "0"}, "7": {"7", "7"}} {
		for i, asked := range []side{atLeast, atMost} {
			if got := viewAt(t, counted(t, text), wish{Side: asked}).Question.Number; got != want[i] {
				t.Errorf("%s starts with %s %s, want %s", text, asked, got, want[i])
			}
		}
	}
}

func TestAComparisonIsANoAndAYes(t *testing.T) {
	t.Parallel()
	v := viewAt(t, counted(t, "2d6 >= 8", "1d6 > 6"), wish{Seed: 1, Trials: 1000, Side: atLeast, Table: true})
	chances := cellsOf(t, v, "chance")
	if v.Question != nil || chances[0].Fraction != "5/12" || chances[1].Exact != "0%" || len(v.Outcomes) != 2 {
		t.Errorf("the view is %+v", v)
	}
	if bars := v.Figure.Bars; len(bars) != 2 || bars[1].Label != "yes" || !strings.Contains(v.Figure.Alt, "is true is 41.6667%") || !slices.Equal(v.Figure.Series[1].Sampled, []float64{100, 0}) {
		t.Errorf("the figure is %+v", v.Figure)
	}
}

func TestWhatIsNotCountedIsSampledAndSaysWhy(t *testing.T) {
	t.Parallel()
	w := wish{Seed: 1, Trials: 500, Side: atLeast, Number: "10", Table: true}
	s, _ := opened(t, "en", "3d6")
	early := viewAt(t, s, w)
	if got := early.Figure.Series[0]; got.Exact != nil || got.Missing != words.Get("en", "experiments.counting") || len(early.Notes) > 0 {
		t.Errorf("before counting: %+v, %q", got, early.Notes)
	}
	ask[bool](t, s, `{"count": true}`)
	if got, want := viewAt(t, s, w), viewAt(t, counted(t, "3d6"), w); !reflect.DeepEqual(got, want) {
		t.Errorf("after counting: %+v, want %+v", got, want)
	}

	s = counted(t, "1000d1000")
	for _, w.Trials = range []int{0, 500} {
		v := viewAt(t, s, w)
		if got := v.Figure.Series[0]; got.Exact != nil || got.Missing != words.Get("en", "experiments.not-counted") || len(v.Notes) != 1 {
			t.Errorf("too large: %+v, %q", got, v.Notes)
		}
		if mean := cellsOf(t, v, "mean")[0]; mean.Exact != "" || (mean.Remark == "") != (w.Trials == 0) {
			t.Errorf("its mean after %d trials is %+v", w.Trials, mean)
		}
	}
}

func TestAFaultHasItsPlaceAndTheReadersLanguage(t *testing.T) {
	t.Parallel()
	s, faults := opened(t, "ja", "3d6", "攻撃 = 2d6; 攻撃 + 防御")
	if faults[0] != nil || faults[1] == nil || faults[1].Column != 16 || !strings.Contains(faults[1].Text, "防御") || strings.Contains(faults[1].Text, "unknown") {
		t.Errorf("the faults are %+v and %+v", faults[0], faults[1])
	}
	if _, err := s.answer([]byte(`{"count": true}`)); err == nil {
		t.Error("half of a comparison was played")
	}
	if _, faults = opened(t, "th", strings.Repeat("1+", 50_000)+"1"); faults[0] == nil || faults[0].Column != 0 || len(faults[0].Text) > 500 {
		t.Errorf("a huge expression gives %+v", faults[0])
	}
	if q := viewAt(t, counted(t, "3d6"), wish{Trials: 5, Side: atMost, Number: "1d6"}).Question; q.Fault == "" {
		t.Errorf("dice were taken for a number: %+v", q)
	}
}
