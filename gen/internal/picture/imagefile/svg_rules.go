package imagefile

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	htmlSpace  = "http://www.w3.org/1999/xhtml"
	xlinkSpace = "http://www.w3.org/1999/xlink"
	xmlSpace   = "http://www.w3.org/XML/1998/namespace"
)

// elements lists, by namespace, the elements that only draw. Diagram editors set their labels in HTML.
var elements = map[string][]string{
	svgSpace: strings.Fields(`svg g a defs symbol use switch title desc style path rect circle ellipse line polyline polygon
		text tspan textPath image foreignObject marker pattern clipPath mask linearGradient radialGradient stop filter
		feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight
		feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset
		fePointLight feSpecularLighting feSpotLight feTile feTurbulence`),
	htmlSpace: strings.Fields(`body div span p a br hr b i u s em strong small sub sup font code pre h1 h2 h3 h4 h5 h6 ul ol li table thead tbody tr th td`),
}

var (
	htmlAttributes = strings.Fields("id class style lang dir align color face size colspan rowspan")
	attributeName  = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9-]*$`)
	// ownPart matches the address of another part of the same picture.
	ownPart = regexp.MustCompile(`^#[^\s()]*$`)
	// ownImage matches a picture within the picture. A browser runs and fetches nothing for an SVG that is shown as an image.
	ownImage = regexp.MustCompile(`(?i)^data:image/(png|jpe?g|gif|webp|svg\+xml)[;,]`)
	// ownData matches a font or a bitmap that a style holds.
	ownData = regexp.MustCompile(`(?i)^data:(font/|application/(x-)?font|image/(png|jpe?g|gif|webp))[^\s()]*$`)
)

// namespaceOf takes an element with no namespace, as one that was typed by hand may be, for SVG's.
func namespaceOf(name xml.Name) string {
	if name.Space == "" {
		return svgSpace
	}
	return name.Space
}

func allowedElement(space, name string) bool { return slices.Contains(elements[space], name) }

// The things that a teacher is told were left out.
const (
	scripts    = "its scripts"
	otherFiles = "what it takes from other files"
)

// omission says what leaving an element out loses, or is empty for an editor's own notes.
func omission(space, name string) string {
	switch {
	case name == "script":
		return scripts
	case name == "metadata" || elements[space] == nil && name != "math":
		return ""
	}
	return "its <" + name + ">"
}

// attribute returns an attribute of the element as it may be written, if it may.
func (c *svgCopier) attribute(element xml.Name, a xml.Attr) (name, value string, ok bool) {
	switch name = a.Name.Local; {
	case a.Name.Space == xmlSpace:
		return "xml:" + name, a.Value, name == "space" || name == "lang"
	case name == "href" && slices.Contains([]string{"", xlinkSpace, "xlink"}, a.Name.Space):
		value = strings.TrimSpace(a.Value)
		ok = ownPart.MatchString(value) || element.Local == "image" && ownImage.MatchString(value)
		if !ok && element.Local != "a" {
			c.omitted = append(c.omitted, otherFiles)
		}
		return name, value, ok && element.Local != "a"
	case a.Name.Space != "" || name == "xmlns" || name == "ping" || !attributeName.MatchString(name):
		return "", "", false
	case strings.HasPrefix(strings.ToLower(name), "on"):
		c.omitted = append(c.omitted, scripts)
		return "", "", false
	case element.Space == htmlSpace && !slices.Contains(htmlAttributes, name):
		return "", "", false
	}
	return name, c.selfContained(a.Value), true // such as fill is read as CSS
}

var (
	cssEscape = regexp.MustCompile(`(?s)\\(?:([0-9a-fA-F]{1,6})\s?|(.)|$)`)
	// cssFetch matches each way in which CSS names a file.
	cssFetch = regexp.MustCompile(`(?i)url\(([^)]*)\)?|@import(?:url\([^)]*\)|"[^"]*"|'[^']*'|[^;])*;?|(?:image-set|image|src)\([^)]*\)?`)
)

// selfContained returns CSS without whatever would fetch a file.
func (c *svgCopier) selfContained(css string) string {
	if !strings.ContainsAny(css, `(@\`) {
		return css
	}
	// An escape can spell "url" in other characters, so each becomes the letter that it stands for.
	css = cssEscape.ReplaceAllStringFunc(css, func(escape string) string {
		m := cssEscape.FindStringSubmatch(escape)
		if code, err := strconv.ParseInt(m[1], 16, 32); err == nil {
			m[2] = string(rune(code))
		}
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '-' || r == ' ' {
				return r
			}
			return '_'
		}, m[2])
	})
	return cssFetch.ReplaceAllStringFunc(css, func(found string) string {
		address := strings.Trim(cssFetch.FindStringSubmatch(found)[1], " \t\n\"'")
		if ownPart.MatchString(address) || ownData.MatchString(address) {
			return found
		}
		if c.omitted = append(c.omitted, otherFiles); found[0] == '@' {
			return " "
		}
		return " none "
	})
}
