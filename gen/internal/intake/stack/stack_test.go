package stack

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/printed"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Stack {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	return s
}

// addPage stores a white page with two boxes, of which the second is black.
func addPage(t *testing.T, s *Stack, replaces string) Page {
	t.Helper()
	picture := Cut(new(image.Gray), printed.Rect{W: 40, H: 30}, 0)
	page := Page{File: "a.pdf", InFile: 1, Status: Found, Tag: printed.Tag{Printing: "A", Paper: 2, Page: 3}, Boxes: []printed.Rect{{X: 1, Y: 1, W: 10, H: 8}, {X: 20, Y: 10, W: 12, H: 9}}}
	for y := 80; y < 152; y++ {
		clear(picture.Pix[y*picture.Stride:][160:256])
	}
	var crops []Crop
	for _, box := range page.Boxes {
		crops = append(crops, Crop{Cut(picture, box, ShownMargin), Cut(picture, box, 0)})
	}
	pictures, err := Encode(picture, crops)
	must(t, err)
	page, err = s.Replace(replaces, page, pictures)
	must(t, err)
	return page
}

func TestPagesComeBackAsStored(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s, reader := open(t, dir), open(t, dir)
	first, second := addPage(t, s, ""), addPage(t, s, "")
	third := addPage(t, s, first.ID)
	if !reader.Stale() || s.Stale() || first.ID == second.ID || third.ID == first.ID || third.ID == second.ID {
		t.Errorf("stale: %t and %t; ids: %s, %s and %s", reader.Stale(), s.Stale(), first.ID, second.ID, third.ID)
	}
	if s = open(t, dir); !reflect.DeepEqual(s.Pages, []Page{third, second}) {
		t.Errorf("got %+v", s.Pages)
	}
	crops, err := s.Crops(second.ID)
	must(t, err)
	if crops[1].Ink.Rect != image.Rect(0, 0, 96, 72) || crops[1].Shown.Rect != image.Rect(0, 0, 128, 104) || slices.Max(crops[1].Ink.Pix) != 0 || slices.Min(crops[0].Ink.Pix) != 255 {
		t.Errorf("the crops are not the boxes: %v, %v", crops[1].Ink.Rect, crops[1].Shown.Rect)
	}
	if again := addPage(t, open(t, t.TempDir()), ""); again.ID != first.ID {
		t.Errorf("the same scan has the id %s in a fresh stack, and had %s", again.ID, first.ID)
	}
	must(t, os.Remove(s.PicturePath(second.ID)))
	if _, err := s.Picture(second.ID); err == nil || !strings.Contains(err.Error(), "page 1 of a.pdf") {
		t.Errorf("a lost picture gives %v", err)
	}
}

func TestAKilledWriterLosesOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := open(t, dir)
	first, _ := addPage(t, s, ""), addPage(t, s, "")
	must(t, os.Truncate(s.indexPath(), s.length-10))
	s = open(t, dir)
	if third := addPage(t, s, ""); !reflect.DeepEqual(open(t, dir).Pages, []Page{first, third}) {
		t.Errorf("got %+v", open(t, dir).Pages)
	}
}

func openIndex(t *testing.T, index string) (*Stack, error) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, Folder), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, Folder, indexName), []byte(index), 0o644))
	return Open(dir)
}

func TestABadIndexIsRefused(t *testing.T) {
	t.Parallel()
	const sound = `{"format":1,"id":"a","status":"blank"}` + "\r\n\r\n"
	for line, want := range map[string]string{
		`{"format":2,"id":7}`:      "pages.jsonl:3: a later dotcross",
		`{"format":1,"id":"../x"}`: "pages.jsonl:3: this line is damaged",
		`{"format":1,`:             "pages.jsonl:3: this line is damaged",
	} {
		if _, err := openIndex(t, sound+line+"\n"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
