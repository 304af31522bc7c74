package desk

import (
	"errors"
	"html"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/marking/typed"
)

// MaxReading is the most characters that a reading may have.
const MaxReading = 2000

func (d *Desk) box(id string) (*box, error) {
	if b := d.boxes.byID[id]; b != nil {
		return b, nil
	}
	return nil, refuse(Stale, "the box %.40q is not on any page that is marked now; load the desk again", id)
}

// read returns the value of a reading, which is nil if the box, or some of it, is empty.
func (b *box) read(text string) (answer.Value, error) {
	if utf8.RuneCountInString(text) > MaxReading {
		return nil, refuse(TooLong, "a reading may have at most %d characters", MaxReading)
	}
	_, value, err := b.area.Read(text)
	if _, isDate := errors.AsType[*typed.DateError](err); isDate { // no spreadsheet has touched it
		return nil, refuse(BadReading, "cannot read %q", text)
	} else if err != nil {
		return nil, refuse(BadReading, "%v", err)
	}
	return value, nil
}

// Check says what marking would make of a text as the reading of a box.
func (d *Desk) Check(boxID, text string) (Check, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	b, err := d.box(boxID)
	if err != nil {
		return Check{}, err
	}
	value, fault := b.read(text)
	switch {
	case fault != nil:
		return Check{}, nil
	case value == nil:
		return Check{OK: true, HTML: html.EscapeString(strings.TrimSpace(text))}, nil
	}
	return Check{OK: true, HTML: typeset(d.answers.Texts, d.answers.Quiz.Language, b, value)}, nil
}

// Read keeps what a teacher has seen in some boxes, as one action. Boxes that are not named stay as they were.
func (d *Desk) Read(readings []Reading) error {
	if len(readings) == 0 {
		return nil
	}
	return d.decide(func() (a journal.Action, _ error) {
		for _, r := range readings {
			b, err := d.box(r.Box)
			if err != nil {
				return a, err
			}
			reading := journal.Reading{Box: b.at, Text: strings.TrimSpace(r.Text), Unreadable: r.Unreadable}
			if _, err := b.read(reading.Text); err != nil {
				refusal, _ := errors.AsType[*Refusal](err)
				if reading.Unreadable = r.Unreadable || reading.Text == scanned.Unreadable; !reading.Unreadable || refusal.Reason == TooLong {
					return a, refuse(refusal.Reason, "%s: %v", b.where(), err)
				}
			}
			a.Readings = append(a.Readings, reading)
		}
		return a, nil
	})
}
