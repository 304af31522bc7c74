package page

import (
	"strings"

	"golang.org/x/net/html"
)

// PlainText returns the text of a phrase of HTML, with its formulas on one line: x^2, (a+b)/2, √3.
func PlainText(phrase string) string {
	root, _ := html.Parse(strings.NewReader(phrase)) // only reading can fail
	return strings.Join(strings.Fields(strings.NewReplacer("\u2060", "", "\u2061", " ", "\u2062", "").Replace(textOf(root))), " ")
}

var between = map[string]string{"mfrac": "/", "msup": "^", "msub": "_", "mtr": ", ", "mtable": "; "}

func textOf(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var parts []string
	for child := range n.ChildNodes() {
		parts = append(parts, textOf(child))
	}
	grouped := func(text string) string {
		if strings.ContainsAny(strings.TrimPrefix(text, "−"), "+−×⋅/") || n.Data == "mfrac" && strings.Index(text, "√") > 0 {
			return "(" + text + ")"
		}
		return text
	}
	switch {
	case n.Data == "annotation":
		return ""
	case n.Data == "msqrt":
		return "√" + grouped(strings.Join(parts, ""))
	case n.Data == "msubsup" && len(parts) == 3:
		return parts[0] + "_" + grouped(parts[1]) + "^" + grouped(parts[2])
	case n.Data == "msup" && len(parts) == 2 && strings.Trim(parts[1], "′″°∘") == "":
		return parts[0] + parts[1]
	case n.Data == "mfrac" && len(parts) == 2:
		parts[0], parts[1] = grouped(parts[0]), grouped(parts[1])
	case (n.Data == "msup" || n.Data == "msub") && len(parts) == 2:
		parts[1] = grouped(parts[1])
	}
	return strings.Join(parts, between[n.Data])
}
