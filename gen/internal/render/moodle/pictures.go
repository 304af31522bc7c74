package moodle

import (
	"encoding/base64"
	"fmt"
	"math"
	"regexp"
	"slices"
	"sync"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/picture/imagefile"
)

const (
	// Moodle's text is larger than a paper's, and a picture keeps its size beside it.
	cssPixelsPerMillimetre = 4.5
	// Every question has its own copy of a picture, so that has only the pixels that a sharp screen shows.
	pixelsPerMillimetre = 2 * cssPixelsPerMillimetre
	// mostInOption keeps an option within what PHP's regular expressions will search.
	mostInOption = 400 << 10
	// largeExport is the size of pictures from which a file is likely to be more than a site takes.
	largeExport = 20 << 20
)

// A gallery has the pictures of one export, each reduced once for each size. It is safe for concurrent use.
type gallery struct {
	picture.Set

	mu      sync.Mutex
	reduced map[sized]*picture.Picture
}

type sized struct {
	id   string
	side int // pixels
}

func newGallery(pictures picture.Set) *gallery {
	return &gallery{Set: pictures, reduced: map[sized]*picture.Picture{}}
}

// forScreen returns a tag's picture with no more pixels than it needs, and a name for its file.
func (g *gallery) forScreen(t picture.Tag) (p *picture.Picture, name string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	key := sized{t.ID, int(math.Ceil(pixelsPerMillimetre * t.Width * max(1, t.Size.Height/t.Size.Width)))}
	if g.reduced[key] == nil {
		g.reduced[key], err = imagefile.Reduce(t.Picture, key.side)
	}
	return g.reduced[key], fmt.Sprintf("%d-%s", key.side, t.FileName()), err
}

// showPictures returns markup with each of its pictures at the address that place gives it.
func (c *cloze) showPictures(markup string, place func(p *picture.Picture, name string) (address string)) string {
	return string(c.gallery.ReplaceTags([]byte(markup), func(t picture.Tag) string {
		p, name, err := c.gallery.forScreen(t)
		if err != nil {
			return c.keep("", c.question.Errorf(0, "a picture in the record %v", err))
		}
		c.pictureBytes += base64.StdEncoding.EncodedLen(len(p.Data))
		return fmt.Sprintf(`<img src="%s"%s style="width:%.0fpx;max-width:100%%;height:auto;background:#fff">`, place(p, name), t.Attributes, cssPixelsPerMillimetre*t.Width)
	}))
}

// fill sets a field's text, and adds the pictures that it shows to its files.
func (c *cloze) fill(f *field, markup string) {
	f.with(c.wrap(c.showPictures(markup, func(p *picture.Picture, name string) string {
		if !slices.ContainsFunc(f.Files, func(added file) bool { return added.Name == name }) {
			f.add(name, p.Data)
		}
		return "@@PLUGINFILE@@/" + name
	})))
}

// option returns an option with its pictures inside it, since Moodle gives the options of a blank no files.
func (c *cloze) option(markup string) string {
	markup = c.showPictures(markup, func(p *picture.Picture, _ string) string { return p.DataURL() })
	if len(markup) > mostInOption {
		return c.keep("", c.question.Errorf(0, "an option with its pictures is larger than the %d KB that suit Moodle; simplify the picture, or save it as JPEG", mostInOption>>10))
	}
	return markup
}

var altText = regexp.MustCompile(` alt="([^"]*)"`)

// described returns markup with the description of each picture in its place.
func (c *cloze) described(markup string) string {
	return string(c.gallery.ReplaceTags([]byte(markup), func(t picture.Tag) string {
		if m := altText.FindStringSubmatch(t.Attributes); m != nil && m[1] != "" {
			return "[" + m[1] + "]"
		}
		return ""
	}))
}
