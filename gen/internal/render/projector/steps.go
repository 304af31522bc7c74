package projector

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// numberSteps gives each part of a solution's HTML the number of its step, from 1, in a data-step
// attribute. Steps come from structure and formulas, which a translation keeps, and not from
// sentences, which Thai does not mark.
func numberSteps(solution string) (numbered string, steps int, err error) {
	solution = lineEnds.Replace(solution)
	numbered, steps, err = number(solution, endAfterEquations)
	if steps == 1 { // or the first press would give it all away
		return number(solution, endHalfway)
	}
	return numbered, steps, err
}

func number(solution string, divide func([]phrase)) (numbered string, steps int, err error) {
	root := &html.Node{Type: html.ElementNode, DataAtom: atom.Div, Data: "div"}
	nodes, err := html.ParseFragment(strings.NewReader(solution), root)
	if err != nil {
		return "", 0, err
	}
	for _, n := range nodes {
		root.AppendChild(n)
	}
	c := stepCounter{divide: divide}
	c.contents(root)
	var out strings.Builder
	for n := range root.ChildNodes() {
		if err := html.Render(&out, n); err != nil {
			return "", 0, err
		}
	}
	return out.String(), c.steps, nil
}

// A stepCounter numbers the parts of a solution in reading order.
type stepCounter struct {
	steps  int
	divide func([]phrase) // ends steps within the lines of some running text
}

// withNext makes n appear with the next step.
func (c *stepCounter) withNext(n *html.Node) {
	n.Attr = append(n.Attr, html.Attribute{Key: "data-step", Val: strconv.Itoa(c.steps + 1)})
}

// step makes the nodes the next step.
func (c *stepCounter) step(nodes ...*html.Node) {
	for _, n := range nodes {
		c.withNext(n)
	}
	c.steps++
}

// contents numbers the blocks within parent, and the running text between them.
func (c *stepCounter) contents(parent *html.Node) {
	var text []*html.Node
	for _, n := range slices.Collect(parent.ChildNodes()) {
		if !isBlock(n) {
			text = append(text, n)
			continue
		}
		c.runningText(text)
		text = nil
		c.block(n)
	}
	c.runningText(text)
}

func (c *stepCounter) block(n *html.Node) {
	switch n.DataAtom {
	case atom.Math:
		c.display(n)
	case atom.Tr, atom.Pre:
		c.step(n)
	case atom.Thead, atom.Hr, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		c.withNext(n)
	default:
		c.withNext(n) // for its bullet or border
		c.contents(n)
	}
}

// display numbers a displayed formula: by its lines if it has several, and else by the links of a long chain of equalities.
func (c *stepCounter) display(math *html.Node) {
	c.withNext(math)
	for n := range math.Descendants() {
		if (hasClass(n, "tx-aligned") || hasClass(n, "tx-lines")) && n.FirstChild != nil {
			for row := range n.ChildNodes() {
				c.step(row)
			}
			return
		}
	}
	if hasClass(math, "tx-wrap") {
		stated := false // the left-hand side is no step by itself
		for piece := range math.ChildNodes() {
			if stated && isEquals(firstText(piece)) {
				c.steps++
			}
			stated = stated || hasEquals(piece)
			c.withNext(piece)
		}
	}
	c.steps++
}

// runningText wraps each step of some adjacent inline nodes in a span.
func (c *stepCounter) runningText(nodes []*html.Node) {
	for _, step := range splitText(nodes, c.divide) {
		span := &html.Node{Type: html.ElementNode, DataAtom: atom.Span, Data: "span"}
		step[0].Parent.InsertBefore(span, step[0])
		for _, n := range step {
			n.Parent.RemoveChild(n)
			span.AppendChild(n)
		}
		c.step(span)
	}
}

var blocks = []atom.Atom{
	atom.P, atom.Div, atom.Blockquote, atom.Pre, atom.Hr, atom.Ul, atom.Ol, atom.Li,
	atom.Table, atom.Thead, atom.Tbody, atom.Tr, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6,
}

func isBlock(n *html.Node) bool {
	return slices.Contains(blocks, n.DataAtom) || n.DataAtom == atom.Math && attribute(n, "display") == "block"
}

// isEquals reports whether n is the text of a formula's equals sign.
func isEquals(n *html.Node) bool {
	return n.Type == html.TextNode && n.Parent.Data == "mo" && (n.Data == "=" || n.Data == "≈")
}

func hasEquals(n *html.Node) bool {
	return slices.ContainsFunc(slices.Collect(n.Descendants()), isEquals)
}

// firstText returns the first text within n, or n if there is none.
func firstText(n *html.Node) *html.Node {
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			return d
		}
	}
	return n
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(n, "class")), class)
}
