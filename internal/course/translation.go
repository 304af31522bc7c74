package course

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/notebook"
)

const maxTranslationBytes = 4 << 20

// A passage is the translation of one cell.
type passage struct {
	hash, text string
	line       int // of its marker
}

// hash is short, as it only has to notice an edit.
func hash(english string) string {
	sum := sha256.Sum256([]byte(strings.TrimSpace(strings.ReplaceAll(english, "\r\n", "\n"))))
	return fmt.Sprintf("%x", sum[:3])
}

func marker(c notebook.Cell) string { return fmt.Sprintf("<!-- cell: %s %s -->", c.ID, hash(c.Source)) }

var (
	markerStart   = regexp.MustCompile(`(?i)^\s*<!--\s*cell\b`)
	markerPattern = regexp.MustCompile(`^\s*<!--\s*cell:\s*([\w-]+)(?:\s+(\w+))?\s*-->\s*$`)
)

// parseTranslation returns the passages of a file by cell id.
func parseTranslation(file, src string) (map[string]passage, error) {
	if len(src) > maxTranslationBytes || !utf8.ValidString(src) {
		return nil, fmt.Errorf("%s: a translation must be UTF-8 text of at most %d MB; save it as UTF-8", file, maxTranslationBytes>>20)
	}
	lines := strings.Split(strings.ReplaceAll(src, "\r\n", "\n"), "\n")
	passages := map[string]passage{}
	for i := 0; i < len(lines); {
		m := markerPattern.FindStringSubmatch(lines[i])
		if m == nil && strings.TrimSpace(lines[i]) == "" {
			i++
			continue
		} else if m == nil {
			return nil, fmt.Errorf("%s:%d: expected a marker; write <!-- cell: ID HASH --> on a line of its own", file, i+1)
		}
		if earlier, ok := passages[m[1]]; ok {
			return nil, fmt.Errorf("%s:%d: cell %s was already translated at line %d; remove one of the two", file, i+1, m[1], earlier.line)
		}
		end := i + 1
		for end < len(lines) && !markerStart.MatchString(lines[end]) {
			end++
		}
		passages[m[1]] = passage{m[2], strings.TrimSpace(strings.Join(lines[i+1:end], "\n")), i + 1}
		i = end
	}
	return passages, nil
}

// CheckTranslations returns a fault for each translation that is missing,
// extra or out of date, or whose maths cannot be typeset.
func (c Course) CheckTranslations() []error {
	var faults []error
	expected := map[string]bool{}
	for _, name := range c.Names() {
		nb, err := c.Lesson(name, courselang.English)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		for _, lang := range courselang.All()[1:] {
			file := translationFile(name, lang)
			expected[file] = true
			if passages, err := c.translation(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
				faults = append(faults, err)
			} else {
				faults = append(faults, check(nb, file, passages)...)
			}
		}
	}
	files, _ := fs.Glob(c.Translations, "*/*.md") // the pattern is valid
	for _, file := range files {
		if !expected[file] {
			faults = append(faults, fmt.Errorf("%s: the course has no lesson %s in the language %s; rename or remove the file",
				file, strings.TrimSuffix(path.Base(file), ".md"), path.Dir(file)))
		}
	}
	return faults
}

func check(nb *notebook.Notebook, file string, passages map[string]passage) []error {
	var faults []error
	for _, cell := range nb.Cells {
		if cell.Type != notebook.Markdown {
			continue
		}
		p, ok := passages[cell.ID]
		delete(passages, cell.ID)
		_, err := markdown.HTML(p.text, markdown.Options{RawHTML: true})
		switch {
		case !ok || p.text == "":
			faults = append(faults, fmt.Errorf("%s: cell %s is not translated; add it under %s", file, cell.ID, marker(cell)))
		case p.hash != hash(cell.Source):
			faults = append(faults, fmt.Errorf("%s:%d: the English of cell %s has changed; bring the translation up to date, then make its marker %s", file, p.line, cell.ID, marker(cell)))
		case err != nil:
			faults = append(faults, fmt.Errorf("%s:%d: in cell %s, %w", file, p.line, cell.ID, err))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(passages)) {
		faults = append(faults, fmt.Errorf("%s:%d: the lesson has no prose cell %s; remove the passage, or correct its id", file, passages[id].line, id))
	}
	return faults
}
