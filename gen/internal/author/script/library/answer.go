package library

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

const (
	maxAnswers  = 40
	maxOptions  = 12 // and mistakes, for one answer
	maxTableRow = 40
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

func answerFunctions() eval.Functions {
	return eval.Functions{
		"answer(name, value, *none, points?, check?, mistakes?, options?, places?, tolerance?, unit?, measured_in?, axes?, w?, ordered?, form?, part_marks?)": declareAnswer,
		"word(key)": func(c *eval.Call) starlark.Value { return eval.NonNumeric{Value: answer.Word(wordKey(c.Arg("key")))} },
		"written(model)": func(c *eval.Call) starlark.Value {
			return eval.NonNumeric{Value: answer.Written{Model: answer.Word(wordKey(c.Arg("model")))}}
		},
		"drawing()": func(*eval.Call) starlark.Value { return eval.NonNumeric{Value: answer.Drawing{}} },
		"cells(tiles)": func(c *eval.Call) starlark.Value {
			tiles := eval.Each(c.Arg("tiles"), eval.Argument.Cell)
			if len(tiles) == 0 || len(tiles) > eval.MaxCells {
				c.Misuse("needs from 1 to %d tiles", eval.MaxCells)
			}
			return eval.NonNumeric{Value: answer.Cells(tiles)}
		},
		"table(rows)": func(c *eval.Call) starlark.Value {
			t := answer.Table(eval.Each(c.Arg("rows"), func(row eval.Argument) []answer.Value { return eval.Each(row, tableCell) }))
			if len(t) == 0 || len(t) > maxTableRow || slices.ContainsFunc(t, func(row []answer.Value) bool {
				return len(row) == 0 || len(row) > maxTableRow || len(row) != len(t[0])
			}) {
				c.Misuse("needs rows of equal length, at most %d each way", maxTableRow)
			}
			return eval.NonNumeric{Value: t, Image: sharedImage(c.Arg("rows"))}
		},
	}
}

func wordKey(a eval.Argument) string {
	if !isKey(a.Text()) {
		a.Call.Fail(`%s cannot name a word or a mistake; use a short key such as "too-far", and spell it out under "## Words" or "## Mistakes"`, eval.Abridge(a.String()))
	}
	return a.Text()
}

func tableCell(a eval.Argument) answer.Value {
	_, varies := a.Value.(eval.PerConvention)
	v := answerValue(a, eval.AsRowVectors)
	if k := v.Kind(); varies || k != answer.KindNumber && k != answer.KindVector && k != answer.KindWord {
		a.Wrong("a number, a vector or a word")
	}
	return v
}

// answerValue returns the argument as it is answered in one convention.
func answerValue(a eval.Argument, convention mathkit.Convention) answer.Value {
	switch v := a.Value.(type) {
	case eval.PerConvention:
		a.Value = v.In(a.Call, convention)
		return answerValue(a, convention)
	case eval.Transform:
		return v.Matrix(convention)
	case eval.KitTransform:
		return a.Call.ApproximateMatrix(v.Rows(convention)).Matrix
	case eval.Symbolic, eval.SymbolicGrid, eval.SymbolicTransform:
		return eval.FormulaIn(v, func() mathkit.Convention { return convention })
	case eval.NonNumeric:
		return v.Value
	case starlark.String:
		return answer.Word(wordKey(a))
	case starlark.Bool:
		return eval.TruthWord(v)
	case *starlark.List, starlark.Tuple:
		if eval.HasSymbolic(v) {
			return a.Formulas(answer.KindVector)
		}
		return a.Vector()
	}
	v := eval.AsNumeric(a.Value)
	if v == nil {
		a.Wrong("a number, vector, matrix, transform, formula, word, table(…), cells(…), written(…) or drawing()")
	}
	return v
}

func declareAnswer(c *eval.Call) starlark.Value {
	c.RequireScript()
	name := c.Arg("name").Text()
	switch {
	case len(c.Rest) > 0:
		c.Fail("answer got more than a name and a value; name the others, as in points=2")
	case !namePattern.MatchString(name):
		c.Fail(`%q cannot name an answer; use a letter or a short word, such as "M" or "time"`, eval.Abridge(name))
	case slices.Contains(c.Run.AnswerNames(), name):
		c.Fail("there is already an answer named %q; give this one another name", name)
	case len(c.Run.AnswerNames()) == maxAnswers:
		c.Fail("a problem can have %d answers; split it in two", maxAnswers)
	}
	a := answer.Answer{
		Name:    name,
		Line:    c.Line(),
		Points:  c.Arg("points").WholeOr(1, 0, 1000),
		Places:  c.Arg("places").WholeOr(answer.Exact, 0, maxPlaces),
		Unit:    c.Arg("unit").TextOr(""),
		Checked: c.Arg("check").Given(),
	}
	if tolerance := c.Arg("tolerance"); tolerance.Given() {
		if a.Tolerance = tolerance.Number().N; a.Tolerance.Sign() < 0 {
			tolerance.Wrong("0 or more")
		}
	} else if a.Places != answer.Exact {
		unit, _ := exact.Int(10).Pow(a.Places)
		a.Tolerance, _ = exact.Int(1).Div(unit.Mul(exact.Int(2))) // half of the last place
	}
	_, a.Shuffled = c.Arg("options").Value.(starlark.String)
	c.Declare(name, func(convention mathkit.Convention) (_ answer.Answer, check answer.Value) {
		a.Value = answerValue(c.Arg("value"), convention)
		a.Mistakes, a.Options = mistakesIn(c, convention), optionsIn(c, convention)
		asFormulas(c, &a)
		a.PartMarks = partMarksOf(c, a)
		readTypedForms(c, &a, convention)
		if key, ok := a.Value.(answer.Formula); ok && a.Checked {
			check = secondRoute(c, key, convention)
		} else if a.Checked {
			check = answerValue(c.Arg("check"), convention)
		}
		return a, check
	})
	return starlark.None
}

// mistakesIn reads mistakes=, leaving out those that are None in this draw and convention.
func mistakesIn(c *eval.Call, convention mathkit.Convention) []answer.Mistake {
	arg := c.Arg("mistakes")
	if !arg.Given() {
		return nil
	}
	dict, ok := arg.Value.(*starlark.Dict)
	if !ok || dict.Len() >= maxOptions {
		arg.Wrong(`a few names and values, such as {"reversed-order": wrong},`)
	}
	var mistakes []answer.Mistake
	for name, value := range dict.Entries() {
		if value = eval.InConvention(c, value, convention); value != starlark.None {
			key := wordKey(c.NewArgument("a mistake's name", name))
			mistakes = append(mistakes, answer.Mistake{Name: key, Value: answerValue(c.NewArgument(key, value), convention)})
		}
	}
	return mistakes
}

func optionsIn(c *eval.Call, convention mathkit.Convention) []answer.Value {
	arg := c.Arg("options")
	if _, ok := arg.Value.(starlark.String); ok {
		arg.OneOf("mistakes")
		return nil
	}
	if !arg.Given() {
		if _, ok := c.Arg("value").Value.(starlark.Bool); ok {
			return []answer.Value{eval.TruthWord(true), eval.TruthWord(false)}
		}
		return nil
	}
	options := eval.Each(arg, func(a eval.Argument) answer.Value { return answerValue(a, convention) })
	if len(options) < 2 || len(options) > maxOptions {
		c.Misuse("needs from 2 to %d options", maxOptions)
	}
	return options
}
