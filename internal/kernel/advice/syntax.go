package advice

import (
	"go/token"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"example.com/dotcross/internal/spelling"
)

// A habit is a piece of another language that does not parse as Go. Its
// pattern must match a part of the line that holds the error.
type habit struct {
	pattern string
	advice  Advice
}

// Parts of the habits' patterns.
const (
	modifiers = `(?:(?:public|private|protected|static|inline|virtual|override|readonly|constexpr|const)\s+)*`
	// foreignType is a type as C++ or C# writes it before a name.
	foreignType = `(?:(?:unsigned|long)\s+)*(?:std::)?NAME(?:\.NAME)?(?:<[^=;]*>)?(?:\[\])?`
)

// The examples that several kinds of error share.
const (
	exampleFunction = "func half(x float64) float64 { return x / 2 }"
	exampleSlice    = "xs := []int{1, 2, 3}"
	exampleRange    = "for _, x := range xs { … }"
	examplePrint    = `fmt.Println("hp:", hp)`
	exampleFormat   = `fmt.Sprintf("hp: %v", hp)`
	examplePower    = "math.Pow(x, 3)"
	exampleLiteral  = "mathkit.Vec2{X: 1, Y: 2}"
)

// habits are tried in order.
var habits = []habit{
	{`^\s*(?:import\s+NAME(?:\.NAME)*(?:\s+as\s+NAME|(?:\s*,\s*NAME)*);?$|from\s+[\w.]+\s+import\b.*|using\s+NAME.*)`, say("import", "math.Sqrt(2)")},
	{`#.*`, say("comment", "// a comment")},
	{`""".*|'''.*`, say("triple-quotes")},
	{`BEFORE[fF]["'].*|\$".*`, say("format", exampleFormat)},
	{`^\s*print(?:\s+[\pL\pN"']|\s*\(.*\b(?:end|sep)\s*=|\s*\(\s*').*`, say("print", examplePrint)},
	{`\bstd::(?:cout|cerr|endl)\b.*`, say("print", examplePrint)},
	{`^\s*def\s+NAME.*`, say("function", exampleFunction)},
	{`^\s*(?:function|fn|fun)\s+NAME\s*\(.*`, say("function", exampleFunction)},
	{`^\s*` + modifiers + `(?:class|struct)\s+NAME.*`, say("class", "type Enemy struct { HP int }")},
	{`^\s*` + modifiers + `enum\s+NAME.*`, say("enum", "const ( Idle = iota; Chase; Attack )")},
	{`^[\s}]*elif\b.*`, say("else-if", "if hp > 50 { … } else if hp > 0 { … }")},
	{`^[\s}]*while\s*\(?\s*(?:[Tt]rue|1)\s*\)?\s*[:{]?$`, say("forever", "for { … }")},
	{`^[\s}]*while[\s(].*|^\s*do\s*\{.*`, say("while", "for hp > 0 { … }")},
	{`^\s*for\s+NAME\s+in\s+range\s*\([^,]*$`, say("count", "for i := range 10 { … }")},
	{`^\s*for\s+NAME\s+in\s+range\s*\(.*`, say("three-clauses", "for i := 1; i < 10; i++ { … }")},
	{`^\s*for\s+NAME\s*,\s*NAME\s+in\s+(?:enumerate\(|.*\.items\().*`, say("index-and-item", "for i, x := range xs { … }")},
	{`^\s*(?:for\s+NAME\s+in\s|foreach\s*\(|for\s*\([^;]*[^:;]:[^:=;][^;]*$).*`, say("each", exampleRange)},
	{`^\s*for\s*(?:\([^)]*;|int\s+NAME\s*=).*`, say("three-clauses", "for i := 1; i < 10; i++ { … }")},
	{`^[\s}]*(?:try|except\b.*|finally|catch\s*\(.*\))\s*[:{]$|^\s*(?:raise|throw)\s+NAME.*`, say("exceptions", "if err != nil { … }")},
	{`\[[^\[\]]*\sfor\s.*\sin\s.*`, say("comprehension", "for _, x := range xs { ys = append(ys, 2*x) }")},
	{`\blambda\b[^:=]*:.*|(?:NAME|\))\s*=>.*`, say("lambda", "twice := func(x int) int { return 2 * x }")},
	{`\?[^?]*:.*|[\pL\pN_)\]"']\s+if\s[^{]*\selse\b.*`, say("conditional", "if hp > 0 { x = 1 } else { x = 2 }")},
	{`\sis\s+(?:not\s+)?None\b`, say("is-none", "err == nil", "err != nil")},
	{`(?:\bif\s|=)[^:]*[\pL\pN_)\]"']\s+(?:not\s+)?in\s+[\pL\[("].*`, say("contains", "slices.Contains(xs, 3)")},
	{`[\pL\pN_)\]"']\s+(?:and|or)\s+\S.*|BEFOREnot\s+[\pL(].*`, say("logic", "hp > 0 && !(x < 1 || x > 9)")},
	{`^[\s}]*(?:if|else|for|func|switch)\b[^{]*:$`, say("braces", "if hp > 0 { … }")},
	{`^\s*(?:if|for)\s*\(.*\)(?:\s*[\pL_][^{]*;|\s+(?:return|break|continue)\b[^{]*)?$`, say("braces", "if hp > 0 { … }")},
	{`(?:^|[\s;(=])(?:\+\+|--)NAME|(?:=|\(|\[|\breturn\s)[^;{]*[\pL\pN_](?:\+\+|--).?`, say("increment", "hp++")},
	{`(?:^|[=(,\[]|\breturn)\s*\[[^\[\]]*\]\s*(?:$|[),;\]])`, say("slice", exampleSlice)},
	{`(?:=|\breturn)\s*\{\s*(?:"[^"]*"|'[^']*')\s*:.*`, say("map", `ages := map[string]int{"Ann": 19}`)},
	{`^\s*` + modifiers + `(?:(?:std::)?(?:vector|array)<|List<|NAME\[\]\s+NAME|NAME\s+NAME\[\d*\]\s*(?:=|;|$)).*`, say("slice", exampleSlice)},
	{`\bnew\s+NAME(?:\.NAME)?\s*\(.*`, say("literal", exampleLiteral)},
	{`\((?:int|float|double|float64)\)\s*[\pL\pN].*`, say("cast", "float64(hp)")},
	{`(?:\d\.\d*|BEFORE\d+)[fF]AFTER`, say("float-suffix", "1.5")},
	{`[\pL\pN_)\]]->NAME`, say("arrow", "v.X")},
	{`NAME::NAME\s*(?:$|[^\s\pL\pN_])`, say("scope-operator", "math.Sqrt(2)")},
	{`^\s*(?:let|auto)\s+NAME\s*=.*`, say("variable", "speed := 2.5")},
}

