package tex

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// directives holds the commands that the expander carries out itself. It is filled by init only because \let refers back to it.
var directives map[string]func(e *expander, name string)

func init() {
	directives = map[string]func(e *expander, name string){
		`\newcommand`: (*expander).newCommand, `\renewcommand`: (*expander).newCommand, `\providecommand`: (*expander).newCommand,
		`\newenvironment`: (*expander).newEnvironment, `\renewenvironment`: (*expander).newEnvironment,
		`\def`: (*expander).def, `\let`: (*expander).let,
		`\DeclareMathOperator`: (*expander).declareOperator, `\DeclarePairedDelimiter`: (*expander).declareDelimiters,
		`\definecolor`: (*expander).defineColour,
		`\color`:       (*expander).colour, `\textcolor`: (*expander).colour, `\colorbox`: (*expander).colour,
		`\rowcolor`: (*expander).colour, `\cellcolor`: (*expander).colour,
		`\ref`: (*expander).reference, `\eqref`: (*expander).reference,
	}
}

// set defines a macro, unless its definition had a fault.
func (e *expander) set(name string, meaning macro) {
	if e.defined == nil {
		e.defined = map[string]macro{}
	}
	if e.err == "" {
		e.defined[name] = meaning
	}
}

// newName reads the name of a command that is being defined. As in MathJax, its backslash may be left out.
func (e *expander) newName(of string) string {
	name := `\` + strings.TrimPrefix(strings.TrimSpace(e.argument(of)), `\`)
	if name == `\` || token(name) != name {
		e.fail(`%s cannot define %s; a command's name is a backslash and letters, as in \speed`, of, name)
	}
	return name
}

// parameters reads [2][default], of which either or both may be absent.
func (e *expander) parameters(of string) (m macro) {
	n, err := strconv.Atoi(strings.TrimSpace(e.optional(of, "0")))
	if err != nil || n < 0 || n > 9 {
		e.fail("%s takes a number of arguments from 0 to 9, as in [2]", of)
		return m
	}
	m.ends = make([]string, n)
	if e.accept("[") {
		m.fallback = new(e.upTo("]", of))
	}
	return m
}

var parameter = regexp.MustCompile(`(?i)\\.|##|#[\da-f]{6}\}|#[\da-f]{3}\}|#[1-9]`)

// body reads the meaning of a macro that has n arguments.
func (e *expander) body(of string, n int) string {
	body := e.argument(of)
	for _, p := range parameter.FindAllString(body, -1) {
		if len(p) == 2 && p[0] == '#' && isDigit(p[1]) && int(p[1]-'0') > n {
			e.fail("this definition uses %s but has %d arguments; give their number after the name, as in \\newcommand{\\f}[%c]{…}", p, n, p[1])
		}
	}
	return body
}

func (e *expander) newCommand(of string) {
	e.accept("*")
	name := e.newName(of)
	m := e.parameters(of)
	m.body = e.body(of, len(m.ends))
	if _, known := e.lookUp(name); of != `\providecommand` || !known && !isCommand(name) {
		e.set(name, m)
	}
}

func (e *expander) newEnvironment(of string) {
	name := "{" + strings.TrimSpace(e.argument(of)) + "}"
	begin := e.parameters(of)
	begin.body = e.body(of, len(begin.ends))
	end := macro{body: e.body(of, 0)}
	e.set(`\begin`+name, begin)
	e.set(`\end`+name, end)
}

// def reads \def\name#1#2{…}, in which other characters may stand round the parameters: \def\point(#1,#2){…}.
func (e *expander) def(of string) {
	name := e.newName(of)
	pattern, _, found := strings.Cut(e.rest, "{")
	if !found {
		e.fail(`\def needs the meaning of %s in braces, as in \def\half{\frac12}`, name)
		return
	}
	e.rest = e.rest[len(pattern):]
	parts := strings.Split(pattern, "#")
	m := macro{prefix: strings.TrimSpace(parts[0])}
	for i, part := range parts[1:] {
		end, ok := strings.CutPrefix(part, strconv.Itoa(i+1))
		if !ok || i == 9 {
			e.fail("the arguments of %s must be #1, #2 and so on, in order, and at most nine", name)
		}
		m.ends = append(m.ends, strings.TrimSpace(end))
	}
	m.body = e.body(of, len(m.ends))
	e.set(name, m)
}

