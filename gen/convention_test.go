package gen

import (
	"strings"
	"testing"
)

func TestTheConventionIsSpelledOutOnlyWhereItMatters(t *testing.T) {
	t.Parallel()
	spelledOut := func(sheet *Sheet) bool {
		paper, err := drawQuiz(t, sheet, Options{Papers: 1}).Paper(1)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Contains(paper.Markdown(), "row vectors")
	}
	for name, want := range map[string]bool{"affine": true, "world": true, "hierarchy": true, "chase": false, "lines": false, "probability": false} {
		sheet, err := LoadSheet(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := spelledOut(sheet); got != want {
			t.Errorf("%s spells it out: %v, want %v", name, got, want)
		}
	}
	const problem = "```starlark\nanswer('a', pick(1, 50))\n```\n# en: One\n@{blank('a')} "
	for text, want := range map[string]bool{"An adequate equation.": false, "Quaternions.": true, "`from_quat`": true, "`XMQuaternionSlerp`": true, "Left-handed.": true} {
		if got := spelledOut(ownSheet(t, "one", problem+text+"\n")); got != want {
			t.Errorf("%q spells it out: %v, want %v", text, got, want)
		}
	}
}
