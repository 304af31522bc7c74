package advice

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
	"example.com/dotcross/internal/words"
	folders "example.com/dotcross/templates/words"
)

// TestCases checks each cell of testdata/cases.txt, and that no text is left without one.
func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	var unused map[string]string
	english, _ := folders.FS.ReadFile("en/advice.json")
	if err := json.Unmarshal(english, &unused); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		code, want, isCase := strings.Cut(strings.TrimSpace(line), " ⇒")
		if !isCase {
			continue
		}
		message, a := check(t, strings.ReplaceAll(code, "⏎", "\n"))
		key, value, _ := strings.Cut(strings.TrimSpace(want), " ")
		if message == "" || a.Key != key || value != "" && a.Values[len(a.Values)-1] != value {
			t.Errorf("%s\nerror: %s\ngot %q, want%s", code, message, a, want)
			continue
		}
		if key == "" {
			continue
		}
		delete(unused, key)
		if text := words.Get("en", "advice."+key, a.Values...); strings.Contains(text, "\n") || compile(`\{\d\}`).MatchString(text) {
			t.Errorf("%s: the advice is %q", code, text)
		}
		if value != "" && key != "spelling" && key != "case" && key != "wide-character" {
			checkSuggestion(t, value)
		}
	}
	// The kernel's stories have these: only the compiler finds the first, and the session gives the others.
	if left := slices.Sorted(maps.Keys(unused)); !slices.Equal(left, []string{"brace-line", "not-shown", "remembered"}) {
		t.Errorf("no case gives %q", left)
	}
}

func TestTheTablesSuggestGo(t *testing.T) {
	var all []Advice
	for _, h := range habits {
		all = append(all, h.advice)
	}
	for _, s := range symptoms {
		all = append(all, s.advice)
	}
	for _, m := range methods {
		all = append(all, say(m.advice.Key, m.advice.Values[len(m.advice.Values)-1]))
	}
	for _, table := range slices.AppendSeq([]map[string]Advice{foreignNames, foreignQualifiers, foreignFunctions, foreignPackageMembers}, maps.Values(foreignMembers)) {
		all = slices.AppendSeq(all, maps.Values(table))
	}
	for _, a := range all {
		if _, ok := words.Lookup("en", "advice."+a.Key); !ok {
			t.Errorf("there is no text for %q", a.Key)
		}
		for _, code := range a.Values {
			checkSuggestion(t, code)
		}
	}
}

func TestAnyPlaceInAnyCellIsSafe(t *testing.T) {
	pieces := []string{"hp", " ", "\n", "=", "'", `"`, "`", "#", "/*", "*/", "//", `\`, "(", ")", ".", "敵", "\xff", "\r"}
	messages := []string{"undefined: hp", "illegal rune literal", "undefined: hp.hp", "unknown field hp in struct literal"}
	rapid.Check(t, func(t *rapid.T) {
		code := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "code"), "")
		if masked := mask(code); len(masked) != len(code) || strings.Count(masked, "\n") != strings.Count(code, "\n") {
			t.Errorf("masking moves the text: %q", masked)
		}
		pos := cell.Pos{Line: rapid.IntRange(0, 3).Draw(t, "line"), Column: rapid.IntRange(0, 9).Draw(t, "column")}
		For(code, pos, rapid.SampledFrom(messages).Draw(t, "message"), func(code string, cursor int) []complete.Match {
			if cursor > len(code) {
				t.Errorf("the cursor is at %d in %q", cursor, code)
			}
			return nil
		})
	})
}
