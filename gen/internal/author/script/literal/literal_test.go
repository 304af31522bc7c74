package literal

import (
	"errors"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/exact"
)

var (
	seven  = starlark.MakeInt(7)
	one    = starlark.MakeInt(1)
	point  = eval.Vector{Vector: answer.Vector{V: exact.Vec{exact.Int(1), exact.Int(2)}}}
	square = eval.Matrix{Matrix: answer.Matrix{M: exact.Matrix{point.V, point.V}}}
	points = starlark.NewList([]Value{point, point})
	row    = starlark.Tuple{seven, starlark.False, starlark.String("wolf")}
)

func TestValuesReadAsTeachersTypeThem(t *testing.T) {
	for _, c := range []struct {
		text string
		like Value
		want string
	}{
		{"3", seven, "3"}, {"-3", seven, "-3"}, {"1/2", seven, "1/2"}, {"0.1", seven, "0.1"}, {"010", seven, "10"},
		{"－１２．５", seven, "-12.5"}, {"−3", seven, "-3"}, {"๑๒", seven, "12"}, {"90°", seven, "90"}, {"90度", seven, "90"},
		{"25%", one, "0.25"}, {"sqrt(16)/2", seven, "2"}, {"(1+2)/4", seven, "3/4"},
		{"[2, 3]", point, "[2, 3]"}, {"(2,3)", point, "[2, 3]"}, {"2, 3", point, "[2, 3]"}, {"（２，−３）", point, "[2, -3]"}, {"2、3", point, "[2, 3]"},
		{"[(2, 3)]", point, "[2, 3]"}, // a point in YAML's own brackets
		{"(1+1)/4, (2+1)/4", point, "[1/2, 3/4]"},
		{"[[1, 0], [0, 1]]", square, "[[1, 0], [0, 1]]"}, {"(1, 2), (3, 4)", points, "[[1, 2], [3, 4]]"},
		{"[3, yes, Wolf]", row, "[3, true, wolf]"},
	} {
		got, err := Read(c.text, []Value{c.like})
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if Write(got) != c.want || !IsWord(got) && Shape(got) != Shape(c.like) {
			t.Errorf("%s read as %s, want %s", c.text, Write(got), c.want)
		}
	}
}

func TestARootIsExactAndReadsBack(t *testing.T) {
	root, err := Read("√3/2", []Value{seven})
	if err != nil {
		t.Fatal(err)
	}
	again, err := Read(Write(root), []Value{seven})
	if err != nil {
		t.Fatal(err)
	}
	if n := Numbers(again)[0]; !n.Mul(n).Mul(exact.Int(4)).Equal(exact.Int(3)) {
		t.Errorf("√3/2 came back as %v", n)
	}
}

func TestWhatCannotBeMeantIsRefused(t *testing.T) {
	for _, c := range []struct {
		text string
		like Value
		want string // or empty for ErrShape
	}{
		{"[2, 3]", seven, ""}, {"[2]", seven, ""}, {"1,5", seven, ""}, {"2", point, ""}, {"[2, 3, 4]", point, ""}, {"[2 3]", point, ""},
		{"[[1, 2], 3]", points, ""}, {"[]", point, ""}, {"(2, 3", point, ""},
		{"25%", seven, "per cent"}, {"two", seven, "cannot read"}, {"1/0", seven, "cannot read"}, {"", seven, "empty"}, {"[2, ]", point, "empty"},
		{"1000000001", seven, "larger than"}, {"[3, maybe, wolf]", row, "none of false, true"}, {"[3, true, fox]", row, "none of wolf"},
		{strings.Repeat("(", 3000), point, "longer than"},
	} {
		v, err := Read(c.text, []Value{c.like})
		if err == nil || c.want == "" && !errors.Is(err, ErrShape) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20s gave %v, %v; want %q", c.text, v, err, c.want)
		}
	}
}
