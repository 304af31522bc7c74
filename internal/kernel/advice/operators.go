package advice

import (
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strings"
)

// A method does for a type what an operator does for numbers.
type method struct {
	operator    string
	left, right string // the operands: T for the type, or k for a number
	name        string
	signature   string // of the method that the type must have, with T for the type
	advice      Advice
}

// methods are tried in order.
var methods = []method{
	{"+", "T", "T", "Add", "(T) T", say("operator", "a + b", "a.Add(b)")},
	{"+=", "T", "T", "Add", "(T) T", say("operator", "a += b", "a = a.Add(b)")},
	{"-", "T", "T", "Sub", "(T) T", say("operator", "a - b", "a.Sub(b)")},
	{"-=", "T", "T", "Sub", "(T) T", say("operator", "a -= b", "a = a.Sub(b)")},
	{"-", "", "T", "Neg", "() T", say("operator", "-a", "a.Neg()")},
	{"*", "T", "k", "Scale", "(float64) T", say("operator", "a * 2", "a.Scale(2)")},
	{"*", "k", "T", "Scale", "(float64) T", say("operator", "2 * a", "a.Scale(2)")},
	{"*=", "T", "k", "Scale", "(float64) T", say("operator", "a *= 2", "a = a.Scale(2)")},
	{"/", "T", "k", "Scale", "(float64) T", say("operator", "a / 2", "a.Scale(1.0 / 2)")},
	{"/=", "T", "k", "Scale", "(float64) T", say("operator", "a /= 2", "a = a.Scale(1.0 / 2)")},
	{"*", "T", "T", "Mul", "(T) T", say("operator", "m * n", "m.Mul(n)")},
	{"*", "T", "T", "Dot", "(T) float64", say("product", "a.Dot(b)")},
}

// number matches the type of an operand that is a plain number.
const number = `(?:untyped (?:int|float)|int|float64|float32)`

// explainOperator explains arithmetic on vectors and the like, which have methods for it.
func explainOperator(f *fault) Advice {
	operator, left, right, typeName := f.operation()
	if typeName == "" {
		return Advice{}
	}
	signatures := map[string]string{}
	for _, m := range f.completer(f.code[:f.start]+"new("+typeName+").", f.start+len("new().")+len(typeName)) {
		// The names of parameters and results do not matter.
		signature := compile(`\) \(NAME ([^,]*)\)$`).ReplaceAllString(m.Signature, ") $1")
		signatures[m.Text] = strings.ReplaceAll(compile(`\(NAME `).ReplaceAllString(signature, "("), typeName, "T")
	}
	for _, m := range methods {
		if m.operator == operator && m.left == left && m.right == right && signatures[m.name] == m.signature {
			return m.advice
		}
	}
	if strings.Contains(f.message, " of struct type ") {
		return say("no-operators")
	}
	return Advice{}
}

// operation reads from the message the operator, its operands as in a [method], and the type T.
func (f *fault) operation() (operator, left, right, typeName string) {
	const named = `(NAME(?:\.NAME)?)`
	if match := f.says(`operator ([-+*/]) not defined on (.*) \(\w+(?: \w+)* of (?:struct|array) type ` + named + `\)$`); match != nil {
		// The message is the same for -a, a - b and a -= b.
		operator, left = match[1], "T"
		squeeze := strings.NewReplacer(" ", "", "\t", "")
		line, operand := squeeze.Replace(f.line), squeeze.Replace(match[2])
		if strings.Contains(line, operand+operator+"=") {
			operator += "="
		} else if operator == "-" && !strings.Contains(line, operand+"-") && strings.Contains(line, "-"+operand) {
			left = ""
		}
		return operator, left, "T", match[3]
	}
	for _, order := range [][3]string{{named + ` and ` + number, "T", "k"}, {number + ` and ` + named, "k", "T"}} {
		match := f.says(`^invalid operation: (.*) \(mismatched types ` + order[0] + `\)$`)
		if match != nil && types.Universe.Lookup(match[2]) == nil {
			_, operator, _ = split(match[1])
			return operator, order[1], order[2], match[2]
		}
	}
	return "", "", "", ""
}

// split takes apart a binary operation, or an assignment such as a += b, as a message quotes it.
// If it is neither, the parts are empty.
func split(operation string) (left, operator, right string) {
	const dots = "…" // stands for the inside of a literal
	if match := compile(`^([^"]*?) ([-+*/]=) (.*)$`).FindStringSubmatch(operation); match != nil {
		return match[1], match[2], match[3]
	}
	expr, _ := parser.ParseExpr(strings.ReplaceAll(operation, dots, "_"))
	if binary, ok := expr.(*ast.BinaryExpr); ok {
		return types.ExprString(binary.X), binary.Op.String(), types.ExprString(binary.Y)
	}
	return "", "", ""
}

// explainNumbers explains that an int and a float64 do not mix.
func explainNumbers(f *fault) Advice {
	convert := func(key, to, operand string) Advice {
		const longest = 40
		if operand == "" || len(operand) > longest {
			operand = "…"
		}
		if inner, err := parser.ParseExpr(operand); err == nil {
			operand = types.ExprString(ast.Unparen(inner))
			// float64(a / b) would compile, and hide that the division has dropped its fraction.
			if binary, ok := ast.Unparen(inner).(*ast.BinaryExpr); ok && to == "float64" && strings.Contains(operand, " / ") {
				if binary.Op.String() != "/" || strings.Count(operand, " / ") > 1 {
					return say(key, "float64(…)")
				}
				return say(key, "float64("+types.ExprString(binary.X)+") / float64("+types.ExprString(binary.Y)+")")
			}
		}
		return say(key, to+"("+operand+")")
	}
	if match := f.says(`^invalid operation: (.*) \(mismatched types (int|float64) and (int|float64)\)$`); match != nil {
		left, operator, right := split(match[1])
		switch {
		case operator == "%":
			return say("remainder", "math.Mod(x, 2)")
		case match[2] == "float64":
			return convert("convert", "float64", right)
		case slices.Contains([]string{"+=", "-=", "*=", "/="}, operator):
			return say("whole", "speed := 2.0")
		}
		return convert("convert", "float64", left)
	}
	if match := f.says(`^cannot use (.*) \((?:variable|value) of type int\) as float64 value`); match != nil {
		return convert("convert", "float64", match[1])
	}
	if match := f.says(`^cannot use (.*) \((?:variable|value) of type float64\) as int value`); match != nil {
		return convert("truncate", "int", match[1])
	}
	if f.says(`untyped float constant.*\) truncated to int$`) != nil && !f.lineHas(`\[[^\]]*\d\.\d`) {
		return say("fraction", "float64(hp) * 0.5")
	}
	if f.says(`untyped float constant.*\) as int value in assignment \(truncated\)$`) != nil {
		return say("whole", "speed := 2.0")
	}
	return Advice{}
}