// explainSyntax finds the habit that is at the place of a syntax error.
func explainSyntax(f *fault) Advice {
	if strings.HasPrefix(f.line[f.column:], "#") {
		directive := compile(`^#(include|define)\s`).FindStringSubmatch(f.code[f.start+f.column:])
		if directive != nil {
			return map[string]Advice{"include": say("import", "math.Sqrt(2)"), "define": say("constant", "const gravity = 9.8")}[directive[1]]
		}
	}
	for _, h := range habits {
		for _, span := range compile(h.pattern).FindAllStringIndex(f.line, -1) {
			if span[0] <= f.column && f.column <= span[1] {
				return h.advice
			}
		}
	}
	for _, explain := range []func(*fault) Advice{explainQuotes, explainDeclaration, explainMessage} {
		if a := explain(f); a.Key != "" {
			return a
		}
	}
	return Advice{}
}

// explainCharacter explains what a Japanese keyboard or a word processor has typed.
func explainCharacter(f *fault) Advice {
	if strings.HasPrefix(f.message, "illegal character U+3000") {
		return say("wide-space")
	}
	match := f.says(`^(?:illegal character|curly quotation mark).*? '(.)'`)
	if match == nil {
		return Advice{}
	}
	if strings.ContainsAny(match[1], "“”‘’") {
		return say("curly-quotes")
	}
	if narrow := width.Narrow.String(match[1]); narrow != match[1] && len(narrow) == 1 {
		return say("wide-character", narrow)
	}
	return Advice{}
}

// explainQuotes explains text in single quotes.
func explainQuotes(f *fault) Advice {
	quoted := compile(`^'[^']*'`).FindString(f.line[f.column:])
	if quoted == "" || !strings.Contains(f.message, "rune literal") {
		return Advice{}
	}
	const longest = 40
	text := f.typed(f.column+1, f.column+len(quoted)-1)
	if len(text) > longest || strings.Contains(text, `\`) {
		text = "hello"
	}
	return say("quotes", strconv.Quote(text))
}

// goTypes gives Go's name for each basic type of C++ and C#.
var goTypes = map[string]string{
	"int": "int", "short": "int", "long": "int64", "size_t": "int", "float": "float64", "double": "float64",
	"bool": "bool", "boolean": "bool", "char": "rune", "string": "string", "String": "string", "std::string": "string",
	"float64": "float64", "float32": "float32", "int64": "int64",
	"Vector2": "mathkit.Vec2", "Vector3": "mathkit.Vec3", "mathkit.Vec2": "mathkit.Vec2", "mathkit.Vec3": "mathkit.Vec3",
}

// explainDeclaration explains a type that stands before the name that it declares.
func explainDeclaration(f *fault) Advice {
	match := compile(`^\s*(` + modifiers + `)(` + foreignType + `)\s+(NAME)\s*(=|;|,|\(|$)`).FindStringSubmatch(f.line)
	if match == nil || f.column > len(match[0]) {
		return Advice{}
	}
	goType, known := goTypes[match[2]]
	switch name, next := match[3], match[4]; {
	case next == "(" && (known || match[2] == "void"):
		return say("function", exampleFunction)
	case !known:
		return Advice{}
	case next != "=":
		return say("type-after-name", "var "+name+" "+goType)
	case strings.Contains(match[1], "const") && !strings.Contains(goType, "."):
		return say("type-after-name", "const "+name+" "+goType+" = …")
	default:
		return say("type-after-name", "var "+name+" "+goType+" = …")
	}
}

// explainKeyword explains a misspelt keyword, which the parser takes for a name and fails just after.
func explainKeyword(f *fault) Advice {
	match := compile(`^[\s}]*([A-Za-z]+)\s+`).FindStringSubmatch(f.line)
	if match == nil || token.IsKeyword(match[1]) || f.column > len(match[0]) || f.lineHas(`^[\s}]*\w+\s+(?:[^\pL\pN"{]|(?:in|is|and|or|if)\b)`) {
		return Advice{}
	}
	word := match[1]
	for _, keyword := range []string{"func", "return", "if", "else", "for", "var", "const", "type", "import", "switch"} {
		if strings.EqualFold(word, keyword) || len(word) >= 4 && len(keyword) >= 4 && spelling.Distance(word, keyword) == 1 {
			return say("spelling", keyword)
		}
	}
	return Advice{}
}
