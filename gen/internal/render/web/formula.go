package web

import (
	"fmt"
	"html"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/web/reading"
)

const longestFormula = 200 // characters in a box

// formula writes a box for a formula. It calls up a phone's letters, and names the symbols for the bar of keys.
func (w *blankWriter) formula(box int, name string, f answer.Formula) {
	letters := make([]string, len(f.Symbols))
	for i, s := range f.Symbols {
		letters[i] = s.Letter()
	}
	fmt.Fprintf(w, `<span class="box formula"><input%s data-kind="%s" data-symbols="%s"%s maxlength="%d" enterkeyhint="next"%s><span class="reading"></span></span>`,
		w.place(box), answer.KindFormula, html.EscapeString(strings.Join(letters, " ")), named(name), longestFormula, asTyped)
}

// formulaReaders gives a page the symbols' names alone, since their ranges may tell of the key.
func formulaReaders(b *question.Blank, f answer.Formula) (boxes []reading.Box) {
	symbols := make([]formula.Symbol, len(f.Symbols))
	for i, s := range f.Symbols {
		symbols[i].Name = s.Name
	}
	for _, field := range b.Fields {
		box := reading.Box{Symbols: symbols}
		if len(field.Path) > 0 {
			box.Entry = field.Path[len(field.Path)-1] + 1
		}
		if f.Shape == answer.KindVector {
			box.Axes = b.AxesOf(len(b.Fields))
		}
		boxes = append(boxes, box)
	}
	return boxes
}
