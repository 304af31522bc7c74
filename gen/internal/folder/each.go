package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/parallel"
)

// eachFolder holds a file of feedback for each student.
const eachFolder = "student-feedback"

// eachFile matches the names that are given there, and not a copy that a teacher has renamed.
var eachFile = regexp.MustCompile(`_[0-9A-Z]{3}-[0-9A-Z]{2}\.(?:html|pdf)$`)

// eachFiles returns the names of the students' files that the folder has.
func (w *writer) eachFiles() (names []string) {
	entries, _ := os.ReadDir(w.path(eachFolder))
	for _, entry := range entries {
		if eachFile.MatchString(entry.Name()) {
			names = append(names, eachFolder+"/"+entry.Name())
		}
	}
	return names
}

func isPDF(name string) bool { return strings.HasSuffix(name, ".pdf") }

// eachStems names each student's file by their class, id, name and code, such as 007_Student-One_Q6Z-5M.
// The names suit any file system, and differ even where case does not count.
func eachStems(results []grade.Result) []string {
	const longest = 150 // bytes, of the 255 that a name may have
	stems, taken := make([]string, len(results)), map[string]bool{}
	for i, r := range results {
		var labels []string
		for _, label := range []string{r.Student.Class, r.Student.ID, r.Student.Name} {
			if label = safeName(label); label != "" {
				labels = append(labels, label)
			}
		}
		owner := strings.Join(labels, "_")
		if owner = strings.ToValidUTF8(owner[:min(len(owner), longest)], ""); owner == "" {
			owner = fmt.Sprint("paper-", r.Paper.Number)
		}
		stems[i] = owner + "_" + safeName(r.Paper.Code)
		for n := 2; taken[strings.ToLower(stems[i])]; n++ { // students may share a version
			stems[i] = fmt.Sprintf("%s-%d_%s", owner, n, safeName(r.Paper.Code))
		}
		taken[strings.ToLower(stems[i])] = true
	}
	return stems
}

// safeName keeps a text's letters and digits, with a hyphen for each run of anything else.
func safeName(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), "-")
}

// stageEach stages a page for each student who sat the quiz in dir, and with a printer a print of it.
// Only a few students' scans are in memory at a time.
func (w *writer) stageEach(ctx context.Context, job feedback.Job, dir string, printer *browser.Printer) error {
	scans, err := stack.Open(dir)
	if err != nil {
		return err
	}
	var unreadable sync.Once
	var fault error
	job.Picture = func(page string) (file []byte, picture image.Image) {
		file, err := os.ReadFile(scans.PicturePath(page))
		if err == nil {
			picture, err = jpeg.Decode(bytes.NewReader(file))
		}
		if err != nil {
			unreadable.Do(func() { fault = fmt.Errorf("%s: %w", scans.PicturePath(page), err) })
			return nil, nil
		}
		return file, picture
	}
	defer func() {
		if fault != nil {
			w.warn("the picture of some scanned page cannot be read, so its student's file lacks it; the marks are not affected: %v", fault)
		}
	}()
	pdf := printer != nil
	present := job.Class.Present()
	stems := eachStems(present)
	type files struct{ html, pdf []byte }
	return parallel.InOrder(ctx, len(present), func(i int) (f files, err error) {
		if f.html, err = job.Slip(present[i]); err == nil && pdf {
			f.pdf, err = printer.Print(ctx, f.html)
		}
		return f, err
	}, func(i int, f files) error {
		if pdf {
			if err := w.addBytes(eachFolder+"/"+stems[i]+".pdf", f.pdf); err != nil {
				return err
			}
			if w.options.Progress != nil {
				w.options.Progress("PDF", i+1, len(present))
			}
		}
		return w.addBytes(eachFolder+"/"+stems[i]+".html", f.html)
	})
}

// removeStaleEach removes the students' files that have not just been written.
func (w *writer) removeStaleEach() error {
	// A file system may keep a name in another case or form than it was given.
	key := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	fresh := map[string]string{}
	for _, name := range w.names {
		fresh[key(name)] = name
	}
	var faults []error
	for _, name := range w.eachFiles() {
		if written, ok := fresh[key(name)]; ok && sameFile(w.path(written), w.path(name)) {
			continue
		}
		if err := os.Remove(w.path(name)); err != nil {
			faults = append(faults, fmt.Errorf("%w; it is out of date, so delete it yourself", err))
		}
	}
	return errors.Join(faults...)
}

// withEachFolder returns paths with the students' folder in place of its files.
func (w *writer) withEachFolder(paths []string) []string {
	for i, path := range paths {
		if filepath.Dir(path) == w.path(eachFolder) {
			paths[i] = w.path(eachFolder)
		}
	}
	return slices.Compact(paths)
}
