package formula

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dotcross/mathkit/exact"
)

// A token is a numeral, a letter, a function's name or a sign. The zero token ends the text.
type token struct {
	leaf     *Expr // a numeral, a symbol or a constant
	function Function
	sign     rune
	spaced   bool // a space comes before it
}

// These are written as functions, and read as other operations.
const (
	exp  Function = "exp"
	pow  Function = "pow"
	frac Function = "frac"
)

var functions = map[string]Function{
	"sqrt": Sqrt, "√": Sqrt, "root": Sqrt, "abs": Abs, "sin": Sin, "cos": Cos, "tan": Tan,
	"arcsin": Arcsin, "arccos": Arccos, "arctan": Arctan, "asin": Arcsin, "acos": Arccos, "atan": Arctan,
	"ln": Ln, "log": Log, "exp": exp, "pow": pow, "frac": frac,
}

var (
	numeralText = regexp.MustCompile(`^(?:\d+(?:\.\d+)?|\.\d+)`)
	scientific  = regexp.MustCompile(`^[eE][-+]?\d`)
	dottedDigit = regexp.MustCompile(`[\d.]+[·・･][\d.]+`)
	library     = regexp.MustCompile(`(?i)\b(?:mathf?\.|std::|glm::)`)
	respelled   = strings.NewReplacer(`\,`, " ", `\;`, " ", `\ `, " ", `^\circ`, "°", `^{\circ}`, "°", `\`, "", "·", "*", "・", "*", "･", "*", "\n", " ",
		"₀", "_0", "₁", "_1", "₂", "_2", "₃", "_3", "₄", "_4", "₅", "_5", "₆", "_6", "₇", "_7", "₈", "_8", "₉", "_9",
		"½", "(1/2)", "⅓", "(1/3)", "⅔", "(2/3)", "¼", "(1/4)", "¾", "(3/4)")
	twoLowered = regexp.MustCompile(`(_\d)_(\d)`)
	mixed      = regexp.MustCompile(`\d ?[½⅓⅔¼¾]`)
)

func (p *parser) scan(text string) error {
	const longestNumeral = 200
	// 3·5 may be 3.5, and 120·0.8 may not.
	mayBeDecimal := func(numbers string) bool { return !strings.Contains(numbers, ".") }
	if slices.ContainsFunc(dottedDigit.FindAllString(text, -1), mayBeDecimal) || mixed.MatchString(text) {
		return errors.New("two numbers stand side by side, and could be a product or one number; write * or a decimal point")
	}
	text = twoLowered.ReplaceAllString(respelled.Replace(library.ReplaceAllString(text, "")), "$1$2")
	for text != "" {
		rest := strings.TrimLeft(text, " ")
		t, length := p.word(rest)
		first, size := utf8.DecodeRuneInString(rest)
		switch digits := numeralText.FindString(rest); {
		case rest == "":
			return nil
		case len(digits) > longestNumeral || len(p.tokens) > 4*MaxSize:
			return errTooLong
		case digits != "":
			if scientific.MatchString(rest[len(digits):]) && !p.hasSymbol("e") {
				return errors.New("its e could be a power of ten or the number e; write the number out")
			}
			n, err := exact.Parse("0" + digits)
			if err != nil {
				return err
			}
			_, decimals, _ := strings.Cut(digits, ".")
			if t.leaf, length = newNumeral(n, len(decimals)), len(digits); decimals != "" && strings.HasPrefix(rest[length:], "f") && !p.hasSymbol("f") {
				length++ // as code has it: 0.5f
			}
		case length > 0:
		case strings.ContainsRune("+-*/^()[]{}|,_°%", first):
			t.sign, length = first, size
		case unicode.IsLetter(first):
			return fmt.Errorf("it has the letter %c, and the answer is in %s", first, strings.Join(each(p.symbols, Symbol.Letter), ", "))
		case first == '=':
			return errors.New("it has working or an equation in it; type the last formula alone")
		default:
			return fmt.Errorf("%q has no meaning in a formula", first)
		}
		t.spaced = len(rest) < len(text)
		p.tokens, text = append(p.tokens, t), rest[length:]
	}
	return nil
}

func (p *parser) hasSymbol(name string) bool {
	return slices.ContainsFunc(p.symbols, func(s Symbol) bool { return strings.EqualFold(s.Name, name) })
}

// word returns the longest name that text starts with. Case counts only between symbols that differ in nothing else.
func (p *parser) word(text string) (t token, length int) {
	exactCase := false
	try := func(spelling string, found token) {
		n := len(spelling)
		if n <= len(text) && strings.EqualFold(text[:n], spelling) && (n > length || n == length && !exactCase && text[:n] == spelling && found.leaf != E) {
			t, length, exactCase = found, n, text[:n] == spelling
		}
	}
	for _, s := range p.symbols {
		for _, spelling := range s.spellings() {
			try(spelling, token{leaf: s.Expr()})
		}
	}
	for _, spelling := range (Symbol{Name: Pi.name}).spellings() {
		try(spelling, token{leaf: Pi})
	}
	try(E.name, token{leaf: E})
	for name, f := range functions {
		// Where a is a symbol, acos θ is a cos θ.
		if p.reach > Narrow || string(f) != "arc"+name[1:] || !p.hasSymbol("a") {
			try(name, token{function: f})
		}
	}
	return t, length
}
