package projector

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/dotcross/internal/markdown"
)

// lineEnd is a private-use character. Markdown joins two lines of Japanese
// without a trace, unless this stands between them.
const lineEnd = "\ue00f"

// lineEnds turns each lineEnd in HTML back into a newline.
var lineEnds = strings.NewReplacer(lineEnd+"\n", "\n", lineEnd, "\n")

// markLineEnds puts lineEnd after each line of prose that might be joined to the next.
func markLineEnds(src string) string {
	spans := markdown.Spans(src)
	var out strings.Builder
	end := 0
	for line := range strings.Lines(src) {
		end += len(line)
		text := strings.TrimRight(line, "\r\n")
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, "*_~"))
		at := end - len(line) + len(text)
		literal := slices.ContainsFunc(spans, func(s markdown.Span) bool { return s.Start <= at && at <= s.End })
		if last > unicode.MaxASCII && last != utf8.RuneError && !literal {
			line = text + lineEnd + line[len(text):]
		}
		out.WriteString(line)
	}
	return out.String()
}

// A pause is how firmly a phrase ends.
type pause int

const (
	noPause    pause = iota
	afterValue       // Thai sets a space after every number, whether or not a clause ends there
	afterClause
	afterSentence
	afterStep
)

// A phrase is running text that no step divides: a formula, or text as far as the next space or punctuation.
type phrase struct {
	nodes    []*html.Node
	length   int // in characters
	equation bool
	pause    pause
}

// splitText divides adjacent inline nodes into steps: at each line of the source, and wherever divide ends one.
// Text nodes are cut in place.
func splitText(nodes []*html.Node, divide func([]phrase)) (steps [][]*html.Node) {
	phrases := splitPhrases(nodes)
	divide(phrases)
	var step []*html.Node
	for i, p := range phrases {
		step = append(step, p.nodes...)
		if (p.pause == afterStep || i == len(phrases)-1) && slices.ContainsFunc(step, isInk) {
			steps, step = append(steps, step), nil
		}
	}
	return steps
}

// endAfterEquations ends a step between each two equations on a line, at the first of the firmest pauses.
// So an equation comes with the words that lead up to it.
func endAfterEquations(phrases []phrase) {
	var firmest *phrase // since the last equation
	for i := range phrases {
		switch p := &phrases[i]; {
		case p.equation:
			if firmest != nil {
				firmest.pause = afterStep
			}
			firmest = p
		case firmest != nil && p.pause > firmest.pause:
			firmest = p
		}
	}
}

// endHalfway makes two steps of the phrases, at the firmest pause that is well away from both ends.
func endHalfway(phrases []phrase) {
	const shortest = 40 // characters that are worth dividing within a sentence
	total := 0
	for _, p := range phrases {
		total += p.length
	}
	var best *phrase
	before, bestShare := 0, 0
	for i := range phrases {
		p := &phrases[i]
		before += p.length
		share := min(before, total-before)
		if p.pause == noPause || 8*share < total || total < shortest && p.pause < afterSentence {
			continue
		}
		if best == nil || p.pause > best.pause || p.pause == best.pause && share > bestShare {
			best, bestShare = p, share
		}
	}
	if best != nil {
		best.pause = afterStep
	}
}

var phraseEnd = regexp.MustCompile(`\s+|[。？！、，；：][）」]*\s*`)

func splitPhrases(nodes []*html.Node) (phrases []phrase) {
	var parts []*html.Node
	for _, n := range nodes {
		if n.Type == html.TextNode {
			parts = append(parts, cutText(n)...)
		} else {
			parts = append(parts, n)
		}
	}
	for i, n := range parts {
		// A long formula comes in pieces, with a wbr between them. Spaces go with what they follow.
		if i == 0 || isInk(n) && n.DataAtom != atom.Wbr && parts[i-1].DataAtom != atom.Wbr {
			phrases = append(phrases, phrase{})
		}
		p := &phrases[len(phrases)-1]
		p.nodes = append(p.nodes, n)
		p.equation = p.equation || hasEquals(n)
	}
	following := ""
	for i := len(phrases) - 1; i >= 0; i-- {
		p := &phrases[i]
		var text string
		text, p.length = prose(p.nodes)
		p.pause, following = pauseBetween(text, following, p.equation), text
	}
	return phrases
}

// cutText cuts a text node into phrases, and returns the parts.
func cutText(n *html.Node) (parts []*html.Node) {
	text, start := n.Data, 0
	for _, found := range phraseEnd.FindAllStringIndex(text, -1) {
		if found[1] < len(text) {
			part := &html.Node{Type: html.TextNode, Data: text[start:found[1]]}
			n.Parent.InsertBefore(part, n)
			parts, start = append(parts, part), found[1]
		}
	}
	n.Data = text[start:]
	return append(parts, n)
}

// prose returns the text of some nodes with a stand-in for each formula or figure, and its length with those spelled out.
func prose(nodes []*html.Node) (text string, length int) {
	for _, root := range nodes {
		for _, n := range append([]*html.Node{root}, slices.Collect(root.Descendants())...) {
			switch {
			case n.Type == html.TextNode:
				length += utf8.RuneCountInString(n.Data)
				if n.Parent.Namespace == "" {
					text += n.Data
				}
			case n.DataAtom == atom.Math || n.DataAtom == atom.Svg:
				text += "#"
			case n.DataAtom == atom.Br:
				text += "#\n"
			}
		}
	}
	return text, length
}

// pauseBetween judges the gap between the text of a phrase and that of the next.
func pauseBetween(text, following string, equation bool) pause {
	words := strings.TrimRightFunc(text, unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(words)
	first, _ := utf8.DecodeRuneInString(following)
	gap := text[len(words):]
	wrapped := (unicode.IsLower(last) || last == ',') && unicode.IsLower(first) // in mid-sentence, to fit an editor
	thai := gap != "" && unicode.Is(unicode.Thai, first)
	switch {
	case strings.Contains(gap, "\n") && !wrapped:
		return afterStep
	case strings.ContainsRune(".?!。？！", last), thai && equation:
		return afterSentence
	case strings.ContainsRune(",;:、，；：", last), thai && unicode.Is(unicode.Thai, last):
		return afterClause
	case thai:
		return afterValue
	}
	return noPause
}

// isInk reports whether n shows anything.
func isInk(n *html.Node) bool {
	return n.Type == html.ElementNode && n.DataAtom != atom.Br || n.Type == html.TextNode && strings.TrimSpace(n.Data) != ""
}