// let gives a name the meaning that another has at this moment.
func (e *expander) let(of string) {
	name := e.newName(of)
	e.accept("=")
	other := e.argument(of)
	m, ok := e.lookUp(other)
	if !ok {
		m = macro{body: other, original: other != "" && token(other) == other && directives[other] == nil}
	}
	e.set(name, m)
}

func (e *expander) declareOperator(of string) {
	command := `\operatorname`
	if e.accept("*") {
		command += "*"
	}
	name := e.newName(of)
	e.set(name, macro{body: command + "{" + e.body(of, 0) + "}"})
}

func (e *expander) declareDelimiters(of string) {
	name, left, right := e.newName(of), e.argument(of), e.argument(of)
	e.set(name, macro{ends: []string{""}, body: left + " #1" + right, starred: `\left` + left + ` #1\right` + right})
}

func (e *expander) defineColour(of string) {
	name, model, values := e.argument(of), e.argument(of), e.argument(of)
	if code := e.colourCode(model, values); e.err == "" {
		if e.colours == nil {
			e.colours = map[string]string{}
		}
		e.colours[strings.TrimSpace(name)] = code
	}
}

// colour copies a command that takes a colour, which becomes a code if it was defined or is given in a model.
func (e *expander) colour(command string) {
	e.emit(command)
	rest, code := e.rest, ""
	if model := e.optional(command, ""); model != "" {
		code = e.colourCode(model, e.argument(command))
	} else if e.accept("{") {
		name, after, _ := strings.Cut(e.rest, "}")
		code, e.rest = e.colours[strings.TrimSpace(name)], after
	}
	if code != "" {
		e.rest = "{" + code + "}" + e.rest
	} else if e.err == "" {
		e.rest = rest
	}
}

// colourModels holds, for each model, how many values it has and the largest.
var colourModels = map[string]struct {
	values int
	most   float64
}{"rgb": {3, 1}, "RGB": {3, 255}, "gray": {1, 1}}

func (e *expander) colourCode(model, values string) string {
	if code := "#" + strings.TrimSpace(values); model == "HTML" && colourPattern.MatchString(code) {
		return code
	}
	m, parts, code := colourModels[strings.TrimSpace(model)], strings.Split(values, ","), "#"
	for i := range 3 {
		v, err := strconv.ParseFloat(strings.TrimSpace(parts[i%len(parts)]), 64)
		if len(parts) != m.values || err != nil || !(0 <= v && v <= m.most) {
			e.fail("%q is not a colour in the model %q; write as in [rgb]{0,0.4,0.7}, [RGB]{0,114,178} or [gray]{0.5}", values, model)
			return ""
		}
		code += fmt.Sprintf("%02x", int(math.Floor(v/m.most*255)))
	}
	return code
}

var (
	rowEnd       = regexp.MustCompile(`\\\\|\\(begin|end)\{[^}]*\}`)
	tagOrLabel   = regexp.MustCompile(`\\(tag|label)\*?\s*(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\d))`)
	numberedRows = regexp.MustCompile(`\{(align|alignat|flalign|gather|eqnarray)\*?\}`)
)

// NoteLabels records which \tag each \label of a formula names, so that
// a reference can come before it. Expand does the same for its own formula.
func (m *Macros) NoteLabels(src string) {
	if !strings.Contains(src, `\label`) || len(src) > maxBytes {
		return
	}
	rows := []string{src}
	if numberedRows.MatchString(src) {
		rows = rowEnd.Split(src, -1)
	}
	for _, row := range rows {
		found := map[string]string{}
		for _, match := range tagOrLabel.FindAllStringSubmatch(row, -1) {
			found[match[1]] = strings.TrimSpace(cmp.Or(match[2], match[3]))
		}
		if found["tag"] != "" && found["label"] != "" {
			if m.labels == nil {
				m.labels = map[string]string{}
			}
			m.labels[found["label"]] = found["tag"]
		}
	}
}

func (e *expander) reference(command string) {
	label := strings.TrimSpace(e.argument(command))
	tag, ok := e.labels[label]
	if !ok {
		e.fail(`no formula so far has both \label{%s} and a \tag; as in Jupyter, formulas are not numbered by themselves, so add \tag{1} beside the label`, label)
	} else if command == `\eqref` {
		tag = "(" + tag + ")"
	}
	e.insert(command, `\text{`+tag+"}")
}
