package player

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
)

// rebuild reads a delta as the script does.
func rebuild(t *testing.T, prev string, delta []byte) string {
	t.Helper()
	var items []any
	if err := json.Unmarshal(delta, &items); err != nil {
		t.Fatalf("%s: %v", delta, err)
	}
	units := utf16.Encode([]rune(prev))
	var out []uint16
	for i, end := 0, 0; i < len(items); i++ {
		if s, ok := items[i].(string); ok {
			out = append(out, utf16.Encode([]rune(s))...)
			continue
		}
		from := end + int(items[i].(float64))
		i++
		end = from + int(items[i].(float64))
		out = append(out, units[from:end]...)
	}
	return string(utf16.Decode(out))
}

func TestDeltaRebuildsAnyText(t *testing.T) {
	t.Parallel()
	// The last three share a first or a second half in UTF-16.
	pieces := []string{`<path d="M1 2L3 4"/>`, "0", "1", "'", "\n", "ผู้ล่า", "追跡する敵の位置と向きと速さ", "\U00020BB7", "\U00020BB8", "\U00020FB7"}
	r := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		var b strings.Builder
		for range r.IntN(40) {
			b.WriteString(pieces[r.IntN(len(pieces))])
		}
		return b.String()
	}
	for range 2000 {
		prev, next := text(), text()
		if got := rebuild(t, prev, appendDelta(nil, prev, next)); got != next {
			t.Fatalf("from %q: got %q, want %q", prev, got, next)
		}
	}
}

func TestDeltaStoresOnlyTheChange(t *testing.T) {
	t.Parallel()
	grid := strings.Repeat(`<path d="M0 0H9"/>`, 5000)
	if got, want := string(appendDelta(nil, grid+"1"+grid, grid+"2"+grid)), `[0,90000,"2",1,90000]`; got != want {
		t.Errorf("got %.80s, want %s", got, want)
	}
}
