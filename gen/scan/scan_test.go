package scan

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/ink"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
	"example.com/dotcross/gen/internal/scantest/spoil"
)

func TestAStackInBatches(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c, foreign := named(t), versions(t)
	must(t, os.CopyFS(c.path("week2"), os.DirFS(foreign.dir)))
	one, two := c.pages(1), c.pages(2)
	// Student 1 lacks page 4 and the filler, and Student 2 has only pages 1 and 5.
	sides := []hand.Page{one[2].Page, spoil.Back(one[2].Page, 1), two[4].Page, one[0].Page, foreign.pages(2)[0].Page}
	must(t, spoil.WritePDF(c.path("a.pdf"), len(sides), func(i int) spoil.Picture { return spoil.Grey(sides[i], uint64(i)) }))
	must(t, spoil.WriteTIFF(c.path("b.tif"), 2, func(i int) spoil.Picture { return spoil.OneBit(one[1+3*i].Page, uint64(i)) }))
	c.file("phone/IMG_1.JPG", spoil.Photo(two[0].Page, 1).JPEG())
	c.file("phone/IMG_2.JPG", spoil.Photo(one[0].Page, 2).JPEG())
	c.file("phone/._IMG_1.JPG", []byte("what macOS leaves"))
	c.file("phone/Thumbs.db", []byte("what Windows leaves"))

	if r := c.read(c.path("a.pdf")); r.Found != 3 || r.Blank != 1 || r.Added != 5 {
		t.Errorf("the first batch gives %+v", r)
	}
	r := c.read(c.path("*.TIF"), c.path("phone"))
	if got, want := fmt.Sprint(r.Found, r.Missing, r.Absent[0], len(r.Absent), r.Faults), "6 ["+
		"page 4 of paper 1 (001 Student 1) page 2 of paper 2 (002 Student 2) page 3 of paper 2 (002 Student 2) page 4 of paper 2 (002 Student 2)"+
		"] paper 3 (003 Student 3) 4 []"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if len(r.Repeated) != 1 || r.Repeated[0].String() != "page 1 of paper 1 (001 Student 1)" || r.Repeated[0].Scans[0].InFile != 4 || r.Repeated[0].Scans[1].File != "IMG_2.JPG" {
		t.Errorf("repeated: %+v", r.Repeated)
	}
	if len(r.Unknown) != 1 || !r.Unknown[0].Foreign || !strings.Contains(r.Unknown[0].Why, "page 1 of paper 2 of the quiz in "+c.path("week2")) {
		t.Errorf("unknown: %+v", r.Unknown)
	}

	s := c.stack()
	crops, err := s.Crops(s.Pages[0].ID)
	must(t, err)
	for i, box := range one[2].Boxes {
		if empty := ink.Of(crops[i].Ink).Empty; empty != (box.Written == "") {
			t.Errorf("box %d holds %q, and its stored ink is empty: %t", i, box.Written, empty)
		}
	}

	data, err := os.ReadFile(c.path("a.pdf"))
	must(t, err)
	again := c.read(c.file("week3/renamed.pdf", data), c.path("b.tif"), c.path("b.tif"), filepath.Join(c.dir, stack.Folder, "*.jpg"))
	if again.Added != 0 || len(again.ReadBefore) != 3 || again.Found != 6 || len(c.stack().Pages) != len(s.Pages) {
		t.Errorf("the same files again give %+v", again)
	}
}

func TestVersionsAreNeitherRepeatedNorAbsent(t *testing.T) {
	t.Parallel()
	c := versions(t)
	r := c.read(c.jpeg("1.jpg", c.pages(1)[0].Gray), c.jpeg("3.jpg", c.pages(3)[0].Gray))
	got, err := json.Marshal(r)
	must(t, err)
	if want := `{"found":2,"missing":[],"repeated":[],"unknown":[],"absent":[],"unowned":2,"blank":0,"added":2,"readBefore":[],"faults":[]}`; string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if c.stack().Pages[0].Name == nil {
		t.Error("the page does not say where its name is written")
	}
}

