package plots

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	folders "example.com/dotcross/templates/words"
)

// keyOf returns the key in an expression word("key"). It is empty if the argument is no literal.
func keyOf(n ast.Node) (key string, isWord bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return "", false
	}
	if name, ok := call.Fun.(*ast.Ident); !ok || name.Name != "word" {
		return "", false
	}
	if literal, ok := call.Args[0].(*ast.BasicLit); ok {
		key, _ = strconv.Unquote(literal.Value)
	}
	return key, true
}

func TestTheSourceAndTheWordsAgree(t *testing.T) {
	t.Parallel()
	var english map[string]string
	data, _ := folders.FS.ReadFile("en/plots.json")
	if err := json.Unmarshal(data, &english); err != nil {
		t.Fatal(err)
	}
	placeholder := regexp.MustCompile(`\{\d\}`)
	positions, used := token.NewFileSet(), map[string]bool{}
	names, _ := filepath.Glob("*.go")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			_, inFunction := declaration.(*ast.FuncDecl)
			for n := range ast.Preorder(declaration) {
				at := positions.Position(n.Pos())
				if key, ok := keyOf(n); ok {
					used[key] = true
					if _, ok := english[key]; !ok {
						t.Errorf("%v: en/plots.json has no key %q; name one, as a literal", at, key)
					}
					if !inFunction {
						t.Errorf("%v: every cell would read the words as it starts; call word in a function", at)
					}
				}
				call, ok := n.(*ast.CallExpr)
				if !ok {
					continue
				}
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "with" {
					key, ok := keyOf(method.X)
					wanted := slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(english[key], -1))))
					if ok && len(wanted) != len(call.Args) {
						t.Errorf("%v: %q has the placeholders %v, and is given %d values", at, key, wanted, len(call.Args))
					}
				}
			}
		}
	}
	for key := range english {
		if !used[key] {
			t.Errorf("nothing uses the key %q of en/plots.json", key)
		}
	}
}

func TestAPhraseKeepsAnyText(t *testing.T) {
	t.Parallel()
	const name = "12:{2}\x00%s\xff"
	p := word("named").with(name, word("mean"))
	for lang, want := range map[string]string{"en": name + ": mean", "ja": name + "：平均", "th": name + ": ค่าเฉลี่ย"} {
		if got := p.in(lang); got != want {
			t.Errorf("in %s got %q, want %q", lang, got, want)
		}
	}
	if got := verbatim("t = {1}").with(1.0 / 3); got != verbatim("t = 0.3333") {
		t.Errorf("a text that is the same in every language is %#v", got)
	}
}
