package browser

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf16"
)

// A Joiner writes several PDFs that a browser printed as one, holding only one at a
// time. It leaves out their dates, so the same pages give the same bytes.
type Joiner struct {
	w        io.Writer
	err      error // the first fault in writing
	written  int
	offsets  []int // of each object, by its number less 1
	pages    []int // the number of each page's object
	branches []int // the same of each node that lists pages
	underlay int   // the same of the stream that draws what is under a page, once there is one
}

// The joined file's own objects.
const (
	catalogObject = iota + 1
	pagesObject
	infoObject
)

// branchPages is how many pages one node of the page tree lists.
const branchPages = 128

var (
	parentEntry  = regexp.MustCompile(`/Parent \d+ 0 R`)
	streamLength = regexp.MustCompile(`/Length (\d+)\b`)
	infoEntry    = regexp.MustCompile(`/Info (\d+) 0 R`)
	// A string is matched so that what looks like a reference within it is passed over.
	stringOrReference = regexp.MustCompile(`(?s)\((?:\\.|[^\\)])*\)|\b\d+ 0 R\b`)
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

// reserve returns the number of an object that is yet to be written.
func (j *Joiner) reserve() int {
	j.offsets = append(j.offsets, 0)
	return len(j.offsets)
}

func (j *Joiner) write(number int, text, stream []byte) {
	j.offsets[number-1] = j.written
	j.printf("%d 0 obj\n%s%s\nendobj\n", number, text, stream)
}

// A Page has its contents in a Joiner's file, but as yet no place among the pages.
type Page struct {
	Width, Height float64 // in millimetres
	Areas         []Area  // in the order that they were drawn

	number int
	text   []byte // its dictionary, without a parent
}

// Add appends the pages of a PDF.
func (j *Joiner) Add(pdf []byte) error {
	pages, _, err := j.Hold(pdf)
	for _, page := range pages {
		j.place(page)
	}
	return cmp.Or(err, j.err)
}

// Hold writes the contents of a PDF, and returns its pages for [Joiner.AddOver] to place, and its anchors as [Pages] has them.
func (j *Joiner) Hold(pdf []byte) (pages []Page, anchors map[string]int, err error) {
	d, err := readDocument(pdf)
	if err == nil {
		pages, err = j.copy(d, func(int) bool { return false })
	}
	if err != nil {
		return nil, nil, unreadable(err)
	}
	return pages, d.Anchors, j.err
}

// copy writes all of a document but its pages' dictionaries, which it returns, and what describes it as a whole.
// A page for whose index asForm holds is written too, as a form that another page can draw.
func (j *Joiner) copy(d *document, asForm func(page int) bool) ([]Page, error) {
	catalog := submatch(rootEntry, d.trailer)
	omitted := map[string]bool{submatch(infoEntry, d.trailer): true, submatch(destsEntry, d.objects[catalog]): true, catalog: true}
	forms := map[string][2][]byte{}
	pages := make([]Page, d.Count)
	for name := range d.seen {
		if n := d.numbers[name]; n == 0 {
			omitted[name] = true
		} else if asForm(n - 1) {
			text, stream, from, err := d.asForm(d.objects[name])
			if err != nil {
				return nil, err
			}
			forms[name], omitted[from] = [2][]byte{text, stream}, true
		} else {
			pages[n-1] = d.takeAreas(valueOf(d.objects[name]), omitted)
		}
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(d.objects)), func(name string) bool { return omitted[name] })
	numbers := map[string]int{}
	for _, name := range names {
		numbers[name] = j.reserve()
	}
	for _, name := range names {
		text, n := valueOf(d.objects[name]), d.numbers[name]
		if form, ok := forms[name]; ok {
			pages[n-1].number = numbers[name]
			j.write(numbers[name], renumber(form[0], numbers), form[1])
		} else if n > 0 {
			pages[n-1].number, pages[n-1].text = numbers[name], renumber(parentEntry.ReplaceAll(pages[n-1].text, nil), numbers)
		} else if stream, err := streamOf(d.objects[name]); err == nil {
			j.write(numbers[name], renumber(text, numbers), stream)
		} else {
			return nil, err
		}
	}
	if slices.ContainsFunc(pages, func(p Page) bool { return p.number == 0 }) {
		return nil, errors.New("its list of pages is missing or damaged")
	}
	return pages, nil
}

// place makes a page the next of the file.
func (j *Joiner) place(page Page) {
	if len(j.pages)%branchPages == 0 {
		j.branches = append(j.branches, j.reserve())
	}
	j.pages = append(j.pages, page.number)
	j.write(page.number, withEntries(page.text, "<<", "/Parent %d 0 R", j.branches[len(j.branches)-1]), nil)
}

// withEntries adds entries to the first dictionary in text that begins with opening.
func withEntries(text []byte, opening, format string, args ...any) []byte {
	return bytes.Replace(text, []byte(opening), []byte(opening+fmt.Sprintf(format, args...)+"\n"), 1)
}

func references(numbers []int) (text []byte) {
	for _, number := range numbers {
		text = fmt.Appendf(text, "%d 0 R\n", number)
	}
	return text
}

// valueOf returns an object's text without its number.
func valueOf(object []byte) []byte {
	_, value, _ := bytes.Cut(object, []byte("obj"))
	return bytes.TrimLeft(value, " \r\n")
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
		j.write(number, fmt.Appendf(nil, "<<"+format+">>", args...), nil)
	}
	hex := []byte("FEFF")
	for _, unit := range utf16.Encode([]rune(title)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	object(catalogObject, "/Type /Catalog\n/Pages %d 0 R", pagesObject)
	object(pagesObject, "/Type /Pages\n/Count %d\n/Kids [%s]", len(j.pages), references(j.branches))
	for i, kids := range slices.Collect(slices.Chunk(j.pages, branchPages)) {
		object(j.branches[i], "/Type /Pages\n/Parent %d 0 R\n/Count %d\n/Kids [%s]", pagesObject, len(kids), references(kids))
	}
	if slices.Contains(j.offsets[infoObject:], 0) {
		return errors.New("a page of the PDF was held and never placed")
	}
	object(infoObject, "/Title <%s>\n/Creator (dotcross)", hex)
	table, size := j.written, len(j.offsets)+1
	j.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range j.offsets {
		j.printf("%010d 00000 n \n", offset)
	}
	j.printf("trailer\n<</Size %d\n/Root %d 0 R\n/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", size, catalogObject, infoObject, table)
	return j.err
}
