package quiz

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/parallel"
)

const (
	maxRecordBytes  = 256 << 20
	maxRecordValues = 5_000_000
	restore         = "restore it from a copy, or make the quiz again with the same seed and --force"
)

// Load returns the quiz whose record is in dir, once it has checked every
// stored answer. If there is no record, the error wraps fs.ErrNotExist.
func Load(ctx context.Context, dir string) (*Quiz, error) {
	file := filepath.Join(dir, RecordName)
	data, err := bounded.ReadFile(file, maxRecordBytes)
	if err != nil {
		return nil, fmt.Errorf(`%w; name the folder that "dotcross quiz" wrote`, err)
	}
	return Parse(ctx, file, data)
}

// Parse returns the quiz that a record describes, once it has checked every stored answer.
func Parse(ctx context.Context, file string, data []byte) (*Quiz, error) {
	r, err := decode(file, data)
	if err != nil {
		return nil, err
	}
	if fault := r.shapeFault(); fault != "" {
		return nil, diagnostic.Errorf(file, 0, "the record is damaged: %s; %s", fault, restore)
	}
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
	papers := slices.Concat(q.Papers, q.Spares)
	err = parallel.InOrder(ctx, len(papers), q.verifier(papers), func(i int, fault string) error {
		if fault == "" {
			return nil
		}
		return diagnostic.Errorf(file, 0, "paper %d (%s), %s. The record was edited, or written by a dotcross that worked it out differently, so the printed keys may not match; "+
			"restore it from a copy, or use the dotcross that wrote it", papers[i].Number, papers[i].Code, fault)
	})
	if err != nil {
		return nil, err
	}
	return q, nil
}

// fits reports whether a record's JSON is within the limits.
func fits(data []byte) bool {
	return len(data) <= maxRecordBytes && bounded.JSON(data, maxRecordValues)
}

func decode(file string, data []byte) (*Record, error) {
	if !fits(data) {
		return nil, diagnostic.Errorf(file, 0, "the file is larger than the %d MB and %d values that a record can be; check that it is the right file", maxRecordBytes>>20, maxRecordValues)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// The outline takes no memory for the items that it counts. The second reading reports any fault.
	var outline struct {
		Format                  int
		Papers, Spares, Retakes []struct{}
	}
	_ = json.Unmarshal(data, &outline)
	if outline.Format > Format {
		return nil, diagnostic.Errorf(file, 0, "this record has format %d, and this dotcross reads up to format %d; install a newer dotcross", outline.Format, Format)
	}
	if max(len(outline.Papers), len(outline.Spares), len(outline.Retakes)) > MaxPapers {
		return nil, diagnostic.Errorf(file, 0, "the record is damaged: it has more than %d papers; %s", MaxPapers, restore)
	}
	var r Record
	err := json.Unmarshal(data, &r)
	if err == nil {
		return &r, nil
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")) }
	line, cause := 0, err.Error()
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		line = lineAt(e.Offset)
	} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		line, cause = lineAt(e.Offset), fmt.Sprintf("%q cannot be this %s", e.Field, e.Value)
	}
	return nil, diagnostic.Errorf(file, line, "the record is damaged: %s; %s", cause, restore)
}

// shapeFault says what is missing or out of range, or is empty if nothing is.
func (r *Record) shapeFault() string {
	switch {
	case r.Format < 1 || len(r.Problems) == 0 || len(r.Papers) == 0 || !slices.Contains(courselang.All(), r.Language):
		return "it lacks its format, language, problems or papers"
	case len(r.Problems) > sheet.MaxProblems:
		return fmt.Sprintf("it has more than %d problems", sheet.MaxProblems)
	case r.PageSize != "" && !slices.Contains(PageSizes(), r.PageSize):
		return fmt.Sprintf("%q is not a page size", r.PageSize)
	case r.Origin != nil && r.Origin.Number < 1:
		return "it does not say which retake it is"
	}
	known := map[string]bool{}
	for _, s := range r.Problems {
		if known[s.ID] {
			return fmt.Sprintf("it has two problems with the id %q", s.ID)
		}
		known[s.ID] = true
	}
	for i, p := range r.Papers {
		if r.Origin == nil && p.Number != i+1 || p.Number < 1 || i > 0 && p.Number <= r.Papers[i-1].Number {
			return fmt.Sprintf("paper %d is out of order", p.Number)
		}
	}
	for _, p := range slices.Concat(r.Papers, r.Spares) {
		if !codeForm.MatchString(p.Code) || len(p.Problems) == 0 || len(p.Problems) > len(r.Problems) {
			return fmt.Sprintf("paper %d lacks its code or its problems", p.Number)
		}
		for _, e := range p.Problems {
			if !known[e.ID] || e.Variant < 0 || e.Variant > maxVariant {
				return fmt.Sprintf("paper %d has variant %d of %q, which it cannot give", p.Number, e.Variant, e.ID)
			}
		}
	}
	for _, retake := range r.Retakes {
		for _, span := range retake.Variants {
			if span.First < 0 || span.Last < span.First || span.Last > maxVariant {
				return fmt.Sprintf("the retake in %q has variants that it cannot give", retake.Folder)
			}
		}
	}
	return ""
}

// verifier returns a function that replays paper i, and says where its stored answers differ.
func (q *Quiz) verifier(papers []Paper) func(i int) (string, error) {
	return func(i int) (string, error) {
		for n, e := range papers[i].Problems {
			v, err := q.problems[e.ID].Replay(e.Choices)
			if err != nil {
				return "", fmt.Errorf("paper %d: %w", papers[i].Number, err)
			}
			if fault := difference(e.Answers, Answers(v.Answers(q.Convention))); fault != "" {
				return fmt.Sprintf("problem %d (%s): %s", n+1, e.ID, fault), nil
			}
		}
		return "", nil
	}
}

// difference describes the first stored answer that is not the worked one, or is empty.
func difference(stored, worked []Answer) string {
	if len(stored) != len(worked) {
		return fmt.Sprintf("the record has %d answers, but the problem's script gives %d", len(stored), len(worked))
	}
	for i := range stored {
		if was, is := stored[i].String(), worked[i].String(); was != is {
			return fmt.Sprintf("the record has %s, but the problem's script gives %s", was, is)
		}
	}
	return ""
}

// String describes all of the answer, whatever the layout of its JSON.
func (a Answer) String() string {
	var value bytes.Buffer
	if json.Compact(&value, a.Value) != nil {
		value.WriteString("nothing")
	}
	if a.Option != "" {
		value.WriteString(", option " + a.Option)
	}
	return fmt.Sprintf("%s = %s (%s, points: %d)", a.Name, &value, a.Kind, a.Points)
}
