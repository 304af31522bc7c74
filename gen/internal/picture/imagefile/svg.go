package imagefile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/internal/textfile"
)

const maxDepth = 200 // of elements within each other

var errUnknownFormat = errors.New("is not a PNG, JPEG or SVG file; open it in a picture editor, and save it as one of those")

// decodeSVG writes an SVG again with only what draws. The result runs no script and fetches
// nothing, even when it is opened as a page of its own, and is its own result in turn.
func decodeSVG(data []byte) (*picture.Picture, []string, error) {
	data = bytes.TrimSpace(textfile.Decode(data))
	if !bytes.HasPrefix(data, []byte("<")) {
		return nil, nil, errUnknownFormat
	}
	entities, growth := declaredEntities(data)
	tooLarge := fmt.Errorf("is an SVG of more than %d MB; simplify it, or export it as PNG", maxSVGBytes>>20)
	if len(data)+growth > maxSVGBytes {
		return nil, nil, tooLarge
	}
	c := &svgCopier{in: xml.NewDecoder(bytes.NewReader(data))}
	c.in.Entity = entities
	c.in.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // what is not UTF-8 is still an error
	size, err := c.document()
	if err != nil && !errors.Is(err, errUnknownFormat) {
		err = fmt.Errorf("is not a sound SVG (%w); export it again, as SVG in UTF-8 or as PNG", err)
	} else if err == nil && c.out.Len() > maxSVGBytes {
		err = tooLarge
	}
	if err != nil {
		return nil, nil, err
	}
	return &picture.Picture{Format: picture.SVG, Data: c.out.Bytes(), Size: size}, slices.Compact(slices.Sorted(slices.Values(c.omitted))), nil
}

var entityDeclaration = regexp.MustCompile(`<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')`)

// declaredEntities returns the entities that are plain text, as Illustrator
// declares its namespaces, and the most bytes that they can add.
func declaredEntities(data []byte) (entities map[string]string, growth int) {
	const most = 100
	entities = maps.Clone(xml.HTMLEntity)
	for _, m := range entityDeclaration.FindAllSubmatch(data, most) {
		name, text := string(m[1]), string(m[2])+string(m[3])
		entities[name], growth = text, growth+len(text)*bytes.Count(data, []byte("&"+name+";"))
	}
	return entities, growth
}

// An svgCopier copies the allowed parts of an SVG.
type svgCopier struct {
	in      *xml.Decoder
	out     bytes.Buffer
	omitted []string // what would have been seen, or done something
}

func (c *svgCopier) document() (picture.Size, error) {
	for {
		token, err := c.in.Token()
		if errors.Is(err, io.EOF) {
			return picture.Size{}, errUnknownFormat
		} else if err != nil {
			return picture.Size{}, err
		}
		if root, ok := token.(xml.StartElement); ok {
			if root.Name.Local != "svg" || namespaceOf(root.Name) != svgSpace {
				return picture.Size{}, errUnknownFormat
			}
			size := settleSize(&root)
			return size, c.element(root, "", 0)
		}
	}
}

// element copies the element that has just started, within one of the given namespace.
func (c *svgCopier) element(start xml.StartElement, outer string, depth int) error {
	name, space := start.Name.Local, namespaceOf(start.Name)
	if depth > maxDepth {
		return fmt.Errorf("its elements are nested more than %d deep", maxDepth)
	}
	if !allowedElement(space, name) {
		if what := omission(space, name); what != "" {
			c.omitted = append(c.omitted, what)
		}
		return c.in.Skip()
	}
	c.out.WriteString("<" + name)
	if space != outer {
		c.out.WriteString(` xmlns="` + space + `"`)
	}
	c.attributes(start)
	c.out.WriteString(">")
	var css strings.Builder // is judged whole, since a comment can cut a word of it in two
	for {
		token, err := c.in.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if name == "style" {
				err = c.in.Skip()
			} else {
				err = c.element(token, space, depth+1)
			}
		case xml.CharData:
			if name == "style" {
				css.Write(token)
			} else {
				c.out.WriteString(escapeText.Replace(string(token)))
			}
		case xml.EndElement:
			c.out.WriteString(escapeText.Replace(c.selfContained(css.String())) + "</" + name + ">")
			return nil
		}
		if err != nil {
			return err
		}
	}
}

var (
	escapeText      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "")
	escapeAttribute = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", " ")
)

func (c *svgCopier) attributes(start xml.StartElement) {
	written := map[string]bool{}
	for _, a := range start.Attr {
		if name, value, ok := c.attribute(start.Name, a); ok && !written[name] {
			written[name] = true
			c.out.WriteString(" " + name + `="` + escapeAttribute.Replace(value) + `"`)
		}
	}
}

var length = regexp.MustCompile(`^\s*([0-9.]+(?:[eE][-+]?[0-9]+)?)\s*(px|pt|pc|mm|cm|in|)\s*$`)

// millimetres has the size of each unit of length.
var millimetres = map[string]float64{"": millimetresPerPixel, "px": millimetresPerPixel, "pt": 25.4 / 72, "pc": 25.4 / 6, "mm": 1, "cm": 10, "in": 25.4}

// settleSize gives the root a width, a height and a viewBox, so that it scales in
// proportion, and returns its printed size. One that is measured with a ruler keeps its size, if a page has room.
func settleSize(root *xml.StartElement) picture.Size {
	given := map[string]string{}
	root.Attr = slices.DeleteFunc(root.Attr, func(a xml.Attr) bool {
		sizing := a.Name.Space == "" && slices.Contains([]string{"width", "height", "viewBox"}, a.Name.Local)
		if sizing {
			given[a.Name.Local] = a.Value
		}
		return sizing
	})
	width, unit := readLength(given["width"])
	height, _ := readLength(given["height"])
	shape := picture.Size{Width: 300 * millimetresPerPixel, Height: 150 * millimetresPerPixel} // as a browser takes it
	if box := strings.Fields(strings.ReplaceAll(given["viewBox"], ",", " ")); len(box) == 4 {
		w, _ := readLength(box[2])
		if h, _ := readLength(box[3]); w > 0 && h > 0 {
			shape = picture.Size{Width: w, Height: h}
		}
	}
	pixels := func(mm float64) string { return strconv.FormatFloat(mm/millimetresPerPixel, 'g', 7, 64) }
	if width == 0 && height == 0 {
		width, given["width"] = shape.Width, pixels(shape.Width)
	} else if width == 0 {
		width = height * shape.Width / shape.Height
		given["width"] = pixels(width)
	}
	if height == 0 {
		height = width * shape.Height / shape.Width
		given["height"] = pixels(height)
	}
	if given["viewBox"] == "" {
		given["viewBox"] = "0 0 " + pixels(width) + " " + pixels(height)
	}
	for _, name := range []string{"width", "height", "viewBox"} {
		root.Attr = append(root.Attr, xml.Attr{Name: xml.Name{Local: name}, Value: given[name]})
	}
	frame := screenFrame()
	if millimetres[unit] >= 1 && unit != "pc" {
		frame = picture.Size{Width: 180, Height: 150}
	}
	return picture.Size{Width: width, Height: height}.Within(frame)
}

// readLength returns a length in millimetres, which is 0 if the text is none, as "100%" is not.
func readLength(text string) (mm float64, unit string) {
	m := length.FindStringSubmatch(text)
	if m == nil {
		return 0, ""
	}
	if n, err := strconv.ParseFloat(m[1], 64); err == nil && n > 1e-6 && n < 1e9 {
		return n * millimetres[m[2]], m[2]
	}
	return 0, ""
}
