package promise

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/desk"
)

const scanned = "testdata/scanned/stored"

func TestAScannedPaperKeepsItsOwnerReadingsAndMark(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(scanned)); err != nil {
		t.Fatal(err)
	}
	marks := must(gen.Grade(t.Context(), dir, ""))(t)
	// The point is swapped, for 0 of 2. The number is right, for 1. The words were given 2.5 of 4.
	want := []gen.Score{{Student: gen.Student{ID: "005", Name: "Student 5"}, Paper: 1, Earned: 3.5, Max: 7}}
	if got := marks.Scores(); !reflect.DeepEqual(got, want) || len(marks.Notices())+len(marks.Pending()) > 0 {
		t.Errorf("the scores are %+v, want %+v; the notices are %q, and %q is pending", got, want, marks.Notices(), marks.Pending())
	}
	must(marks.Save(t.Context(), dir, gen.FeedbackOptions{Each: true}))(t)
	own := readText(t, must(filepath.Glob(filepath.Join(dir, "student-feedback", "005*.html")))(t)[0])
	for _, text := range []string{"You swapped the two.", "Say which is which.", "data:image/jpeg"} {
		if !strings.Contains(own, text) {
			t.Errorf("the student's feedback lacks %q", text)
		}
	}
}

func TestAScannedPaperOpensAtTheDesk(t *testing.T) {
	t.Parallel()
	d, reply := must(desk.Open(t.Context(), scanned, desk.Options{}))(t), httptest.NewRecorder()
	d.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://127.0.0.1"+d.Path()+"groups", nil))
	var groups []struct {
		Expected string
		Boxes    []struct{ Reading string }
	}
	if err := json.Unmarshal(reply.Body.Bytes(), &groups); err != nil {
		t.Fatalf("%v: %s", err, reply.Body)
	}
	// A box is under its right value only if its stored crop shows ink.
	got := map[string]string{}
	for _, g := range groups {
		got[g.Expected] = g.Boxes[0].Reading
	}
	if want := map[string]string{"3": "-1/2", "-1/2": "3", "7": "7"}; !reflect.DeepEqual(got, want) {
		t.Errorf("the readings under each value are %q, want %q; the notices are %q", got, want, d.Notices())
	}
}
