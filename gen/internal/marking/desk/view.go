// Package desk lays a class's scanned answers before a teacher, and keeps what the teacher decides.
package desk

import "example.com/dotcross/gen/internal/marking/scanned"

// A Place is an area of a scanned page.
type Place = scanned.Place

// A Box is one handwritten box, waiting to be read or already read.
type Box struct {
	ID       string   `json:"id"`
	Place    Place    `json:"place"`
	Who      string   `json:"who"`
	Where    string   `json:"where"`             // the problem, answer and field, for people
	Expected string   `json:"expected"`          // as it would be typed
	Suggest  []string `json:"suggest,omitempty"` // other readings, likeliest first
	Options  []string `json:"options,omitempty"` // of a choice or of a table's word, as they would be typed

	Reading    *string `json:"reading,omitempty"`    // nil until the teacher has decided; "" is an empty box
	Unreadable bool    `json:"unreadable,omitempty"` // the teacher could not read it, and Reading is only a note
}

// A Group is boxes that should all hold one value, or that all seem empty.
// Those that are still to be read are first, and of them the likeliest to differ.
type Group struct {
	ID       string `json:"id"`
	Empty    bool   `json:"empty,omitempty"`
	Choice   bool   `json:"choice,omitempty"` // Expected is an option's letter
	Expected string `json:"expected"`         // as it would be typed
	HTML     string `json:"html"`             // the same, typeset
	Boxes    []Box  `json:"boxes"`
}

// A Reading is what a teacher says is in a box.
type Reading struct {
	Box  string `json:"box"`
	Text string `json:"text"` // "" is an empty box
	// Unreadable says that the box holds no value that can be typed. Its answer is then marked by eye.
	Unreadable bool `json:"unreadable,omitempty"`
}

// A Check is what marking makes of a typed reading.
type Check struct {
	OK   bool   `json:"ok"`
	HTML string `json:"html,omitempty"` // what it was read as, typeset
}

// A Question is one question whose answers a teacher marks by eye: written answers, drawings,
// and readings that marking could not settle.
type Question struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Answers  []Answer  `json:"answers"`
	Comments []Comment `json:"comments"` // used so far, the commonest first
}

// An Answer is one student's answer to a Question.
type Answer struct {
	ID       string   `json:"id"` // changes with what there is to mark, so a page that is out of date cannot mark it
	Who      string   `json:"who"`
	Places   []Place  `json:"places,omitempty"` // on paper
	Text     string   `json:"text,omitempty"`   // handed in, or read from its boxes
	Why      string   `json:"why,omitempty"`    // it could not be settled, in the desk's language
	Points   int      `json:"points"`
	Mark     *float64 `json:"mark,omitempty"`    // nil while it is pending
	TypedIn  string   `json:"typedIn,omitempty"` // the spreadsheet that Mark is from, which the desk cannot overrule
	Comments []string `json:"comments,omitempty"`
}

// A Comment is a remark that can be given again.
type Comment struct {
	Text string `json:"text"`
	Uses int    `json:"uses"`
}

// A Model is what an Answer is marked against, in that student's numbers. Its texts are HTML.
type Model struct {
	Question string `json:"question"` // the problem as it was asked
	Answer   string `json:"answer"`   // the model answer; for a drawing, the key's figures
	Solution string `json:"solution,omitempty"`
}

// A Scan is one scanned page.
type Scan struct {
	ID     string `json:"id"`
	File   string `json:"file"`
	InFile int    `json:"inFile"`           // from 1
	Number int    `json:"number,omitempty"` // on its paper, if it was identified
	Name   *Place `json:"name,omitempty"`   // the handwritten name
	Why    string `json:"why,omitempty"`    // it counts for nobody: unreadable, foreign or outdated
	Begun  bool   `json:"begun,omitempty"`  // of a Repeat: some of its boxes have been read
}

// An Owner is pages that are taken for one student's: those of an unnamed paper, those that a teacher
// has given to a student, or a run of a shared paper's pages in one file, which is only an offer.
type Owner struct {
	Paper  string `json:"paper"` // its version or number; empty for the copier's master
	Shared bool   `json:"shared,omitempty"`
	Pages  []Scan `json:"pages"`
	Who    string `json:"who,omitempty"` // empty until a teacher has said
}

// A Repeat is several scans of one student's page. None counts until the others are set aside.
type Repeat struct {
	Who   string `json:"who"`
	Pages []Scan `json:"pages"`
}

// A Gap is the pages with answers on them that a student's scanned paper lacks, unless those answers are typed or handed in.
type Gap struct {
	Who   string `json:"who"`
	Pages []int  `json:"pages"`
}

// An Unused is a named paper on which nothing seems to be written. It scores 0 unless it is set aside, as an absent student's should be.
type Unused struct {
	Who   string `json:"who"`
	Pages []Scan `json:"pages"`
}

// A Paper is one that a page which was not identified can be assigned to.
type Paper struct {
	Number int    `json:"number"` // as in its tags
	Code   string `json:"code"`
	Who    string `json:"who"`
	Pages  int    `json:"pages"`
}

// Pages says what has to be settled about the stack before its answers count.
type Pages struct {
	Unknown []Scan   `json:"unknown"`
	Repeats []Repeat `json:"repeats"`
	Owners  []Owner  `json:"owners"` // settled ones too, in the order of the stack
	Missing []Gap    `json:"missing"`
	Unused  []Unused `json:"unused"`
	Absent  []string `json:"absent"` // students with no page, and nothing typed or handed in
	Aside   []Scan   `json:"aside"`

	Students []string `json:"students"` // those known so far, as Own takes them
	Papers   []Paper  `json:"papers"`
}

// A Count is how much of some work is done.
type Count struct {
	Done int `json:"done"`
	Of   int `json:"of"`
}

// Progress says how far the marking has come.
type Progress struct {
	Boxes   Count `json:"boxes"`
	Answers Count `json:"answers"`
	Owners  Count `json:"owners"`
	Pages   int   `json:"pages"`   // unknown pages and repeats that are still to be settled
	Missing int   `json:"missing"` // pages
	Unused  int   `json:"unused"`  // papers
	CanUndo bool  `json:"canUndo"`
}

// Undone says what an Undo took back, so that it can be shown again.
type Undone struct {
	Boxes   []string `json:"boxes,omitempty"`
	Answers []string `json:"answers,omitempty"`
	Pages   []string `json:"pages,omitempty"`
}
