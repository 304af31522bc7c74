package courselang

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCurrent(t *testing.T) {
	for _, c := range []struct{ env, file, want string }{
		{"", "en", "en"},
		{"", "\ufeffTH\r\n", "th"},
		{"ja_JP.UTF-8", "th", "ja"},
		{"fr", "th", "th"},
		{"", "fr", "en"},
	} {
		dir := t.TempDir()
		below := filepath.Join(dir, "a", "b")
		if err := os.MkdirAll(below, 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, File), []byte(c.file), 0o644); err != nil {
			t.Fatal(err)
		}
		t.Run(c.want, func(t *testing.T) {
			t.Chdir(below)
			t.Setenv(Env, c.env)
			if got := Current(); got != c.want {
				t.Errorf("with %q set and %q in the file, got %q", c.env, c.file, got)
			}
		})
	}
}

func TestAFolderIsALanguage(t *testing.T) {
	t.Parallel()
	folders := fstest.MapFS{"th/page.json": {}, "en/page.json": {}, "de/page.json": {}, "README.md": {}}
	if got, want := languagesIn(folders), []string{"en", "de", "th"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, lang := range append(All(), "en", "ja", "th") {
		if got, _ := Parse(lang); got != lang {
			t.Errorf("%q cannot be chosen; it needs a folder in templates/words, named in lower case with no region", lang)
		}
	}
}

func TestChoices(t *testing.T) {
	t.Parallel()
	for _, want := range []string{"en", "en or ja", "en, ja or th", "en, de, ja or th"} {
		if got := oneOf(strings.Fields(strings.NewReplacer(",", "", " or", "").Replace(want))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if plain, quoted := Choices(), QuotedChoices(); !strings.HasPrefix(quoted, `"en", "`) || strings.ReplaceAll(quoted, `"`, "") != plain {
		t.Errorf("the choices are %s, and in quotes %s", plain, quoted)
	}
}