func TestPagesThatMustNotCount(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	one, two := c.pages(1), c.pages(2)
	page, frame := one[1].Page, c.Printing.Frame
	part := func(from, to float64) printed.Rect { return printed.Rect{Y: from, W: frame.Width, H: to - from} }
	pair := image.NewGray(image.Rect(0, 0, 2*page.Rect.Dx(), page.Rect.Dy()))
	draw.Draw(pair, page.Rect, page, image.Point{}, draw.Src)
	draw.Draw(pair, page.Rect.Add(image.Pt(page.Rect.Dx(), 0)), two[1], image.Point{}, draw.Src)
	working := spoil.Back(page, 1)
	pencil := hand.Writer(1)
	pencil.Pen = hand.Pen{Width: 0.35, Darkness: 0.35, Grain: 0.2}
	pencil.Write(working, printed.Rect{X: 60, Y: 90, W: 30, H: 9}, "3+4=7")
	last := one[1].Boxes[len(one[1].Boxes)-1].Rect
	cases := []struct {
		name    string
		picture *image.Gray
		why     string
	}{
		{"two pages side by side", pair, "2 pages are in the one picture"},
		{"its foot out of the picture", stack.Cut(page.Gray, part(0, 270), 0), "out of the picture"},
		{"black from half way", painted(page, part(150, 298), 0).Gray, "its code is that of page 2 of paper 1"},
		{"grey from half way", painted(page, part(150, 298), 128).Gray, "its code is that of page 2 of paper 1"},
		{"white from half way", painted(page, part(150, 298), 255).Gray, "its code is that of page 2 of paper 1"},
		{"a note stuck on one box", painted(page, grown(last, 3), 240).Gray, "box is covered"},
		{"a thumb on one box", painted(page, grown(one[1].Boxes[4].Rect, 2), 130).Gray, "box is covered"},
		{"a black band over one box", painted(page, grown(last, 1), 10).Gray, "box is covered"},
		{"all black", painted(page, part(0, 298), 0).Gray, "it is black"},
		{"black but for its top edge", painted(painted(page, part(0, 298), 255), part(40, 298), 0).Gray, "no page's code"},
		{"pencil on a blank back", spoil.Grey(working, 1).Gray, "rough work"},
		{"the code of the next page", pasted(page, grown(frame.Code, 1), one[2].Gray).Gray, "its code is that of page 3 of paper 1"},
		{"the code of the next student", spoil.Grey(pasted(page, grown(frame.Code, 1), two[1].Gray), 1).Gray, "its code is that of page 2 of paper 2"},
		{"the head of the next student", spoil.Photo(pasted(one[2].Page, part(0, 16), two[2].Gray), 1).Gray, "its code is that of page 3 of paper 2"},
		{"one pixel", image.NewGray(image.Rect(0, 0, 1, 1)), "it is black"},
		{"a sliver", stack.Cut(page.Gray, part(60, 60.5), 0), "no page's code"},
	}
	var files []string
	for _, bad := range cases {
		files = append(files, c.jpeg(bad.name+".jpg", bad.picture))
	}
	if r := c.read(files...); r.Added != len(cases) {
		t.Fatalf("%d of %d were stored: %q", r.Added, len(cases), r.Faults)
	}
	for i, got := range c.stack().Pages {
		if got.Status != stack.Unreadable || !strings.Contains(got.Why, cases[i].why) {
			t.Errorf("%s is %s (%s), want unreadable with %q", cases[i].name, got.Status, got.Why, cases[i].why)
		}
	}
}

func TestMarredPagesAreStillFound(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	one, frame := c.pages(1), c.Printing.Frame
	lose := func(page hand.Page, marks ...int) hand.Page {
		for _, i := range marks {
			page = painted(page, grown(printed.Rect{X: frame.Marks[i].X, Y: frame.Marks[i].Y}, 3), 255)
		}
		return page
	}
	worked := painted(one[3].Page, printed.Rect{}, 0)
	hand.Writer(1).Sentence(worked, printed.Rect{X: 15, Y: 18, W: 180, H: 270}, strings.Repeat("1+2=3 x-4y ", 300))
	r := c.read(
		c.file("stroke.jpg", spoil.Grey(painted(one[0].Page, printed.Rect{X: frame.Code.X - 3, Y: frame.Code.Y + 1.5, W: 8, H: 0.5}, 0), 3).JPEG()),
		c.file("two marks lost.jpg", spoil.Grey(lose(one[1].Page, 0, 2), 4).JPEG()),
		c.file("photo with a mark lost.jpg", spoil.Photo(lose(one[2].Page, 3), 5).JPEG()),
		c.file("written all over.jpg", spoil.Photo(worked, 6).JPEG()),
		c.file("filler.jpg", spoil.Grey(lose(one[5].Page, 1), 7).JPEG()),
	)
	if r.Found != 5 {
		t.Errorf("found %d of 5: %+v", r.Found, r.Unknown)
	}
}

