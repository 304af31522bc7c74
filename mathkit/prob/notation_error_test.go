package prob

import (
	"encoding/json"
	"maps"
	"os"
	"testing"
)

func TestTheWordsThatAreTranslatedAreTheseMessages(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../templates/words/en/notation.json")
	var words map[string]string
	if err == nil {
		err = json.Unmarshal(data, &words)
	}
	if err != nil {
		t.Fatal(err)
	}
	delete(words, "at")
	all := maps.Clone(messages)
	maps.Copy(all, sizeMessages)
	for code, message := range all {
		if words[code] != message {
			t.Errorf("the words have %q for %s, want %q", words[code], code, message)
		}
	}
	if len(words) != len(all) {
		t.Errorf("there are %d words for %d messages", len(words), len(all))
	}
}
