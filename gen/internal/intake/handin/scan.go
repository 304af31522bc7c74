package handin

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/dotcross/internal/fold"
)

const pageLength = 16

// A sighting is something in a text that is a hand-in, or what is left of one.
type sighting struct {
	text string // without what was put into it on its way
	page string // empty if that part is spoilt
	line int    // on which it starts, from 1
}

var (
	tag     = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9:]*(?:\s[^<>]*)?/?>`)
	escaped = regexp.MustCompile(`%(?:25)*[0-9a-fA-F]{2}`)

	// These are for what follows a line's first dot, in squeezed text.
	whole    = regexp.MustCompile(`^([\w-]{0,32})\.([\w-]+)\.([0-9a-fA-F]{8})`)
	cutShort = regexp.MustCompile(`^([a-z2-7]{16})(?:\.[\w-]*|$)`)
	headless = regexp.MustCompile(`^[a-z2-7]{16}\.[\w-]{20,}(?:\.[0-9a-f]{8})?`)
)

// squeeze undoes the encodings of a web page, an address and a Japanese keyboard, and drops all that
// mail and editors put into a long line. It also returns where each of the text's lines now starts.
func squeeze(text string) (squeezed string, starts []int) {
	text = tag.ReplaceAllStringFunc(text, func(tag string) string {
		if len(heads(tag)) > 0 { // in a link's address
			return tag
		}
		return strings.Repeat("\n", strings.Count(tag, "\n"))
	})
	text = escaped.ReplaceAllStringFunc(text, func(code string) string {
		b, _ := strconv.ParseUint(code[len(code)-2:], 16, 8)
		return strings.TrimPrefix(string([]byte{byte(b)}), "\n")
	})
	var out strings.Builder
	for line := range strings.Lines(text) {
		starts = append(starts, out.Len())
		for _, r := range html.UnescapeString(line) {
			// Mail quotes with > and wraps with =, and Markdown puts \ before _.
			switch r = fold.Narrow(r); {
			case r == '−':
				out.WriteByte('-')
			case r != '>' && r != '=' && r != '\\' && !unicode.IsSpace(r) && (r < unicode.MaxASCII || !unicode.Is(unicode.Cf, r)):
				out.WriteRune(r)
			}
		}
	}
	return out.String(), starts
}

// heads returns where each line starts, of this format or a later one. A phone may have given it a capital.
func heads(text string) (at []int) {
	const name = "dotcross"
	for i := 0; i+len(prefix) <= len(text) && len(at) <= maxHandIns; i++ {
		if version := text[i+len(name)]; text[i+len(name)+1] == '.' && version >= '0' && version <= '9' && strings.EqualFold(text[i:i+len(name)], name) {
			at = append(at, i)
		}
	}
	return at
}

// Count returns how many hand-ins start in a text.
func Count(text string) int { return len(scan(text, func(string) bool { return false })) }

// scan returns the hand-ins in a text, whole or not. One that has lost its start is known by a page for which ours is true.
func scan(text string, ours func(page string) bool) (found []sighting) {
	if len(text) < len(prefix)+pageLength {
		return nil
	}
	text, starts := squeeze(text)
	add := func(at int, line, page string) {
		n, _ := slices.BinarySearch(starts, at+1)
		found = append(found, sighting{strings.Clone(line[:min(len(line), maxLineBytes+1)]), strings.Clone(page), n})
	}
	addHeadless := func(from, to int) {
		for dot := from + pageLength; dot < to; dot++ {
			// PAGE.html is a link to the page.
			if page := text[dot-pageLength : dot]; text[dot] == '.' && ours(page) && !strings.HasPrefix(text[dot:], ".html") {
				if line := headless.FindString(text[dot-pageLength : to]); line != "" {
					add(dot-pageLength, line, page)
				}
			}
		}
	}
	bounds, done := append(heads(text), len(text)), 0
	for i, head := range bounds[:len(bounds)-1] {
		addHeadless(done, head)
		done = head + len(prefix)
		first, rest := strings.ToLower(text[head:done]), text[done:bounds[i+1]]
		if m := whole.FindStringSubmatch(rest); m != nil {
			page := strings.ToLower(m[1])
			add(head, first+page+"."+m[2]+"."+strings.ToLower(m[3]), page)
			done += len(m[0])
		} else if m := cutShort.FindStringSubmatch(rest); m != nil {
			add(head, first+m[0], m[1])
			done += len(m[0])
		} else if page := rest[:min(len(rest), pageLength)]; ours(page) {
			add(head, first+page, page)
			done += len(page)
		}
	}
	addHeadless(done, len(text))
	return found
}
