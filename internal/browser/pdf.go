package browser

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// Pages describes a printed PDF.
type Pages struct {
	// Count is the number of pages.
	Count int
	// Anchors gives the page, counted from 1, on which the element with each id starts.
	// The browser records an id only if the page links to it, as <a href="#id"></a> does.
	Anchors map[string]int
}

// maxTreeDepth bounds the nesting of the page tree; a browser needs 6 for 250,000 pages.
const maxTreeDepth = 32

var (
	xrefSection = regexp.MustCompile(`^xref\s+0 (\d+)\s+`)
	rootEntry   = regexp.MustCompile(`/Root (\d+) 0 R`)
	pagesEntry  = regexp.MustCompile(`/Pages (\d+) 0 R`)
	destsEntry  = regexp.MustCompile(`/Dests (\d+) 0 R`)
	kidsEntry   = regexp.MustCompile(`/Kids\s*\[([^\]]*)\]`)
	pageType    = regexp.MustCompile(`/Type\s*/Page\b`)
	reference   = regexp.MustCompile(`(\d+) 0 R`)
	destination = regexp.MustCompile(`/([^\s/\[]+)\s*\[(\d+) 0 R`)
	objectEnd   = regexp.MustCompile(`\s(?:endobj|stream)\s`)
)

// ReadPDF counts the pages of what [PrintPDF] made, and finds its anchors.
// It reads only the plain layout that Chromium writes, not PDF in general.
func ReadPDF(pdf []byte) (Pages, error) {
	d, err := readDocument(pdf)
	if err != nil {
		return Pages{}, unreadable(err)
	}
	return d.Pages, nil
}

func unreadable(cause error) error {
	return fmt.Errorf("cannot read the PDF that the browser printed: %w; set %s to another Chrome, Edge or Chromium", cause, Setting)
}

// A document is a PDF taken apart.
type document struct {
	Pages
	pageTree
	trailer []byte
}

func readDocument(pdf []byte) (*document, error) {
	objects, trailer, err := readObjects(pdf)
	if err != nil {
		return nil, err
	}
	catalog := objects[submatch(rootEntry, trailer)]
	tree := pageTree{objects: objects, numbers: map[string]int{}, seen: map[string]bool{}}
	if err := tree.walk(submatch(pagesEntry, catalog), 0); err != nil {
		return nil, err
	}
	pages := Pages{Count: len(tree.numbers), Anchors: map[string]int{}}
	for _, match := range destination.FindAllSubmatch(objects[submatch(destsEntry, catalog)], -1) {
		number, ok := tree.numbers[string(match[2])]
		if !ok {
			return nil, errors.New("an anchor is on no page")
		}
		// The id is escaped twice: with % for the link, then with # for PDF.
		pages.Anchors[unescape(unescape(strings.ReplaceAll(string(match[1]), "#", "%")))] = number
	}
	return &document{pages, tree, trailer}, nil
}

// readObjects returns the text of each object by its number, less any stream.
// Going through the cross-reference table keeps titles and images from being taken for objects.
func readObjects(pdf []byte) (objects map[string][]byte, trailer []byte, err error) {
	const entrySize = 20 // "0000000015 00000 n \n"
	damaged := errors.New("its table of objects is missing or damaged")
	var start int
	end := pdf[max(0, bytes.LastIndex(pdf, []byte("startxref"))):]
	if _, err := fmt.Sscan(strings.TrimPrefix(string(end), "startxref"), &start); err != nil || start < 0 || start > len(pdf) {
		return nil, nil, damaged
	}
	header := xrefSection.FindSubmatch(pdf[start:])
	if header == nil {
		return nil, nil, damaged
	}
	table := pdf[start+len(header[0]):]
	count, err := strconv.Atoi(string(header[1]))
	if err != nil || count > len(table)/entrySize {
		return nil, nil, damaged
	}
	objects = map[string][]byte{}
	unread := len(pdf) // objects do not overlap, so this bounds the work
	for number := range count {
		entry := table[number*entrySize:][:entrySize]
		if entry[17] != 'n' {
			continue
		}
		offset, err := strconv.Atoi(string(entry[:10]))
		if err != nil || offset < 0 || offset > len(pdf) {
			return nil, nil, damaged
		}
		at := objectEnd.FindIndex(pdf[offset:])
		if at == nil || at[0] > unread {
			return nil, nil, damaged
		}
		unread -= at[0]
		objects[strconv.Itoa(number)] = pdf[offset:][:at[0]]
	}
	return objects, table[count*entrySize:], nil
}

// A pageTree numbers the page objects in reading order.
type pageTree struct {
	objects map[string][]byte
	numbers map[string]int
	seen    map[string]bool
}

func (t pageTree) walk(node string, depth int) error {
	if t.seen[node] || depth > maxTreeDepth {
		return errors.New("its list of pages goes round in a circle")
	}
	t.seen[node] = true
	if pageType.Match(t.objects[node]) {
		t.numbers[node] = len(t.numbers) + 1
		return nil
	}
	kids := reference.FindAllStringSubmatch(submatch(kidsEntry, t.objects[node]), -1)
	if len(kids) == 0 {
		return errors.New("its list of pages is missing or damaged")
	}
	for _, kid := range kids {
		if err := t.walk(kid[1], depth+1); err != nil {
			return err
		}
	}
	return nil
}

func submatch(pattern *regexp.Regexp, text []byte) string {
	if match := pattern.FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return ""
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
