package browser

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// AreaScheme starts the address of a link that is there only to find out where its element is printed.
// A [Joiner] reports such a link as an [Area] of its page, and leaves it out of the file.
const AreaScheme = "dotcross:"

const pointsPerMM = 72 / 25.4

// A Rect is an upright part of a page, in millimetres from its top left corner.
type Rect struct{ X, Y, W, H float64 }

// An Area is where an element was printed. One that is on several lines or pages has an Area for each part.
type Area struct {
	Name string // its link's address, less AreaScheme
	Rect
}

var (
	annotsEntry = regexp.MustCompile(`/Annots \[([^\]]*)\]`)
	rectEntry   = regexp.MustCompile(`/Rect (\[[^\]]*\])`)
	areaAddress = regexp.MustCompile(`/URI \(` + AreaScheme + `([^)]*)\)`)
)

// corners reads a PDF's rectangle, in millimetres from the page's bottom left corner.
func corners(array string) (left, bottom, right, top float64) {
	_, _ = fmt.Sscan(strings.Trim(array, "[]"), &left, &bottom, &right, &top)
	return left / pointsPerMM, min(bottom, top) / pointsPerMM, right / pointsPerMM, max(bottom, top) / pointsPerMM
}

// takeAreas returns the page that a dictionary describes, without the links that are areas. It adds those to omitted.
func (d *document) takeAreas(text []byte, omitted map[string]bool) Page {
	page := Page{text: text}
	_, _, page.Width, page.Height = corners(submatch(mediaBoxEntry, text))
	annots := annotsEntry.FindSubmatch(text)
	if annots == nil {
		return page
	}
	var kept []byte
	for _, link := range reference.FindAllSubmatch(annots[1], -1) {
		object := d.objects[string(link[1])]
		address := areaAddress.FindSubmatch(object)
		if address == nil {
			kept = fmt.Appendf(kept, "%s\n", link[0])
			continue
		}
		left, bottom, right, top := corners(submatch(rectEntry, object))
		page.Areas = append(page.Areas, Area{string(address[1]), Rect{left, page.Height - top, right - left, top - bottom}})
		omitted[string(link[1])] = true
	}
	if kept != nil {
		kept = fmt.Appendf(nil, "/Annots [%s]", kept)
	}
	page.text = bytes.Replace(text, annots[0], kept, 1)
	return page
}