func TestFaintPencilIsKept(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	page := c.pages(1)[2]
	var files []string
	sheet, pencil := page.Page, hand.Writer(2)
	pencil.Pen, pencil.Strays = hand.Pen{Width: 0.35, Darkness: 0.3, Grain: 0.2}, 0
	texts := []string{"1", "", "-1", "0"}
	for i, box := range page.Boxes[:18] { // two matrices
		sheet = painted(sheet, grown(box.Rect, -0.5), 255)
		pencil.Write(sheet, grown(box.Rect, -0.5), texts[i%4])
	}
	for i, spoiled := range []spoil.Picture{spoil.Grey(sheet, 1), spoil.Grey(sheet, 2), spoil.Photo(sheet, 3)} {
		files = append(files, c.file(fmt.Sprint(i, ".jpg"), spoiled.JPEG()))
	}
	if r := c.read(files...); r.Added != len(files) {
		t.Fatalf("%d of %d were stored: %q", r.Added, len(files), r.Faults)
	}
	s := c.stack()
	for _, scanned := range s.Pages {
		crops, err := s.Crops(scanned.ID)
		must(t, err)
		for i, crop := range crops[:18] {
			if kept := slices.Min(crop.Ink.Pix) < 255; texts[i%4] != "" && (!kept || ink.Of(crop.Ink).Empty) {
				t.Errorf("%s: %q in box %d seems empty; any ink is kept: %t", scanned.File, texts[i%4], i, kept)
			}
		}
	}
}

