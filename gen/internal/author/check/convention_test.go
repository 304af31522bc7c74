package check

import (
	"strings"
	"testing"
)

// A convention is skipped if nothing tells it from one that has been read, so each way of telling is tried.
func TestAFaultInOneEngineAloneIsCaught(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`@{by_handedness(by_layout("", r"$\nope$"), "")}`,
		`@{by_code("", "", r"$\nope$")}`,
		`@{if uses("gdscript") and a == 3 and b == 3}$\nope$@{end}`,
		`@{if convention == "godot"}$\nope$@{end}`,
	} {
		r := checked(t, strings.Replace(sound, "です", text, 1))
		if len(r.Findings) == 0 || !strings.Contains(r.Findings[len(r.Findings)-1].Msg, `\nope`) {
			t.Errorf("%s gave %+v", text, r.Findings)
		}
	}
}

func TestATwoWayProblemGetsAWarningForEachOtherConvention(t *testing.T) {
	t.Parallel()
	r := checked(t, strings.Replace(sound, "です", `@{by_convention("行", "列")}`, 1))
	if len(r.Findings) != 2 {
		t.Fatalf("got %+v", r.Findings)
	}
	for i, name := range []string{"unity", "godot"} {
		if f := r.Findings[i]; f.Fault || f.Line != 12 || !strings.Contains(f.Msg, "no value for "+name) || !strings.Contains(f.Msg, "by_layout") {
			t.Errorf("got %+v, want a warning about %s at line 12", f, name)
		}
	}
}
