package page

import (
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/question"
)

const (
	// cellFrame is the least padding of a cell, with its border.
	cellFrame = 2.3
	// widestTable would be set at three quarters of its size on B5. A wider one is cut into parts.
	widestTable = widthOfB5 / 0.75
)

// A table is one that the Markdown renderer wrote, with its placeholders still in place.
type table struct {
	rows   [][]string // the element of each cell; the first row is the head
	widths []float64  // the least that the contents of each column take
}

// tables yields what comes before each table of a rendered passage, and the table. The last is nil.
func tables(p *question.Passage, rendered string, slotWidth func(question.Slot) float64) iter.Seq2[string, *table] {
	return func(yield func(string, *table) bool) {
		for {
			before, rest, found := strings.Cut(rendered, "<table>")
			if !found {
				yield(before, nil)
				return
			}
			inside, after, _ := strings.Cut(rest, "</table>")
			if rendered = after; !yield(before, readTable(p, inside, slotWidth)) {
				return
			}
		}
	}
}

// readTable relies on a teacher's text being escaped, so that every tag is the renderer's.
func readTable(p *question.Passage, inside string, slotWidth func(question.Slot) float64) *table {
	t, end := &table{}, "</th>"
	for _, row := range strings.Split(inside, "<tr>")[1:] {
		cells := strings.SplitAfter(row, end)
		cells = cells[:len(cells)-1]
		for i, cell := range cells {
			if i == len(t.widths) {
				t.widths = append(t.widths, 0)
			}
			start, content, _ := strings.Cut(strings.TrimSpace(strings.TrimSuffix(cell, end)), ">")
			content, width := InCell(content)
			cells[i], t.widths[i] = start+">"+content+end, max(t.widths[i], width)
			_, _ = p.Expand(content, func(s question.Slot) (string, error) {
				t.widths[i] = max(t.widths[i], slotWidth(s))
				return "", nil
			})
		}
		t.rows, end = append(t.rows, cells), "</td>"
	}
	return t
}

// fitTables gives each table of a rendered passage its width, and cuts one that is far too wide into parts.
func fitTables(p *question.Passage, rendered string, slotWidth func(question.Slot) float64) string {
	if !strings.Contains(rendered, "<table>") {
		return rendered
	}
	var out strings.Builder
	for before, t := range tables(p, rendered, slotWidth) {
		if out.WriteString(before); t != nil {
			for _, columns := range t.parts() {
				t.write(&out, columns)
			}
		}
	}
	return out.String()
}

func (t *table) width() float64 { return sum(t.widths) + cellFrame*float64(len(t.widths)) }

// parts returns the columns of each part. They are about equally wide, and each has the column of labels, if there is one.
func (t *table) parts() [][]int {
	var labels []int
	count, rest := 1.0, t.width()
	if rest > widestTable && slices.Max(t.widths) < widthOfB5 { // no cut would help a column that is too wide alone
		room := float64(widthOfB5)
		if t.hasLabels() {
			labels, room, rest = []int{0}, room-t.widths[0]-cellFrame, rest-t.widths[0]-cellFrame
		}
		count = math.Ceil(rest / room)
	}
	var parts [][]int
	at, last := 0.0, -1
	for i := len(labels); i < len(t.widths); i++ {
		width := t.widths[i] + cellFrame
		if part := int((at + width/2) / rest * count); part > last {
			parts, last = append(parts, slices.Clone(labels)), part
		}
		parts[len(parts)-1], at = append(parts[len(parts)-1], i), at+width
	}
	return parts
}

var (
	tags   = regexp.MustCompile(`<[^>]*>`)
	digits = regexp.MustCompile(`\d+`)
)

// hasLabels reports whether the first column names the rows: it has no blank,
// and differs from the next by more than its numbers, while the next two are alike.
func (t *table) hasLabels() bool {
	if len(t.widths) < 3 || t.widths[0] > widthOfB5/3 {
		return false
	}
	pattern := func(cell string) string {
		return strings.Trim(digits.ReplaceAllString(tags.ReplaceAllString(cell, ""), "0"), "-−0.")
	}
	differs := false
	for _, row := range t.rows {
		if strings.Contains(row[0], question.PlaceholderStart) {
			return false
		}
		differs = differs || pattern(row[0]) != pattern(row[1]) && pattern(row[1]) == pattern(row[2])
	}
	return differs
}

func (t *table) write(out *strings.Builder, columns []int) {
	width := 0.0
	for _, i := range columns {
		width += t.widths[i]
	}
	fmt.Fprintf(out, `<table class="fit" style="--n:%d;--width:%.0f"><thead>`, len(columns), width+1)
	for n, row := range t.rows {
		out.WriteString("<tr>")
		for _, i := range columns {
			out.WriteString(row[i])
		}
		if out.WriteString("</tr>\n"); n == 0 {
			out.WriteString("</thead><tbody>")
		}
	}
	out.WriteString("</tbody></table>")
}
