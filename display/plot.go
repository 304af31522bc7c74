package display

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode"
)

// A gonumPlot is a *plot.Plot of gonum/plot, made fit to show.
//
// Its method WriterTo takes gonum's own type of length, so no interface can
// name it without linking gonum/plot into every cell. It is found by reflection.
type gonumPlot struct{ plot, writerTo reflect.Value }

// The size of a plot in points, which fits a narrow cell, and the most SVG that a browser takes easily.
const (
	plotWidth, plotHeight = 420, 290
	plotMargin            = 6 // gonum leaves none, which cuts off Thai tone marks
	maxPlotBytes          = 8 << 20
)

// asPlot reports whether v has the method WriterTo(w, h vg.Length, format string) (io.WriterTo, error).
func asPlot(v reflect.Value) (p gonumPlot, ok bool) {
	if !v.IsValid() {
		return p, false
	}
	// With a constant name, the linker can still drop other methods that nothing calls.
	method := v.MethodByName("WriterTo")
	if !method.IsValid() {
		return p, false
	}
	t := method.Type()
	return gonumPlot{reflect.Indirect(v), method},
		t.NumIn() == 3 && t.In(0).Kind() == reflect.Float64 && t.In(1) == t.In(0) && t.In(2) == reflect.TypeFor[string]() &&
			t.NumOut() == 2 && t.Out(0) == reflect.TypeFor[io.WriterTo]() && t.Out(1) == reflect.TypeFor[error]()
}

// SVG draws the plot.
func (p gonumPlot) SVG() (svg string, err error) {
	defer func() {
		// gonum/plot panics at bad data, such as a zero on a logarithmic axis.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot draw the plot: %v", cause)
		}
	}()
	length := func(points float64) reflect.Value { return reflect.ValueOf(points).Convert(p.writerTo.Type().In(0)) }
	results := p.writerTo.Call([]reflect.Value{length(plotWidth - 2*plotMargin), length(plotHeight - 2*plotMargin), reflect.ValueOf("svg")})
	if err, failed := results[1].Interface().(error); failed {
		return "", err
	}
	var file strings.Builder
	if _, err := results[0].Interface().(io.WriterTo).WriteTo(&file); err != nil {
		return "", err
	}
	if file.Len() > maxPlotBytes {
		return "", fmt.Errorf("the plot makes %d MB of SVG, which would stall a browser; draw a sample of its points", file.Len()>>20)
	}
	// The new root has the margin and the alternative text, and no XML prologue, so it can be inlined in a page.
	_, body, _ := strings.Cut(file.String(), "<svg")
	_, body, _ = strings.Cut(body, ">")
	const root = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%[1]dpt" height="%[2]dpt"` +
		` viewBox="%[3]d %[3]d %[1]d %[2]d" role="img" aria-label="%[4]s"><rect x="%[3]d" y="%[3]d" width="%[1]d" height="%[2]d" fill="white"/>`
	return fmt.Sprintf(root, plotWidth, plotHeight, -plotMargin, escapeAttribute(p.Description())) + fitScripts(body), nil
}

// Description returns the plot's title or, failing that, the names of its axes.
func (p gonumPlot) Description() string {
	axes := strings.Trim(p.text("X", "Label", "Text")+", "+p.text("Y", "Label", "Text"), ", ")
	return cmp.Or(p.text("Title", "Text"), axes, "<plot>")
}

// text returns the string at the end of a path of fields, or "" if there is none.
func (p gonumPlot) text(path ...string) string {
	v := p.plot
	for _, name := range path {
		if v.Kind() != reflect.Struct {
			return ""
		}
		v = v.FieldByName(name)
	}
	if v.Kind() != reflect.String {
		return ""
	}
	return v.String()
}

// gonum's fonts have no Japanese or Thai, so it leaves each such character the
// room of its "missing" box, while a browser draws the real one. Widths are in ems.
const (
	missingWidth = 0.78
	thaiWidth    = 0.55 // of an average letter; a vowel or tone mark over one has none
)

// fitScripts makes Japanese text as narrow as the room left for it, so that it
// does not run off the plot, and centres Thai text in its room.
func fitScripts(svg string) string {
	pieces := strings.Split(svg, "</text>")
	for i, piece := range pieces[:len(pieces)-1] {
		start := strings.LastIndexByte(piece, '>') + 1
		var text strings.Builder
		spare := 0.0
		for _, r := range piece[start:] {
			switch {
			case r >= 0x2E80 && r <= 0x9FFF || r >= 0xFF01 && r <= 0xFF60: // kana, kanji and full-width forms
				fmt.Fprintf(&text, `<tspan font-size="%gem">%c</tspan>`, missingWidth, r)
				continue
			case unicode.Is(unicode.Thai, r) && unicode.Is(unicode.Mn, r):
				spare += missingWidth
			case unicode.Is(unicode.Thai, r):
				spare += missingWidth - thaiWidth
			}
			text.WriteRune(r)
		}
		if pieces[i] = piece[:start] + text.String(); spare > 0 {
			pieces[i] = fmt.Sprintf(`%s<tspan dx="%.2fem">%s</tspan>`, piece[:start], spare/2, &text)
		}
	}
	return strings.Join(pieces, "</text>")
}
