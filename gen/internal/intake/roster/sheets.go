package roster

import (
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/internal/spreadsheet"
)

// defaultName matches what a spreadsheet calls a sheet that nobody has named.
var defaultName = anyOf(`^(?:sheet|table|page|シート|แผ่น(?:งาน)?|ชีต) ?\d+`)

// A tab is one sheet while it is being read.
type tab struct {
	name   string // empty if it is the only one
	rows   []spreadsheet.Row
	header int     // its index in rows, or -1
	result *result // nil if the sheet is left out
}

// readBook reads every sheet that lists students, in order, and names the others.
func readBook(book spreadsheet.Book) (*result, error) {
	var tabs []*tab
	for _, sheet := range book.Sheets {
		t := &tab{rows: tidy(splitLines(sheet.Rows))}
		if t.header = findHeader(t.rows); len(book.Sheets) > 1 {
			t.name = sheet.Name
		}
		tabs = append(tabs, t)
	}
	r := &result{}
	read := r.readHeaded
	if !slices.ContainsFunc(tabs, func(t *tab) bool { return t.header >= 0 }) {
		read = readLists
	}
	if err := read(tabs); err != nil {
		return nil, err
	}
	if err := dropCopies(tabs); err != nil {
		return nil, err
	}
	nameSections(slices.DeleteFunc(slices.Clone(tabs), func(t *tab) bool { return t.result == nil }))
	for _, t := range tabs {
		if t.result != nil {
			r.add(t.result)
		} else {
			r.sheets = append(r.sheets, fmt.Sprintf("%q", t.name))
		}
	}
	for _, name := range book.Hidden {
		r.sheets = append(r.sheets, fmt.Sprintf("%q (hidden)", name))
	}
	return r, nil
}

func bothRosters(a, b *tab) error {
	return fmt.Errorf("the sheets %q and %q could both be the roster; hide all but one, or give each class a sheet with its name and the same headings", a.name, b.name)
}

// readLists reads a file with no header. Several sheets must be named as classes are.
func readLists(tabs []*tab) (err error) {
	for _, t := range tabs {
		if t != tabs[0] && !namedAsClasses(tabs[0].name, t.name) {
			return bothRosters(tabs[0], t)
		}
	}
	for _, t := range tabs {
		if t.result, err = readList(t.name, t.rows); err != nil {
			return err
		}
	}
	return nil
}

func isClassSheet(name string) bool {
	return isClassName(name) || shape(name) == "a" && len(plain(name)) == 1
}

func namedAsClasses(a, b string) bool {
	return isClassName(a) && isClassName(b) || alike(a, b) && !defaultName.MatchString(a)
}

// readHeaded reads the sheets that have a header, and then those without one that go on from them.
func (r *result) readHeaded(tabs []*tab) error {
	var model *tab
	var nameless error
	listed := 0
	others := count(tabs, func(t *tab) bool { return t.header >= 0 && !notAClass.MatchString(plain(t.name)) })
	for _, t := range tabs {
		if t.header < 0 || others > 0 && notAClass.MatchString(plain(t.name)) {
			continue
		}
		found, err := readBlocks(t.name, t.rows, t.header)
		if _, ok := errors.AsType[noNames](err); ok {
			nameless = err
			continue
		}
		if err != nil {
			return err
		}
		if listed += len(found.entries); listed > maxRows {
			return errTooMany
		}
		if len(found.entries) == 0 && len(tabs) > 1 {
			continue
		}
		if t.result = found; model == nil || !model.hasNames() && t.hasNames() {
			model = t
		}
	}
	if model == nil {
		return nameless
	}
	for _, t := range tabs {
		switch {
		case t == model, notAClass.MatchString(plain(t.name)) && t.result == nil:
		case t.result == nil && t.header < 0:
			r.readLike(model, t)
		case t.result == nil && len(t.rows) > t.header+1, t.result != nil && model.hasNames() && !t.hasNames():
			t.result = nil
			r.doubt(place{t.name, 0}.faultf(`the sheet %q is left out, as no names were found in it; if it lists students, give it the headings of %q`, t.name, model.name))
		}
	}
	return nil
}

func (t *tab) hasNames() bool { return len(t.result.entries) > 0 && t.result.entries[0].Name != "" }

