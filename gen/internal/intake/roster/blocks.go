package roster

import (
	"errors"
	"slices"

	"example.com/dotcross/internal/spreadsheet"
)

// A block is a header, the rows under it, and the titles over it.
type block struct {
	sheet  string
	titles []spreadsheet.Row
	header header
	rows   []spreadsheet.Row
	offset int // of its first column in the sheet
}

func (b block) at(line int) place { return place{b.sheet, line} }

// readBlocks reads a sheet whose first header is at rows[at]: block by block
// from the top, and from left to right where they stand side by side.
func readBlocks(sheet string, rows []spreadsheet.Row, at int) (*result, error) {
	if runsAcross(rows[at:]) {
		return nil, place{sheet, rows[at].Line}.faultf("the headings run down the first column; give each student a row, with Paste Special and Transpose")
	}
	r := &result{}
	var nameless error
	judged := 0
	var trailing []spreadsheet.Row // the rows after the last student, which may be the next block's titles
	for i, band := range splitDown(sheet, rows, at) {
		for _, row := range band.titles {
			r.leaveOut(band.at(row.Line), filled(row))
		}
		band.titles = append(trailing, band.titles...)
		before := len(r.entries)
		parts := splitAcross(band)
		for _, b := range parts {
			if judged += len(b.rows); judged > maxRows {
				return nil, errTooMany
			}
		}
		r.leaveOutRest(band, parts)
		for _, b := range parts {
			err := r.readTable(b, i == 0)
			if f, ok := errors.AsType[noNames](err); ok {
				nameless = f.fault
				r.leaveOutBlock(b)
			} else if err != nil {
				return nil, err
			}
		}
		last := 0
		for _, e := range r.entries[before:] {
			last = max(last, e.line)
		}
		trailing = slices.DeleteFunc(slices.Clone(band.rows), func(row spreadsheet.Row) bool { return row.Line <= last })
	}
	if len(r.entries) == 0 && nameless != nil {
		return nil, noNames{nameless}
	}
	r.applyTitles()
	return r, nil
}

// leaveOutRest reports the rows of a block that are in none of its parts, as they fill only the shared columns.
func (r *result) leaveOutRest(whole block, parts []block) {
	taken := map[int]bool{}
	for _, b := range parts {
		for _, row := range b.rows {
			taken[row.Line] = true
		}
	}
	for _, row := range whole.rows {
		if !taken[row.Line] {
			r.leaveOut(whole.at(row.Line), filled(row))
		}
	}
}

// leaveOutBlock reports a block that has no names, such as the unused half of a form.
func (r *result) leaveOutBlock(b block) {
	for _, row := range b.rows {
		r.leaveOut(b.at(row.Line), filled(row))
	}
	if b.header.find(func(r role) bool { return r == id }) >= 0 {
		r.doubt(b.at(b.header.line).faultf("the rows under this header are left out, as they have no names; fill those in if they are students"))
	}
}

// runsAcross reports whether a table has a student in each column.
func runsAcross(rows []spreadsheet.Row) bool {
	if len(rows) < 2 || len(rolesIn(rows, 0)) > 1 || len(filled(rows[0])) < 2 {
		return false
	}
	a, b := columnOf(rows[0].Cell(0).Text).role, columnOf(rows[1].Cell(0).Text).role
	return a.isKey() && b.namesStudent() || a.namesStudent() && b.isKey() && isCode(rows[1].Cell(1).Text)
}

// splitDown starts a block at each header.
func splitDown(sheet string, rows []spreadsheet.Row, at int) (blocks []block) {
	h, start, end := headerAt(rows, at)
	blocks = []block{{sheet: sheet, titles: rows[:start], header: h}}
	for i := end; i < len(rows); i++ {
		b := &blocks[len(blocks)-1]
		if !startsBlock(b.header, rows, i) {
			continue
		}
		h, start, next := headerAt(rows[end:], i-end)
		body := rows[end : end+start]
		titles := len(body) - countTitles(body, blocks[0].titles)
		b.rows = body[:titles]
		blocks = append(blocks, block{sheet: sheet, titles: body[titles:], header: h})
		end += next
		i = end - 1
	}
	blocks[len(blocks)-1].rows = rows[end:]
	return blocks
}

