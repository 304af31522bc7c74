package mark_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/marking/mark"
)

// outcome writes a result's verdict, and then those of its parts.
func outcome(r mark.Result) string {
	const signs = "_ox?"
	text := signs[r.Verdict:r.Verdict+1] + " "
	for _, part := range r.Parts {
		text += signs[part : part+1]
	}
	return strings.TrimSpace(text + " " + r.Mistake)
}

func TestPartMarksOfTypedAnswers(t *testing.T) {
	t.Parallel()
	const steps = `table([[-1, vec(1, 0)], [3, vec(2, 1)], [1/3, vec(3, 1)]])`
	const rows = `answer("T", ` + steps + `, part_marks="row", mistakes={"flat": table([[-1, vec(1, 0)], [3, vec(2, 0)], [1/3, vec(3, 0)]])})`
	const cells = `answer("T", ` + steps + `, part_marks="cell")`
	const words = `answer("T", table([[5, "hit"], [7, "miss"]]), options=["hit", "miss"], part_marks="row")`
	const matrix = `answer("M", matrix([[2, 0], [5, 1/2]]), part_marks="cell")`
	const point = `answer("Q", translate(1, 1).apply(vec(6, 4)), part_marks="cell")`
	const chances = `answer("T", table([[1/4, 3/4]]), part_marks="cell")`
	const near = `answer("T", table([[sqrt(2), 90]]), places=1, measured_in=[None, "°"], part_marks="cell")`
	for _, c := range []struct{ script, text, want, why string }{
		{rows, "-1, (1, 0); 3, (2, 1); 1/3, (3, 1)", "o ooo", ""},
		{rows, "-1 (1,0); 4 (2,1); 1/3 (3,1)", "x oxo", ""},
		{rows, "-1, (1, 0), 3, (2, 2), 1/3, (3, 1)", "x oxo", ""},
		{rows, "-1, (1, 0); 3, (2, 0); 1/3, (3, 0)", "x oxx flat", ""},
		{rows, "-1, (1, 0); _; _", "x o__", ""},
		{rows, "-1 (1, 0);;", "x o__", ""},
		{rows, "－１、（１、０）；ー；□", "x o__", ""},
		{rows, "-1, (1, 0)\n\n1/3, (3, 1)", "x o_o", ""},
		{rows, "-1, (1, 0);\r\n3, ;\r\n1/3, (3, 1);", "x o_o", ""},
		{rows, "-1, (1, 0); 3, (2, _); 1/3, (3, 1)", "x o_o", ""},
		{rows, "_; _; _", "_", ""},
		{rows, "-1, (1, 0); 3, (2, 1)", "?", "type _ for each cell or row that was left empty"},
		{rows, "-1, (1, 0); 3, (2, 1); 0.33, (3, 1)", "? oo?", `row 3, cell 1: "0.33" is the exact answer 1/3 rounded (rows: 2 right, 1 in doubt, of 3)`},
		{rows, "-1, (1, 0); 9, (2, 1); 0.33, (3, 1)", "? ox?", "rows: 1 right, 1 in doubt"},
		{rows, "-1, (1, 0); 3, (2, 1); 0.33, (3, 9)", "x oox", ""},
		{rows, "-1, (1, 0); three, (2, 1); 1/3, (3, 1)", "? o?o", `row 2, cell 1: cannot read "three"`},
		{rows, "-1, (1, 0); three, (9, 1); 1/3, (3, 1)", "x oxo", ""},
		{rows, "-1, (1, 0; 3", "?", "missing"},
		{cells, "-1, (1, 9); _; 1/3, (3, 1)", "x ox__oo", ""},
		{cells, "-1, (1, 0); ?, (9, 1); 1/3, (3, 1)", "? oo?xoo", "cells: 4 right, 1 in doubt, of 6"},
		{words, "5, miss; 7, miss", "x xo", ""},
		{words, "5, ; 7 miss", "x _o", ""},
		{words, "5, hot; 7, miss", "? ?o", "not one of the table's words"},
		{matrix, "[2 5; 0 1/2]", "x oxxo transposed", ""},
		{matrix, "[2 0; 5 50]", "x ooox", ""},
		{matrix, "[2 0; _ 1/2]", "x oo_o", ""},
		{matrix, "[[2, 0], [_]]", "x oo__", ""},
		{matrix, "[2, _; 5, 1/2]", "? o?oo", "may stand for the key's 0"},
		{matrix, "[_, _; _, _]", "_", ""},
		{matrix, "[2, 0, 5, 1/2]", "?", "put ; between rows"},
		{point, "Q = (7, 4)", "x ox", ""},
		{point, "(7, 4, 1)", "x ox", ""},
		{point, "(_, 5)", "x _o", ""},
		{point, "(7, 5, 2)", "?", "w = 2"},
		{chances, "25%, 0.5", "x ox", ""},
		{chances, "25, 0.5", "? ?x", "per cent"},
		{near, "1.41, 45°", "x ox", ""},
	} {
		got := mark.Text(blankOf(t, c.script), c.text)
		if outcome(got) != c.want || (got.Err != nil) != (c.why != "") || got.Err != nil && !strings.Contains(got.Err.Error(), c.why) {
			t.Errorf("%q gets %q (%v), want %q (%s)", c.text, outcome(got), got.Err, c.want, c.why)
		}
	}
}

