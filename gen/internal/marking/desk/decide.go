package desk

import (
	"fmt"

	"example.com/dotcross/gen/internal/marking/journal"
)

// A Reason is why a decision is refused, in a word that a page can look up in its own language.
type Reason string

// The reasons.
const (
	Stale           Reason = "stale" // what it names is unknown, or has changed
	BadReading      Reason = "bad-reading"
	BadMark         Reason = "bad-mark"
	TypedMark       Reason = "typed-mark" // a spreadsheet has a mark for the answer
	TooLong         Reason = "too-long"
	NoSuchStudent   Reason = "no-such-student"
	SeveralStudents Reason = "several-students"
	OtherPaper      Reason = "other-paper" // the student has another paper
	NothingToUndo   Reason = "nothing-to-undo"
)

// A Refusal is the error for a decision that is at fault itself. Nothing of it has been kept.
type Refusal struct {
	Reason Reason
	Text   string // in English
}

// Error returns the Text.
func (r *Refusal) Error() string { return r.Text }

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

// decide keeps the action that check returns. Check sees all that other desks have decided.
func (d *Desk) decide(check func() (journal.Action, error)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	var changing journal.Action // the one that is made, or undone
	err := d.journal.Add(func(changed bool) (a journal.Action, err error) {
		if changed {
			d.forget()
		}
		a, err = check()
		if changing = a; a.Undo != "" {
			changing, _ = d.journal.Last()
		}
		return a, err
	})
	switch {
	case err != nil:
	case len(changing.Pages()) > 0:
		d.forget()
	case d.marked != nil:
		d.marked.Follow(changing, d.journal.Decisions)
	}
	return err
}

// Undo takes back the latest action that stands, also from before the desk was opened.
// It passes over what another desk has done meanwhile.
func (d *Desk) Undo() (u Undone, err error) {
	err = d.decide(func() (journal.Action, error) {
		last, ok := d.journal.Last()
		if !ok {
			return last, refuse(NothingToUndo, "there is nothing to undo")
		}
		u.Pages = last.Pages()
		for _, r := range last.Readings {
			u.Boxes = append(u.Boxes, boxID(r.Box))
		}
		for s := range d.subjects() {
			if last.IsAbout(s.Subject.Answer) {
				u.Answers = append(u.Answers, s.id())
			}
		}
		return journal.Action{Undo: last.ID}, nil
	})
	if err != nil {
		return Undone{}, err
	}
	return u, nil
}
