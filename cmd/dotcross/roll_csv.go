package main

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/mathkit/prob"
)

// rollsCSV lists every outcome, with three columns for each expression and two for the student's own results.
func rollsCSV(reports []rollreport.Report) []byte {
	heading := []string{"outcome"}
	var columns []bins.Series
	for _, r := range reports {
		name := r.Dice.String()
		heading = append(heading, "exact "+name, "sampled "+name, "count "+name)
		columns = append(columns, bins.Exact(r.Exact), bins.Sampled(r.Sample), countSeries(r.Sample))
	}
	if own := reports[0].Own; own.Trials() > 0 {
		heading, columns = append(heading, "your share", "your count"), append(columns, bins.Sampled(own), countSeries(own))
	}
	// Beyond the listed part of an endless tail the chance is not 0, so the cell is empty.
	known := make([][2]float64, len(columns))
	for i, column := range columns {
		if known[i] = [2]float64{math.Inf(-1), math.Inf(1)}; i%3 == 0 && i/3 < len(reports) {
			below, above := reports[i/3].Exact.Endless()
			if below {
				known[i][0] = column.Outcomes[0]
			}
			if above {
				known[i][1] = column.Outcomes[len(column.Outcomes)-1]
			}
		}
	}

	rows := [][]string{heading}
	for _, x := range bins.Outcomes(columns...) {
		row := []string{csvNumber(x)}
		for at, column := range columns {
			switch i, found := slices.BinarySearch(column.Outcomes, x); {
			case found:
				row = append(row, csvNumber(column.Shares[i]))
			case column.Empty() || x < known[at][0] || x > known[at][1]:
				row = append(row, "")
			default:
				row = append(row, "0")
			}
		}
		rows = append(rows, row)
	}
	return csvFile(rows)
}

func countSeries(s prob.Sample) bins.Series {
	counts := bins.Series{Outcomes: s.Outcomes()}
	for _, n := range s.Counts() {
		counts.Shares = append(counts.Shares, float64(n))
	}
	return counts
}

// sweepCSV has a row for each value, with an exact and a sampled column for each figure of each game.
func sweepCSV(s sweep, games []sweptGame) []byte {
	rows := [][]string{{"value of " + s.axis()}}
	for _, g := range games {
		for _, f := range g.figures[0] {
			rows[0] = append(rows[0], "exact "+f.Key+" "+g.Name, "sampled "+f.Key+" "+g.Name)
		}
	}
	for at, value := range s.values {
		row := []string{csvNumber(prob.Float(value))}
		for _, g := range games {
			for _, f := range g.figures[at] {
				exact := ""
				if f.ExactValue != nil {
					exact = csvNumber(*f.ExactValue)
				}
				row = append(row, exact, csvNumber(f.SampledValue))
			}
		}
		rows = append(rows, row)
	}
	return csvFile(rows)
}

func csvNumber(x float64) string {
	if math.Abs(x) < 1e-300 { // Excel would read anything smaller as text
		return "0"
	}
	return rollreport.Plain(x)
}

// csvFile writes a table whose cells are plain decimals and whose headings start with a word,
// because a spreadsheet would take -1d6 for a formula and 1/36 for a date. A table that is all
// ASCII reads the same in every locale; any other starts with the mark that tells Excel it is UTF-8.
func csvFile(rows [][]string) []byte {
	file := spreadsheet.CSV([]spreadsheet.Row{spreadsheet.TextRow(rows[0]...)})
	if unmarked := bytes.TrimPrefix(file, []byte("\ufeff")); !bytes.ContainsFunc(unmarked, func(r rune) bool { return r > unicode.MaxASCII }) {
		file = unmarked
	}
	for _, row := range rows[1:] {
		file = append(file, strings.Join(row, ",")+"\r\n"...)
	}
	return file
}
