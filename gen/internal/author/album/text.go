package album

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/markdown"
)

// A Setting is what surrounds a text's pictures.
type Setting struct {
	// Phrase says that the text is a title, an option or a mistake, in which a picture is kept small.
	Phrase bool
	// Definitions are those of the whole file, for a reference that the text itself does not define.
	Definitions []markdown.Definition
}

// Placed is what came of a text's images.
type Placed struct {
	Pictures picture.Set
	Lacking  bool // a description stands in for a picture that the record does not hold
}

// An edit replaces a part of a text.
type edit struct {
	start, end int
	text       string
}

// Place gives each of the passage's images the address of its picture.
// The error names the line of the first picture that cannot be had.
func (a *Album) Place(p *question.Passage, s Setting) (placed Placed, err error) {
	own := markdown.Definitions(p.Markdown)
	var edits []edit
	for _, d := range own {
		if d.IsPictureFile() && !isURL(d.Destination) { // its images will not need it, and its name could give an answer away
			edits = append(edits, edit{d.Start, d.End, ""})
		}
	}
	definitions := slices.Concat(own, s.Definitions)
	for _, image := range markdown.Images(p.Markdown) {
		image, defined := image.Define(definitions)
		if !defined {
			continue
		}
		e := a.find(image.Destination)
		text := "![" + strings.ReplaceAll(image.Description, "\n", " ") + "]"
		switch {
		case e.err != nil:
			return placed, errorAt(p, image, e.err)
		case e.picture != nil:
			if placed.Pictures == nil {
				placed.Pictures = picture.Set{}
			}
			placed.Pictures[e.picture.ID] = e.picture
			text += "(" + e.picture.Address(printedWidth(e.picture, image.Title, s.Phrase)) + ")"
		case !isURL(image.Destination):
			placed.Lacking = true
			text = `\[` + cmp.Or(strings.TrimSpace(text[2:len(text)-1]), "…") + `\]`
		case image.Label == "":
			continue
		default:
			text += "(<" + image.Destination + ">)"
		}
		edits = append(edits, edit{image.Start, image.End, text})
	}
	apply(p, edits)
	return placed, nil
}

func errorAt(p *question.Passage, image markdown.Image, err error) error {
	return p.ErrorAt(1+strings.Count(p.Markdown[:image.Start], "\n"), sentence(image.Destination, err.Error()))
}

// apply makes the edits, whose texts have one line each, and drops the lines that they join from the passage's list.
func apply(p *question.Passage, edits []edit) {
	if len(edits) == 0 {
		return
	}
	slices.SortFunc(edits, func(a, b edit) int { return a.start - b.start })
	var out strings.Builder
	done, line := 0, 0
	for _, e := range edits {
		if e.start < done {
			continue
		}
		out.WriteString(p.Markdown[done:e.start] + e.text)
		line += strings.Count(p.Markdown[done:e.start], "\n")
		if joined := strings.Count(p.Markdown[e.start:e.end], "\n"); line+joined < len(p.Lines) {
			p.Lines = slices.Delete(p.Lines, line+1, line+1+joined)
		}
		done = e.end
	}
	p.Markdown = out.String() + p.Markdown[done:]
}

var widthTitle = regexp.MustCompile(`^([0-9]+(?:\.[0-9]+)?) ?(mm|cm)$`)

// printedWidth returns a picture's width in millimetres. An image's title may give it, as "40mm" does.
func printedWidth(p *picture.Picture, title string, phrase bool) float64 {
	size := p.Size
	if m := widthTitle.FindStringSubmatch(fold.Key(title)); m != nil {
		width, _ := strconv.ParseFloat(m[1], 64)
		if m[2] == "cm" {
			width *= 10
		}
		width = min(max(width, 1), 1000)
		size = picture.Size{Width: width, Height: width * size.Height / size.Width}
	} else if phrase {
		size = size.Within(picture.Size{Width: 34, Height: 28}) // four options fit in a row
	}
	return size.Within(picture.Size{Width: 190, Height: 200}).Width
}

// Gather looks for each picture that an outline names outright, in which unknown stands for what the script
// puts in. It returns how many of its images those are, and the fault of the first that cannot be had.
func (a *Album) Gather(outline *question.Passage, unknown string) (named int, err error) {
	for _, image := range markdown.Images(outline.Markdown) {
		if image.Label != "" || strings.Contains(image.Destination, unknown) {
			continue
		}
		if e := a.find(image.Destination); e.err != nil {
			return named, errorAt(outline, image, e.err)
		}
		named++
	}
	return named, nil
}
