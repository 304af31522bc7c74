package moodle

import (
	"encoding/xml"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/tex"
)

// plainMaths returns a formula as HTML that needs no typesetting: Unicode on one line,
// such as √(a² + b²)/2. It is read from the MathML, so it knows all the TeX that a paper does.
func plainMaths(formula string, display bool) (string, error) {
	markup, err := tex.MathML(formula, display)
	if err != nil {
		return "", err
	}
	decoder := xml.NewDecoder(strings.NewReader("<mrow>" + markup + "</mrow>"))
	decoder.Strict, decoder.AutoClose = false, []string{"wbr"}
	var root mathNode
	if err := decoder.Decode(&root); err != nil {
		return "", err
	}
	return root.plain(), nil
}

// A mathNode is an element of MathML.
type mathNode struct {
	XMLName   xml.Name
	Class     string     `xml:"class,attr"`
	Thickness string     `xml:"linethickness,attr"`
	Text      string     `xml:",chardata"`
	Children  []mathNode `xml:",any"`
}

func (n mathNode) plain() string {
	return strings.Join(strings.Fields(n.spaced()), " ")
}

func (n mathNode) child(i int) string {
	if i >= len(n.Children) {
		return ""
	}
	return n.Children[i].plain()
}

// spaced is plain, but for the spaces that it wants at its ends.
func (n mathNode) spaced() string {
	switch n.XMLName.Local {
	case "mi", "mn", "mo", "mtext":
		return html.EscapeString(invisible.Replace(n.Text))
	case "mspace":
		return " "
	case "mphantom":
		return ""
	case "mfrac":
		if n.Thickness == "0" {
			return n.child(0) + "; " + n.child(1)
		}
		return numerator(n.child(0)) + "/" + operand(n.child(1))
	case "msqrt":
		return "√" + operand(row(n.Children))
	case "mroot":
		return superscript(n.child(1)) + "√" + operand(n.child(0))
	case "msub", "munder":
		return n.base() + subscript(n.child(1))
	case "msup":
		return n.base() + superscript(n.child(1))
	case "msubsup", "munderover":
		return n.base() + subscript(n.child(1)) + superscript(n.child(2))
	case "mover":
		return accented(n.child(0), n.child(1))
	case "mtable":
		return n.table()
	}
	if slices.Contains(strings.Fields(n.Class), "tx-over") {
		return accented(row(n.Children), "¯")
	}
	return row(n.Children)
}

var invisible = strings.NewReplacer("\u2061", " ", "\u2062", "", "\u2063", "", "\u200b", "", "\ufe00", "")

// base returns what a script is attached to.
func (n mathNode) base() string {
	if len(n.Children) > 0 && n.Children[0].slashed() {
		return "(" + n.child(0) + ")"
	}
	return n.child(0)
}

// slashed reports whether n is a fraction, which needs brackets on one line where it needed none stacked.
func (n mathNode) slashed() bool {
	if n.XMLName.Local == "mrow" && len(n.Children) == 1 {
		return n.Children[0].slashed()
	}
	return n.XMLName.Local == "mfrac" && n.Thickness != "0"
}

// table writes a matrix as it is typed in an answer: 1 0; 0 1.
func (n mathNode) table() string {
	rows := make([]string, len(n.Children))
	for i, r := range n.Children {
		var cells []string
		for _, cell := range r.Children {
			cells = append(cells, cell.plain())
		}
		between := " "
		if !strings.Contains(n.Class, "tx-aligned") && strings.Contains(strings.Join(cells, ""), " ") {
			between = ", "
		}
		rows[i] = strings.Join(cells, between)
	}
	return strings.Join(rows, "; ")
}

const (
	opening = "([{⟨⌊⌈"
	// closing has the signs that end an operand.
	closing = ")]}⟩⌋⌉|‖!%′°"
)

// row joins nodes, with spaces round operators and after the names of functions.
func row(nodes []mathNode) string {
	var out strings.Builder
	afterOperand := false
	for i, n := range nodes {
		text, sign := n.spaced(), n.XMLName.Local == "mo"
		var next mathNode
		if i+1 < len(nodes) {
			next = nodes[i+1]
		}
		factorFollows := next.XMLName.Local != "" && (next.XMLName.Local != "mo" || strings.ContainsAny(next.Text, opening))
		switch {
		case strings.TrimSpace(text) == "":
			out.WriteString(text)
			continue
		case n.slashed() && (factorFollows || afterOperand || i > 0 && strings.ContainsAny(nodes[i-1].Text, "/÷")):
			text = "(" + text + ")"
		case n.XMLName.Local == "msqrt" && factorFollows:
			text += " "
		case !sign || strings.ContainsAny(text, opening+closing+"/.∠¬"):
		case text == "," || text == ";":
			text += " "
		case afterOperand || !strings.ContainsAny(text, "−+±∓"):
			text = " " + text + " "
		}
		out.WriteString(text)
		afterOperand = !sign || strings.ContainsAny(text, closing)
	}
	return out.String()
}

var (
	// single matches one number or one symbol, with its root, accent and scripts.
	single = regexp.MustCompile(`^√?(?:[0-9.]+|Δ?\pL\pM*|<b>\pL</b>)(?:[\p{No}\p{Lm}′°!]|<sub>[^<]*</sub>)*$`)
	// enclosed matches what lies within one pair of brackets or bars.
	enclosed = regexp.MustCompile(`^√?(?:\([^()]*\)|\|[^|]*\||‖[^‖]*‖)\p{No}*$`)
)

// operand returns text for use under a root or a fraction's bar.
func operand(text string) string {
	if text = strings.Join(strings.Fields(text), " "); single.MatchString(text) || enclosed.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

// numerator is operand, but leaves a product such as 2√3 as it is.
func numerator(text string) string {
	if !strings.ContainsAny(text, " /") {
		return text
	}
	return operand(text)
}

// respell returns text with each character of from changed for its like in to, if it has no others.
func respell(text, from, to string) (respelt string, ok bool) {
	old, changed := []rune(from), []rune(to)
	for _, r := range strings.ReplaceAll(text, " ", "") {
		i := slices.Index(old, r)
		if i < 0 {
			return "", false
		}
		respelt += string(changed[i])
	}
	return respelt, true
}

func superscript(text string) string {
	if raised, ok := respell(text, "0123456789+−()ikmntxT⊤′∘°∗*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱᵏᵐⁿᵗˣᵀᵀ′°°**"); ok {
		return raised
	}
	return "^" + operand(text)
}

// subscript leaves letters to HTML, since Unicode has a small x and no small y.
func subscript(text string) string {
	if lowered, ok := respell(text, "0123456789", "₀₁₂₃₄₅₆₇₈₉"); ok {
		return lowered
	}
	return "<sub>" + text + "</sub>"
}

// combining has the mark that each accent is over one letter.
var combining = map[string]string{"^": "\u0302", "ˆ": "\u0302", "¯": "\u0304", "‾": "\u0304", "˙": "\u0307", "¨": "\u0308", "~": "\u0303", "˜": "\u0303"}

// accented returns base with something over it. A vector is bold, since few text fonts can put an arrow over a letter.
func accented(base, over string) string {
	mark := combining[over]
	switch {
	case strings.ContainsAny(over, "→\u20d7"):
		return "<b>" + base + "</b>"
	case mark == "\u0304" && utf8.RuneCountInString(base) > 1 && !strings.ContainsAny(base, "<&"):
		return strings.Join(strings.Split(base, ""), "\u0305") + "\u0305"
	case mark != "":
		return operand(base) + mark
	case over == "⏞":
		return base
	}
	return base + superscript(over)
}
