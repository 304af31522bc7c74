package termfolder

import (
	"strings"
	"testing"
)

func TestTheOrderOfPaths(t *testing.T) {
	for named, want := range map[string]string{
		"week1 week10 week2":             "week1 week2 week10",
		"final week1 week10 week2":       "final week1 week2 week10",
		"week10-lines week1-dots week2a": "week1-dots week2a week10-lines", // as a shell sorts them in English
		"midterm final":                  "midterm final",
		"week2 midterm week1":            "week2 midterm week1",
		"A/w1 A/w10 A/w2 B/w1":           "A/w1 A/w2 A/w10 B/w1",
	} {
		if got := strings.Join(inShellOrNamedOrder(strings.Fields(named)), " "); got != want {
			t.Errorf("%s: got %s, want %s", named, got, want)
		}
	}
}
