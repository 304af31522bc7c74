package script

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

const (
	maxAnswers  = 40
	maxOptions  = 12 // and mistakes, for one answer
	maxTableRow = 40
	maxCells    = 400
	maxKey      = 60 // characters
)

// namePattern is the form of an answer's name, which also heads a spreadsheet column.
var namePattern = regexp.MustCompile(`^\p{L}[\p{L}\p{M}\p{N}_'-]{0,29}$`)

// isKey reports whether s can name a word or a mistake: a letter or a digit, then those, marks, _ and -.
func isKey(s string) bool {
	for i, r := range s {
		if !unicode.IsLetter(r) && !unicode.IsNumber(r) && (i == 0 || r != '-' && r != '_' && !unicode.IsMark(r)) {
			return false
		}
	}
	return s != "" && utf8.RuneCountInString(s) <= maxKey
}

// declared is an answer as the script gave it, before rounding and checking.
type declared struct {
	answers [2]answer.Answer // by convention
	checks  [2]answer.Value  // nil without check=
}

func answerFunctions() functions {
	return functions{
		"answer(name, value, *none, points?, check?, mistakes?, options?, places?, tolerance?, unit?)": declareAnswer,
		"by_convention(directx, opengl)": func(c *call) starlark.Value {
			return c.twofold(c.arg("directx").Value, c.arg("opengl").Value)
		},
		"word(key)": func(c *call) starlark.Value { return held{Value: answer.Word(c.arg("key").key())} },
		"written(model)": func(c *call) starlark.Value {
			return held{Value: answer.Written{Model: answer.Word(c.arg("model").key())}}
		},
		"drawing()": func(*call) starlark.Value { return held{Value: answer.Drawing{}} },
		"cells(tiles)": func(c *call) starlark.Value {
			tiles := each(c.arg("tiles"), argument.cell)
			if len(tiles) == 0 || len(tiles) > maxCells {
				c.misuse("needs from 1 to %d tiles", maxCells)
			}
			return held{Value: answer.Cells(tiles)}
		},
		"table(rows)": func(c *call) starlark.Value {
			t := answer.Table(each(c.arg("rows"), func(row argument) []answer.Value { return each(row, argument.tableCell) }))
			if len(t) == 0 || len(t) > maxTableRow || slices.ContainsFunc(t, func(row []answer.Value) bool {
				return len(row) == 0 || len(row) > maxTableRow || len(row) != len(t[0])
			}) {
				c.misuse("needs rows of equal length, at most %d each way", maxTableRow)
			}
			return held{Value: t}
		},
	}
}

func (c *call) twofold(directX, openGL starlark.Value) starlark.Value {
	return twofold{values: [2]starlark.Value{directX, openGL}, items: c.measure(directX) + c.measure(openGL)}
}

func (a argument) key() string {
	if !isKey(a.text()) {
		a.c.fail(`%s cannot name a word or a mistake; use a short key such as "too-far", and spell it out under "## Words" or "## Mistakes"`, abridge(a.String()))
	}
	return a.text()
}

func (a argument) cell() [2]int {
	const far = 1_000_000
	xy := each(a, func(n argument) int { return n.whole(-far, far) })
	if len(xy) != 2 {
		a.wrong("a column and a row")
	}
	return [2]int(xy)
}

func (a argument) tableCell() answer.Value {
	_, varies := a.Value.(twofold)
	v := a.answerValue(mathkit.DirectX)
	if k := v.Kind(); varies || k != answer.KindNumber && k != answer.KindVector && k != answer.KindWord {
		a.wrong("a number, a vector or a word")
	}
	return v
}

