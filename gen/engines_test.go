package gen

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestTheBankShowsCodeInTheEnginesLanguage(t *testing.T) {
	t.Parallel()
	fence := regexp.MustCompile("(?m)^```(\\w+)$")
	languages := map[mathkit.Convention]string{mathkit.DirectX: "cpp", mathkit.OpenGL: "cpp", mathkit.Unity: "csharp", mathkit.Godot: "gdscript"}
	// In DirectX, OpenGL, Unity and Godot.
	for id, calls := range map[string][4]string{
		"bresenham-bug":        {"x <= x1", "x <= x1", "Plot(x, y);", "range(x0, x1 + 1):"},
		"chase-bug":            {"XMVector2Length(gap)", "glm::length(gap)", "gap.magnitude", "gap.length()"},
		"vision-bug":           {"XMVector2Dot(", "glm::dot(", "Vector2.Dot(", "forward.dot("},
		"circle-hit-squared":   {"dx*dx", "dx*dx", "sqrMagnitude", "distance_squared_to"},
		"drop-roll-bug":        {"die(rng)", "die(rng)", "Random.Range(", "randi_range("},
		"projectile-time-step": {"g * dt;", "g * dt;", "g * dt;", "g * dt\n"},
	} {
		sheet, err := LoadSheet(id)
		if err != nil {
			t.Fatal(err)
		}
		for c, language := range languages {
			paper, err := drawQuiz(t, sheet, Options{Papers: 1, Seed: "7", Convention: c}).Paper(1)
			if err != nil {
				t.Fatal(err)
			}
			text := paper.Markdown()
			if m := fence.FindStringSubmatch(text); m == nil || m[1] != language || !strings.Contains(text, calls[c]) || strings.Contains(text, "Convention:") {
				t.Errorf("%s in %v should have %s with %q, and no convention line:\n%s", id, c, language, calls[c], text)
			}
		}
	}
}

// Unity's Random.Range leaves its upper end out, where the others include it. So one key fits all.
func TestADropRollHasTheSameValuesInEachEngine(t *testing.T) {
	t.Parallel()
	sheet, err := LoadSheet("drop-roll-bug")
	if err != nil {
		t.Fatal(err)
	}
	ends, stated := regexp.MustCompile(`(?:die|Range|range)\((\d+), (\d+)\)`), regexp.MustCompile(`runs from (\d+) to (\d+)`)
	for _, c := range mathkit.Conventions() {
		dir := t.TempDir()
		saveQuiz(t, drawQuiz(t, sheet, Options{Papers: 8, Seed: "7", Convention: c}), dir, Markdown)
		keys := snapshot(t, dir)["keys.md"]
		calls, solutions := ends.FindAllStringSubmatch(keys, -1), stated.FindAllStringSubmatch(keys, -1)
		if len(calls) != 8 || len(solutions) != 8 {
			t.Fatalf("%v: %d calls and %d solutions", c, len(calls), len(solutions))
		}
		for i, call := range calls {
			last, _ := strconv.Atoi(call[2])
			if c == mathkit.Unity {
				last--
			}
			if call[1] != solutions[i][1] || strconv.Itoa(last) != solutions[i][2] {
				t.Errorf("%v: the code has %s, and the key says that it %s", c, call[0], solutions[i][0])
			}
		}
	}
}

func TestASheetsListingNeedsNoConventionStated(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeText(t, filepath.Join(dir, "week.yaml"), `title: Week
problems:
  - text: |
      Read this.

      @{listing(cpp="glm::length(v)", csharp="v.magnitude", gdscript="v.length()")}
  - rare-drop
`)
	sheet, err := LoadSheet(filepath.Join(dir, "week.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	paper, err := drawQuiz(t, sheet, Options{Papers: 1, Convention: mathkit.Unity}).Paper(1)
	if err != nil {
		t.Fatal(err)
	}
	if text := paper.Markdown(); !strings.Contains(text, "```csharp\nv.magnitude\n```") || strings.Contains(text, "Convention:") {
		t.Errorf("want C#, and no convention line:\n%s", text)
	}
}