// TestPartMarksAreTheSameTypedAndInBoxes spoils boxes at random, and works out each part's verdict from what it spoilt.
func TestPartMarksAreTheSameTypedAndInBoxes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 16))
	for _, c := range []struct {
		value, by string
		boxes     []int // in each cell
		cells     int   // in each part
	}{
		{"table([[1, vec(2, 3)], [-4, vec(5/2, 6)], [7, vec(8, 9)]])", "row", []int{1, 2, 1, 2, 1, 2}, 2},
		{"table([[1, vec(2, 3)], [-4, vec(5/2, 6)], [7, vec(8, 9)]])", "cell", []int{1, 2, 1, 2, 1, 2}, 1},
		{"table([[1], [2], [3]])", "row", []int{1, 1, 1}, 1},
		{"table([[1, 2, 3]])", "cell", []int{1, 1, 1}, 1},
		{"matrix([[1, 2, 3], [4, 5, sqrt(2)]])", "row", []int{1, 1, 1, 1, 1, 1}, 3},
		{"vec(1, 2, 3)", "cell", []int{1, 1, 1}, 1},
	} {
		b := blankOf(t, fmt.Sprintf(`answer("A", %s, part_marks=%q)`, c.value, c.by))
		for range 300 {
			texts, _ := mark.ModelBoxes(b, b.Value)
			var cells, parts string
			box := 0
			for _, n := range c.boxes {
				spoilt := ""
				for range n {
					if k := random.IntN(12); k < 3 {
						texts[box], spoilt = []string{"", "abc", "77"}[k], spoilt+"_?x"[k:k+1]
					}
					box++
				}
				cells += firstIn(spoilt, "_?x")
			}
			for i := 0; i < len(cells); i += c.cells {
				parts += firstIn(cells[i:i+c.cells], "x_?")
			}
			want := strings.Replace(firstIn(parts, "?x_"), "_", "x", 1) + " " + parts
			if strings.Trim(cells, "_") == "" {
				continue
			}
			line := mark.Joined(b, texts)
			if inBoxes, typed := outcome(mark.Fields(b, texts)), outcome(mark.Text(b, line)); inBoxes != want || typed != want {
				t.Fatalf("%s by %s gets %q in boxes and %q typed, want %q", line, c.by, inBoxes, typed, want)
			}
		}
	}
}

// firstIn returns the first of the signs that text has, or else "o".
func firstIn(text, signs string) string {
	for _, sign := range signs {
		if strings.ContainsRune(text, sign) {
			return string(sign)
		}
	}
	return "o"
}

func TestPartMarksNeedParts(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		`answer("a", 1, part_marks="cell")`:                                                           "is a number; remove it",
		`answer("a", cells([(1, 2)]), part_marks="row")`:                                              "remove it",
		`answer("a", vec(1, 2), part_marks="row")`:                                                    `write part_marks="cell"`,
		`answer("a", table([[1, 2]]), part_marks="rows")`:                                             `one of "row", "cell"`,
		`answer("a", vec(1, 2), options=[vec(1, 2), vec(2, 1)], part_marks="cell")`:                   "is a choice",
		`answer("a", vec(1, 2), options="mistakes", mistakes={"swap": vec(2, 1)}, part_marks="cell")`: "is a choice",
	} {
		p, err := problem.Parse("p.md", "```starlark\n"+script+"\n```\n\n# en: Title\nAsk.\n")
		if err == nil {
			_, err = p.Replay(nil)
		}
		if err == nil || !strings.Contains(err.Error(), "p.md:2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", script, err, want)
		}
	}
}
