package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

func TestAssessReadsNotebooksThatWereReallyRun(t *testing.T) {
	testenv.Slow(t, "runs notebooks on both engines")
	w := newTeacher(t, 5)
	// The circles of this variant are 10 apart, by (-8, 6), and their radii add up to 11.
	const cell = `import ("math"; "example.com/dotcross/gen/practice"; "example.com/dotcross/mathkit")
func distance(a, b mathkit.Vec2) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
%%
practice.Distance(distance)
practice.KillsNeeded(func(p, target float64) int { return 3 })
practice.DiceWays(func(rolls, sides, total int) int { panic("no") })
practice.TurnToward(func(heading, target, limit float64) float64 { return 0 })
ex := practice.Problem("circle-hit", 1)
ex.Check("AB", "(-8, 6)")
ex.Check("d", "10")
ex.Check("verdict", "A")
practice.Problem("move-2d", 1).Check("Q", "(100, 100)")
practice.Problem("cross-side", 1).Check("c", "what")
practice.Problem("wall-bounce", 1).Check("p", "")
practice.Problem("vision-facing", 1).Check("meaning", "It is the cosine.")`
	source, err := json.Marshal(cell)
	w.check(err)
	w.write("work.ipynb", `{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [{"cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": `+string(source)+`}]}`)
	for id, flags := range map[string]string{"001": "--engine live --lang en", "002": "--engine live --lang ja", "003": "--engine live --lang th", "004": "--engine compiled --lang ja"} {
		w.run("run work.ipynb --format ipynb -o in/" + id + " " + flags)
	}
	w.says(w.exits(0, "assess in --roster class.csv"), "self-reported", "004 Student 4     2/9  P  F  F  o  P  F  F  o  w\n", "005 Student 5       -  -  -", " 5 circle-hit, passed by 4")
	rows := w.table("assess/assess.csv")
	w.says(strings.Join(rows[0], ","), "passed (self-reported),out of,Distance,KillsNeeded,DiceWays,TurnToward,circle-hit,move-2d,cross-side,wall-bounce,vision-facing,files")
	for _, row := range rows[1:5] {
		if want := []string{"2", "9", "passed", "failed", "failed", "not started", "passed", "failed", "failed", "not started", "written"}; !slices.Equal(row[3:14], want) {
			t.Errorf("%s has %q, want %q", row[2], row[3:14], want)
		}
	}
	if row := rows[5]; row[3] != "" || row[5] != "not handed in" {
		t.Errorf("the student who handed in nothing has %q", row)
	}
	w.says(w.exits(1, "assess assess"), "there is no .ipynb file")
	w.write("cut.ipynb", `{"cells": [`)
	w.says(w.exits(1, "assess cut.ipynb"), "no notebook can be read", "not a whole .ipynb file")
	w.says(w.exits(1, "assess out"), "there is no such folder")
}
