package browser

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf16"
)

// A Joiner writes several PDFs from [PrintPDF] as one, holding only one at a
// time. It leaves out their dates, so the same pages give the same bytes.
type Joiner struct {
	w       io.Writer
	err     error // the first fault in writing
	written int
	offsets []int  // of each object, by its number less 1
	trees   []byte // a reference to each part's tree of pages
	pages   int
}

// The joined file's own objects.
const (
	catalogObject = iota + 1
	pagesObject
	infoObject
)

var (
	streamLength = regexp.MustCompile(`/Length (\d+)\b`)
	infoEntry    = regexp.MustCompile(`/Info (\d+) 0 R`)
	// A string is matched so that what looks like a reference within it is passed over.
	stringOrReference = regexp.MustCompile(`(?s)\((?:\\.|[^\\)])*\)|\b\d+ 0 (?:R|obj)\b`)
)

// NewJoiner starts a PDF in w.
func NewJoiner(w io.Writer) *Joiner {
	j := &Joiner{w: w, offsets: make([]int, infoObject)}
	j.printf("%%PDF-1.4\n%%\xd3\xeb\xe9\xe1\n")
	return j
}

func (j *Joiner) printf(format string, args ...any) {
	if j.err == nil {
		var n int
		n, j.err = fmt.Fprintf(j.w, format, args...)
		j.written += n
	}
}

// Add appends the pages of a PDF.
func (j *Joiner) Add(pdf []byte) error {
	pages, err := ReadPDF(pdf)
	if err != nil {
		return err
	}
	objects, trailer, _ := readObjects(pdf)
	catalog := submatch(rootEntry, trailer)
	tree := submatch(pagesEntry, objects[catalog])
	for _, own := range []string{submatch(infoEntry, trailer), submatch(destsEntry, objects[catalog]), catalog} {
		delete(objects, own)
	}
	names := slices.Sorted(maps.Keys(objects))
	numbers := map[string]int{}
	for i, name := range names {
		numbers[name] = len(j.offsets) + 1 + i
	}
	for _, name := range names {
		stream, err := streamOf(objects[name])
		if err != nil {
			return fmt.Errorf("cannot read the PDF that the browser printed: %w; set %s to another Chrome, Edge or Chromium", err, Setting)
		}
		text := renumber(objects[name], numbers)
		if name == tree {
			text = bytes.Replace(text, []byte("<<"), fmt.Appendf(nil, "<</Parent %d 0 R\n", pagesObject), 1)
		}
		j.offsets = append(j.offsets, j.written)
		j.printf("%s%s\nendobj\n", text, stream)
	}
	j.trees, j.pages = fmt.Appendf(j.trees, "%d 0 R\n", numbers[tree]), j.pages+pages.Count
	return j.err
}

// streamOf returns the stream, if any, that follows an object in the file that readObjects cut it from.
func streamOf(object []byte) ([]byte, error) {
	const opening, closing = " stream\n", "\nendstream"
	rest := object[len(object):cap(object)]
	if !bytes.HasPrefix(rest[1:], []byte("stream")) {
		return nil, nil
	}
	length, err := strconv.Atoi(submatch(streamLength, object))
	if err != nil || length > len(rest)-len(opening) || !bytes.HasPrefix(rest[len(opening)+length:], []byte(closing)) {
		return nil, errors.New("a stream is not as long as it says")
	}
	return rest[:len(opening)+length+len(closing)], nil
}

func renumber(object []byte, numbers map[string]int) []byte {
	return stringOrReference.ReplaceAllFunc(object, func(match []byte) []byte {
		if match[0] == '(' {
			return match
		}
		name, rest, _ := bytes.Cut(match, []byte(" "))
		if number, ok := numbers[string(name)]; ok {
			return fmt.Appendf(nil, "%d %s", number, rest)
		}
		return []byte("null")
	})
}

// Close ends the PDF and gives it a title. It does not close the writer.
func (j *Joiner) Close(title string) error {
	object := func(number int, format string, args ...any) {
		j.offsets[number-1] = j.written
		j.printf("%d 0 obj\n<<%s>>\nendobj\n", number, fmt.Sprintf(format, args...))
	}
	hex := []byte("FEFF")
	for _, unit := range utf16.Encode([]rune(title)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	object(catalogObject, "/Type /Catalog\n/Pages %d 0 R", pagesObject)
	object(pagesObject, "/Type /Pages\n/Count %d\n/Kids [%s]", j.pages, j.trees)
	object(infoObject, "/Title <%s>\n/Creator (dotcross)", hex)
	table, size := j.written, len(j.offsets)+1
	j.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range j.offsets {
		j.printf("%010d 00000 n \n", offset)
	}
	j.printf("trailer\n<</Size %d\n/Root %d 0 R\n/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", size, catalogObject, infoObject, table)
	return j.err
}
