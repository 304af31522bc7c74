package library

import (
	"regexp"
	"strings"
	"testing"
)

func TestKeysAreLettersDigitsAndJoiners(t *testing.T) {
	t.Parallel()
	form := regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$`)
	keys := []string{strings.Repeat("ก", maxKey), strings.Repeat("a", maxKey+1)}
	pieces := []string{"", "a", "7", "-", "_", "遠", "ที่", "\u0e35", "²", " ", `"`, `\`, "<", "\n", "\xff"}
	for _, first := range pieces {
		for _, second := range pieces {
			keys = append(keys, first+second)
		}
	}
	for _, key := range keys {
		if got, want := isKey(key), form.MatchString(key); got != want {
			t.Errorf("isKey(%q) = %v, want %v", key, got, want)
		}
	}
}
