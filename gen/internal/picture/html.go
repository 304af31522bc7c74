package picture

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
)

// imageTag matches the tag that Markdown makes of an address. An author's text is escaped, so it cannot forge one.
var imageTag = regexp.MustCompile(`<img src="` + addressForm + `"([^>]*)>`)

// A Tag is one place in HTML where a picture is shown.
type Tag struct {
	*Picture
	Width      float64 // in millimetres
	Attributes string  // the tag's others, such as alt, after a space
}

// ReplaceTags returns HTML in which the tag of each picture is replaced by what with gives for it.
func (s Set) ReplaceTags(markup []byte, with func(Tag) string) []byte {
	if len(s) == 0 {
		return markup
	}
	return imageTag.ReplaceAllFunc(markup, func(found []byte) []byte {
		m := imageTag.FindSubmatch(found)
		p := s[string(m[1])]
		if p == nil {
			return found
		}
		width, _ := strconv.ParseFloat(string(m[2]), 64)
		return []byte(with(Tag{p, width, string(m[3])}))
	})
}

// An Embedder puts pictures into the parts of one page, in order. A small picture stands in its tag.
// A large one is written once, in a style rule, and only if the page shows it: a paper never holds its key's.
type Embedder struct {
	set     Set
	written map[string]bool
}

// Embedder returns the Embedder of a new page.
func (s Set) Embedder() *Embedder { return &Embedder{s, map[string]bool{}} }

// Embed returns a whole page with its pictures.
func (s Set) Embed(page []byte) []byte { return s.Embedder().Embed(page) }

const (
	// textSize is the 10 points of a paper's text in millimetres. Where text is larger, a picture grows with it.
	textSize = 3.53
	// mostInTag is the most bytes that are repeated on every paper. Only a picture in its tag can be copied into a word processor.
	mostInTag = 16 << 10
	// tagRules keep a picture within its column and in proportion, and readable on a dark page.
	tagRules = "max-width:100%;object-fit:contain;margin-block:.1em;vertical-align:middle;background-color:#fff"
	// emptyImage gives the tag of a large picture its proportions. The picture is its background, which is printed all the same.
	emptyImage = `data:image/svg+xml,%%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %.2f %.2f'/%%3E`
	background = `<style>img.picture-%s{background:url("%s") center/contain no-repeat;-webkit-print-color-adjust:exact;print-color-adjust:exact}</style>`
)

// Embed returns the next part of the page with its pictures.
func (e *Embedder) Embed(markup []byte) []byte {
	before, after, whole := bytes.Cut(markup, []byte("</head>"))
	var head []byte
	tag := func(t Tag) string {
		if len(t.Data) <= mostInTag {
			return t.html(t.DataURL())
		}
		text := t.html(fmt.Sprintf(emptyImage, t.Size.Width, t.Size.Height))
		if e.written[t.ID] {
			return text
		}
		e.written[t.ID] = true
		style := fmt.Sprintf(background, t.ID, t.DataURL())
		if whole {
			head = append(head, style...)
			return text
		}
		return text + style
	}
	if !whole || len(e.set) == 0 {
		return e.set.ReplaceTags(markup, tag)
	}
	after = e.set.ReplaceTags(after, tag)
	return slices.Concat(before, head, []byte("</head>"), after)
}

func (t Tag) html(src string) string {
	return fmt.Sprintf(`<img class="picture picture-%s" src="%s" style="width:max(%gmm,%.2fem);%s"%s>`, t.ID, src, t.Width, t.Width/textSize, tagRules, t.Attributes)
}

// Writer returns a writer that embeds pictures in a page on its way to w. No write may end within a tag of a picture.
func (s Set) Writer(w io.Writer) io.Writer { return embeddingWriter{s.Embedder(), w} }

type embeddingWriter struct {
	embedder *Embedder
	out      io.Writer
}

func (w embeddingWriter) Write(markup []byte) (int, error) {
	if _, err := w.out.Write(w.embedder.Embed(markup)); err != nil {
		return 0, err
	}
	return len(markup), nil
}
