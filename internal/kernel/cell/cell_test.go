package cell

import (
	"errors"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Readiness{
		"":                     Complete,
		"x := 1 // note":       Complete,
		"%%\nx := 1":           Complete,
		"%%writefile a\nb\n\n": Complete,
		"%%writefile a\nb":     Incomplete,
		"!echo \\":             Incomplete,
		"f(1,":                 Incomplete,
		"x :=":                 Incomplete,
		"var x =\n":            Incomplete,
		"/* a":                 Incomplete,
		`"a`:                   Invalid,
		"f(]":                  Invalid,
		"}; func g() {":        Invalid,
		"func main() {}\nf()":  Invalid,
	} {
		if got, _ := Check(text); got != want {
			t.Errorf("Check(%q) = %s, want %s", text, got, want)
		}
	}
	if _, indent := Check("for {\nif x {"); indent != "\t\t" {
		t.Errorf("indent = %q, want two tabs", indent)
	}
}

func TestArgs(t *testing.T) {
	t.Parallel()
	got, err := Command{Text: `a  "b c"d "" C:\new "say \"hi\"\n" 日本`}.Args()
	if want := []string{"a", "b cd", "", `C:\new`, "say \"hi\"\n", "日本"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for c, want := range map[Command]string{
		{Name: "%cd", Text: `"my games\new"`}:              `my games\new`,
		{Name: "%%writefile", Text: `"\\server\t 1.txt"`}:  `\\server\t 1.txt`,
		{Name: "%args", Text: `"C:\Users\taro\My Games\"`}: `C:\Users\taro\My Games\`,
		{Name: "%goflags", Text: `"""`}:                    "",
	} {
		if got, err := c.Args(); err != nil || !slices.Equal(got, []string{want}) {
			t.Errorf("%s %s: got %q, %v", c.Name, c.Text, got, err)
		}
	}
	if _, err := (Command{Text: `"open\`}).Args(); err == nil {
		t.Error("an open quotation was accepted")
	}
}

func TestWhatIsRemembered(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"var a = 1\r\n%%\r\nvar b = 2\r\nfunc c() {}\r\n":   "a c",
		"\uFEFFa := 1; var b = a; var c = b; var d = 1":     "d",
		"var a = 1 /* one\nor two */\nvar b = 2 /**/":       "a b",
		"var n int; n = 5; var m = 2 * n; var k = m":        "n",
		"fmt.Scan(&n); var squares = make([]int, n)":        "",
		"for range 3 { g.path[0].X++ }; var p = g":          "",
		"show(n); var m = n; n = 1; var k = 2":              "m k",
		"for n := range 3 { n++ }; var m = n":               "m",
		"func(x int) int { return x }(1)":                   "",
		"func (p *Pair[K, V]) Key() K { return p.k }":       "Pair.Key",
		"type (A int; B = A)\nconst (_ = iota; C)":          "A B C",
		"import (\"math/rand/v2\"; \"gopkg.in/yaml.v3\")":   "rand yaml",
		"for i := 0; i < 3; i++ { var inner int }; var a T": "a",
	} {
		c, err := Parse(0, text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		var got []string
		for _, d := range c.Decls {
			got = append(got, d.Names()...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q remembers %q, want %q", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for want, text := range map[string]string{
		"larger than 4 MB":     strings.Repeat("x", MaxSize+1),
		"nested more than 200": strings.Repeat("(", MaxDepth+1),
	} {
		if _, err := Parse(0, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type everyPackage struct{}

func (everyPackage) Named(name string) []string { return []string{name} }
func (everyPackage) Exports(_, _ string) bool   { return true }

// FuzzParse checks that a cell is either refused at one of its own lines, or
// becomes a program that is still Go.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"%% -n 3\nx := 1\nx",
		"import . \"math\"\nconst (\n\tA = iota\n\tB\n)\nconst A = 1\nvar (\n\t// doc\n\ta, b = 1, 2 // c\n)",
		"!ls \\\n-l\n//gonb:%env A b\ns := `\n%x`; /*\n*/ fmt.Scan(&s)",
		"L: for i, v := range os.Stdin.Read(nil) { switch y := v.(type) { default: }; select { case z := <-c: } }",
		"func (t T) m() { if x := 1; x > 0 { var y int } }\nos.Stderr",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Check(text)
		c, err := Parse(0, text)
		if syntax := new(SyntaxError); errors.As(err, &syntax) {
			if syntax.Pos.Line < 1 || syntax.Pos.Line > strings.Count(text, "\n")+1 {
				t.Errorf("%v is outside the cell", err)
			}
			return
		}
		for _, command := range c.Commands {
			_, _ = command.Args()
		}
		for _, extras := range []Extras{0, ShowResult | RouteStreams} {
			source := c.Program(Memory{}.With(c.Decls...), Options{Packages: everyPackage{}, Extras: extras}).Source
			if _, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution); err != nil {
				t.Errorf("%v\n%s", err, source)
			}
		}
	})
}
