package sheet

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// onlyVariants returns the one variant of each of a ready sheet's problems.
func onlyVariants(t *testing.T, name string) (*Sheet, []*problem.Variant) {
	t.Helper()
	s, err := Load(name)
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := s.Tasks("any")
	if err != nil {
		t.Fatal(err)
	}
	var variants []*problem.Variant
	for _, task := range tasks {
		deck := task.Problem.Deck("any")
		draw, err := deck.At(t.Context(), 1)
		if err != nil || deck.Distinct() != 1 {
			t.Fatalf("%s has %d variants: %v", task.Problem.ID, deck.Distinct(), err)
		}
		v, err := task.Problem.Replay(draw.Choices)
		if err != nil {
			t.Fatal(err)
		}
		variants = append(variants, v)
	}
	return s, variants
}

// flat returns the entries of a vector or a matrix, row by row.
func flat(v answer.Value) string {
	return strings.Join(strings.FieldsFunc(answer.JSON(v), func(r rune) bool { return strings.ContainsRune(`[]",`, r) }), " ")
}

func TestTheAffineHandoutHasTheClassroomsNumbersAndAnswers(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../../mathkit/testdata/reference/handouts.json")
	if err != nil {
		t.Fatal(err)
	}
	var reference struct{ Cases []map[string]json.RawMessage }
	if err := json.Unmarshal(data, &reference); err != nil {
		t.Fatal(err)
	}
	field := func(id, name string) string {
		for _, c := range reference.Cases {
			if string(c["id"]) == `"affine_`+id+`"` {
				return strings.Join(strings.FieldsFunc(string(c[name]), func(r rune) bool { return strings.ContainsRune("[], \n", r) }), " ")
			}
		}
		t.Fatalf("the reference has no affine_%s", id)
		return ""
	}
	s, variants := onlyVariants(t, "affine-handout")
	if len(variants) != 10 {
		t.Fatalf("it has %d problems", len(variants))
	}
	for _, c := range []struct {
		number            int
		id, matrix, image string
	}{
		{1, "1", "T", "Q"}, {2, "2", "S", "Q"}, {3, "3", "R", "Q"}, {4, "4", "M", "Q"}, {5, "5a", "A", "P_A"}, {5, "5b", "B", "P_B"},
		{6, "6", "T", "Q"}, {7, "7", "S", "Q"}, {8, "8", "R_y", "Q"}, {9, "9", "M", "Q"}, {10, "10a", "A", "P_A"}, {10, "10b", "B", "P_B"},
	} {
		v, got := variants[c.number-1], map[string]string{}
		for _, a := range v.Answers(mathkit.DirectX) {
			got[a.Name] = flat(a.Value)
		}
		if got[c.matrix] != field(c.id, "matrix") || got[c.image] != field(c.id, "point_out") {
			t.Errorf("affine_%s has the answers %v, want %s and %s", c.id, got, field(c.id, "matrix"), field(c.id, "point_out"))
		}
		point := fmt.Sprintf("P(%s)", strings.ReplaceAll(field(c.id, "point"), " ", ", "))
		for _, language := range courselang.All() {
			if text, err := v.View(language, mathkit.DirectX).Text(); err != nil || !strings.Contains(text.Markdown, point) {
				t.Errorf("affine_%s in %s does not give %s: %v", c.id, language, point, err)
			}
		}
	}
	var between []string
	for _, insert := range s.Inserts {
		if insert.Before == 5 {
			between = append(between, insert.Text.In("en"))
		}
	}
	if len(between) != 2 || !strings.HasPrefix(between[0], "## Part 2") || between[1] == "" {
		t.Errorf("between the two parts stand %q, want the theory and its matrices, with no page break", between)
	}
}

// The written questions refer to lines 5 and 6 of the listing.
func TestTheVisionHandoutsCodeIsInEachEnginesLanguage(t *testing.T) {
	t.Parallel()
	s, _ := onlyVariants(t, "vision-handout")
	for c, dot := range map[mathkit.Convention]string{
		mathkit.DirectX: "XMVector3Dot(forward, v / d)", mathkit.OpenGL: "glm::dot(forward, v / d)",
		mathkit.Unity: "Vector3.Dot(forward, v / d)", mathkit.Godot: "forward.dot(v / d)",
	} {
		lines := map[string]string{}
		for _, insert := range s.Texts.Inserts {
			text, err := insert.Fill("ja", c)
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(text.Markdown) {
				number, code, _ := strings.Cut(line, " ")
				lines[number] = code
			}
		}
		if !strings.Contains(lines["5"], "d < 0.001") || !strings.Contains(lines["6"], dot) {
			t.Errorf("in %v lines 5 and 6 are %q and %q", c, lines["5"], lines["6"])
		}
	}
}
