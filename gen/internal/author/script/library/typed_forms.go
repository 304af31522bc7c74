package library

import (
	"cmp"
	"regexp"
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

var axisLetters = regexp.MustCompile(`^[a-z]{2,4}$`)

// readTypedForms fills in what of answer(…) changes nothing on paper, and decides how a typed answer is read.
func readTypedForms(c *eval.Call, a *answer.Answer, convention mathkit.Convention) {
	value, check := imageIn(c.Arg("value"), convention), imageIn(c.Arg("check"), convention)
	// A turn does the same to a point and a direction, so one route may well apply it to a direction as if to a point.
	if a.Image = cmp.Or(value, check); check == answer.OfDirection {
		a.Image = check
	}
	if w := c.Arg("w"); w.Given() {
		a.Image = []answer.Image{answer.OfDirection, answer.OfPoint}[w.Whole(0, 1)]
	}
	if a.Axes = c.Arg("axes").TextOr(""); a.Axes != "" && !axisLetters.MatchString(a.Axes) {
		c.Arg("axes").Wrong(`a letter for each component, such as "xz",`)
	}
	if a.Ordered = c.Arg("ordered").Given() && bool(c.Arg("ordered").Truth()); a.Ordered && a.Value.Kind() != answer.KindCells {
		c.Fail("ordered= is for cells(…), and %q is a %s; remove it", a.Name, a.Value.Kind())
	}
	units := c.Arg("measured_in")
	table, isTable := a.Value.(answer.Table)
	switch _, one := units.Value.(starlark.String); {
	case !units.Given():
	case a.Unit != "":
		c.Fail("%q has both unit= and measured_in=; keep unit= to print it after the blank, or measured_in= if the text names it", a.Name)
	case one:
		a.MeasuredIn = []string{units.Text()}
	case isTable && len(units.List()) == len(table[0]):
		a.MeasuredIn = eval.Each(units, func(unit eval.Argument) string { return unit.TextOr("") })
	default:
		units.Wrong(`a unit such as "s", or for a table a list with a unit or None for each column,`)
	}
}

func imageIn(a eval.Argument, convention mathkit.Convention) answer.Image {
	if v, ok := a.Value.(eval.PerConvention); ok {
		a.Value = v.In(a.Call, convention)
		return imageIn(a, convention)
	}
	return eval.ImageOf(a.Value)
}

// sharedImage returns the Image that every vector of a table has, if there is one.
func sharedImage(rows eval.Argument) answer.Image {
	var images []answer.Image
	for _, row := range rows.List() {
		for _, cell := range row.List() {
			if tableCell(cell).Kind() == answer.KindVector {
				images = append(images, eval.ImageOf(cell.Value))
			}
		}
	}
	if images = slices.Compact(images); len(images) != 1 {
		return ""
	}
	return images[0]
}
