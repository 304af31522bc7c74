package handin

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/textfile"
)

// LedgerName is the name of the ledger in a quiz's folder.
const LedgerName = "hand-ins.json"

const ledgerFormat = 1

// A Ledger is every hand-in that has been read for a quiz, so that marking again needs none of the files.
type Ledger struct {
	Format  int      `json:"format"`
	Sheet   string   `json:"sheet,omitempty"` // the teacher's own, if the last marking named one; from the quiz's folder
	Entries []*Entry `json:"handIns"`
}

// An Entry is one hand-in, whole or damaged, that names a page of the quiz.
type Entry struct {
	Page      string `json:"page"`
	Place     string `json:"place"`            // where it was last read
	Source    string `json:"source,omitempty"` // the path that was named then, from the quiz's folder, while it is still there
	Withdrawn bool   `json:"withdrawn,omitempty"`
	Text      string `json:"line"`

	handIn HandIn
	err    error // why it is damaged
	seen   bool  // in this run
	fresh  bool  // and in no earlier one
}

// ID returns what a teacher calls the entry by: the checksum that ends it, or one made for it if it is damaged.
func (e *Entry) ID() string {
	if e.err != nil {
		return checksum(e.Text)
	}
	return e.check()
}

// check returns what follows the line's last dot.
func (e *Entry) check() string { return e.Text[strings.LastIndexByte(e.Text, '.')+1:] }

// ReadLedger reads what Bytes wrote, or starts a ledger if data is nil.
func ReadLedger(file string, data []byte) (*Ledger, error) {
	l := &Ledger{Format: ledgerFormat}
	if data == nil {
		return l, nil
	}
	if err := json.Unmarshal(textfile.Decode(data), l); err != nil || slices.Contains(l.Entries, nil) {
		return nil, fmt.Errorf("%s, which keeps the hand-ins, is damaged; put back a copy of it, or move it away and name all the hand-ins again", file)
	}
	if l.Format > ledgerFormat {
		return nil, fmt.Errorf("%s is from a newer dotcross; install that", file)
	}
	for _, e := range l.Entries {
		if e.handIn, e.err = Parse(e.Text); e.err == nil {
			e.Page = e.handIn.Page
		}
	}
	return l, nil
}

// Bytes returns the ledger as JSON.
func (l *Ledger) Bytes() []byte {
	data, _ := json.MarshalIndent(l, "", " ") // it is all plain data
	return append(data, '\n')
}

// Take enters the finds that name a page of the quiz, and returns the others.
// Source gives the name under which a path is remembered.
func (l *Ledger) Take(c *Collection, source func(path string) string) (others []Find, notices []string) {
	known := map[string]*Entry{}
	for _, e := range l.Entries {
		known[e.Text] = e
	}
	for _, f := range c.Finds {
		if !c.ours(f.Page) {
			others = append(others, f)
			continue
		}
		e := known[f.Text]
		if e == nil {
			e = &Entry{Page: f.Page, Text: f.Text, handIn: f.HandIn, err: f.Err, fresh: true}
			known[f.Text], l.Entries = e, append(l.Entries, e)
		}
		if !e.seen {
			e.seen, e.Place, e.Source = true, f.Place, source(f.Source)
		}
	}
	read := map[string]bool{}
	for _, path := range c.Sources {
		read[source(path)] = true
	}
	pages := l.byPage()
	for _, e := range l.Entries {
		if e.seen || !read[e.Source] || slices.ContainsFunc(c.Faults, e.isIn) {
			continue
		}
		// A file of the same name may hold only the late ones. But where one of two rivals
		// is gone and the other is still there, the teacher has chosen between them.
		if !e.Withdrawn && slices.ContainsFunc(pages[e.Page], func(rival *Entry) bool {
			return rival.seen && rival.err == nil && !rival.Withdrawn && !rival.sameAs(e) && (!rival.fresh || e.err != nil)
		}) {
			e.Withdrawn = true
			notices = append(notices, fmt.Sprintf("%s: the hand-in %s of %s is no longer there, and another of theirs is, so it is withdrawn; undo that with --restore %[2]s", e.Place, e.ID(), who(c.pages[e.Page])))
		}
		e.Source = ""
	}
	return others, notices
}

// isIn reports whether the entry was in the file that a fault is about, which may only have failed to open.
func (e *Entry) isIn(f Fault) bool {
	rest, within := strings.CutPrefix(e.Place, f.Place)
	return within && strings.IndexAny(rest, `:/\`) == 0
}

// byPage returns the entries of each page, in the order in which they came.
func (l *Ledger) byPage() map[string][]*Entry {
	pages := map[string][]*Entry{}
	for _, e := range l.Entries {
		pages[e.Page] = append(pages[e.Page], e)
	}
	return pages
}

// Withdraw stops some hand-ins from counting, or with withdrawn false lets them count again. The name is
// a hand-in's id, which also stands for its repeats, or a paper's code, which stands for all of that paper's.
func (l *Ledger) Withdraw(q *quiz.Record, name string, withdrawn bool) error {
	papers, key, found := Pages(q), fold.Key(name), false
	for page, entries := range l.byPage() {
		i := slices.IndexFunc(entries, func(e *Entry) bool { return e.ID() == key })
		for _, e := range entries {
			if i >= 0 && e.sameAs(entries[i]) || papers[page] != nil && fold.Key(papers[page].Code) == key {
				e.Withdrawn, found = withdrawn, true
			}
		}
	}
	if !found {
		return fmt.Errorf("no hand-in has the id %q, or is for a paper with that code; give an id that grade has listed, or the code from the table of marks", name)
	}
	return nil
}

// Count returns how many hand-ins were read in this run, and how many others are kept from earlier ones.
func (l *Ledger) Count() (read, kept int) {
	for _, e := range l.Entries {
		if e.seen {
			read++
		} else if !e.Withdrawn {
			kept++
		}
	}
	return read, kept
}
