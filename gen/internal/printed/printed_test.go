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

// The digest is from Python's hashlib, of `"7" "K7M-3Q" "2A" "007" "Student 7""move-2d"4`. If it changed, no stored scan would count.
func TestAStoredPrintingIsStillThatOfItsRecord(t *testing.T) {
	const file = `{"format":1,"id":"4T0Q9KJ2MA","frame":{"width":210,"height":297,"marks":[{"x":7,"y":7},{"x":203,"y":7},{"x":203,"y":290},{"x":7,"y":290}],
		"markRadius":2,"code":{"x":139.5,"y":5,"w":10.5,"h":10.5}},"papers":[{"number":3,"code":"K7M-3Q","deal":"1f5ae952502f7998","shared":true,"pages":[
		{"inPDF":4,"name":{"x":1,"y":2,"w":3,"h":4},"boxes":[{"blank":"move-2d/Q","first":1,"count":2,"rect":{"x":20,"y":30,"w":12,"h":9}}]},{"inPDF":5,"filler":true}]}]}`
	dir := t.TempDir()
	if os.Mkdir(filepath.Join(dir, Folder), 0o700) != nil || os.WriteFile(Path(dir, someID), []byte(file), 0o600) != nil {
		t.Fatal("cannot write it")
	}
	got, err := Read(dir, someID)
	pages := []Page{{InPDF: 4, Name: &Rect{1, 2, 3, 4}, Boxes: []Box{{"move-2d/Q", 1, 2, Rect{20, 30, 12, 9}}}}, {InPDF: 5, Filler: true}}
	if err != nil || got.Frame != NewFrame(210, 297) || !got.Papers[0].Shared || !reflect.DeepEqual(got.Papers[0].Pages, pages) {
		t.Fatalf("got %+v, %v", got, err)
	}
	record := &quiz.Record{Seed: "7", Papers: []quiz.Paper{{
		Number: 3, Code: "K7M-3Q", Student: quiz.Student{Class: "2A", ID: "007", Name: "Student 7"}, Problems: []quiz.Entry{{ID: "move-2d", Variant: 4}},
	}}}
	if !got.Papers[0].IsOf(record) {
		t.Error("the paper is not its record's")
	}
	if record.Papers[0].Problems[0].Variant++; got.Papers[0].IsOf(record) {
		t.Error("it passes for a paper with other numbers")
	}
}
