package source

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// A Pair is a name that the user chose, with its value.
type Pair struct {
	Name       string
	Key, Value Node
}

// Pairs returns the node's "name: value" pairs in the order of the file. The example shows how to write them.
func (n Node) Pairs(example string) ([]Pair, error) {
	m, ok := n.node.(ast.MapNode)
	if !ok {
		return nil, n.Errorf("%s must hold names and values, with a half-width colon and a space after each name; write %s", n.name, example)
	}
	var pairs []Pair
	for it := m.MapRange(); it.Next(); {
		name := it.Key().GetToken().Value
		pairs = append(pairs, Pair{name, n.child(name, it.Key()), n.child(name, it.Value())})
	}
	return pairs, nil
}

// Flat returns the node as it was typed, with any list in it written as [a, b].
func (n Node) Flat() (string, error) {
	items, err := n.List()
	if err != nil {
		text, err := n.Text()
		return strings.TrimSpace(text.Content), err
	}
	texts := make([]string, len(items))
	for i, item := range items {
		if texts[i], err = item.Flat(); err != nil {
			return "", err
		}
	}
	return "[" + strings.Join(texts, ", ") + "]", nil
}

// Position returns the node's file and line.
func (n Node) Position() (file string, line int) { return n.file, n.line }

// pointComma stands for a comma that YAML must not end a value at.
const pointComma = "\ue000"

func withCommas(text string) string { return strings.ReplaceAll(text, pointComma, ",") }

var flowPins = regexp.MustCompile(`(?m)(?:^[ -]*|[{,] *)with: +\{[^{}]*\}`)

// keepPointsWhole lets a sheet say "with: {p: (2, 3)}", in which YAML would see "(2" and "3)".
func keepPointsWhole(text string) string {
	return flowPins.ReplaceAllStringFunc(text, func(pins string) string {
		var kept strings.Builder
		depth := 0
		for _, r := range pins {
			switch {
			case r == '(' || r == '（':
				depth++
			case r == ')' || r == '）' || r == ':':
				depth = max(0, depth-1)
			case r == ',' && depth > 0:
				kept.WriteString(pointComma)
				continue
			}
			kept.WriteRune(r)
		}
		return kept.String()
	})
}
