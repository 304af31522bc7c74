package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
)

const rollConfidence = 0.95

// reportRolls prints the exact figures beside the sampled ones, then a histogram.
func reportRolls(w io.Writer, d plots.Distribution) {
	mean := []string{"mean", decimal(prob.Float(d.Exact.Mean())) + fractionNote(d.Exact.Mean()), decimal(d.Sample.Mean()), ""}
	if e, err := d.Sample.Estimate(rollConfidence); err == nil {
		mean[3] = fmt.Sprintf("95%% interval %s to %s", decimal(e.Low), decimal(e.High))
	}
	rows := [][]string{{"", "exact", "sampled", ""}, mean, {"standard deviation", decimal(d.Exact.StdDev()), decimal(d.Sample.StdDev()), ""}}
	for _, q := range []struct {
		name    string
		percent float64
	}{{"lowest", 0}, {"5% quantile", 5}, {"25% quantile", 25}, {"median", 50}, {"75% quantile", 75}, {"95% quantile", 95}, {"highest", 100}} {
		exact, _ := d.Exact.Quantile(prob.Percent(q.percent)) // if there is none, printRows drops the column
		sampled, _ := d.Sample.Quantile(prob.Percent(q.percent))
		rows = append(rows, []string{q.name, decimal(exact), decimal(sampled), ""})
	}
	printRows(w, d, rows)
	fmt.Fprintln(w)
	printRows(w, d, histogramRows(d, isScreen(w)))
	if fit, err := d.Sample.Fit(d.Exact); err == nil {
		fmt.Fprintf(w, "\nFit to the exact chances: chi-square %.1f, degrees of freedom %d, p = %.2g\n", fit.ChiSquare, fit.Freedom, fit.PValue)
	}
}

// reportChance prints how often a comparison is true.
func reportChance(w io.Writer, d plots.Distribution) {
	percent := func(share float64) string { return decimal(100*share) + "%" }
	e, _ := d.Sample.Estimate(rollConfidence) // a sample of 0s and 1s always has one
	chance := d.Exact.Mean()
	printRows(w, d, [][]string{
		{"", "exact", "sampled", ""},
		{"chance", percent(prob.Float(chance)) + inLowestTerms(chance), percent(e.Value), fmt.Sprintf("95%% interval %s to %s", percent(e.Low), percent(e.High))},
	})
}

// histogramRows labels each bar with the outcomes that it holds. Its blocks are
// plain ASCII unless they go to a screen, since pipes on Windows garble the rest.
func histogramRows(d plots.Distribution, onScreen bool) [][]string {
	exact, sampled := bins.Exact(d.Exact), bins.Sampled(d.Sample)
	b := bins.Choose(32, exact, sampled)
	held := make([][]float64, b.Count)
	for _, x := range slices.Concat(exact.Outcomes, sampled.Outcomes) {
		if i := b.Index(x); i >= 0 && i < b.Count {
			held[i] = append(held[i], x)
		}
	}
	allWhole := !slices.ContainsFunc(sampled.Outcomes, func(x float64) bool { return x != math.Round(x) })
	block := "#"
	if onScreen {
		block = "█"
	}
	rows := [][]string{{"result", "exact", "sampled", ""}}
	chances, shares := b.Heights(exact), b.Heights(sampled)
	for i, outcomes := range held {
		if len(outcomes) == 0 {
			continue
		}
		first, last := slices.Min(outcomes), slices.Max(outcomes)
		if exact.Empty() && b.Grouped && allWhole { // a sample may have missed the bar's ends
			first, last = math.Ceil(b.Centre(i)-b.Width/2), math.Ceil(b.Centre(i)+b.Width/2)-1
		}
		label := decimal(first)
		if last != first {
			label += " to " + decimal(last)
		}
		bar := strings.Repeat(block, int(math.Round(40*shares[i]/slices.Max(shares))))
		rows = append(rows, []string{label, fmt.Sprintf("%.2f%%", 100*chances[i]), fmt.Sprintf("%.2f%%", 100*shares[i]), bar})
	}
	return rows
}

// printRows lines up rows of a name, an exact figure, a sampled one and a remark.
func printRows(w io.Writer, d plots.Distribution, rows [][]string) {
	var widths [3]int
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], len(row[i]))
		}
	}
	counted := len(d.Exact.Outcomes()) > 0
	for _, row := range rows {
		line := fmt.Sprintf("%-*s", widths[0], row[0])
		if counted {
			line += fmt.Sprintf("  %*s", widths[1], row[1])
		}
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%s  %*s  %s", line, widths[2], row[2], row[3]), " "))
	}
}

// decimal writes x to four decimal places, or to four digits if it is small,
// with no trailing zeros.
func decimal(x float64) string {
	switch {
	case x == 0:
		return "0"
	case math.Abs(x) < 0.1:
		return strconv.FormatFloat(x, 'g', 4, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(new(big.Rat).SetFloat64(x).FloatString(4), "0"), ".")
}

// fractionNote returns " (15869/1296)" for a number that [decimal] has to round.
func fractionNote(r *big.Rat) string {
	if places, ends := r.FloatPrec(); ends && places <= 4 {
		return ""
	}
	return inLowestTerms(r)
}

// inLowestTerms returns " (5/12)", or nothing for a whole number or a long fraction.
func inLowestTerms(r *big.Rat) string {
	if r.IsInt() || len(r.String()) > 20 {
		return ""
	}
	return " (" + r.String() + ")"
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func trialsInWords(n int) string {
	if n == 1 {
		return "1 trial"
	}
	return thousands(n) + " trials"
}

// rollsCSV lists every outcome, with three columns for each expression. Cells
// are plain decimals and headings start with a word, because a spreadsheet would
// take -1d6 for a formula and 1/36 for a date. It is all ASCII, so it reads the
// same in every locale's encoding.
func rollsCSV(results []plots.Distribution) []byte {
	heading := []string{"outcome"}
	var outcomes []float64
	var columns []bins.Series
	for _, d := range results {
		heading = append(heading, "exact "+d.Name, "sampled "+d.Name, "count "+d.Name)
		sampled := bins.Sampled(d.Sample)
		counts := bins.Series{Outcomes: sampled.Outcomes}
		for _, n := range d.Sample.Counts() {
			counts.Shares = append(counts.Shares, float64(n))
		}
		columns = append(columns, bins.Exact(d.Exact), sampled, counts)
		outcomes = slices.Concat(outcomes, d.Exact.Outcomes(), sampled.Outcomes)
	}
	slices.Sort(outcomes)

	cell := func(x float64) string {
		if math.Abs(x) < 1e-300 { // Excel would read anything smaller as text
			return "0"
		}
		return strconv.FormatFloat(x, 'g', 15, 64)
	}
	var out bytes.Buffer
	table := csv.NewWriter(&out)
	table.UseCRLF = true
	_ = table.Write(heading) // a buffer cannot fail
	for _, x := range slices.Compact(outcomes) {
		row := []string{cell(x)}
		for _, column := range columns {
			switch i, found := slices.BinarySearch(column.Outcomes, x); {
			case found:
				row = append(row, cell(column.Shares[i]))
			case column.Empty():
				row = append(row, "")
			default:
				row = append(row, "0")
			}
		}
		_ = table.Write(row)
	}
	table.Flush()
	return out.Bytes()
}