// readLike reads a sheet that has no header by the columns of one that has. Lessons or tasks may be numbered as
// students are, so its rows count only if the sheet is named as a class, or their ids are like the others and new.
func (r *result) readLike(model, t *tab) {
	h, _, _ := headerAt(model.rows, model.header)
	h.line = 0
	found := &result{}
	err := found.readTable(block{sheet: t.name, header: h, rows: t.rows}, false)
	first, known := model.result.entries[0], map[string]bool{}
	for _, e := range model.result.entries {
		known[e.ID] = true
	}
	named := namedAsClasses(model.name, t.name)
	fits := err == nil && all(found.entries, func(e entry) bool { return (e.ID == "") == (first.ID == "") && hasLetter(e.Name) })
	continues := fits && !first.numbered && most(found.entries, func(e entry) bool {
		return !known[e.ID] && len(e.ID) == len(first.ID) && len(e.ID) > 2 && shape(e.ID) == shape(first.ID)
	})
	switch {
	case fits && named || continues:
		found.applyTitles()
		found.doubt(place{t.name, 0}.faultf("the sheet %q has no header, and is read by the columns of %q; hide it if it lists no students", t.name, model.name))
		t.result = found
	case named || len(t.rows) > 1:
		r.doubt(place{t.name, 0}.faultf("the sheet %q is left out, as it has no header; if it lists students, give it the headings of %q", t.name, model.name))
	}
}

// dropCopies leaves out a sheet that only lists earlier students again, as one of marks does.
// One that lists many again and some more could be a newer roster, so that is a fault.
func dropCopies(tabs []*tab) error {
	var first *tab
	listed := map[string]*tab{}
	for _, t := range tabs {
		if t.result == nil || len(t.result.entries) == 0 {
			continue
		}
		entries := t.result.entries
		who := func(e entry) string {
			if e.Name == "" {
				return e.ID
			}
			return headingKey(e.Name)
		}
		if first == nil {
			first = t
		}
		var earlier *tab
		again := count(entries, func(e entry) bool {
			if e.numbered || first.result.entries[0].numbered {
				e.ID = ""
			}
			found := listed[e.ID+"\n"+who(e)]
			if found != nil && e.numbered && isClassSheet(found.name) && isClassSheet(t.name) {
				return false // a namesake
			}
			if found != nil {
				earlier = found
			}
			return found != nil
		})
		a, b := first.result.entries[0], entries[0]
		switch {
		case again == len(entries) && (b.ID == "" || a.ID != "") && (b.numbered || !a.numbered):
			t.result = nil
			continue
		case again > 0 && 2*again >= min(len(entries), len(earlier.result.entries)):
			return bothRosters(earlier, t)
		case (a.ID == "") != (b.ID == "") || a.numbered != b.numbered, shape(a.ID) != shape(b.ID) && !namedAsClasses(first.name, t.name):
			return bothRosters(first, t)
		}
		for _, e := range entries {
			listed["\n"+who(e)], listed[e.ID+"\n"+who(e)] = t, t
		}
	}
	return nil
}

// nameSections puts the students of several sheets in a section for each: the sheet's name or, if it was never
// given one, its title. The titles of a sheet's own blocks stand alone, unless another sheet has the same.
func nameSections(tabs []*tab) {
	if len(tabs) < 2 {
		return
	}
	sheetOf, shared := map[string]string{}, false
	var titles []string
	for _, t := range tabs {
		titles = append(titles, t.result.title.text)
		for _, e := range t.result.entries {
			sheet, seen := sheetOf[e.section]
			sheetOf[e.section], shared = t.name, shared || seen && e.section != "" && sheet != t.name
		}
	}
	for _, t := range tabs {
		r, section, source := t.result, t.name, "the sheets' names"
		if defaultName.MatchString(t.name) && r.title.text != "" && (r.title.sure || distinct(titles)) {
			section, source = r.title.text, "the titles"
			r.omitted = slices.DeleteFunc(r.omitted, func(o omission) bool { return o.line == r.title.line })
		}
		for i, e := range r.entries {
			if e.section == "" || shared {
				r.entries[i].section, r.sections = join("-", section, e.section), appendNew(r.sections, source)
			}
		}
	}
}
