package scan

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// extensions are those of the files that are taken from a folder. The last cannot be read, and get advice.
var extensions = []string{".pdf", ".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".heic", ".heif", ".avif", ".webp", ".bmp"}

// expand returns the files that the names stand for, and refuses the names that stand for none.
func (b *batch) expand(names []string) (paths []string) {
	for _, name := range names {
		matches := []string{name}
		if _, err := os.Stat(name); err != nil && strings.ContainsAny(name, "*?") {
			if matches = glob(name); matches == nil {
				b.refuse(name, "matches no file; check the name")
			}
		}
		for _, match := range matches {
			if info, err := os.Stat(match); err == nil && info.IsDir() {
				paths = append(paths, b.within(match)...)
			} else if !b.stack.Holds(match) {
				paths = append(paths, match)
			}
		}
	}
	return paths
}

// within lists a folder's scans by name, and not those of its own folders.
func (b *batch) within(dir string) []string {
	if _, err := os.Stat(filepath.Join(dir, quiz.RecordName)); err == nil {
		b.refuse(dir, "is a quiz's folder, with its blank papers and keys; name the scans themselves, or keep them in a folder of their own")
		return nil
	}
	paths := filesIn(dir, func(name string) bool { return slices.Contains(extensions, filepath.Ext(name)) })
	if paths = slices.DeleteFunc(paths, b.stack.Holds); len(paths) == 0 {
		b.refuse(dir, "has no PDF, JPEG, PNG or TIFF file in it; name the folder that has the scans")
	}
	return paths
}

// isKeyOrFeedback reports whether a file is one of the quiz's PDFs that have no tags, or a copy of one.
func (b *batch) isKeyOrFeedback(path string) bool {
	return slices.ContainsFunc([]string{"keys.pdf", "key-table.pdf", "feedback.pdf", "report.pdf"}, func(name string) bool {
		return sameBytes(path, filepath.Join(b.dir, name))
	})
}

// isBlankPapers reports whether a file is the very PDF of one of the quiz's printings.
func (b *batch) isBlankPapers(path string) bool {
	return slices.ContainsFunc(b.printings, func(p printed.Printing) bool { return sameBytes(path, printed.PDFPath(b.dir, p.ID)) })
}

func sameBytes(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA != nil || errB != nil || infoA.Size() != infoB.Size() {
		return false
	}
	dataA, errA := os.ReadFile(a)
	dataB, errB := os.ReadFile(b)
	return errA == nil && errB == nil && bytes.Equal(dataA, dataB)
}

// glob expands * and ?, which Windows leaves to each program. As there, a file's case does not matter and a bracket is a bracket.
func glob(name string) (paths []string) {
	literal := strings.NewReplacer("[", "[[]")
	dirs := []string{filepath.Dir(name)}
	if strings.ContainsAny(dirs[0], "*?") {
		dirs, _ = filepath.Glob(literal.Replace(dirs[0])) // a bad pattern matches nothing
	}
	pattern := strings.ToLower(literal.Replace(filepath.Base(name)))
	for _, dir := range dirs {
		paths = append(paths, filesIn(dir, func(name string) bool {
			matched, _ := filepath.Match(pattern, name)
			return matched
		})...)
	}
	return paths
}

// filesIn gives wanted each name in lower case. It passes over hidden files, such as those that macOS leaves on a USB stick.
func filesIn(dir string, wanted func(name string) bool) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") && !e.IsDir() && wanted(strings.ToLower(e.Name())) {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}
