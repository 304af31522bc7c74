package browser

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

var (
	contentsEntry = regexp.MustCompile(`/Contents (\d+) 0 R`)
	mediaBoxEntry = regexp.MustCompile(`/MediaBox (\[[^\]]*\])`)
)

const (
	resourcesOpening = "/Resources <<"
	xObjectsOpening  = "/XObject <<"
)

var errPageLayout = errors.New("a page is not described in the usual way")

// AddOver appends the pages of a PDF, each with the held page of the same index drawn over it.
// Where that is nil, the PDF's page stands alone. A held page keeps its links.
// If there are stamps, each page gets that of its index too.
func (j *Joiner) AddOver(pdf []byte, held []*Page, stamps ...Stamp) error {
	d, err := readDocument(pdf)
	if err == nil && d.Count != len(held) {
		err = fmt.Errorf("it has %d pages rather than %d", d.Count, len(held))
	}
	if err != nil {
		return unreadable(err)
	}
	pages, err := j.copy(d, func(page int) bool { return held[page] != nil })
	if err != nil {
		return unreadable(err)
	}
	for i, page := range pages {
		if held[i] != nil {
			if page, err = j.over(*held[i], page); err != nil {
				return unreadable(err)
			}
		}
		if i < len(stamps) {
			if page, err = j.stamp(page, stamps[i]); err != nil {
				return unreadable(err)
			}
		}
		j.place(page)
	}
	return j.err
}

// over returns a page that first draws a form.
func (j *Joiner) over(page, form Page) (Page, error) {
	if !contentsEntry.Match(page.text) || !bytes.Contains(page.text, []byte(resourcesOpening)) {
		return Page{}, errPageLayout
	}
	if j.underlay == 0 {
		const draw = "/Under Do"
		j.underlay = j.reserve()
		j.write(j.underlay, fmt.Appendf(nil, "<</Length %d>>", len(draw)+1), []byte(" stream\n"+draw+"\n\nendstream"))
	}
	text := contentsEntry.ReplaceAll(page.text, fmt.Appendf(nil, "/Contents [%d 0 R $1 0 R]", j.underlay))
	if !bytes.Contains(text, []byte(xObjectsOpening)) {
		text = withEntries(text, resourcesOpening, xObjectsOpening+">>")
	}
	page.text = withEntries(text, xObjectsOpening, "/Under %d 0 R", form.number)
	return page, nil
}

// asForm returns the dictionary and stream of a form XObject that draws what a page does,
// and the name of the object that the stream is taken from.
func (d *document) asForm(page []byte) (text, stream []byte, from string, err error) {
	from, box, resources := submatch(contentsEntry, page), submatch(mediaBoxEntry, page), resourcesOf(page)
	if box == "" || resources == nil || d.objects[from] == nil {
		return nil, nil, "", errPageLayout
	}
	if stream, err = streamOf(d.objects[from]); stream == nil {
		return nil, nil, "", errors.Join(err, errPageLayout)
	}
	return withEntries(valueOf(d.objects[from]), "<<", "/Type /XObject\n/Subtype /Form\n/BBox %s\n%s", box, resources), stream, from, nil
}

// resourcesOf returns a page's entry of resources, which holds names and references but no strings.
func resourcesOf(page []byte) []byte {
	start := bytes.Index(page, []byte(resourcesOpening))
	for i, depth := start, 0; start >= 0 && i < len(page); i++ {
		switch page[i] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return page[start : i+1]
			}
		}
	}
	return nil
}
