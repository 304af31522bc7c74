package printed

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/quiz"
)

const someID = "4T0Q9KJ2MA"

func TestATagIsSixteenLettersAndNothingElsePassesForOne(t *testing.T) {
	// 40 is 1·36 + 4, and 10,000 is 7·36² + 25·36 + 28.
	for text, want := range map[string]Tag{"*4T0Q9KJ2MA01402": {someID, 40, 2}, "*4T0Q9KJ2MA00001": {someID, 0, 1}, "*4T0Q9KJ2MA7PSZZ": {someID, quiz.MaxPapers, MaxPages}} {
		if got, ok := ParseTag(text); !ok || got != want || want.String() != text {
			t.Errorf("%q is read as %v, and %v is written as %q", text, got, want, want)
		}
	}
	for _, text := range []string{"", "https://example.org/a", "4T0Q9KJ2MA01402", "*4T0Q9KJ2MA01400", "*4t0q9kj2ma01402", "*4T0Q9KJ2MA01402\n", "*../../../.01402"} {
		if tag, ok := ParseTag(text); ok {
			t.Errorf("%q passes for %v", text, tag)
		}
	}
}

func TestAPrintingIsReadWholeOrRefused(t *testing.T) {
	dir := t.TempDir()
	if none, err := Load(dir); none != nil || err != nil {
		t.Fatalf("an empty folder has %v, %v", none, err)
	}
	want := Printing{someID, NewFrame(210, 297), []Paper{{Number: 3, Code: "K7M-3Q", Pages: []Page{{Boxes: []Box{{"move-2d/Q", 1, 1, Rect{20, 30, 12, 9}}}}}}}}
	data, err := want.Bytes()
	if err != nil || os.Mkdir(filepath.Join(dir, Folder), 0o700) != nil || os.WriteFile(Path(dir, someID+" - Copy"), nil, 0o600) != nil {
		t.Fatal(err)
	}
	load := func(text string) ([]Printing, error) {
		if err := os.WriteFile(Path(dir, someID), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Load(dir)
	}
	if got, err := load(string(data)); err != nil || !reflect.DeepEqual(got, []Printing{want}) {
		t.Errorf("got %v, %v", got, err)
	}
	changed := func(from, to string) string { return strings.Replace(string(data), from, to, 1) }
	for text, cause := range map[string]string{
		"":                                      "it is empty",
		string(data[:len(data)/2]):              "is damaged",
		`{"format":2,"papers":"otherwise"}`:     "newer dotcross",
		changed(someID, "0000000000"):           "does not describe",
		changed(`"width":210`, `"width":21000`): "no size",
		changed(`"x":20,`, `"x":200,`):          "page 1 of paper 3",
		changed(`"first":1`, `"first":-1`):      "page 1 of paper 3",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), Path(dir, someID)) {
			t.Errorf("%.60q gives %v, want the file and %q", text, err, cause)
		}
	}
}
