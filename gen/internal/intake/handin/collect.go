package handin

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/textfile"
)

// Limits on what one run reads. Past the first two a file is listed, and past the others the run stops.
const (
	maxFileBytes  = 10 << 20
	maxZipDepth   = 2 // a student's zip in the school's
	maxFiles      = 20_000
	maxHandIns    = 50_000
	maxTotalBytes = 200 << 20
)

var errTooMuch = fmt.Errorf("there are over %d files, %d hand-ins or %d MB unpacked to read; name only the hand-ins, or a part of them at a time", maxFiles, maxHandIns, maxTotalBytes>>20)

// A Kind says what is wrong with something that was given as a hand-in. Each is also a key of the words for marking.
type Kind string

// The kinds of fault.
const (
	Damaged   Kind = "damaged"
	OtherQuiz Kind = "other-quiz"
	Misfit    Kind = "misfit"     // its blanks are not the paper's
	NoHandIn  Kind = "no-hand-in" // a file or a form's row holds none, or cannot be read
	Differing Kind = "differing"  // another for the same paper has other answers
)

// A Fault is something that is not marked.
type Fault struct {
	Kind  Kind
	Place string // the file, with the line or the cell
	Text  string // the cause and the remedy

	Who, ID string // the student and the hand-in, if it is for a paper of the quiz
}

func (f Fault) String() string { return OneLine(f.Place + ": " + f.Text) }

// A Find is a hand-in, whole or damaged, and where it was.
type Find struct {
	HandIn        // only its Page if it is damaged, and not even that if it is spoilt
	Text   string // the line, or what is left of it
	Err    error  // why it is damaged
	Place  string // the file, with the line or the cell
	Source string // the path that was named, in or under which it is
}

// A Collection is all that some files hold.
type Collection struct {
	Finds   []Find
	Faults  []Fault
	Sources []string // the paths that were read

	pages        map[string]*quiz.Paper
	files, bytes int
}

// NewCollection returns an empty collection of hand-ins for a quiz.
func NewCollection(q *quiz.Record) *Collection { return &Collection{pages: Pages(q)} }

// Pages returns a quiz's papers by the names of their pages. It has none unless it was set as homework.
func Pages(q *quiz.Record) map[string]*quiz.Paper {
	pages := map[string]*quiz.Paper{}
	for i := range q.Papers {
		if q.Web != nil {
			pages[q.Web.PageName(q.Papers[i])] = &q.Papers[i]
		}
	}
	return pages
}

// Add reads a file, a zip, or a folder with all that is under it. Data is what spreadsheet.Load gave for the
// path, or nil, so that a pipe is not read twice. It fails only if the path itself cannot be read, or there is too much.
func (c *Collection) Add(ctx context.Context, path string, data []byte) error {
	info, err := os.Stat(path)
	if err != nil {
		return cannotRead(path, err)
	}
	c.Sources = append(c.Sources, path)
	switch {
	case info.IsDir() && holdsQuiz(path):
		return fmt.Errorf("%s is a quiz's folder; put the hand-ins in a folder of their own, and name that", path)
	case info.IsDir():
		err = c.folder(ctx, path)
	case len(data) > 0 && len(data) <= maxFileBytes:
		err = c.file(ctx, path, bytes.NewReader(data), int64(len(data)), 0)
	default:
		err = c.diskFile(ctx, path)
	}
	if errors.Is(err, errTooMuch) {
		return fmt.Errorf("%s: %w", path, err)
	} else if _, ok := errors.AsType[*fs.PathError](err); ok {
		return cannotRead(path, err)
	}
	return err
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("%s: cannot be read: %w; check the name and the folder", path, cause(err))
}

// cause drops the name of the file from an error.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

func holdsQuiz(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, quiz.RecordName))
	return err == nil
}

// IsLitter reports whether a file or folder is one that an operating system or an editor leaves behind.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (c *Collection) folder(ctx context.Context, root string) error {
	var paths []string // all are counted before any is read
	declared := c.bytes
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil && name == ".":
			return err
		case err != nil:
			c.unreadable(path, err)
		case entry.IsDir() && (IsLitter(entry.Name()) && name != "." || holdsQuiz(path)):
			return fs.SkipDir
		case !entry.IsDir() && !IsLitter(entry.Name()):
			if info, err := entry.Info(); err == nil && info.Size() <= maxFileBytes && !isPicture(name) {
				declared += int(info.Size())
			}
			if paths = append(paths, path); c.files+len(paths) > maxFiles || declared > maxTotalBytes {
				return errTooMuch
			}
		}
		return ctx.Err()
	})
	if err == nil && len(paths) == 0 {
		c.fault(NoHandIn, root, "the folder has no files; check its name")
	}
	for i := 0; i < len(paths) && err == nil; i++ {
		if info, statErr := os.Stat(paths[i]); statErr == nil && !info.Mode().IsRegular() {
			c.fault(NoHandIn, paths[i], "it is not an ordinary file, and is not read; if it is a link to a folder, name that too")
		} else if err = c.diskFile(ctx, paths[i]); errors.As(err, new(*fs.PathError)) {
			c.unreadable(paths[i], err)
			err = nil
		}
	}
	return err
}

