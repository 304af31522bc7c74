package quiz

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/textfile"
	"example.com/dotcross/mathkit"
)

const (
	maxRecordBytes = 256 << 20
	// MaxRecordValues is the most values that a record may have, not counting those within an answer's value or marking.
	MaxRecordValues = 5_000_000
	answerDepth     = 7 // how many objects and lists an answer's fields are within
	restore         = "restore it from a copy, or make the quiz again with the same seed and --force"
)

// ErrNewer is wrapped by the error for a record that is sound, but has something that this release does not know.
var ErrNewer = errors.New("install a newer dotcross")

// Read returns the bytes of the record in dir. If there is none, the error wraps fs.ErrNotExist.
func Read(dir string) ([]byte, error) {
	data, err := bounded.ReadFile(filepath.Join(dir, RecordName), maxRecordBytes)
	if err != nil {
		return nil, fmt.Errorf(`%w; name the folder that "dotcross quiz" wrote`, err)
	}
	return data, nil
}

// Parse returns the record that data holds. Messages name it as file.
func Parse(file string, data []byte) (*Record, error) {
	r, err := decode(file, data)
	if err != nil {
		return nil, err
	}
	if fault := r.ShapeFault(); fault != "" {
		return nil, diagnostic.Errorf(file, 0, "the record is damaged: %s; %s", fault, restore)
	}
	return r, nil
}

// codeForm keeps a code that was read fit for the name of a file.
var codeForm = regexp.MustCompile(`^[A-Z0-9-]{1,16}$`)

// fits reports whether a record's JSON is within the limits.
func fits(data []byte) bool {
	return len(data) <= maxRecordBytes && bounded.ShallowJSON(data, MaxRecordValues, answerDepth)
}

func decode(file string, data []byte) (*Record, error) {
	if len(data) <= maxRecordBytes {
		data = textfile.Decode(data)
	}
	if !fits(data) {
		return nil, diagnostic.Errorf(file, 0, "the file is larger than the %d MB and %d values that a record can be; check that it is the right file", maxRecordBytes>>20, MaxRecordValues)
	}
	// The outline takes no memory for the items that it counts. The second reading reports any fault.
	var outline struct {
		Format                                 int
		Language, Convention, PageSize, Layout string
		Papers, Spares, Retakes, Amendments    []struct{}
	}
	_ = json.Unmarshal(data, &outline)
	if outline.Format > Format {
		return nil, fmt.Errorf("%s: this record has format %d, and this dotcross reads up to format %d; %w", file, outline.Format, Format, ErrNewer)
	}
	for _, setting := range []struct {
		name, value string
		known       bool
	}{
		{"language", outline.Language, slices.Contains(courselang.All(), outline.Language)},
		{"convention", outline.Convention, new(mathkit.Convention).UnmarshalText([]byte(outline.Convention)) == nil},
		{"page size", outline.PageSize, slices.Contains(PageSizes(), outline.PageSize)},
		{"layout", outline.Layout, slices.Contains(Arrangements(), Arrangement(outline.Layout))},
	} {
		if setting.value != "" && !setting.known {
			return nil, fmt.Errorf("%s: this record has the %s %.40q, which this dotcross does not know; %w", file, setting.name, setting.value, ErrNewer)
		}
	}
	if max(len(outline.Papers), len(outline.Spares), len(outline.Retakes), len(outline.Amendments)) > MaxPapers {
		return nil, diagnostic.Errorf(file, 0, "the record is damaged: it has more than %d papers; %s", MaxPapers, restore)
	}
	var r Record
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(&r) == nil && len(bytes.TrimSpace(data[strict.InputOffset():])) == 0 {
		return &r, nil
	}
	r = Record{original: data}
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

// ShapeFault says what is missing or out of range, or is empty if nothing is.
func (r *Record) ShapeFault() string {
	switch {
	case r.Format < 1 || len(r.Problems)+len(r.Sheet.Inserts) == 0 || len(r.Papers) == 0 || r.Language == "":
		return "it lacks its format, language, problems or papers"
	case len(r.Problems) > MaxProblems:
		return fmt.Sprintf("it has more than %d problems", MaxProblems)
	case !r.soundInserts():
		return "its texts and page breaks are out of order"
	case r.Origin != nil && r.Origin.Number < 1:
		return "it does not say which retake it is"
	case !r.Web.sound():
		return `its "web" lacks its secret, or has an address that cannot be used`
	}
	known := map[string]bool{}
	for _, s := range r.Problems {
		if known[s.ID] {
			return fmt.Sprintf("it has two problems with the id %q", s.ID)
		}
		if !s.sound() {
			return fmt.Sprintf("the points or the room of %q are out of range", s.ID)
		}
		known[s.ID] = true
	}
	for i, p := range r.Papers {
		if r.Origin == nil && p.Number != i+1 || p.Number < 1 || i > 0 && p.Number <= r.Papers[i-1].Number {
			return fmt.Sprintf("paper %d is out of order", p.Number)
		}
	}
	for _, p := range slices.Concat(r.Papers, r.Spares) {
		if !codeForm.MatchString(p.Code) || len(p.Problems) < min(1, len(r.Problems)) || len(p.Problems) > len(r.Problems) {
			return fmt.Sprintf("paper %d lacks its code or its problems", p.Number)
		}
		for _, e := range p.Problems {
			if !known[e.ID] || e.Variant < 0 || e.Variant > MaxVariant {
				return fmt.Sprintf("paper %d has variant %d of %q, which it cannot give", p.Number, e.Variant, e.ID)
			}
			if !e.soundAnswers() {
				return fmt.Sprintf("an answer to %q on paper %d lacks a name of its own or its points", e.ID, p.Number)
			}
		}
	}
	for _, a := range r.Amendments {
		if !known[a.Problem] || a.Dealt < 0 || a.Dealt > MaxVariant+1 {
			return fmt.Sprintf("the amendment of %q fits none of its problems", a.Problem)
		}
	}
	for _, retake := range r.Retakes {
		for _, span := range retake.Variants {
			if span.First < 0 || span.Last < span.First || span.Last > MaxVariant {
				return fmt.Sprintf("the retake in %q has variants that it cannot give", retake.Folder)
			}
		}
	}
	return ""
}

func (e Entry) soundAnswers() bool {
	if len(e.Answers) > maxAnswers {
		return false
	}
	for i, a := range e.Answers {
		if a.Name == "" || e.Answer(a.Name) != &e.Answers[i] || a.Points < 0 || a.Points > MaxPoints {
			return false
		}
	}
	return true
}
