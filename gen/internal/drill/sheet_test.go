package drill_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen"
)

func TestASheetBringsItsTextsAsksPinsAndConvention(t *testing.T) {
	t.Parallel()
	var sheets []*gen.Sheet
	for name, text := range map[string]string{
		"notes.yaml": "problems:\n- text: Only this.\n",
		"week.yaml": "convention: opengl\npreamble: ALWAYS\nproblems:\n- text: FIRST\n- {id: move-2d, with: {p: [2, 3], d: [4, -1]}}\n" +
			"- text: SECOND\n- {id: rotate-2d, count: 2}\n- page-break\n- {ask: Why so?, model: Because.}\n- text: LAST\n",
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		sheets = append(sheets, must(gen.LoadSheet(path)))
	}
	var warnings string
	files := write(t, gen.Drill{Sheets: sheets, Languages: []string{"en"}, Variants: 2, Warn: func(message string) { warnings += message + "\n" }})
	listed := unpack[struct {
		Groups     []struct{ Leads map[string]string }
		Problems   []struct{ Key, Title, File, Convention string }
		Preambles  map[string]struct{ HTML string }
		Convention string
	}](t, files, "catalogue/en.bin")
	if len(listed.Groups) != 1 || len(listed.Problems) != 3 || !strings.Contains(listed.Convention, "DirectX") {
		t.Fatalf("the catalogue is %+v", listed)
	}
	for i, want := range []struct {
		key, title, shows string
		texts             []string
		variants          int
	}{
		{"week/move-2d", "The hero dashes", "by 4 along", []string{"ALWAYS", "FIRST"}, 1},
		{"week/rotate-2d", "The turret turns", "turret", []string{"ALWAYS", "SECOND", "LAST"}, 2},
		{"week/ask-1", "Written question 1", "Why so?", []string{"ALWAYS", "SECOND", "LAST"}, 1},
	} {
		p := listed.Problems[i]
		above := listed.Preambles[listed.Groups[0].Leads[p.Key]].HTML
		texts := slices.DeleteFunc([]string{"ALWAYS", "FIRST", "SECOND", "LAST"}, func(text string) bool { return !strings.Contains(above, text) })
		variants := unpack[[]variant](t, files, p.File)
		if p.Key != want.key || p.Title != want.title || !strings.Contains(p.Convention, "OpenGL") || !slices.Equal(texts, want.texts) ||
			len(variants) != want.variants || !strings.Contains(variants[0].Form, want.shows) {
			t.Errorf("%+v has the texts %v and %d variants; want %+v", p, texts, len(variants), want)
		}
	}
	for _, want := range []string{`"notes" is text alone`, `"week/move-2d" just as the sheet sets it`, `"week/ask-1" just as`} {
		if !strings.Contains(warnings, want) {
			t.Errorf("the warnings lack %q:\n%s", want, warnings)
		}
	}
}
