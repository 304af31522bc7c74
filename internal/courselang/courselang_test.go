package courselang

import (
	"os"
	"path/filepath"
	"testing"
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
