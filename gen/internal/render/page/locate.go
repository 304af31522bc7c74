package page

import (
	"fmt"
	"html/template"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// A browser writes the rectangle of each link into its PDF. So to learn where a box
// is printed, a [Job] with Locate makes it a link whose address says what it holds.

// areaScheme is browser.AreaScheme. Exercises link this package, and must not link that one.
const areaScheme = "dotcross:"

// NameArea is the name of the areas in a paper's head in which a student says who they are.
const NameArea = "name"

// LocateCSS returns the rules that keep those links from changing how a paper looks.
func LocateCSS() string { return styles("locate") }

// areaLink returns the attribute of an element in which some texts of a blank are written. Several drawings may share one.
func areaLink(first, count int, blanks ...string) string {
	address := fmt.Sprintf(` href="%s%d,%d`, areaScheme, first, count)
	for _, id := range blanks {
		address += "," + url.QueryEscape(id)
	}
	return address + `"`
}

var areaLinks = regexp.MustCompile(` href="` + areaScheme + `([^"]*)"`)

// Areas returns the name of each area of an article.
func Areas(article []byte) (names []string) {
	for _, m := range areaLinks.FindAllSubmatch(article, -1) {
		names = append(names, string(m[1]))
	}
	return names
}

// ParseArea returns the boxes that the named area stands for, without their rectangles.
func ParseArea(name string) (boxes []printed.Box) {
	parts := strings.Split(name, ",")
	for _, escaped := range parts[min(2, len(parts)):] {
		first, firstErr := strconv.ParseUint(parts[0], 10, 20)
		count, countErr := strconv.ParseUint(parts[1], 10, 20)
		if id, err := url.QueryUnescape(escaped); err == nil && firstErr == nil && countErr == nil {
			boxes = append(boxes, printed.Box{Blank: id, First: int(first), Count: int(count)})
		}
	}
	return boxes
}

// withoutLinks is for what goes inside an area, since one link cannot hold another.
var withoutLinks = strings.NewReplacer("<a ", "<u ", "</a>", "</u>")

// drawings returns the ids of a question's blanks that are drawings.
func drawings(q *question.Question) (ids []string) {
	for i := range q.Blanks {
		if q.Blanks[i].Input() == question.Drawing {
			ids = append(ids, q.Blanks[i].ID)
		}
	}
	return ids
}

// locatedFigure returns a figure as the paper shows it, within an area if it is drawn on.
func locatedFigure(q *question.Question, s question.Slot) string {
	ids := drawings(q)
	if len(ids) == 0 || !slices.ContainsFunc(drawnOn(q), func(on question.Slot) bool { return on.Figure == s.Figure }) {
		return s.Figure.Paper.SVG
	}
	return "<a" + areaLink(0, 0, ids...) + ">" + s.Figure.Paper.SVG + "</a>"
}

// sketchLink returns what covers the whole of a problem that asks for a drawing and has no figure to make it on.
func sketchLink(q *question.Question) template.HTML {
	ids := drawings(q)
	if len(ids) == 0 || len(drawnOn(q)) > 0 {
		return ""
	}
	return template.HTML(`<a class="cover"` + areaLink(0, 0, ids...) + "></a>")
}

var loneEntry = regexp.MustCompile(`<td([^>]*)><a (class="entry"[^>]*?)( href="[^"]*")></a></td>`)

// locateCells makes the whole of a table's cell the area of an entry that is alone in it, since that is the box that a student sees.
func locateCells(article []byte) []byte {
	return loneEntry.ReplaceAll(article, []byte(`<td class="covered"$1><span $2></span><a class="cover"$3></a></td>`))
}

// IsShared reports whether a paper is copied for several students: a version, or the copier's master.
func IsShared(p quiz.Paper) bool { return p.Code == "" || p.Version != "" && !isNamed(p) }

func isNamed(p quiz.Paper) bool { return p.Student.ID != "" || p.Student.Name != "" }

// nameLink returns what covers a field of a paper's head, if the student is to fill that in and it is to be found.
func (j Job) nameLink(side Side, p quiz.Paper) template.HTML {
	if !j.Locate || side == Key || isNamed(p) {
		return ""
	}
	return `<a class="cover" href="` + areaScheme + NameArea + `"></a>`
}
