package mathkit

import (
	"math"
	"strconv"
	"strings"
)

// number writes x for a reader: at most four decimals, no trailing zeros and never "-0".
// Anything under 1e-12 is taken for rounding noise; other very small or large numbers keep four
// significant digits.
func number(x float64) string {
	size := math.Abs(x)
	switch {
	case size < 1e-12:
		return "0"
	case size < 1e-3 || size >= 1e15 || math.IsNaN(x):
		return strconv.FormatFloat(x, 'g', 4, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 4, 64), "0"), ".")
}

// texNumber is number for TeX, which writes powers of ten and infinity its own way.
func texNumber(x float64) string {
	switch {
	case math.IsNaN(x):
		return `\text{NaN}`
	case math.IsInf(x, 1):
		return `\infty`
	case math.IsInf(x, -1):
		return `-\infty`
	}
	digits, exponent, found := strings.Cut(number(x), "e")
	if !found {
		return digits
	}
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it
	return digits + ` \times 10^{` + strconv.Itoa(power) + "}"
}

func join(xs []float64, write func(float64) string, separator string) string {
	parts := make([]string, len(xs))
	for i, x := range xs {
		parts[i] = write(x)
	}
	return strings.Join(parts, separator)
}

func tuple(xs ...float64) string { return "(" + join(xs, number, ", ") + ")" }

func texTuple(xs ...float64) string { return "(" + join(xs, texNumber, ", ") + ")" }

// table writes a matrix a row to a line, with its columns aligned on the right.
func table(rows ...[]float64) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for j, x := range row {
			widths[j] = max(widths[j], len(number(x)))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := make([]string, len(row))
		for j, x := range row {
			s := number(x)
			cells[j] = strings.Repeat(" ", widths[j]-len(s)) + s
		}
		lines[i] = "[" + strings.Join(cells, "  ") + "]"
	}
	return strings.Join(lines, "\n")
}

func texTable(rows ...[]float64) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = join(row, texNumber, " & ")
	}
	return `\begin{pmatrix} ` + strings.Join(lines, ` \\ `) + ` \end{pmatrix}`
}
