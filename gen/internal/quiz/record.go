// Package quiz holds the record of a quiz: who was set what, and what is right.
// It is plain data, and runs no script.
package quiz

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"example.com/dotcross/gen/internal/picture"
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
	// MaxInserts is the most texts and page breaks that a sheet may have.
	MaxInserts = 200
	// MaxVariant is the last place in a deck that can be dealt. Repeats and retakes go on down the deck.
	MaxVariant = 10 * MaxPapers
	maxAnswers = 100 // of one problem, which is more than a script can declare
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
	Layout     Arrangement        `json:"layout,omitempty"`
	Copier     bool               `json:"copier,omitempty"` // every paper is the same
	Web        *Web               `json:"web,omitempty"`    // only if it has been set as homework
	Sheet      Heading            `json:"sheet"`
	Origin     *Origin            `json:"retakeOf,omitempty"` // only in a retake
	Review     *Review            `json:"review,omitempty"`   // only in review papers
	Problems   []Source           `json:"problems"`
	Papers     []Paper            `json:"papers"`
	Spares     []Paper            `json:"spares,omitempty"`  // given to no student
	Retakes    []Retake           `json:"retakes,omitempty"` // only in a first quiz
	Amendments []Amendment        `json:"amendments,omitempty"`
	Pictures   picture.Set        `json:"pictures,omitempty"` // never changed in place, so copies of a record share it

	original []byte // what it was read from, if that has fields that this release does not know
}

// A Source is a problem file's whole text.
type Source struct {
	ID   string `json:"id"`
	Text string `json:"source"`
	Void bool   `json:"void,omitempty"` // it counts for nobody
	// Pictures has the id of each picture that some variant shows, by the name that the text gives it.
	Pictures map[string]string `json:"pictures,omitempty"`
	Setting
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

// SameProblems reports whether two papers have the same problems, with the same numbers and answers.
func (p Paper) SameProblems(other Paper) bool {
	return slices.EqualFunc(p.Problems, other.Problems, func(a, b Entry) bool {
		return a.ID == b.ID && a.Variant == b.Variant && slices.Equal(a.Choices, b.Choices) && slices.EqualFunc(a.Answers, b.Answers, Answer.SameValue)
	})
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

// Bytes returns the record as JSON, with each problem, paper and picture on a line of its own.
func (r *Record) Bytes() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	stored := *r
	stored.Pictures = r.namedPictures()
	if err := encoder.Encode(&stored); err != nil {
		return nil, err
	}
	data := out.Bytes()
	if r.original != nil {
		data = append(withUnknown(reflect.TypeFor[Record](), data, r.original), '\n')
	}
	// A quote within a JSON string is escaped, so these occur only as structure.
	data = bytes.ReplaceAll(data, []byte(`{"number":`), []byte("\n"+`{"number":`))
	data = bytes.ReplaceAll(data, []byte(`,"source":`), []byte(",\n"+`"source":`))
	data = bytes.ReplaceAll(data, []byte(`,"data":`), []byte(",\n"+`"data":`))
	if !fits(data) {
		return nil, errors.New("the quiz is too large for its record to be opened again; make a quiz for each class, or split the sheet")
	}
	return data, nil
}

// Clone returns a copy in which problems, papers and answers can be changed or added.
func (r *Record) Clone() Record {
	c := *r
	c.Problems, c.Retakes, c.Amendments = slices.Clone(r.Problems), slices.Clone(r.Retakes), slices.Clone(r.Amendments)
	c.Papers, c.Spares = slices.Clone(r.Papers), slices.Clone(r.Spares)
	for _, papers := range [][]Paper{c.Papers, c.Spares} {
		for i := range papers {
			papers[i].Problems = slices.Clone(papers[i].Problems)
			for j := range papers[i].Problems {
				papers[i].Problems[j].Answers = slices.Clone(papers[i].Problems[j].Answers)
			}
		}
	}
	return c
}
