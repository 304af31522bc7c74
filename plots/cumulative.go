package plots

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// Cumulative draws the chance, in per cent, of each result or less: a staircase
// that rises at every outcome. For one distribution, the steps that reach 50,
// 90 and 99 % are marked; several are named on their curves.
func Cumulative(distributions ...Distribution) *Figure {
	f := Chart()
	all, err := prepareDistributions("Cumulative", distributions)
	if err != nil {
		return f.fail(err)
	}
	// All the staircases run from the same left edge to the same right one.
	corners, ends := make([][2][]mathkit.Vec2, len(all)), layout.Nothing()
	for i, c := range all {
		corners[i] = [2][]mathkit.Vec2{staircase(c.sampled), staircase(c.exact)}
		ends = ends.With(corners[i][0]...).With(corners[i][1]...)
	}
	pad := 0.04 * ends.Width()
	if pad == 0 {
		pad = 1
	}
	stairs := func(corners []mathkit.Vec2, words phrase) Layer {
		if len(corners) == 0 {
			return Layer{}
		}
		points := append([]mathkit.Vec2{xy(ends.Min.X-pad, 0)}, corners...)
		return Path(append(points, xy(ends.Max.X+pad, 100))...).listed(words)
	}
	for i, c := range all {
		sampled, exact := corners[i][0], corners[i][1]
		if len(all) == 1 {
			f.Add(stairs(sampled, c.sampledWords()).As(Sampled).Dashed().Width(2.4), stairs(exact, exactWord()).As(Exact))
			for _, at := range slices.Compact([]mathkit.Vec2{c.stepReaching(50), c.stepReaching(90), c.stepReaching(99)}) {
				f.Add(Point(at).labelled(phrase{"%s %% within %s", "%s %% が %s 以下", "%s %% ไม่เกิน %s"}.with(at.Y, layout.Number(at.X, 6))))
			}
			continue
		}
		f.Add(Group(
			stairs(sampled, c.named(c.sampledWords())).Dashed(),
			stairs(exact, c.named(exactWord())).Solid(),
			Point(c.stepReaching([MaxDistributions]float64{85, 15, 70, 30, 55, 42}[i])).Label(c.Name), // Apart, since curves often cross halfway up.
		).As(Series(i)))
	}

	title, summaries := comparedTitle(all)
	if len(all) == 1 {
		title = all[0].named(phrase{"median %s", "中央値 %s", "มัธยฐาน %s"}.with(layout.Number(all[0].stepReaching(50).X, 6)))
	}
	f.title, f.xName = title, resultWord()
	f.yName = phrase{"chance of this or less (%)", "この値以下になる確率（%）", "ความน่าจะเป็นที่จะได้ไม่เกินค่านี้ (%)"}
	f.alt = phrase{"The chance of each result or less, rising from 0 to 100 %%. %s.", "各結果以下になる確率が 0 %% から 100 %% まで増えるグラフ。%s。", "กราฟความน่าจะเป็นสะสมที่เพิ่มจาก 0 ถึง 100 %% %s"}.with(summaries)
	return f
}

// stepReaching returns the top of the first step that reaches a height in per
// cent: on the exact staircase, or else on the sampled one.
func (c compared) stepReaching(percent float64) mathkit.Vec2 {
	if x, err := c.Exact.Quantile(prob.Percent(percent)); err == nil {
		return xy(x, 100*prob.Float(c.Exact.AtMost(x)))
	}
	x, _ := c.Sample.Quantile(prob.Percent(percent)) // One of the two is not empty.
	return xy(x, 100*float64(c.Sample.Count(func(y float64) bool { return y <= x }))/float64(c.Sample.Trials()))
}

// staircase returns the foot and the top of each step, in per cent. Where steps
// are many, those too low to see wait until they add up to one that is not.
func staircase(s bins.Series) (corners []mathkit.Vec2) {
	lowest := 0.0
	if len(s.Outcomes) > 200 {
		lowest = 0.02
	}
	drawn, reached := 0.0, 0.0
	for i, x := range s.Outcomes {
		if reached += 100 * s.Shares[i]; reached-drawn >= lowest {
			corners = append(corners, xy(x, drawn), xy(x, reached))
			drawn = reached
		}
	}
	return corners
}

// DropChance draws 1 − (1−p)ⁿ, the chance in per cent of at least one drop in n
// tries. It marks the tries that make a player 50, 90 and 99 % sure, and the
// mean wait, which is far from sure.
func DropChance(p *big.Rat) *Figure {
	f := Chart()
	mean, err := prob.WaitMean(p)
	if err != nil {
		return f.fail(fmt.Errorf("plots: DropChance: %w", err))
	}
	within := func(tries float64) float64 { return -100 * math.Expm1(tries*math.Log1p(-prob.Float(p))) }
	mark := func(tries float64) Layer {
		words := phrase{"try %s: %s %%", "%s 回：%s %%", "%s ครั้ง: %s %%"}
		return Point(xy(tries, within(tries))).labelled(words.with(layout.Number(tries, 13), within(tries)))
	}
	wait, last := math.Ceil(prob.Float(mean)), 0.0
	marks := []Layer{mark(wait).As(Hunter)}
	for _, percent := range []float64{50, 90, 99} {
		n, err := prob.TriesNeeded(p, prob.Percent(percent))
		if err != nil {
			return f.fail(fmt.Errorf("plots: DropChance: %w", err))
		}
		if tries := float64(n); tries != wait && tries != last {
			marks = append(marks, mark(tries))
		}
		last = float64(n)
	}
	marks[0] = marks[0].listed(phrase{"the mean wait, rounded up", "平均の回数（切り上げ）", "จำนวนครั้งเฉลี่ย (ปัดขึ้น)"})

	end := math.Ceil(1.15 * last)
	curve := []mathkit.Vec2{xy(0, 0)}
	for n := 1.0; n <= end; n += math.Ceil(end / 400) {
		curve = append(curve, xy(n, within(n)))
	}
	line := Path(curve...).As(Exact)
	if end <= 40 {
		line = line.Marked()
		f.xTicks = plot.TickerFunc(func(lo, hi float64) (ticks []plot.Tick) {
			for _, n := range layout.Multiples(layout.Step(max(1, end/10)), lo, hi) {
				ticks = append(ticks, plot.Tick{Value: n, Label: layout.Number(n, 4)})
			}
			return ticks
		})
	}
	f.title = phrase{"A %s %% drop comes by try %s for %s %% of players", "確率 %s %% のドロップが %s 回以内に出る人は %s %%", "ไอเท็มที่ดรอป %s %% จะได้ภายใน %s ครั้งสำหรับผู้เล่น %s %%"}.
		with(100*prob.Float(p), layout.Number(wait, 13), within(wait))
	f.xName = phrase{"tries", "試行回数", "จำนวนครั้ง"}
	f.yName = phrase{"chance of at least one (%)", "1 回以上出る確率（%）", "โอกาสได้อย่างน้อยหนึ่งครั้ง (%)"}
	f.alt = phrase{"%s. The chance climbs ever more slowly, and passes 99 %% at try %s.", "%s。確率の伸びはしだいに鈍り、%s 回で 99 %% に届く。", "%s โอกาสเพิ่มขึ้นช้าลงเรื่อย ๆ และถึง 99 %% ในครั้งที่ %s"}.with(f.title, layout.Number(last, 13))
	return f.Add(line).Add(marks...)
}