func (c *Collection) diskFile(ctx context.Context, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	// A school's zip is large with photographs that are never unpacked.
	if info.Size() > maxFileBytes && extension(path) == ".zip" {
		return c.archive(ctx, path, f, info.Size(), 0)
	}
	return c.file(ctx, path, f, info.Size(), 0)
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isPicture(name string) bool {
	return slices.Contains([]string{".jpg", ".jpeg", ".png", ".heic", ".gif", ".webp", ".mp4", ".mov", ".pdf"}, extension(name))
}

const askForLine = "ask the student for the file or the line that their page hands in"

// file reads one file, which is within depth zips.
func (c *Collection) file(ctx context.Context, name string, r io.Reader, size int64, depth int) error {
	if c.files++; c.files > maxFiles {
		return errTooMuch
	}
	if isPicture(name) {
		c.fault(NoHandIn, name, "a picture, a film or a PDF is not searched for a hand-in; if it is a drawing, give the mark, or else "+askForLine)
		return ctx.Err()
	}
	var data []byte
	if size <= maxFileBytes {
		var err error
		if data, err = io.ReadAll(io.LimitReader(r, maxFileBytes+1)); err != nil {
			return &fs.PathError{Op: "read", Path: name, Err: cause(err)}
		}
	}
	if err := c.spend(len(data)); err != nil {
		return err
	}
	if size > maxFileBytes || len(data) > maxFileBytes {
		c.fault(NoHandIn, name, fmt.Sprintf("the file is over %d MB, and is not read; if it has hand-ins, save just those", maxFileBytes>>20))
		return ctx.Err()
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || extension(name) == ".zip" {
		return c.archive(ctx, name, bytes.NewReader(data), int64(len(data)), depth)
	}
	text, err := spreadsheet.Text(data)
	if err != nil { // a hand-in is ASCII, whatever the greeting is in
		text = string(textfile.Decode(data))
	}
	heading, _, _ := strings.Cut(text, "\n")
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls"}, extension(name)) || extension(name) == ".txt" && strings.Contains(strings.TrimSpace(heading), "\t") {
		return c.form(name, data, text)
	}
	return errors.Join(c.text(name, text), ctx.Err())
}

// archive reads a zip, or a workbook or a document, which are zips too.
func (c *Collection) archive(ctx context.Context, name string, r io.ReaderAt, size int64, depth int) error {
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to disk
		c.fault(NoHandIn, name, "the file is damaged or not all there; download it again")
		return nil
	}
	if c.files+len(archive.File) > maxFiles {
		return errTooMuch
	}
	entries := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || slices.ContainsFunc(strings.FieldsFunc(f.Name, func(r rune) bool { return r == '/' || r == '\\' }), IsLitter)
	})
	has := func(part string) int {
		return slices.IndexFunc(entries, func(f *zip.File) bool { return f.Name == part })
	}
	switch document := max(has("word/document.xml"), has("content.xml")); {
	case has("xl/workbook.xml") >= 0 && size <= maxFileBytes:
		for _, f := range entries {
			if err := c.spend(int(min(f.UncompressedSize64, maxTotalBytes/4))); err != nil {
				return err
			}
		}
		data := make([]byte, size)
		_, _ = r.ReadAt(data, 0) // it is in memory
		return c.form(name, data, "")
	case depth > maxZipDepth, depth == maxZipDepth && document < 0:
		c.fault(NoHandIn, name, "a zip within two others is not read; unpack it")
	case document >= 0 && extension(name) != ".zip":
		return c.entry(ctx, name, entries[document], depth)
	case len(entries) == 0:
		c.fault(NoHandIn, name, "the zip has no files; download it again")
	default:
		declared := c.bytes // so that a zip bomb is refused unopened
		for _, f := range entries {
			if f.UncompressedSize64 <= maxFileBytes && !isPicture(f.Name) {
				declared += int(f.UncompressedSize64)
			}
		}
		if declared > maxTotalBytes {
			return errTooMuch
		}
		for _, f := range entries {
			if err := c.entry(ctx, name+"/"+f.Name, f, depth); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Collection) entry(ctx context.Context, name string, f *zip.File, depth int) error {
	const encrypted = 1 // of the flags
	if f.Flags&encrypted != 0 {
		c.fault(NoHandIn, name, "it is in a zip with a password; unpack that, and name the folder")
		return nil
	}
	r, err := f.Open()
	if err != nil {
		c.unreadable(name, err)
		return nil
	}
	defer func() { _ = r.Close() }()
	size := int64(min(f.UncompressedSize64, maxFileBytes+1))
	if err = c.file(ctx, name, r, size, depth+1); errors.As(err, new(*fs.PathError)) {
		c.unreadable(name, err)
		return c.spend(int(size))
	}
	return err
}

func (c *Collection) text(name, text string) error {
	sightings := scan(text, c.ours)
	if len(sightings) == 0 {
		c.fault(NoHandIn, name, "the file holds no hand-in; "+askForLine)
	}
	return c.findOnLines(name, sightings)
}

func (c *Collection) findOnLines(name string, sightings []sighting) error {
	for _, s := range sightings {
		if err := c.find(fmt.Sprintf("%s:%d", name, s.line), s); err != nil {
			return err
		}
	}
	return nil
}

func (c *Collection) ours(page string) bool { return c.pages[page] != nil }

func (c *Collection) find(place string, s sighting) error {
	h, unpacked, err := parse(s.text)
	h.Page = s.page
	if c.Finds = append(c.Finds, Find{h, s.text, err, OneLine(place), c.Sources[len(c.Sources)-1]}); len(c.Finds) > maxHandIns {
		return errTooMuch
	}
	return c.spend(unpacked)
}

func (c *Collection) spend(bytes int) error {
	if c.bytes += bytes; c.bytes > maxTotalBytes {
		return errTooMuch
	}
	return nil
}

func (c *Collection) fault(kind Kind, place, text string) {
	c.Faults = append(c.Faults, Fault{Kind: kind, Place: OneLine(place), Text: text})
}

func (c *Collection) unreadable(name string, err error) {
	c.fault(NoHandIn, name, fmt.Sprintf("cannot be read: %v; close any program that has it open, or download it again", cause(err)))
}
