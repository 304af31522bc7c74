package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// An entry is a student and where they came from.
type entry struct {
	Student
	place
	numbered bool // the id is a number within the class
	// account is a user name or e-mail address, which can tell namesakes apart.
	account, accountHeading string

	opensBlock bool
	titles     []spreadsheet.Row // the rows between this student and the one before
	section    string            // the title or sheet that the student is under, if there are several
}

var (
	roundedID = regexp.MustCompile(`^\d(?:[.,]\d+)?E\+\d+$`)
	wholeID   = regexp.MustCompile(`^(\d+)\.0+$`) // as programs that keep ids as floats write them
	noValue   = regexp.MustCompile(`^(?:#[A-Z/0]+[!?]|#?N/A|n/a|NaN|NULL)$`)
	lostText  = regexp.MustCompile(`\?\?|^[? ]+$|\x{FFFD}`)
)

var errTooMany = fmt.Errorf("there are over %d students in it; split it into smaller files", maxStudents)

// identify checks that the students can be told apart.
// Where numbers start again in each class, the class becomes part of every id.
func (r *result) identify() ([]Student, error) {
	switch {
	case len(r.entries) == 0 && len(r.omitted) > 0:
		return nil, fmt.Errorf("there are no students in it, only %s; put one on each row, under the header", r.omittedRows())
	case len(r.entries) == 0:
		return nil, errors.New("there are no students in it; put one on each row, under the header")
	case len(r.entries) > maxStudents:
		return nil, errTooMany
	}
	r.applySections()
	r.dropSecondGroups()
	r.tellNamesakesApart()
	classOf, restarts := map[string]string{}, false
	for i, e := range r.entries {
		e.ID = wholeID.ReplaceAllString(strings.Map(fold.ASCII, e.ID), "$1")
		if err := e.check(); err != nil {
			return nil, err
		}
		if first := r.entries[0]; (e.ID == "") != (first.ID == "") || (e.Name == "") != (first.Name == "") {
			return nil, e.faultf("this line and %v are not alike, as only one has an id or a name; give every list the same columns", first.place)
		}
		if class, seen := classOf[e.ID]; seen && e.numbered && class != e.Class {
			restarts = true
		}
		r.entries[i], classOf[e.ID] = e, e.Class
	}
	students, places := make([]Student, len(r.entries)), map[string]place{}
	for i, e := range r.entries {
		if restarts && e.ID != "" {
			if e.Class == "" {
				return nil, e.faultf("number %s has no class, and the numbers repeat from class to class; fill in the class on every row", e.ID)
			}
			e.ID = strings.Map(fold.ASCII, e.Class) + "-" + e.ID
		}
		what, remedy := fmt.Sprintf("the id %q", e.ID), "give each student their own, or remove the repeated row"
		switch {
		case e.ID == "":
			what, remedy = fmt.Sprintf("the name %q", e.Name), `remove the repeated row, or add an "id" column to tell the two apart`
		case e.numbered && e.Class == "":
			remedy += `; if the numbers start again in each class, add a "class" column, or a title such as "Class B" over each list`
		}
		if first, seen := places[what]; seen {
			return nil, e.faultf("%s is also on %v; %s", what, first, remedy)
		}
		students[i], places[what] = e.Student, e.place
	}
	return students, nil
}

// dropSecondGroups keeps the first row of a student whom an export lists once for each of their groups.
func (r *result) dropSecondGroups() {
	classOf := map[[3]string]string{}
	r.entries = slices.DeleteFunc(r.entries, func(e entry) bool {
		who := [3]string{e.ID, e.Name, e.account}
		class, seen := classOf[who]
		if !seen {
			classOf[who] = e.Class
		}
		again := seen && class != e.Class && e.Name != "" && (!e.numbered || e.account != "")
		if again {
			r.leaveOut(e.place, []string{e.Name, "again"})
			r.doubt(e.faultf("%.40q is in both %.40q and %.40q, and gets one paper, in the first; remove the row that is not wanted", e.Name, class, e.Class))
		}
		return again
	})
}

// tellNamesakesApart makes ids of the students' accounts, if they have no ids and two share a name.
func (r *result) tellNamesakesApart() {
	var names, accounts []string
	for _, e := range r.entries {
		if e.ID != "" || e.account == "" {
			return
		}
		names, accounts = append(names, e.Name), append(accounts, e.account)
	}
	if distinct(names) || !distinct(accounts) {
		return
	}
	for i, e := range r.entries {
		r.entries[i].ID, r.entries[i].numbered = e.account, false
	}
	heading := r.entries[0].accountHeading
	r.ids = []string{heading + " (as two students share a name)"}
	r.unused = slices.DeleteFunc(r.unused, func(c unusedColumn) bool { return c.heading == heading })
}

func (e entry) check() error {
	for _, text := range []string{e.ID, e.Name, e.Class} {
		if noValue.MatchString(text) {
			return e.faultf("%q stands where an id, name or class should be; enter the real one", text)
		}
		if len([]rune(text)) > maxRunes {
			return e.faultf("%.30q… is over %d characters long; shorten it", text, maxRunes)
		}
	}
	switch {
	case roundedID.MatchString(e.ID):
		return e.faultf("a spreadsheet has rounded the id to %s; format the column as text and enter the ids again", e.ID)
	case lostText.MatchString(e.Name):
		return e.faultf(`the name %q lost its letters when the file was saved; save the original as "CSV UTF-8" or .xlsx`, e.Name)
	}
	return nil
}