// countTitles returns how many rows at the end of a block are the next one's titles, to judge by
// the first block's. In a list of names alone, nothing else tells "Games B" from a student.
func countTitles(body, model []spreadsheet.Row) (n int) {
	for ; n < min(len(body), len(model)); n++ {
		i := len(body) - 1 - n
		texts, like := filled(body[i]), filled(model[len(model)-1-n])
		apart := i > 1 && body[i].Line > body[i-1].Line+1 && body[i-1].Line == body[i-2].Line+1
		if !slices.Equal(texts, like) && (len(texts) > 1 || len(like) > 1 || !apart && !alike(texts[0], like[0])) {
			break
		}
	}
	return n
}

// splitAcross parts lists that stand side by side, which shows as the same headings over again.
// A class column that only the first has is shared by all.
func splitAcross(b block) []block {
	if parts := splitByClass(b); len(parts) > 1 {
		return parts
	}
	columns := b.header.columns
	counts := func(c column) bool { return !c.reading && (c.role.isKey() || c.role.namesStudent()) }
	first := slices.IndexFunc(columns, counts)
	var starts []int
	for i, c := range columns {
		if counts(c) && c.role == columns[first].role && headingKey(c.heading) == headingKey(columns[first].heading) {
			starts = append(starts, i)
		}
	}
	if len(starts) < 2 {
		return []block{b}
	}
	// Each list begins as far ahead of that column as the first does.
	lead := 0
	for lead < first && all(starts, func(i int) bool { return i > lead && columns[i-lead-1].heading == columns[first-lead-1].heading }) {
		lead++
	}
	var parts []block
	var want []role
	for n, start := range starts {
		from, to := start-lead, len(columns)
		if n+1 < len(starts) {
			to = starts[n+1] - lead
		}
		var found []role
		for _, c := range columns[from:to] {
			if counts(c) {
				found = append(found, c.role)
			}
		}
		if n == 0 {
			want = found
		}
		// With names alone, only a gap or a title shows that the second are not the students' parents.
		parted := n == 0 || slices.ContainsFunc(found, role.isKey) || columns[from-1].heading == "" || lead > 0 || len(sliceRows(b.titles, 0, from, to)) > 0
		if !slices.Equal(found, want) || !slices.ContainsFunc(found, role.namesStudent) || !parted {
			return []block{b}
		}
		shared, end := first-lead, to
		if n+1 == len(starts) {
			end = maxWidth // cells beyond the header are a fault to be found
		}
		part := block{b.sheet, sliceRows(b.titles, 0, from, end), header{b.header.line, slices.Concat(columns[:shared], columns[from:to])}, sliceRows(b.rows, shared, from, end), from - shared}
		if n == 0 {
			part.titles = sliceRows(b.titles, 0, 0, end)
		}
		parts = append(parts, part)
	}
	return parts
}

// splitByClass parts a table that has one column of numbers, and then a column of names for each class.
// The class is that column's heading, or stands over it.
func splitByClass(b block) (parts []block) {
	numbers := b.header.find(role.isKey)
	if numbers < 0 || count(b.header.columns, func(c column) bool { return c.role.isKey() }) > 1 {
		return nil
	}
	named := b.header.find(role.namesStudent) >= 0
	for i, c := range b.header.columns {
		title := spreadsheet.Row{Line: b.header.line, Cells: []spreadsheet.Cell{{Text: c.heading}}}
		if named {
			if c.role != name || c.reading || len(b.titles) == 0 {
				continue
			}
			above := b.titles[len(b.titles)-1]
			title = spreadsheet.Row{Line: above.Line, Cells: []spreadsheet.Cell{above.Cell(i)}}
		}
		if i == numbers || !most(values(b.rows, i), hasLetter) {
			continue
		}
		if !isClassName(title.Cell(0).Text) {
			return nil // these could be students too
		}
		part := block{sheet: b.sheet, titles: []spreadsheet.Row{title}}
		part.header = header{b.header.line, []column{b.header.columns[numbers], {heading: c.heading, role: name}}}
		for _, row := range b.rows {
			if row.Cell(i).Text != "" {
				row.Cells = []spreadsheet.Cell{row.Cell(numbers), row.Cell(i)}
				part.rows = append(part.rows, row)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

const maxWidth = 1 << 30

// sliceRows returns the rows that have something in the columns from:to, with just those and the first few shared ones.
func sliceRows(rows []spreadsheet.Row, shared, from, to int) (sliced []spreadsheet.Row) {
	for _, row := range rows {
		cells := row.Cells[min(from, len(row.Cells)):min(to, len(row.Cells))]
		if slices.ContainsFunc(cells, func(c spreadsheet.Cell) bool { return c.Text != "" }) {
			row.Cells = slices.Concat(row.Cells[:shared], cells)
			sliced = append(sliced, row)
		}
	}
	return sliced
}
