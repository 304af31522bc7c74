package advice

// A symptom is a message that has one likely cause, if the line has the pattern too.
type symptom struct {
	message, line string
	advice        Advice
}

// symptoms are tried in order.
var symptoms = []symptom{
	{`^expected statement, found 'else'`, ``, say("else-line")},
	{`^missing function body`, ``, say("brace-line")},
	{`^expected boolean (?:or range )?expression, found assignment`, `\bif\s[^;]*[^:=!<>]=[^=][^;]*$`, say("equals", "if hp == 0 { … }")},
	{`^expected '==', found '='`, `[\pL\pN_]\((?:[^()]*,)?\s*NAME\s*=[^=]`, say("named-arguments")},
	{`^expected '==', found '='`, `\bif\b`, say("equals", "if hp == 0 { … }")},
	{`^label try (?:declared|defined) and not used`, ``, say("exceptions", "if err != nil { … }")},
	{`cannot indirect`, `[\pL\pN_)\]]\s*\*\*`, say("power", examplePower)},
	{`operator \^ not defined on .*float`, ``, say("power", examplePower)},
	{`operator % not defined on .*float`, ``, say("remainder", "math.Mod(x, 2)")},
	{`mismatched types untyped bool and |cannot convert .* to type (?:untyped )?bool`, `[<>]=?[^&|<>,;{]+[<>]`, say("chained", "0 < x && x < 10")},
	{`^non-boolean condition in (?:if|for) statement`, ``, say("condition", "hp != 0", "len(xs) > 0")},
	{`index -\d+ .*must not be negative`, ``, say("last", "xs[len(xs)-1]")},
	{`^append\(.* is not used$`, ``, say("append", "xs = append(xs, 4)")},
	{`^no new variables on left side of :=`, `^\s*NAME\s*:=`, say("declared-twice")},
	{`^too many arguments in conversion to mathkit\.Vec2$`, ``, say("literal", exampleLiteral)},
	{`^too many arguments in conversion to mathkit\.Vec3$`, ``, say("literal", "mathkit.Vec3{X: 1, Y: 2, Z: 3}")},
	{`(?s)^too many return values.*want \(\)`, ``, say("result-type", exampleFunction)},
	{`^illegal types for operand: print`, ``, say("print", examplePrint)},
	{`mismatched types (?:untyped )?string and |operator % not defined on .*string`, `"\s*%`, say("format", exampleFormat)},
	{`mismatched types (?:untyped )?string and (?:untyped )?int\b`, `"\s*\*`, say("repeat", `strings.Repeat("-", 20)`)},
	{` \+=? .*mismatched types (?:(?:untyped )?string and (?:untyped )?(?:int|float)|(?:untyped )?(?:int|float)\d* and (?:untyped )?string)`, ``, say("format", exampleFormat)},
	{`^cannot use '.+' \(untyped rune constant.*\) as string value|mismatched types string and untyped rune`, `'`, say("quotes", `"a"`)},
	{`operator \+ not defined on .* of type \[\]`, ``, say("join", "slices.Concat(xs, ys)")},
}

func explainMessage(f *fault) Advice {
	for _, s := range symptoms {
		if f.says(s.message) != nil && f.lineHas(s.line) {
			return s.advice
		}
	}
	return Advice{}
}
