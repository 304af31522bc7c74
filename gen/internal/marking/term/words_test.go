package term_test

import (
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/marking/term"
)

func TestTopicsAreNamedInThePagesLanguage(t *testing.T) {
	for topic, want := range map[string]string{problem.DefaultTopic: "単元なし", "": "単元なし", "transforms": "座標変換", "shaders": "shaders"} {
		if got := term.TopicName(topic, "ja"); got != want {
			t.Errorf("%q is called %q, want %q", topic, got, want)
		}
	}
}
