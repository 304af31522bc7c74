package scan

import (
	"image"
	"testing"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/ink"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
	"example.com/dotcross/gen/internal/scantest/spoil"
)

// ruled returns a copy of a page that is darkened, by a share of its light, along a line 0.4 mm wide.
func ruled(page hand.Page, from, to printed.Point, darkness float64) hand.Page {
	page = painted(page, printed.Rect{}, 0)
	done := map[image.Point]bool{}
	const steps = 5000
	for i := range steps {
		t := float64(i) / steps
		dot := stack.Pixels(printed.Rect{X: from.X + t*(to.X-from.X), Y: from.Y + t*(to.Y-from.Y)}, 0.2).Intersect(page.Rect)
		for y := dot.Min.Y; y < dot.Max.Y; y++ {
			for x := dot.Min.X; x < dot.Max.X; x++ {
				if v := &page.Pix[page.PixOffset(x, y)]; !done[image.Pt(x, y)] {
					*v, done[image.Pt(x, y)] = uint8(float64(*v)*(1-darkness)), true
				}
			}
		}
	}
	return page
}

func TestAStreakIsNotWriting(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	page, frame := c.pages(1)[2], c.Printing.Frame
	sheet, pen := page.Page, hand.Writer(2)
	pen.Pen, pen.Strays = hand.Pen{Width: 0.4, Darkness: 0.8}, 0
	texts := []string{"", "1", "", "0"}
	for i, box := range page.Boxes[:9] { // a matrix
		sheet = painted(sheet, grown(box.Rect, -0.5), 255)
		pen.Write(sheet, grown(box.Rect, -0.5), texts[i%4])
	}
	first, code := page.Boxes[0].Rect, frame.Code
	x, y := first.X+first.W/2, first.Y+first.H/2
	down := func(x, drift, darkness float64) hand.Page {
		return ruled(sheet, printed.Point{X: x - drift*y/frame.Height}, printed.Point{X: x + drift*(1-y/frame.Height), Y: frame.Height}, darkness)
	}
	cases := []struct {
		name string
		page hand.Page
	}{
		{"black", down(x, 0, 1)},
		{"faint", down(x, 0, 0.25)},
		{"faint along the 1", down(x+first.W, 0, 0.25)},
		{"slanted", down(x, 9, 0.6)},
		{"across", ruled(sheet, printed.Point{Y: y}, printed.Point{X: frame.Width, Y: y + 2}, 0.6)},
		{"along a border", down(first.X+first.W, 0, 1)},
		{"through the tag", down(code.X+1, 0, 1)},
	}
	var files []string
	for _, streaked := range cases {
		files = append(files, c.jpeg(streaked.name+".jpg", streaked.page.Gray))
	}
	c.read(files...)
	s := c.stack()
	for n, streaked := range cases {
		if s.Pages[n].Status != stack.Found {
			t.Errorf("%s: %s", streaked.name, s.Pages[n].Why)
			continue
		}
		crops, err := s.Crops(s.Pages[n].ID)
		must(t, err)
		for i, crop := range crops[:9] {
			if empty := ink.Of(crop.Ink).Empty; empty != (texts[i%4] == "") {
				t.Errorf("%s: box %d holds %q, and seems empty: %t", streaked.name, i, texts[i%4], empty)
			}
		}
	}
}

func TestADirtyBackIsBlank(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	c := named(t)
	back := spoil.Back(c.pages(1)[0].Page, 1)
	lid := painted(painted(back, printed.Rect{W: 210, H: 2}, 20), printed.Rect{W: 2, H: 297}, 20)
	streaked := ruled(back, printed.Point{X: 80, Y: 3}, printed.Point{X: 83, Y: 294}, 0.7)
	worked := ruled(lid, printed.Point{X: 64}, printed.Point{X: 64, Y: 297}, 0.7)
	hand.Writer(1).Write(worked, printed.Rect{X: 60, Y: 90, W: 30, H: 9}, "3+4=7")
	offTheEdge := ruled(lid, printed.Point{X: 90}, printed.Point{X: 120, Y: 100}, 0.7)
	c.read(c.jpeg("lid.jpg", lid.Gray), c.jpeg("streaked.jpg", streaked.Gray), c.jpeg("worked.jpg", worked.Gray), c.jpeg("drawn.jpg", offTheEdge.Gray))
	pages := c.stack().Pages
	for i, want := range []stack.Status{stack.Blank, stack.Blank, stack.Unreadable, stack.Unreadable} {
		if pages[i].Status != want {
			t.Errorf("%s is %s, want %s", pages[i].File, pages[i].Status, want)
		}
	}
}
