package bounded

import (
	"os"
	"path/filepath"
	"testing"
)

func TestReadFileStopsJustPastTheLimit(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("abcdef"), 0o600); err != nil {
		t.Fatal(err)
	}
	for limit, want := range map[int]string{2: "abc", 6: "abcdef", 99: "abcdef"} {
		if got, err := ReadFile(path, limit); err != nil || string(got) != want {
			t.Errorf("with a limit of %d, got %q, %v", limit, got, err)
		}
	}
}

func TestJSONCountsValuesOutsideStrings(t *testing.T) {
	t.Parallel()
	for text, values := range map[string]int{`[1,2,3]`: 2, `{"a,":"\",","b":[{},{}]}`: 2, `["\\",",,"]`: 1} {
		if !JSON([]byte(text), values) || JSON([]byte(text), values-1) {
			t.Errorf("%s does not count as %d", text, values)
		}
	}
}
