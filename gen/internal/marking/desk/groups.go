package desk

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/fold"
)

// shownBoxes yields the boxes of the pages that count, or will once they have an owner, each with whose it is.
func (d *Desk) shownBoxes() iter.Seq2[*box, string] {
	whose := map[string]string{}
	for _, own := range d.copies().Copies {
		for _, side := range own.Sides {
			whose[side.ID] = d.who(own.Paper, own.Student)
		}
	}
	for _, side := range d.copies().Unowned {
		whose[side.ID] = fmt.Sprintf("%s (%d)", side.File, side.InFile)
	}
	return func(yield func(*box, string) bool) {
		for _, b := range d.boxes.all {
			if who, shown := whose[b.at.Page]; shown && !yield(b, who) {
				return
			}
		}
	}
}

// Groups returns the boxes by the value that they should hold, the biggest group first, and then those that seem empty.
func (d *Desk) Groups() []Group {
	d.mu.Lock()
	defer d.mu.Unlock()
	readings := d.journal.Readings
	d.boxes.rank(readings)
	type member struct {
		Box
		doubt float64
	}
	empty, members, s := &Group{ID: "empty", Empty: true}, map[*Group][]member{}, newSuggester(readings)
	for b, who := range d.shownBoxes() {
		m := member{Box{ID: boxID(b.at), Place: b.place, Who: who, Where: b.where(), Expected: b.expected, Suggest: s.suggest(b), Options: b.options()}, b.opinion.Doubt}
		if r, ok := readings[b.at]; ok {
			m.Reading, m.Unreadable = &r.Text, r.Unreadable
		}
		heading := b.heading
		if b.empty {
			heading = empty
		}
		members[heading] = append(members[heading], m)
	}
	var groups []Group
	for heading, boxes := range members {
		slices.SortStableFunc(boxes, func(a, b member) int {
			return cmp.Or(falseFirst(a.Reading != nil, b.Reading != nil), cmp.Compare(b.doubt, a.doubt))
		})
		g := *heading
		for _, m := range boxes {
			g.Boxes = append(g.Boxes, m.Box)
		}
		groups = append(groups, g)
	}
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(falseFirst(a.Empty, b.Empty), len(b.Boxes)-len(a.Boxes), strings.Compare(a.ID, b.ID))
	})
	return groups
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// rank forms an opinion of each box. What a box is known to hold teaches more than what it should.
func (c *catalogue) rank(readings map[journal.Box]journal.Reading) {
	labels := make([]string, len(c.all))
	for i, b := range c.all {
		switch r, ok := readings[b.at]; {
		case !ok:
			labels[i] = b.expected
		case r.Unreadable, r.Text == "":
			labels[i] = scanned.Unreadable
		default:
			labels[i] = b.labelOf(r.Text)
		}
	}
	if slices.Equal(labels, c.labels) {
		return
	}
	c.labels = labels
	for i, opinion := range c.index.Rank(labels) {
		c.all[i].opinion = opinion
	}
}

// labelOf spells a reading as an expected value is spelt, if that has the same digits: √3/2 is sqrt(3)/2, but 0.5 does not look like 1/2.
func (b *box) labelOf(reading string) string {
	digits := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.Map(fold.Narrow, text), func(r rune) bool { return r < '0' || r > '9' }), " ")
	}
	if reading == b.expected {
		return reading
	}
	if reading != b.reading {
		b.reading, b.label = reading, reading
		if _, value, _ := b.area.Read(reading); value != nil {
			if model := mark.Model(b.blank.key.Answer, value); digits(model) == digits(reading) || b.options() != nil {
				b.label = model
			}
		}
	}
	return b.label
}

// where names a box by its answer, and its row and column in that.
func (b *box) where() string {
	if mark.Boxes(&b.blank.key) == 1 {
		return b.blank.name
	}
	path := b.blank.key.Fields[b.area.First].Path
	if len(path) == 1 {
		return fmt.Sprintf("%s [%d]", b.blank.name, path[0]+1)
	}
	return fmt.Sprintf("%s [%d, %d]", b.blank.name, path[0]+1, path[1]+1)
}

// options returns all that a box may hold, if that is a choice or a word.
func (b *box) options() (options []string) {
	key := &b.blank.key
	if len(key.Options) > 0 && (key.Input() == question.Choice || b.area.Key().Kind() == answer.KindWord) {
		for _, option := range key.Options {
			options = append(options, mark.Model(key.Answer, option))
		}
	}
	return options
}
