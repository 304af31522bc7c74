package feedback

import (
	"cmp"
	"html/template"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/tex"
)

// A place is how the paper shows which blank is meant. An answer's name is the script's own, and is never shown.
type place struct {
	Part  string        // the number of the part, such as (2)
	Label template.HTML // printed before the blank, such as Q =
	Words template.HTML // that lead up to it, where the part and the label do not tell it from another

	order int        // among the problem's blanks, from 0
	table *html.Node // the paper's, if the answer is one
}

// places returns the place of each of a question's blanks, by its answer's name.
// They are taken from the question as it is rendered, since only that numbers the items of a list.
func (j Job) places(q *question.Question) (map[string]place, error) {
	rendered, err := prose.HTML(q.Text)
	if err != nil {
		return nil, err
	}
	root, err := html.Parse(strings.NewReader(rendered))
	if err != nil {
		return nil, err
	}
	slots := markSlots(root)
	places, nodes, alike := map[string]place{}, map[string]*html.Node{}, map[[2]string]int{}
	for i, s := range q.Text.Blanks() {
		p := place{order: len(places), Part: partOf(slots[i])}
		if b := q.Blank(s.Answer); b != nil && b.Input() == question.Table {
			p.table = enclosing(slots[firstCell(q.Text, s.Answer)], atom.Table)
		} else if s.Label != "" {
			label, err := tex.MathML(s.Label, false)
			if err != nil {
				return nil, err
			}
			p.Label = template.HTML(label)
		}
		places[s.Answer], nodes[s.Answer] = p, slots[i]
		alike[[2]string{p.Part, string(p.Label)}]++
	}
	for name, p := range places {
		if alike[[2]string{p.Part, string(p.Label)}] > 1 || p.Part == "" && p.Label == "" && len(places) > 1 {
			p.Words = cmp.Or(leadIn(nodes[name], q.Text), template.HTML(template.HTMLEscapeString(j.Word("marking.nth-blank", p.order+1))))
			places[name] = p
		}
	}
	return places, nil
}

func firstCell(p *question.Passage, name string) int {
	return slices.IndexFunc(p.Slots, func(s question.Slot) bool { return s.Answer == name && s.Cell != nil })
}

var placeholder = regexp.MustCompile(question.PlaceholderStart + `(\d+)` + question.PlaceholderEnd)

// markSlots gives each placeholder a node of its own, a comment that holds its number, and returns them by that.
func markSlots(root *html.Node) map[int]*html.Node {
	slots := map[int]*html.Node{}
	for _, n := range slices.Collect(root.Descendants()) {
		for n.Type == html.TextNode {
			m := placeholder.FindStringSubmatchIndex(n.Data)
			if m == nil {
				break
			}
			slot := &html.Node{Type: html.CommentNode, Data: n.Data[m[2]:m[3]]}
			n.Parent.InsertBefore(&html.Node{Type: html.TextNode, Data: n.Data[:m[0]]}, n)
			n.Parent.InsertBefore(slot, n)
			n.Data = n.Data[m[1]:]
			i, _ := strconv.Atoi(slot.Data)
			slots[i] = slot
		}
	}
	return slots
}

// slotAt returns the slot that a node stands for, if it does.
func slotAt(n *html.Node, p *question.Passage) (s question.Slot, ok bool) {
	if i, err := strconv.Atoi(n.Data); n.Type == html.CommentNode && err == nil && i < len(p.Slots) {
		return p.Slots[i], true
	}
	return s, false
}

// enclosing returns the nearest element of one of the kinds that holds n, or nil.
func enclosing(n *html.Node, kinds ...atom.Atom) *html.Node {
	if n != nil {
		for a := range n.Ancestors() {
			if slices.Contains(kinds, a.DataAtom) {
				return a
			}
		}
	}
	return nil
}

// typedNumber matches a part's number that is typed as text: (a), b), (ii), （１）, ②, (ア), ก.
var typedNumber = regexp.MustCompile(`^\s*([(（](?:\p{Nd}{1,2}|[ivx]{1,4}|\pL)[)）]|[①-⑳⑴-⒇])|^\s*((?:[a-z]|[ivx]{2,4}|[ก-ฮ])[.)])\s`)

// partOf returns the numbers of the list items that a blank belongs to, and then any that its author typed.
func partOf(slot *html.Node) (part string) {
	asking := askingBlock(slot)
	if asking == nil {
		return ""
	}
	for n := asking; n != nil; n = n.Parent {
		if n.DataAtom == atom.Li && n.Parent.DataAtom == atom.Ol {
			part = "(" + strconv.Itoa(itemNumber(n)) + ")" + part
		}
	}
	for _, line := range slices.Backward(strings.Split(textBefore(asking, slot), "\n")) {
		if m := typedNumber.FindStringSubmatch(line); m != nil {
			return part + m[1] + m[2]
		}
	}
	return part
}

