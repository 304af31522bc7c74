package source

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/fold"
)

// The YAML parser's time and memory grow with the square of each of these.
const (
	maxYAMLDepth  = 50
	maxYAMLTokens = 5_000 // 200 picks take about half
)

const tooDeep = "the YAML is nested too deeply; check its brackets and indents"

// noBreakAfterName matches the no-break space that text pasted from a web page has after "name:".
var noBreakAfterName = regexp.MustCompile(`(?m)^([ -]*[a-z]+:| *-)\x{a0}`)

// A Node is a YAML value that knows its place in its file. Its methods read
// it as one kind of value, and say what to write if it is another.
type Node struct {
	file   string
	offset int // lines of the file before the YAML
	line   int
	name   string // of the key that it stands under
	node   ast.Node
}

// ParseYAML parses one YAML document.
func ParseYAML(file string, text Text) (Node, error) {
	root := Node{file: file, offset: text.Line - 1, line: text.Line, name: "the file"}
	for i, line := range strings.Split(text.Content, "\n") {
		if strings.HasPrefix(line, "\t") || strings.HasPrefix(line, "\u3000") || strings.HasPrefix(line, "\u00a0") {
			return root, diagnostic.Errorf(file, text.Line+i, "this line is indented with a tab, a full-width space or a no-break space; indent YAML with ordinary spaces")
		}
		if len(line)-len(strings.TrimLeft(line, "-?: ")) > 4*maxYAMLDepth {
			return root, diagnostic.Errorf(file, text.Line+i, tooDeep)
		}
	}
	tokens := lexer.Tokenize(keepPointsWhole(noBreakAfterName.ReplaceAllString(text.Content, "$1 ")))
	depth := 0
	for i, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth = max(0, depth-1)
		}
		if line := root.offset + t.Position.Line; depth > maxYAMLDepth {
			return root, diagnostic.Errorf(file, line, tooDeep)
		} else if i == maxYAMLTokens {
			return root, diagnostic.Errorf(file, line, "the YAML has more than %d names, values and signs; check that it is the right file", maxYAMLTokens)
		}
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		msg := err.Error()
		if e, ok := errors.AsType[yaml.Error](err); ok && e.GetToken() != nil {
			root.line, msg = root.offset+e.GetToken().Position.Line, e.GetMessage()
		}
		return root, root.Errorf(`this is not valid YAML: %s; write "name: value", line up the indents, and put quotes round text that holds a colon or starts with a sign such as * or [`, msg)
	}
	for _, doc := range parsed.Docs {
		if doc.Body == nil {
			continue
		}
		next := root.child(root.name, doc.Body)
		if root.node != nil {
			return root, next.Errorf("a second YAML document starts here; remove the --- above it")
		}
		root = next
	}
	return root, nil
}

func (n Node) child(name string, node ast.Node) Node {
	n.name, n.node = name, node
	if node != nil && node.GetToken() != nil {
		n.line = n.offset + node.GetToken().Position.Line
	}
	return n
}

// Errorf returns a fault at the node's line.
func (n Node) Errorf(format string, args ...any) error {
	return diagnostic.Errorf(n.file, n.line, format, args...)
}

// IsMap reports whether the node holds "name: value" pairs.
func (n Node) IsMap() bool {
	_, ok := n.node.(ast.MapNode)
	return ok
}

// Map returns the node's values by name. Any name but the allowed ones is a fault.
func (n Node) Map(allowed ...string) (map[string]Node, error) {
	fields := map[string]Node{}
	if n.node == nil {
		return fields, nil
	}
	m, ok := n.node.(ast.MapNode)
	if !ok {
		return nil, n.Errorf(`%s must hold "name: value" lines, with a space after the colon; the names are %s`, n.name, strings.Join(allowed, ", "))
	}
	for it := m.MapRange(); it.Next(); {
		name := it.Key().GetToken().Value
		if !slices.Contains(allowed, name) {
			return nil, n.child(name, it.Key()).Errorf("unknown setting %q; %s", name, diagnostic.Suggest(name, allowed))
		}
		fields[name] = n.child(name, it.Value())
	}
	return fields, nil
}

// List returns the node's items.
func (n Node) List() ([]Node, error) {
	seq, ok := n.node.(*ast.SequenceNode)
	if !ok {
		return nil, n.Errorf(`%s must be a list; start each item on a new line with "- "`, n.name)
	}
	items := make([]Node, len(seq.Values))
	for i, v := range seq.Values {
		items[i] = n.child("an item of "+n.name, v)
	}
	return items, nil
}

// Text returns the node as text, just as it was typed: 007 stays 007.
func (n Node) Text() (Text, error) {
	switch v := n.node.(type) {
	case *ast.LiteralNode:
		return Text{withCommas(v.Value.Value), n.line + 1}, nil
	case *ast.StringNode:
		return Text{withCommas(v.Value), n.line}, nil
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		return Text{v.GetToken().Value, n.line}, nil
	case *ast.NullNode:
		return Text{}, n.Errorf("%s is empty; give it a value, or remove the line", n.name)
	}
	return Text{}, n.Errorf("%s must be plain text; put quotes round it", n.name)
}

// Int returns the node as a whole number from low to high.
func (n Node) Int(low, high int) (int, error) {
	text, _ := n.Text()
	i, err := strconv.Atoi(strings.Map(fold.Narrow, text.Content))
	if err != nil || i < low || i > high {
		return 0, n.Errorf("%s must be a whole number; write one from %d to %d", n.name, low, high)
	}
	return i, nil
}

// Bool returns the node as true or false.
func (n Node) Bool() (bool, error) {
	if b, ok := n.node.(*ast.BoolNode); ok {
		return b.Value, nil
	}
	return false, n.Errorf("%s is not a truth value; write true or false", n.name)
}
