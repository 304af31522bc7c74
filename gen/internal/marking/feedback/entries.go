package feedback

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
)

// An entry is one number of a vector or a matrix, one tile, or one cell of a table.
type entry struct {
	Value template.HTML
	Wrong bool
	Right template.HTML // what belongs in a wrong cell of a table
	Given bool          // the paper prints it
}

// entries is a value taken apart, so that what is wrong in it can be marked.
type entries struct {
	Kind answer.Kind
	Head []template.HTML // of a table
	Rows [][]entry
}

// Columns returns how many entries a row has.
func (e entries) Columns() int { return len(e.Rows[0]) }

func (e entries) anyWrong() bool {
	return slices.ContainsFunc(slices.Concat(e.Rows...), func(e entry) bool { return e.Wrong })
}

// A comparison writes values against a blank's key.
type comparison struct {
	question *question.Question
	key      *question.Blank
	err      error // the first fault
}

// entry writes v, which is wrong if there is a right value that it is not.
func (c *comparison) entry(v, right answer.Value) entry {
	return entry{Value: c.write(v), Wrong: right != nil && !answer.Within(v, right, c.key.Tolerance)}
}

func (c *comparison) write(v answer.Value) template.HTML {
	text := c.question.Markdown(v)
	if vector, ok := v.(answer.Vector); ok && !strings.Contains(answer.TeX(vector), `\`) {
		text = answer.Pretty(vector) // text, which can wrap in a narrow cell
	}
	written, err := inline(text)
	if c.err == nil {
		c.err = err
	}
	return written
}

// apart returns a vector, a matrix or a set of tiles by entry, and nil for any other value.
// A mistake may have another shape than the key, and then no one entry is to blame.
func (c *comparison) apart(v answer.Value) *entries {
	var rows, rights []answer.Value
	if v == nil {
		return nil
	}
	switch answer.ShapeOf(v) {
	case answer.KindVector:
		rows, rights = []answer.Value{v}, []answer.Value{c.key.Value}
	case answer.KindMatrix:
		rows, rights = answer.Parts(v), answer.Parts(c.key.Value)
	case answer.KindCells:
		return c.tiles(v.(answer.Cells))
	default:
		return nil
	}
	e, alike := &entries{Kind: answer.ShapeOf(v)}, sameShape(v, c.key.Value)
	for i, row := range rows {
		var written []entry
		for j, n := range answer.Parts(row) {
			var right answer.Value
			if alike {
				right = answer.Parts(rights[i])[j]
			}
			written = append(written, c.entry(n, right))
		}
		e.Rows = append(e.Rows, written)
	}
	return e
}

func sameShape(a, b answer.Value) bool {
	return a.Kind() == b.Kind() && slices.EqualFunc(answer.Parts(a), answer.Parts(b), sameShape)
}

// tiles marks those that the key does not have or, in a path of just the right tiles, those that are out of turn.
func (c *comparison) tiles(cells answer.Cells) *entries {
	key, ok := c.key.Value.(answer.Cells)
	if !ok || len(cells) == 0 {
		return nil
	}
	row := make([]entry, len(cells))
	shuffled := c.key.Ordered && len(cells) == len(key) && !slices.ContainsFunc(key, func(cell [2]int) bool { return !slices.Contains(cells, cell) })
	for i, cell := range cells {
		row[i] = entry{Value: c.write(answer.Cells{cell}), Wrong: !slices.Contains(key, cell) || shuffled && key[i] != cell}
	}
	return &entries{Kind: answer.KindCells, Rows: [][]entry{row}}
}

// filled returns a student's table by cell, row after row, or nil if it was not read in the key's shape.
// One with part marks has cells, of which some may be empty or unreadable.
func (c *comparison) filled(read answer.Value, cells []mark.Cell) (filled []entry) {
	key := c.key.Value.(answer.Table)
	rights := answer.Parts(key)
	if table, _ := read.(answer.Table); len(table) == len(key) && len(table[0]) == len(key[0]) {
		for i, v := range answer.Parts(table) {
			filled = append(filled, c.entry(v, rights[i]))
		}
	} else if len(cells) == len(rights) {
		for i, cell := range cells {
			if cell.Read != nil {
				filled = append(filled, c.entry(asTyped(cell.Read, cell.Text), rights[i]))
			} else {
				text := cmp.Or(strings.TrimSpace(handin.Visible(cell.Text)), "□")
				filled = append(filled, entry{Value: template.HTML(template.HTMLEscapeString(text)), Wrong: true})
			}
		}
	}
	return filled
}

// table returns the paper's table, or a bare one if that is nil, with the
// filled cells corrected. If there are none, it is filled in with the key.
func (c *comparison) table(printed *html.Node, filled []entry) entries {
	key := c.key.Value.(answer.Table)
	e := entries{Kind: answer.KindTable}
	var given [][]template.HTML
	if printed != nil {
		e.Head, given = printedCells(printed, len(key[0]))
	}
	for i, rights := range key {
		var row []entry
		if len(given) == len(key) {
			for _, cell := range given[i] {
				row = append(row, entry{Value: cell, Given: true})
			}
		}
		for j, right := range rights {
			cell := c.entry(right, nil)
			if filled != nil {
				corrected := cell.Value
				if cell = filled[i*len(rights)+j]; cell.Wrong {
					cell.Right = corrected
				}
			}
			row = append(row, cell)
		}
		e.Rows = append(e.Rows, row)
	}
	if len(e.Head) != e.Columns() || !slices.ContainsFunc(e.Head, func(h template.HTML) bool { return h != "" }) {
		e.Head = nil
	}
	return e
}

// printedCells returns a table's headings, and the cells that each row has before its blanks.
func printedCells(table *html.Node, blanks int) (head []template.HTML, given [][]template.HTML) {
	for row := range table.Descendants() {
		if row.DataAtom != atom.Tr {
			continue
		}
		var cells []template.HTML
		for cell := range row.ChildNodes() {
			if cell.Type == html.ElementNode {
				var inner strings.Builder
				for n := range cell.ChildNodes() {
					inner.WriteString(outerHTML(n))
				}
				cells = append(cells, template.HTML(inner.String()))
			}
		}
		if row.Parent.DataAtom == atom.Thead {
			head = cells
		} else {
			given = append(given, cells[:max(len(cells)-blanks, 0)])
		}
	}
	return head, given
}

// Pieces cuts a table that is too wide for a slip into several, each of which starts with the column that names the rows.
func (e entries) Pieces() []entries {
	const most = 7 // columns
	if e.Columns() <= most {
		return []entries{e}
	}
	kept := 0
	if e.Rows[0][0].Given {
		kept = 1
	}
	rest := e.Columns() - kept
	count := (rest + most - kept - 1) / (most - kept)
	pieces := make([]entries, count)
	for i := range pieces {
		from, to := kept+i*rest/count, kept+(i+1)*rest/count
		if e.Head != nil {
			pieces[i].Head = slices.Concat(e.Head[:kept], e.Head[from:to])
		}
		for _, row := range e.Rows {
			pieces[i].Rows = append(pieces[i].Rows, slices.Concat(row[:kept], row[from:to]))
		}
	}
	return pieces
}