// askingBlock returns the paragraph or list item that asks for a blank. Where blanks stand
// in a paragraph with no words, that is the last above them, past any code, formula or figure.
func askingBlock(slot *html.Node) *html.Node {
	own := enclosing(slot, atom.P, atom.Li, atom.Td)
	if own == nil || own.DataAtom != atom.P {
		return own
	}
	for n := own; n != nil; n = n.PrevSibling {
		switch n.DataAtom {
		case atom.P:
			if strings.TrimSpace(textBefore(n, slot)) != "" {
				return n
			}
		case atom.Ol:
			// Blanks below a list could be for any item that has none of its own.
			waiting := slices.DeleteFunc(slices.Collect(n.ChildNodes()), func(c *html.Node) bool { return c.DataAtom != atom.Li || hasSlot(c) })
			if len(waiting) == 1 {
				return waiting[0]
			}
			return own
		}
	}
	return own
}

func hasSlot(n *html.Node) bool {
	return slices.ContainsFunc(slices.Collect(n.Descendants()), func(d *html.Node) bool { return d.Type == html.CommentNode })
}

func itemNumber(item *html.Node) int {
	number := 1
	for _, a := range item.Parent.Attr {
		if a.Key == "start" {
			number, _ = strconv.Atoi(a.Val)
		}
	}
	for n := item.PrevSibling; n != nil; n = n.PrevSibling {
		if n.DataAtom == atom.Li {
			number++
		}
	}
	return number
}

// textBefore returns the text of a block, up to the node end if that is in it.
func textBefore(block, end *html.Node) string {
	var text strings.Builder
	for n := range block.Descendants() {
		if n == end {
			break
		}
		if n.Type == html.TextNode && enclosing(n, atom.Math) == nil {
			text.WriteString(n.Data)
		}
	}
	return text.String()
}

// leadIn returns the last words between a blank and the one before it, or nothing if there are none.
func leadIn(slot *html.Node, p *question.Passage) template.HTML {
	if slot == nil {
		return ""
	}
	words, blocked := wordsUpTo(slot.PrevSibling, p)
	if above := askingBlock(slot); words == "" && !blocked && above != nil && above != slot.Parent {
		words, _ = wordsUpTo(above.LastChild, p)
	}
	return template.HTML(words)
}

// sentenceEnd matches the end of a sentence or a line that has more after it.
var sentenceEnd = regexp.MustCompile(`^(?s).*(?:[.?!]\s|[。？！\n])`)

// wordsUpTo returns as HTML the sentence that ends with the node last, and whether a blank stands before it.
func wordsUpTo(last *html.Node, p *question.Passage) (words string, afterBlank bool) {
	const formulaLength = 6
	room, worded := 90, false // letters
	for n := last; n != nil; n = n.PrevSibling {
		if s, ok := slotAt(n, p); ok {
			if afterBlank = s.Answer != ""; afterBlank {
				break
			}
			continue
		}
		if n.Type != html.TextNode {
			if hasSlot(n) || n.DataAtom == atom.P {
				break
			}
			words, room, worded = outerHTML(n)+words, room-formulaLength, true
			continue
		}
		text, searched := n.Data, n.Data
		if !worded { // the sentence's own full stop does not start it
			searched = strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
		}
		earlier := sentenceEnd.FindString(searched)
		text, cutShort := lastLetters(text[len(earlier):], room)
		words, room = html.EscapeString(text)+words, room-len([]rune(text))
		if worded = worded || strings.ContainsFunc(text, unicode.IsLetter); earlier != "" || cutShort {
			break
		}
	}
	if !worded {
		return "", afterBlank
	}
	return strings.TrimLeft(strings.TrimSpace(words), ",.;、。 "), afterBlank
}

// lastLetters cuts text to its last n letters, at a space if there is one, and puts … before them.
func lastLetters(text string, n int) (_ string, cutShort bool) {
	letters := []rune(text)
	if len(letters) <= n {
		return text, false
	}
	text = string(letters[len(letters)-max(n, 0):])
	if _, after, spaced := strings.Cut(text, " "); spaced && strings.TrimSpace(after) != "" {
		text = after
	}
	return "…" + strings.TrimLeftFunc(text, unicode.IsMark), true
}

func outerHTML(n *html.Node) string {
	var out strings.Builder
	_ = html.Render(&out, n) // a Builder never fails
	return out.String()
}