func TestAssignByHand(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	three, frame := c.pages(3), c.Printing.Frame
	torn := painted(three[1].Page, grown(frame.Code, 1), 255)
	bare := painted(painted(three[2].Page, printed.Rect{W: 210, H: 16}, 255), printed.Rect{Y: 285, W: 210, H: 12}, 255)
	last := three[3].Boxes[len(three[3].Boxes)-1].Rect
	r := c.read(
		c.file("torn.jpg", spoil.Photo(torn, 1).JPEG()), c.jpeg("bare.jpg", bare.Gray), c.jpeg("covered.jpg", painted(three[3].Page, grown(last, 3), 250).Gray),
		c.jpeg("back.jpg", spoil.Back(torn, 1).Gray),
	)
	if len(r.Unknown) != 3 {
		t.Fatalf("unknown: %+v", r.Unknown)
	}
	pages := c.stack().Pages
	for _, wrong := range []struct {
		scan, paper, page int
		reasons           []Reason
	}{
		{0, 4, 2, []Reason{OtherPaper}},
		{0, 3, 4, []Reason{NoFit, OtherContent}},
		{2, 3, 5, []Reason{OtherTag}},
		{2, 3, 4, []Reason{OtherContent}},
		{3, 3, 1, []Reason{NoPicture}},
	} {
		err := Assign(t.Context(), c.dir, pages[wrong.scan].ID, wrong.paper, wrong.page)
		if m, ok := errors.AsType[*Mismatch](err); !ok || !slices.Contains(wrong.reasons, m.Reason) || m.Reason == OtherPaper && m.Like != 3 {
			t.Errorf("%s as page %d of paper %d gives %#v, want %s", pages[wrong.scan].File, wrong.page, wrong.paper, err, wrong.reasons)
		}
	}
	for want, err := range map[string]error{
		"no paper 7":              Assign(t.Context(), c.dir, pages[0].ID, 7, 1),
		"pages 1 to 6":            Assign(t.Context(), c.dir, pages[0].ID, 3, 7),
		`page with the id "../x"`: Assign(t.Context(), c.dir, "../x", 3, 1),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	must(t, Assign(t.Context(), c.dir, pages[0].ID, 3, 2))
	must(t, Assign(t.Context(), c.dir, pages[1].ID, 3, 3))
	must(t, AssignWith(t.Context(), c.dir, pages[2].ID, 3, 4, AssignOptions{Force: true}))
	if r := c.read(c.path("torn.jpg")); r.Found != 3 || len(r.Unknown) != 0 || r.Added != 0 {
		t.Errorf("after assigning: %+v", r)
	}
	s := c.stack()
	for n, got := range s.Pages[:2] {
		crops, err := s.Crops(got.ID)
		must(t, err)
		if !got.ByHand || got.ID == pages[n].ID || got.Tag != three[n+1].Tag {
			t.Errorf("%s is stored as %+v", got.File, got)
		}
		for i, box := range three[n+1].Boxes {
			if ink.Of(crops[i].Ink).Empty != (box.Written == "") {
				t.Errorf("%s: the ink of box %d does not fit %q", got.File, i, box.Written)
			}
		}
	}
}

func TestBadFilesLoseNoOther(t *testing.T) {
	t.Parallel()
	c := named(t)
	good := c.jpeg("good.jpg", c.pages(1)[0].Gray)
	data, err := os.ReadFile(good)
	must(t, err)
	must(t, os.Mkdir(c.path("empty"), 0o755))
	r := c.read(c.file("cut.jpg", data[:len(data)/2]), c.file("bad.pdf", []byte("%PDF-1.4\nnothing")), c.path("*.tiff"), c.path("empty"), c.dir, good, c.path("none.pdf"))
	var got []string
	for _, f := range r.Faults {
		got = append(got, filepath.Base(f.File)+" "+strings.Join(strings.Fields(f.Why)[:2], " "))
	}
	slices.Sort(got)
	want := []string{"*.tiff matches no", "bad.pdf is damaged", "cut.jpg is damaged", "empty has no", "named is a", "none.pdf does not"}
	if !slices.Equal(got, want) || r.Found != 1 || r.Added != 1 {
		t.Errorf("found %d and added %d, with the faults %q", r.Found, r.Added, got)
	}
}

func TestAnInterruptedScanGoesOn(t *testing.T) {
	t.Parallel()
	c := named(t)
	pages := c.pages(1)[:3]
	must(t, spoil.WritePDF(c.path("a.pdf"), len(pages), func(i int) spoil.Picture { return spoil.Picture{Gray: pages[i].Gray} }))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Read(ctx, c.dir, []string{c.path("a.pdf")}, Options{Progress: func(done, total int) {
		if done == 1 && total == 3 {
			cancel()
		}
	}})
	if kept := c.stack().Pages; !errors.Is(err, context.Canceled) || len(kept) != 1 {
		t.Fatalf("%v, with %+v kept", err, kept)
	}
	if r := c.read(c.path("a.pdf")); r.Added != 2 || r.Found != 3 || len(r.Repeated)+len(r.ReadBefore) > 0 {
		t.Errorf("going on gives %+v", r)
	}
}

func TestAReprintsPagesJoinTheFirstPrints(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	first := c.jpeg("first.jpg", c.pages(2)[0].Gray)
	q, err := gen.LoadQuiz(t.Context(), c.dir)
	must(t, err)
	_, err = q.Reprint(t.Context(), c.dir, gen.ReprintOptions{Papers: []int{5}, Language: "ja", PageSize: gen.Letter, Formats: []gen.Format{gen.PDF}})
	must(t, err)
	printings, err := printed.Load(c.dir)
	must(t, err)
	c.Printing = printings[slices.IndexFunc(printings, func(p printed.Printing) bool { return len(p.Papers) == 1 })]
	page := c.pages(1)[1].Page
	r := c.read(first, c.file("torn.jpg", spoil.Grey(painted(page, grown(c.Printing.Frame.Code, 1), 255), 1).JPEG()))
	must(t, Assign(t.Context(), c.dir, r.Unknown[0].ID, 5, 2))
	if got, want := c.stack().Pages[1].Tag, (printed.Tag{Printing: c.Printing.ID, Paper: 5, Page: 2}); got != want || c.read().Found != 2 {
		t.Errorf("the reprinted page is %v, want %v", got, want)
	}
}

func TestAFolderWithNoPrintingsSaysWhatToDo(t *testing.T) {
	t.Parallel()
	sheet, err := gen.LoadSheet("affine")
	must(t, err)
	q, err := gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "scan", Papers: 1})
	must(t, err)
	dir := t.TempDir()
	_, err = q.Save(t.Context(), dir, gen.SaveOptions{})
	must(t, err)
	if _, err := Read(t.Context(), dir, []string{"a.pdf"}, Options{}); err == nil || !strings.Contains(err.Error(), "--format pdf") {
		t.Errorf("got %v", err)
	}
}
