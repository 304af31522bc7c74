// Package quiz holds the record of a quiz: who was set what, and what is right.
// It is plain data, and runs no script.
package quiz

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"example.com/dotcross/mathkit"
)

// Format is the version of the record that this release writes.
const Format = 1

const (
	// MaxPapers is the most papers that a quiz may have.
	MaxPapers = 10_000
	// MaxVersions is the most papers that can be named by a letter.
	MaxVersions = 26
	// MaxProblems is the most problems that a sheet may have.
	MaxProblems = 200
	maxVariant  = 10 * MaxPapers // retakes go on down the deck
)

// RecordName is the name of the record in a quiz's folder.
const RecordName = "quiz.json"

// A Record is all that a reprint or marking needs. It is stored as quiz.json.
type Record struct {
	Format     int                `json:"format"`
	Seed       string             `json:"seed"`
	Language   string             `json:"language"`
	Convention mathkit.Convention `json:"convention"`
	PageSize   string             `json:"pageSize,omitempty"` // one of PageSizes; A4 if empty
	Duplex     bool               `json:"duplex,omitempty"`
	Sheet      Heading            `json:"sheet"`
	Origin     *Origin            `json:"retakeOf,omitempty"` // only in a retake
	Problems   []Source           `json:"problems"`
	Papers     []Paper            `json:"papers"`
	Spares     []Paper            `json:"spares,omitempty"`  // given to no student
	Retakes    []Retake           `json:"retakes,omitempty"` // only in a first quiz
}

// A Source is a problem file's whole text.
type Source struct {
	ID   string `json:"id"`
	Text string `json:"source"`
}

// A Paper is one student's set of variants.
type Paper struct {
	Number   int     `json:"number"` // from 1; a retake keeps the number of the student's first paper
	Code     string  `json:"code"`   // printed on each page, to match a paper with its key
	Version  string  `json:"version,omitempty"`
	Student  Student `json:"student"`
	Problems []Entry `json:"problems"`
}

// Points returns the most that a paper can score.
func (p Paper) Points() (sum int) {
	for _, e := range p.Problems {
		for _, a := range e.Answers {
			sum += a.Points
		}
	}
	return sum
}

// ProblemIDs returns the ids of the paper's problems, in order.
func (p Paper) ProblemIDs() []string {
	ids := make([]string, len(p.Problems))
	for i, e := range p.Problems {
		ids[i] = e.ID
	}
	return ids
}

// A Student is who a paper is for. Any field may be empty.
type Student struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Class string `json:"class,omitempty"`
}

// An Entry is one problem on one paper.
type Entry struct {
	ID      string   `json:"id"`
	Variant int      `json:"variant"` // its place in the problem's deck, from 0
	Choices []int    `json:"choices"` // which replay the script
	Answers []Answer `json:"answers"`
}

// Write writes the record as JSON, with each problem and each paper on a line of its own.
func (r *Record) Write(w io.Writer) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return err
	}
	// A quote within a JSON string is escaped, so these occur only as structure.
	data := bytes.ReplaceAll(out.Bytes(), []byte(`{"number":`), []byte("\n"+`{"number":`))
	data = bytes.ReplaceAll(data, []byte(`,"source":`), []byte(",\n"+`"source":`))
	if !fits(data) {
		return errors.New("the quiz is too large for its record to be opened again; make a quiz for each class, or split the sheet")
	}
	_, err := w.Write(data)
	return err
}

// Bytes returns what Write writes.
func (r *Record) Bytes() ([]byte, error) {
	var out bytes.Buffer
	err := r.Write(&out)
	return out.Bytes(), err
}
