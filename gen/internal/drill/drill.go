// Package drill deals and renders variants beforehand, for the site's practice page.
//
// The page's scripts, in templates/practice, have the types of what is written here.
package drill

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/mathkit"
)

const (
	// Seed deals the variants. It is fixed so that a site can be written again, and is one that no teacher would give a quiz.
	Seed = "dotcross: the practice site"
	// MaxVariants bounds the file that a student fetches for one problem.
	MaxVariants = 200

	folder = "practice/"
)

// A Job says what is to be practised.
type Job struct {
	Sheets     []*sheet.Sheet
	Bank       bool
	Languages  []string
	Convention mathkit.Convention
	Variants   int
	Progress   func(done, total int) // of problems; may be nil
	Warn       func(message string)  // may be nil
}

// An addFunc writes a file, at a slash path from the site's root.
type addFunc = func(name string, data []byte) error

// dealt is one problem, ready to be written.
type dealt struct {
	files    map[string][]byte
	pictures picture.Set
	variants int
	all      bool // the problem has no others
}

// Write writes each problem's variants, a catalogue for each language, and the form's style and scripts.
func (j Job) Write(ctx context.Context, add func(name string, data []byte) error) error {
	j.Sheets = j.practicable()
	if err := j.check(); err != nil {
		return err
	}
	c, err := newCatalogue(j.Sheets, j.Bank, j.Convention)
	if err != nil {
		return err
	}
	pictures, variants := picture.Set{}, map[*entry]int{}
	err = parallel.InOrder(ctx, len(c.entries), func(i int) (dealt, error) { return j.deal(ctx, c.entries[i]) }, func(i int, d dealt) error {
		pictures, variants[c.entries[i]] = pictures.With(d.pictures), d.variants
		j.warn(c.entries[i], d)
		if j.Progress != nil {
			j.Progress(i+1, len(c.entries))
		}
		return addAll(add, d.files)
	})
	if err != nil {
		return err
	}
	files := formFiles()
	for _, language := range j.Languages {
		listed, shown, err := j.list(c, variants, language)
		if err != nil {
			return err
		}
		pictures, files[folder+"catalogue/"+language+".bin"] = pictures.With(shown), pack(listed)
	}
	for _, p := range pictures {
		files[picturePath(p)] = p.Data
	}
	return addAll(add, files)
}

// practicable returns the sheets that have problems, and warns of the others and of what any has passed over.
func (j Job) practicable() (sheets []*sheet.Sheet) {
	var warnings []string
	for _, s := range j.Sheets {
		if warnings = append(warnings, s.Notices()...); s.Len() > 0 {
			sheets = append(sheets, s)
		} else {
			warnings = append(warnings, fmt.Sprintf(`the sheet %q is text alone, so it has nothing to practise and is left out; publish the papers.html that "dotcross quiz" makes of it`, s.Name))
		}
	}
	for i := 0; i < len(warnings) && j.Warn != nil; i++ {
		j.Warn(warnings[i])
	}
	return sheets
}

func (j Job) check() error {
	for _, language := range j.Languages {
		if !slices.Contains(courselang.All(), language) {
			return fmt.Errorf("unknown language %q; use %s", language, courselang.Choices())
		}
	}
	if j.Variants < 1 || j.Variants > MaxVariants {
		return fmt.Errorf("practice cannot have %d variants of a problem; ask for 1 to %d", j.Variants, MaxVariants)
	}
	if len(j.Sheets) == 0 && !j.Bank {
		return errors.New("there is nothing to practise; give a sheet, or ask for the bank")
	}
	_, err := j.Convention.MarshalText()
	return err
}

func (j Job) deal(ctx context.Context, e *entry) (dealt, error) {
	q, err := deal.New(sheet.Of(e.Problem), Seed, courselang.English, e.convention)
	if err != nil {
		return dealt{}, err
	}
	entries, _, err := q.Deal(ctx, e.ID, j.Variants+1) // one more shows whether these are all
	if err != nil {
		return dealt{}, err
	}
	seen := map[string]bool{}
	entries = slices.DeleteFunc(entries, func(drawn quiz.Entry) bool {
		choices := fmt.Sprint(drawn.Choices)
		repeated := seen[choices]
		seen[choices] = true
		return repeated
	})
	d := dealt{files: map[string][]byte{}, variants: min(len(entries), j.Variants), all: len(entries) <= j.Variants}
	for _, language := range j.Languages {
		if d.files[e.file(language)] != nil { // another language stands in for this one
			continue
		}
		variants := make([]variant, d.variants)
		for i := range variants {
			asked, err := q.Question(entries[i], language)
			if err == nil && e.ask > 0 {
				asked.Title.Markdown = e.title(language)
			}
			if err == nil {
				variants[i], err = render(asked, entries[i])
			}
			if err != nil {
				return dealt{}, err
			}
			d.pictures = d.pictures.With(asked.Pictures)
		}
		d.files[e.file(language)] = pack(variants)
	}
	return d, nil
}

// warn tells a teacher what to know about a problem of their sheets.
func (j Job) warn(e *entry, d dealt) {
	if !e.onSheet || j.Warn == nil {
		return
	}
	switch {
	case e.ask > 0 || d.all && len(e.Pins()) > 0:
		j.Warn(fmt.Sprintf("practice shows %q just as the sheet sets it, with its answers; keep the sheet off the site until its papers are handed in", e.key))
	case d.all:
		j.Warn(fmt.Sprintf("%s: practice shows every variant of %q with its answers (it has %d), so it gives away any paper that sets it; widen its ranges, or keep it off papers that count", e.File, e.ID, d.variants))
	}
	for _, language := range j.Languages {
		if shown := e.LanguageFor(language); shown != language {
			j.Warn(fmt.Sprintf(`%s: %q has no text in %s, so it appears in %s; add a "# %s: …" section to translate it`, e.File, e.ID, language, shown, language))
		}
	}
	for _, warning := range e.Album().Warnings(e.File) {
		j.Warn(warning)
	}
}

func addAll(add addFunc, files map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := add(name, files[name]); err != nil {
			return err
		}
	}
	return nil
}

// pack returns data as gzipped JSON.
func pack[Data listing | []variant](data Data) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data) // it holds only text and numbers
	return gzipped(text.Bytes())
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // to memory
	_ = w.Close()
	return out.Bytes()
}