// answerValue returns the argument as it is answered in one convention.
func (a argument) answerValue(convention mathkit.Convention) answer.Value {
	switch v := a.Value.(type) {
	case twofold:
		a.Value = v.values[convention]
		return a.answerValue(convention)
	case transform:
		return v.matrix(convention)
	case kitValue:
		return a.c.grid(v.written(convention)).Matrix
	case held:
		return v.Value
	case starlark.String:
		return answer.Word(a.key())
	case starlark.Bool:
		return truthWord(v)
	case *starlark.List, starlark.Tuple:
		return a.vector()
	}
	v := numeric(a.Value)
	if v == nil {
		a.wrong("a number, vector, matrix, transform, word, table(…), cells(…), written(…) or drawing()")
	}
	return v
}

func truthWord(b starlark.Bool) answer.Word {
	if b {
		return "yes"
	}
	return "no"
}

func declareAnswer(c *call) starlark.Value {
	c.inScript()
	name := c.arg("name").text()
	switch {
	case len(c.rest) > 0:
		c.fail("answer got more than a name and a value; name the others, as in points=2")
	case !namePattern.MatchString(name):
		c.fail(`%q cannot name an answer; use a letter or a short word, such as "M" or "time"`, abridge(name))
	case c.run.find(name) != nil:
		c.fail("there is already an answer named %q; give this one another name", name)
	case len(c.run.declared) == maxAnswers:
		c.fail("a problem can have %d answers; split it in two", maxAnswers)
	}
	a := answer.Answer{
		Name:    name,
		Line:    c.line(),
		Points:  c.arg("points").wholeOr(1, 0, 1000),
		Places:  c.arg("places").wholeOr(answer.Exact, 0, maxPlaces),
		Unit:    c.arg("unit").textOr(""),
		Checked: c.arg("check").given(),
	}
	if tolerance := c.arg("tolerance"); tolerance.given() {
		if a.Tolerance = tolerance.number().N; a.Tolerance.Sign() < 0 {
			tolerance.wrong("0 or more")
		}
	} else if a.Places != answer.Exact {
		unit, _ := exact.Int(10).Pow(a.Places)
		a.Tolerance, _ = exact.Int(1).Div(unit.Mul(exact.Int(2))) // half of the last place
	}
	d := &declared{}
	_, a.Shuffled = c.arg("options").Value.(starlark.String)
	for _, convention := range conventions {
		a.Value = c.arg("value").answerValue(convention)
		a.Mistakes, a.Options = c.mistakes(convention), c.options(convention)
		if d.answers[convention] = a; a.Checked {
			d.checks[convention] = c.arg("check").answerValue(convention)
		}
	}
	c.run.declared = append(c.run.declared, d)
	return starlark.None
}

// mistakes reads mistakes=, leaving out those that are None in this draw.
func (c *call) mistakes(convention mathkit.Convention) []answer.Mistake {
	arg := c.arg("mistakes")
	if !arg.given() {
		return nil
	}
	dict, ok := arg.Value.(*starlark.Dict)
	if !ok || dict.Len() >= maxOptions {
		arg.wrong(`a few names and values, such as {"reversed-order": wrong},`)
	}
	var mistakes []answer.Mistake
	for name, value := range dict.Entries() {
		if value != starlark.None {
			key := argument{name, c, "a mistake's name"}.key()
			mistakes = append(mistakes, answer.Mistake{Name: key, Value: argument{value, c, key}.answerValue(convention)})
		}
	}
	return mistakes
}

func (c *call) options(convention mathkit.Convention) []answer.Value {
	arg := c.arg("options")
	if _, ok := arg.Value.(starlark.String); ok {
		arg.oneOf("mistakes")
		return nil
	}
	if !arg.given() {
		if _, ok := c.arg("value").Value.(starlark.Bool); ok {
			return []answer.Value{truthWord(true), truthWord(false)}
		}
		return nil
	}
	options := each(arg, func(a argument) answer.Value { return a.answerValue(convention) })
	if len(options) < 2 || len(options) > maxOptions {
		c.misuse("needs from 2 to %d options", maxOptions)
	}
	return options
}

func (r *Run) find(name string) *declared {
	for _, d := range r.declared {
		if d.answers[0].Name == name {
			return d
		}
	}
	return nil
}
