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
)

const (
	maxRecordBytes = 256 << 20
	// MaxRecordValues is the most values that a record may have.
	MaxRecordValues = 5_000_000
	restore         = "restore it from a copy, or make the quiz again with the same seed and --force"
)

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
	return len(data) <= maxRecordBytes && bounded.JSON(data, MaxRecordValues)
}

func decode(file string, data []byte) (*Record, error) {
	if !fits(data) {
		return nil, diagnostic.Errorf(file, 0, "the file is larger than the %d MB and %d values that a record can be; check that it is the right file", maxRecordBytes>>20, MaxRecordValues)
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

// ShapeFault says what is missing or out of range, or is empty if nothing is.
func (r *Record) ShapeFault() string {
	switch {
	case r.Format < 1 || len(r.Problems) == 0 || len(r.Papers) == 0 || !slices.Contains(courselang.All(), r.Language):
		return "it lacks its format, language, problems or papers"
	case len(r.Problems) > MaxProblems:
		return fmt.Sprintf("it has more than %d problems", MaxProblems)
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
