package sheet

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/templates"
)

func TestLongYAMLIsRefusedBeforeItIsParsed(t *testing.T) {
	t.Parallel()
	for _, text := range []string{strings.Repeat("a: ", 60_000), "title: " + strings.Repeat("&a ", 30_000), strings.Repeat("- a\n", 60_000)} {
		if _, err := Parse("s.yaml", text); !strings.Contains(fmt.Sprint(err), "names, values and signs") {
			t.Errorf("%.20q gave %.200v", text, err)
		}
	}
	if _, err := Parse("s.yaml", "title: "+strings.Repeat("[", 100_000)+strings.Repeat("]", 100_000)); !strings.Contains(fmt.Sprint(err), "nested") {
		t.Errorf("brackets that close on their line gave %.200v", err)
	}
	picks := strings.Repeat("  - topic: transforms # a note\n    level: 1\n    count: 1\n", quiz.MaxProblems)
	if _, err := Parse("s.yaml", "title: T\nproblems:\n"+picks); err != nil {
		t.Errorf("the longest sheet of picks gave %v", err)
	}
}

func TestNoBreakSpacesFromAWebPage(t *testing.T) {
	t.Parallel()
	if s, err := Parse("s.yaml", "title:\u00a0Week 3\nproblems:\n  -\u00a0move-2d\n"); err != nil || s.Title.In("en") != "Week 3" {
		t.Errorf("after a name: got %v, %v", s, err)
	}
	if _, err := Parse("s.yaml", "title: T\nproblems:\n\u00a0\u00a0- move-2d\n"); !strings.Contains(fmt.Sprint(err), "s.yaml:3: this line is indented with") {
		t.Errorf("as an indent: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range Names() {
		data, _ := fs.ReadFile(templates.FS, "sheets/"+name+".yaml")
		f.Add(data)
	}
	f.Add([]byte("title: &t {en: A, ja: *t}\npreamble: |\n  $x$\nproblems:\n- {topic: transforms, level: 1, count: 2}\n- !!str move-2d\n? a\n<<: b\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := source.Decode("s.yaml", data)
		if err != nil || strings.Contains(strings.ToLower(text), ".m") { // which could name a file outside the test
			return
		}
		s, err := Parse("s.yaml", text)
		if err == nil {
			problems, pickErr := s.Tasks("7")
			if err = pickErr; err == nil && (len(problems)+len(s.Inserts) == 0 || len(problems) > quiz.MaxProblems) {
				t.Errorf("the sheet has %d problems", len(problems))
			}
		}
		if err != nil && !errors.As(err, new(*diagnostic.Error)) {
			t.Errorf("the fault has no place: %v", err)
		}
	})
}
