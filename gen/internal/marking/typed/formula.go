package typed

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/formula"
)

// A FormulaReader reads what is typed in a blank whose answer has symbols.
type FormulaReader struct {
	formula.Reader
	Axes string // a letter for each component of a vector
}

var (
	raisedRun     = regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾]*[ⁿᵏᵗˣᵐ][⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵏᵗˣᵐ]*`)
	raisedLetters = strings.NewReplacer("ⁿ", "n", "ᵏ", "k", "ᵗ", "t", "ˣ", "x", "ᵐ", "m", "⁽", "(", "⁾", ")")
	// formulaLabel matches "P(t) =", "E[X] =", "|v|^(2) =" and "(x(t), y(t)) =", but no sum or multiple.
	formulaLabel   = regexp.MustCompile(`^(?:[(|]*\\?\p{L}(?:[\p{L}\p{M}\d₀-₉_'()|,{}\\ ]|\^\(?2\)?)*|Pr?\([^()]*\) *|` + moment + `)?=\s*`)
	componentLabel = regexp.MustCompile(`(?i)^(?:\p{L}'*[_.]?)??([a-z])'*(?:\([^()]*\))? *=\s*`)
	ownArguments   = regexp.MustCompile(`(\p{L}'*)\([^()=]*\)`)
	capitalName    = regexp.MustCompile(`^[A-Z]'* ?\(`)
	matrixInTeX    = strings.NewReplacer(`\begin{pmatrix}`, "[", `\end{pmatrix}`, "]", `\begin{bmatrix}`, "[", `\end{bmatrix}`, "]", `\\`, ";", "&", ",")
	bareFunction   = regexp.MustCompile(`(?i)(sin|cos|tan)(\^\(?\d\)?)? +`)
)

// readFormula is read, with letters that are typed raised put after a ^.
func readFormula[T any](s, what string, parse func(text string) (T, error)) (T, error) {
	if len(s) <= maxBytes {
		s = raisedRun.ReplaceAllStringFunc(s, func(power string) string { return "^(" + raisedLetters.Replace(lowered.Replace(power)) + ")" })
	}
	return read(s, what, parse)
}

// Formula reads one formula, such as "1 − (1 − p)^n" or "y = 2cosθ".
func (r FormulaReader) Formula(s string) (*formula.Expr, error) {
	return readFormula(s, "a formula", func(text string) (*formula.Expr, error) { return r.One(withoutFormulaLabel(text)) })
}

func withoutFormulaLabel(text string) string { return formulaLabel.ReplaceAllString(text, "") }

// Component reads the formula in a box of its own that is entry i of a vector or of a matrix's row.
func (r FormulaReader) Component(s string, i int) (*formula.Expr, error) {
	return readFormula(s, "a formula", func(text string) (*formula.Expr, error) { return r.component(text, i) })
}

func (r FormulaReader) component(text string, i int) (*formula.Expr, error) {
	if m := componentLabel.FindStringSubmatch(text); m != nil {
		if i >= len(r.Axes) || !strings.EqualFold(m[1], r.Axes[i:i+1]) {
			return nil, Reader{Axes: r.Axes}.otherAxes()
		}
		text = text[len(m[0]):]
	}
	return r.One(text)
}

// Components reads a vector that should have n components: "(5 − 2t, 2)", "x = 5 − 2t, y = 2" or "(5, 2) + t(−2, 0)".
func (r FormulaReader) Components(s string, n int) ([]*formula.Expr, error) {
	return readFormula(s, "a vector of formulas", func(text string) ([]*formula.Expr, error) {
		if strings.Count(text, "=") == 1 && formulaLabel.MatchString(text) {
			name, _, _ := strings.Cut(text, "=")
			if err := (Reader{Axes: r.Axes}).checkListLabel(ownArguments.ReplaceAllString(name, "$1") + "="); err != nil {
				return nil, err
			}
			text = withoutFormulaLabel(text)
		}
		text = transposeMark.ReplaceAllStringFunc(matrixInTeX.Replace(text), func(end string) string {
			if len(end) == 2 { // (1, 2)t is a multiple
				return end
			}
			return end[:1]
		})
		row, err := r.row(r.withoutVectorName(text), n)
		if err != nil {
			if components, sumErr := r.Vector(text); sumErr == nil {
				row, err = components, nil
			}
		}
		if err == nil && len(row) != n {
			err = fmt.Errorf("it has %d components, and the blank has %d; put commas between them", len(row), n)
		}
		return row, err
	})
}

// withoutVectorName drops the P of P(1, t), unless that is a symbol, and the type of new Vector2(1, t).
func (r FormulaReader) withoutVectorName(text string) string {
	name := cmp.Or(constructor.FindString(text), capitalName.FindString(text))
	if name == "" || slices.ContainsFunc(r.Symbols, func(s formula.Symbol) bool { return s.Name+"(" == name }) {
		return text
	}
	return text[len(name)-1:]
}

// row reads formulas that are parted by commas, semicolons or line breaks. Spaces will do if they make n of them.
func (r FormulaReader) row(text string, n int) ([]*formula.Expr, error) {
	if strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">") {
		text = text[1 : len(text)-1]
	}
	if inside := groups(text); len(inside) == 1 {
		text = inside[0]
	}
	pieces := withoutEmptyEnd(split(text, ",;\n"))
	if spaced := withoutEmpty(split(bareFunction.ReplaceAllString(text, "$1$2"), " ")); len(pieces) == 1 && len(spaced) == n {
		pieces = spaced
	}
	row := make([]*formula.Expr, len(pieces))
	for i, piece := range pieces {
		var err error
		if row[i], err = r.component(piece, i); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return row, nil
}

// Matrix reads rows that should have n entries, such as "[cosθ, −sinθ; sinθ, cosθ]" or "[[1, t], [0, 1]]".
func (r FormulaReader) Matrix(s string, n int) ([][]*formula.Expr, error) {
	return readFormula(s, "a matrix of formulas", func(text string) ([][]*formula.Expr, error) {
		text = unwrap(matrixInTeX.Replace(withoutFormulaLabel(text)))
		lines := withoutEmpty(split(text, ";\n"))
		if bracketed := groups(text); len(lines) == 1 && bracketed != nil {
			lines = bracketed
		}
		rows := make([][]*formula.Expr, len(lines))
		for i, line := range lines {
			var err error
			if rows[i], err = r.row(strings.TrimSuffix(line, ","), n); err != nil {
				return nil, fmt.Errorf("row %d: %w", i+1, err)
			}
		}
		if len(rows) == 0 || slices.ContainsFunc(rows, func(row []*formula.Expr) bool { return len(row) == 0 || len(row) != len(rows[0]) }) {
			return nil, errors.New("its rows differ in length; put commas between entries and ; between rows")
		}
		return rows, nil
	})
}
