package main

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
)

// Each student types one text, so what the record stores must be enough to read it.
func TestGradeReadsAnswersAsStudentsWriteThem(t *testing.T) {
	const right, wrong, pending = "1 1 0 marked", "0 1 0 marked", "0 1 1 pending"
	for name, c := range map[string]struct {
		arguments string
		typed     map[string]string
	}{
		"metres":     {`12, unit="m"`, map[string]string{"12 m": right, "12°": pending, "12 cm": pending}},
		"per cent":   {`25, unit="%"`, map[string]string{"25%": right, "25°": pending}},
		"degrees":    {`135, unit="°"`, map[string]string{"135度": right, "13500%": pending}},
		"seconds":    {`2, measured_in="s"`, map[string]string{"2 วินาที": right, "2秒": right, "2 นาที": pending}},
		"a quarter":  {`1/4`, map[string]string{"4分の1": right, "1分の4": wrong, "0.25°": pending}},
		"a fraction": {`9/14`, map[string]string{"64%": pending, "62%": wrong}},
		"a root":     {`2 * sqrt(3)`, map[string]string{"3.4641016151377544": pending, "√12": right}},
		"a count":    {`25000`, map[string]string{"2.5x10^4": right, "25 000": right, "25000通り": right}},
		"a vector":   {`vec(1, 2)`, map[string]string{"i+2j": right, "x=1,z=2": pending, "k(1,2)": pending, "(1, 2, 1)": pending}},
		"the ground": {`vec(1, 2), axes="xz"`, map[string]string{"x=1,z=2": right, "x=1,y=2": pending}},
		"a point":    {`translate(-6, 5).apply(vec(1, 2))`, map[string]string{"(-5, 7, 1)": right, "(-5, 7, 0)": pending}},
		"a path":     {`cells([(0, 0), (1, 1)]), ordered=True`, map[string]string{"(0,0)→(1,1)": right, "(1,1)→(0,0)": wrong}},
		"a table":    {`table([[-1, vec(3, 4)], [5, vec(4, 5)]])`, map[string]string{"-1 (3,4); 5 (4,5)": right, "-1 (3,4); 5 (4,4)": wrong}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeacher(t, len(c.typed))
			w.problem("p.md", "n = pick(1, 50)\nanswer('a', "+c.arguments+")", "Number @{n}. @{blank('a')}")
			w.run("quiz p.md --roster class.csv --format md --seed 7 -o q")
			texts, want := map[string]string{}, map[string]string{}
			for text, marks := range c.typed {
				id := fmt.Sprintf("%03d", len(texts)+1)
				texts[id], want[id] = text, marks
			}
			w.fill("q", func(id, heading string, _ map[string]string) string {
				if heading == "1 p: a" {
					return texts[id]
				}
				return ""
			})
			t.Log(texts, w.run("grade q"))
			w.totals("q", want)
		})
	}
}

func TestAmendHoldsAPathToItsOrder(t *testing.T) {
	w := newTeacher(t, 3)
	const script, text = "n = pick(2, 50)\nanswer('a', cells([(0, 0), (n, 1)])%s)", "Walk to @{n}. @{blank('a')}"
	w.problem("p.md", fmt.Sprintf(script, ""), text)
	w.run("quiz p.md --roster class.csv --format md --seed 7 -o q")
	w.sit("q", `Walk to (\d+)`, "1 p: a", func(n []int) string { return fmt.Sprintf("(%d,1) (0,0)", n[0]) })
	w.run("grade q")
	w.scores("q", map[string]int{"1/1": 3})
	w.problem("p.md", fmt.Sprintf(script, ", ordered=True"), text)
	w.run("amend q p.md")
	w.run("grade q")
	w.scores("q", map[string]int{"0/1": 3})
}

// A student who works out what is printed gets the key.
func TestPrintedMathsAgreesWithItsKey(t *testing.T) {
	for id, c := range map[string]struct {
		printed string
		work    func(n int) int
	}{
		"braced-negative-base": {`\$\{\(-(\d+)\)\}\^2\$`, func(n int) int { return n * n }},
		"minus-before-terms":   {`\$10 - \(x \+ (\d+)\)\$`, func(n int) int { return 10 - (2 + n) }},
	} {
		t.Run(id, func(t *testing.T) {
			w := newTeacher(t, 8)
			w.copyIn("testdata/brackets", ".")
			w.run("check " + id + ".md")
			w.run("quiz " + id + ".md --roster class.csv --format md --seed 7 -o q")
			if papers := w.read("q/papers.md"); len(regexp.MustCompile(c.printed).FindAllString(papers, -1)) != 8 {
				t.Fatalf("want %s on each paper:\n%s", c.printed, papers)
			}
			w.sit("q", c.printed, "1 "+id+": r", func(n []int) string { return strconv.Itoa(c.work(n[0])) })
			w.run("grade q")
			w.scores("q", map[string]int{"1/1": 8})
		})
	}
}
