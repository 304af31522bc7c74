package markdown

import (
	"regexp"
	"slices"
	"strings"
)

// A Target is what an image or a link definition points to, as it is typed.
type Target struct{ Destination, Title string }

// An Image is src[Start:End], such as ![A bar](red.png) or ![A bar][bar].
type Image struct {
	Start, End  int
	Description string // Markdown
	Label       string // of the definition that it refers to, folded; empty if it has a Target of its own
	Target
}

// A Definition is src[Start:End], such as [bar]: red.png.
type Definition struct {
	Start, End int
	Label      string // folded
	Target
}

const (
	maxDescription = 2000 // bytes
	maxBrackets    = 32   // open at once
	titleForm      = `(?:\s+("[^"]*"|'[^']*'|\([^()]*\)))?`
)

var (
	plainTarget    = regexp.MustCompile(`^\(\s*(<[^<>\n]*>|[^\s()<]*)` + titleForm + `\s*\)`)
	looseTarget    = regexp.MustCompile(`^\s*(<[^<>\n]*>|.*?)` + titleForm + `\s*$`)
	definitionLine = regexp.MustCompile(`(?m)^[ >]*(\[([^\[\]\n]+)\]:[ \t]*\n?[ \t]*(\S.*))$`)
	// fileName matches what ends as the name of a picture's file does.
	fileName = regexp.MustCompile(`(?i)\.(png|jpe?g|jfif|svgz?|gif|webp|avif|bmp|tiff?|hei[cf]|[ew]mf)$`)
)

// IsPictureFile reports whether the destination ends as the name of a picture's file does.
func (t Target) IsPictureFile() bool { return fileName.MatchString(t.Destination) }

// Images lists the images of src in order, with every reference, defined or not. It takes more
// than CommonMark does: the name of a picture's file may hold spaces, as people type it.
func Images(src string) (images []Image) {
	if !strings.Contains(src, "![") {
		return nil
	}
	text := maskSpans(src)
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], "![") {
			if image, ok := imageAt(src, text, i); ok {
				images, i = append(images, image), image.End-1
			}
		}
	}
	return images
}

// imageAt reads the image that starts at an offset of src. Text is src with its maths and code masked.
func imageAt(src, text string, start int) (image Image, ok bool) {
	length := balanced(text[start+1:min(len(text), start+maxDescription)], '[', ']')
	if length == 0 {
		return image, false
	}
	end := start + 1 + length
	image = Image{Start: start, End: end, Description: src[start+2 : end-1]}
	rest, label := src[end:], image.Description
	if strings.HasPrefix(rest, "(") {
		if image.Target, length = targetAt(rest); length > 0 {
			image.End += length
			return image, true
		}
	} else if length := balanced(rest[:min(len(rest), maxDescription)], '[', ']'); length > 0 {
		if image.End += length; length > len("[]") {
			label = rest[1 : length-1]
		}
	}
	image.Label = foldLabel(label)
	return image, image.Label != ""
}

// targetAt reads the target in the round brackets that text starts with. Their length is 0 if they hold none.
func targetAt(text string) (t Target, length int) {
	if m := plainTarget.FindStringSubmatch(text); m != nil {
		return newTarget(m), len(m[0])
	}
	if length = balanced(text, '(', ')'); length == 0 {
		return t, 0
	}
	t, ok := readTarget(text[1 : length-1])
	if !ok {
		return t, 0
	}
	return t, length
}

func readTarget(text string) (t Target, ok bool) {
	m := looseTarget.FindStringSubmatch(text)
	if m == nil {
		return t, false
	}
	t = newTarget(m)
	return t, strings.HasPrefix(m[1], "<") || !strings.ContainsAny(m[1], " \t") || t.IsPictureFile()
}

// newTarget returns the target of a match whose groups are a destination and a title.
func newTarget(m []string) (t Target) {
	if t.Destination = m[1]; strings.HasPrefix(m[1], "<") && strings.HasSuffix(m[1], ">") {
		t.Destination = m[1][1 : len(m[1])-1]
	}
	if m[2] != "" {
		t.Title = m[2][1 : len(m[2])-1]
	}
	return t
}

// balanced returns the length of the balanced brackets that text starts with, or 0 if they do not close in its paragraph.
func balanced(text string, open, shut byte) int {
	if text == "" || text[0] != open {
		return 0
	}
	depth := 0
	for i := 0; i < len(text) && depth <= maxBrackets && !strings.HasPrefix(text[i:], "\n\n"); i++ {
		switch text[i] {
		case '\\':
			if open == '[' { // in a file's name it may part two folders
				i++
			}
		case open:
			depth++
		case shut:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// Definitions lists the link definitions of src in order. Each may stand on any line of its own.
func Definitions(src string) (definitions []Definition) {
	if !strings.Contains(src, "]:") {
		return nil
	}
	text := maskSpans(src)
	for _, at := range definitionLine.FindAllStringSubmatchIndex(src, -1) {
		if t, ok := readTarget(src[at[6]:at[7]]); ok && text[at[2]] == '[' {
			definitions = append(definitions, Definition{at[2], at[3], foldLabel(src[at[4]:at[5]]), t})
		}
	}
	return definitions
}

// Define returns the image with the target of the first of the definitions that it refers to.
// If it needs one and there is none, it is only text, and ok is false.
func (image Image) Define(definitions []Definition) (defined Image, ok bool) {
	if image.Label == "" {
		return image, true
	}
	i := slices.IndexFunc(definitions, func(d Definition) bool { return d.Label == image.Label })
	if i >= 0 {
		image.Target = definitions[i].Target
	}
	return image, i >= 0
}

func foldLabel(label string) string { return strings.ToLower(strings.Join(strings.Fields(label), " ")) }

// maskSpans returns src with a letter in place of each byte of its maths and code.
func maskSpans(src string) string {
	text := []byte(src)
	for _, span := range Spans(src) {
		for i := span.Start; i < span.End; i++ {
			text[i] = 'x'
		}
	}
	return string(text)
}
