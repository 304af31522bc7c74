package display

import (
	"fmt"
	"strings"
)

// matrixValue is what matters of gonum's mat.Matrix.
type matrixValue interface {
	Dims() (rows, columns int)
	At(i, j int) float64
}

// maxSide is the most rows or columns of a matrix that are shown.
const maxSide = 12

// matrixForms writes m, or the first rows and columns of a large one, as TeX and as text.
func matrixForms(m matrixValue) (tex, text string) {
	rows, columns := m.Dims()
	var texRows, textRows []string
	for i := range min(rows, maxSide) {
		var entries, texEntries []string
		for j := range min(columns, maxSide) {
			entry := rounded(m.At(i, j))
			entries = append(entries, entry)
			if strings.ContainsAny(entry, "en") || entry == "NaN" {
				entry = `\text{` + entry + "}"
			}
			texEntries = append(texEntries, entry)
		}
		texRows = append(texRows, strings.Join(texEntries, " & "))
		textRows = append(textRows, "["+strings.Join(entries, "  ")+"]")
	}
	tex, text = `\begin{pmatrix} `+strings.Join(texRows, ` \\ `)+` \end{pmatrix}`, strings.Join(textRows, "\n")
	if rows > maxSide || columns > maxSide {
		note := fmt.Sprintf("(a corner of %d × %d)", rows, columns)
		return tex + `\quad\text{` + note + "}", text + "\n" + note
	}
	return tex, text
}
