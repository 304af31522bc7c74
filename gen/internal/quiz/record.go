package quiz

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"example.com/dotcross/gen/internal/problem"
	"example.com/dotcross/gen/internal/sheet"
	"example.com/dotcross/gen/internal/source"
	"example.com/dotcross/gen/internal/words"
	"example.com/dotcross/mathkit"
)

// Format is the version of the record that this release writes.
const Format = 1

// RecordName is the name of the record in a quiz's folder.
const RecordName = "quiz.json"

// A Record is all that a reprint or marking needs. It is stored as quiz.json.
type Record struct {
	Format     int                `json:"format"`
	Seed       string             `json:"seed"`
	Language   string             `json:"language"`
	Convention mathkit.Convention `json:"convention"`
	Sheet      sheet.Heading      `json:"sheet"`
	Problems   []Source           `json:"problems"`
	Papers     []Paper            `json:"papers"`
	Spares     []Paper            `json:"spares,omitempty"` // given to no student
}

// A Source is a problem file's whole text.
type Source struct {
	ID   string `json:"id"`
	Text string `json:"source"`
}

// A Paper is one student's set of variants.
type Paper struct {
	Number   int     `json:"number"` // from 1
	Code     string  `json:"code"`   // printed on each page, to match a paper with its key
	Version  string  `json:"version,omitempty"`
	Student  Student `json:"student"`
	Problems []Entry `json:"problems"`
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

// An Answer is the right value for one blank, for people and other programs to read.
type Answer struct {
	Name   string          `json:"name"`
	Kind   string          `json:"kind"`
	Points int             `json:"points"`
	Value  json.RawMessage `json:"value"`
	Option string          `json:"option,omitempty"` // the letter of a choice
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
	_, err := w.Write(bytes.ReplaceAll(data, []byte(`,"source":`), []byte(",\n"+`"source":`)))
	return err
}

const restore = "restore it from a copy, or make the quiz again with the same seed"

// ReadRecord parses a record and checks its shape.
func ReadRecord(file string, data []byte) (*Record, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var version struct {
		Format int `json:"format"`
	}
	var r Record
	err := json.Unmarshal(data, &version)
	if err == nil && version.Format > Format {
		return nil, source.Errorf(file, 0, "this record has format %d, and this dotcross reads up to format %d; install a newer dotcross", version.Format, Format)
	} else if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		line := 0
		if e, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + bytes.Count(data[:e.Offset], []byte("\n"))
		}
		return nil, source.Errorf(file, line, "the record is damaged: %v; %s", err, restore)
	}
	if r.Format < 1 || len(r.Problems) == 0 || len(r.Papers) == 0 || !slices.Contains(words.Languages(), r.Language) {
		return nil, source.Errorf(file, 0, "this is not a whole quiz record: it lacks its format, language, problems or papers; %s", restore)
	}
	if len(r.Papers) > MaxPapers || len(r.Problems) > sheet.MaxProblems {
		return nil, source.Errorf(file, 0, "the record has more than %d papers or %d problems; %s", MaxPapers, sheet.MaxProblems, restore)
	}
	return &r, nil
}

// Open returns the quiz that a record describes.
func Open(file string, r *Record) (*Quiz, error) {
	q := &Quiz{Record: *r, problems: map[string]*problem.Problem{}}
	for _, s := range r.Problems {
		text, err := source.Decode(file, []byte(s.Text))
		if err != nil {
			return nil, err
		}
		p, err := problem.Parse(s.ID+".md (in "+file+")", text)
		if err != nil {
			return nil, err
		}
		p.ID = s.ID
		q.problems[s.ID] = p
	}
	for _, paper := range slices.Concat(r.Papers, r.Spares) {
		for _, e := range paper.Problems {
			if q.problems[e.ID] == nil || e.Variant < 0 || e.Variant > maxVariant {
				return nil, source.Errorf(file, 0, "paper %d has variant %d of %q, which the record cannot give; %s", paper.Number, e.Variant, e.ID, restore)
			}
		}
	}
	return q, nil
}
