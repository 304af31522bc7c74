// Package literal reads and writes a script's values as a teacher types them in a sheet: 1/2, [2, 3], (2, 3) or a word.
package literal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/mathkit/exact"
)

// ErrShape is the error for text that is another kind of value than the one wanted.
var ErrShape = errors.New("the value has the wrong shape")

// A Value is one of a script's.
type Value = starlark.Value

// items returns the parts of a vector, matrix, list or tuple.
func items(v Value) (parts []Value, ok bool) {
	switch v.(type) {
	case eval.Vector, eval.Matrix, *starlark.List, starlark.Tuple:
		list := v.(starlark.Indexable)
		for i := range list.Len() {
			parts = append(parts, list.Index(i))
		}
		return parts, true
	}
	return nil, false
}

// IsWord reports whether v is a string or a truth value.
func IsWord(v Value) bool {
	switch v.(type) {
	case starlark.String, starlark.Bool:
		return true
	}
	return false
}

// Typable reports whether v is an exact number, a plain word, or a list of such.
func Typable(v Value) bool {
	if parts, ok := items(v); ok {
		return len(parts) > 0 && !slices.ContainsFunc(parts, func(part Value) bool { return !Typable(part) })
	}
	if s, ok := v.(starlark.String); ok {
		return s != "" && !strings.ContainsAny(string(s), ",:#[]{}()\"'\\\n")
	}
	n, ok := eval.AsNumber(v)
	return ok && !n.Approximate || IsWord(v)
}

// Numbers returns every number in v.
func Numbers(v Value) (numbers []exact.Number) {
	if n, ok := eval.AsNumber(v); ok {
		return []exact.Number{n.N}
	}
	parts, _ := items(v)
	for _, part := range parts {
		numbers = append(numbers, Numbers(part)...)
	}
	return numbers
}

// Write returns a typable value as [Read] takes it.
func Write(v Value) string {
	if parts, ok := items(v); ok {
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = Write(part)
		}
		return "[" + strings.Join(texts, ", ") + "]"
	}
	switch v := v.(type) {
	case starlark.String:
		return string(v)
	case starlark.Bool:
		return strings.ToLower(v.String())
	}
	return v.String()
}

// Shape names the kind of a typable value, as in "a list of 2 numbers".
func Shape(v Value) string { return "a " + shape(v, "") }

func shape(v Value, plural string) string {
	parts, ok := items(v)
	switch {
	case IsWord(v):
		return "word" + plural
	case !ok:
		return "number" + plural
	case len(parts) == 1:
		return "list" + plural + " of 1 " + shape(parts[0], "")
	case slices.ContainsFunc(parts, func(part Value) bool { return Shape(part) != Shape(parts[0]) }):
		return fmt.Sprintf("list%s of %d values", plural, len(parts))
	}
	return fmt.Sprintf("list%s of %d %s", plural, len(parts), shape(parts[0], "s"))
}

// Read returns the frozen value that text stands for. It has the shape of one of the examples, which are typable and not none.
func Read(text string, examples []Value) (Value, error) {
	const maxBytes = 2000
	if len(text) > maxBytes {
		return nil, fmt.Errorf("it is longer than %d bytes", maxBytes)
	}
	v, err := read(strings.Map(fold.Narrow, text), examples)
	if err == nil {
		v.Freeze()
	}
	return v, err
}

func read(text string, examples []Value) (Value, error) {
	text = strings.TrimSpace(text)
	texts := split(text)
	var lists [][]Value
	var like Value
	for _, example := range examples {
		if parts, ok := items(example); ok && len(parts) == len(texts) {
			lists, like = append(lists, parts), example
		}
	}
	_, list := items(examples[0])
	switch {
	case like != nil:
		return readList(texts, like, lists)
	case list && len(texts) == 1 && len(texts[0]) < len(text): // brackets round brackets
		return read(texts[0], examples)
	case list || len(texts) > 1 || strings.HasPrefix(text, "["):
		return nil, ErrShape
	case IsWord(examples[0]):
		return readWord(text, examples)
	}
	return readNumber(text, examples)
}

// split returns the items of a list, which may stand in round or square brackets.
func split(text string) []string {
	texts, enclosed := splitOutsideBrackets(text)
	if enclosed {
		texts, _ = splitOutsideBrackets(text[1 : len(text)-1])
	}
	return texts
}

// splitOutsideBrackets splits text at commas, and reports whether one pair of brackets holds all of it.
func splitOutsideBrackets(text string) (texts []string, enclosed bool) {
	depth, start, enclosed := 0, 0, strings.IndexAny(text, "([") == 0
	for i, r := range text {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
			enclosed = enclosed && (depth > 0 || i == len(text)-1)
		case depth == 0 && (r == ',' || r == '、'):
			texts, start = append(texts, text[start:i]), i+len(string(r))
		}
	}
	return append(texts, text[start:]), enclosed && depth == 0
}

func readList(texts []string, like Value, examples [][]Value) (Value, error) {
	parts := make([]Value, len(texts))
	for i, text := range texts {
		var column []Value
		for _, example := range examples {
			column = append(column, example[i])
		}
		var err error
		if parts[i], err = read(text, column); err != nil {
			return nil, err
		}
	}
	switch like.(type) {
	case eval.Vector:
		var v answer.Vector
		for _, part := range parts {
			n, _ := eval.AsNumber(part)
			v.V, v.Form = append(v.V, n.N), v.Join(n.Form)
		}
		return eval.Vector{Vector: v}, nil
	case eval.Matrix:
		var m answer.Matrix
		for _, part := range parts {
			row := part.(eval.Vector)
			if len(m.M) > 0 && len(row.V) != len(m.M[0]) {
				return nil, ErrShape
			}
			m.M, m.Form = append(m.M, row.V), m.Join(row.Form)
		}
		return eval.Matrix{Matrix: m}, nil
	case starlark.Tuple:
		return starlark.Tuple(parts), nil
	}
	return starlark.NewList(parts), nil
}

func readWord(text string, examples []Value) (Value, error) {
	if _, truth := examples[0].(starlark.Bool); truth {
		examples = []Value{starlark.True, starlark.False}
		text = strings.NewReplacer("yes", "true", "no", "false").Replace(strings.ToLower(text))
	}
	var known []string
	for _, example := range examples {
		if known = append(known, Write(example)); IsWord(example) && strings.EqualFold(strings.Map(fold.Narrow, Write(example)), text) {
			return example, nil
		}
	}
	slices.Sort(known)
	return nil, fmt.Errorf("%q is none of %s", text, strings.Join(slices.Compact(known), ", "))
}

func readNumber(text string, examples []Value) (Value, error) {
	const largest, maxBits = 1_000_000_000, 200
	form, chance := answer.Form{Decimal: strings.ContainsAny(text, ".%")}, true
	for _, example := range examples {
		n, _ := eval.AsNumber(example)
		chance = chance && n.N.Abs().Cmp(exact.Int(1)) <= 0
		form.Decimal = form.Decimal || n.Decimal && !strings.Contains(text, "/")
	}
	if strings.Contains(text, "%") && !chance {
		return nil, errors.New("a per cent sign would divide it by 100, and it is not a chance")
	}
	n, err := typed.Number(strings.TrimRight(text, "°度"))
	if err != nil {
		return nil, err
	}
	if n.Size() > maxBits || n.Abs().Cmp(exact.Int(largest)) > 0 {
		return nil, fmt.Errorf("%.30s is larger than %d, or has too many digits", text, largest)
	}
	return eval.NewNumber(n, form), nil
}
