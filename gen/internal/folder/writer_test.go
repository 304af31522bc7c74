package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
)

func TestAFilledSheetIsNeverLost(t *testing.T) {
	t.Parallel()
	q, dir := &deal.Quiz{Record: quiz.Record{Papers: make([]quiz.Paper, 1)}}, t.TempDir()
	add := func(earlier *deal.Quiz, force bool) error {
		w := &writer{quiz: q, earlier: earlier, dir: dir, options: Options{Force: force}}
		defer w.batch.Discard()
		if err := w.addSheet("sheet.csv", []byte("empty"), func(old []byte) bool { return strings.HasPrefix(string(old), "filled") }); err != nil {
			return err
		}
		_, err := w.commit(t.Context())
		return err
	}
	for _, c := range []struct {
		sheet   string
		earlier *deal.Quiz
		force   bool
		want    string
	}{
		{"other empty", nil, false, "false map[sheet.csv:empty]"},
		{"filled 1", q, true, "false map[sheet.csv:filled 1]"},
		{"filled 1", nil, false, "true map[sheet.csv:filled 1]"},
		{"filled 1", nil, true, "false map[sheet.csv:empty sheet.old-1.csv:filled 1]"},
		{"filled 2", nil, true, "false map[sheet.csv:empty sheet.old-1.csv:filled 1 sheet.old-2.csv:filled 2]"},
	} {
		if err := os.WriteFile(filepath.Join(dir, "sheet.csv"), []byte(c.sheet), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(add(c.earlier, c.force) != nil, files(t, dir)); got != c.want {
			t.Errorf("refused and files: %s, want %s", got, c.want)
		}
	}
}

// files returns the text of each file in dir, by its name.
func files(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, e := range entries {
		data, err := os.ReadFile(filepath.Join(dir, e.Name()))
		if err != nil {
			t.Fatal(err)
		}
		texts[e.Name()] = string(data)
	}
	return texts
}
