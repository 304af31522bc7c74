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

// A sighting is something in a text that is a hand-in, or what is left of one.
type sighting struct {
	text string // without what was put into it on its way
	page string // empty if that part is spoilt
	line int    // on which it starts, from 1
}

var (
	tag     = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9:]*(?:\s[^<>]*)?/?>`)
	escaped = regexp.MustCompile(`%(?:25)*[0-9a-fA-F]{2}`)

	// These are for squeezed text. A phone may have put a capital at the start.
	start    = regexp.MustCompile(`[dD](?i:otcross)\d\.`)
	whole    = regexp.MustCompile(`^([\w-]{0,32})\.([\w-]+)\.([0-9a-fA-F]{8})`)
	cutShort = regexp.MustCompile(`^([a-z2-7]{16})(?:\.[\w-]*|$)`)
	headless = regexp.MustCompile(`([a-z2-7]{16})\.([\w-]{20,})(?:\.[0-9a-f]{8})?`)
)

// squeeze undoes the encodings of a web page, an address and a Japanese keyboard, and drops all that
// mail and editors put into a long line. It also returns where each of the text's lines now starts.
func squeeze(text string) (squeezed string, starts []int) {
	text = tag.ReplaceAllStringFunc(text, func(tag string) string {
		if start.MatchString(tag) { // in a link's address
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

// scan returns the hand-ins in a text, whole or not. One that has lost its start is known by a page for which ours is true.
func scan(text string, ours func(page string) bool) (found []sighting) {
	if len(text) < len(prefix)+16 {
		return nil
	}
	text, starts := squeeze(text)
	add := func(at int, line, page string) {
		n, _ := slices.BinarySearch(starts, at+1)
		found = append(found, sighting{strings.Clone(line[:min(len(line), maxLineBytes+1)]), strings.Clone(page), n})
	}
	addHeadless := func(from, to int) {
		for _, m := range headless.FindAllStringSubmatchIndex(text[from:to], -1) {
			// PAGE.html is a link to the page.
			if page := text[from+m[2] : from+m[3]]; ours(page) && !strings.HasPrefix(text[from+m[4]:], "html") {
				add(from+m[0], text[from+m[0]:from+m[1]], page)
			}
		}
	}
	heads, done := append(start.FindAllStringIndex(text, maxHandIns+1), []int{len(text)}), 0
	for i, head := range heads[:len(heads)-1] {
		addHeadless(done, head[0])
		first, rest := strings.ToLower(text[head[0]:head[1]]), text[head[1]:heads[i+1][0]]
		done = head[1]
		if m := whole.FindStringSubmatch(rest); m != nil {
			page := strings.ToLower(m[1])
			add(head[0], first+page+"."+m[2]+"."+strings.ToLower(m[3]), page)
			done += len(m[0])
		} else if m := cutShort.FindStringSubmatch(rest); m != nil {
			add(head[0], first+m[0], m[1])
			done += len(m[0])
		} else if page := rest[:min(len(rest), 16)]; ours(page) {
			add(head[0], first+page, page)
			done += len(page)
		}
	}
	addHeadless(done, len(text))
	return found
}
