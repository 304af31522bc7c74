package export_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/typeset"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// blank returns a figure 200 points square that shows −10 to 10 inside a margin of 10 points.
func blank(layers ...plots.Layer) *plots.Figure {
	return plots.Plane(layers...).Bare().Frame(mathkit.V2(-10, -10), mathkit.V2(10, 10)).Size(200, 200)
}

// pixels saves a picture and reads it back, through Poppler if it is a PDF.
func pixels(t *testing.T, name string, p plots.Picture) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new", name)
	if err := export.Save(path, p); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if strings.HasSuffix(name, ".pdf") {
		data, err = exec.Command(testenv.Program(t, "pdftoppm"), "-png", "-r", "288", path).Output()
	}
	if err != nil {
		t.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func near(a, b color.Color, within int) bool {
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B)) <= within
}

// ink returns the box round the dark pixels, and their number.
func ink(img image.Image) (box image.Rectangle, count int) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if near(img.At(x, y), color.Black, 128) {
				box, count = box.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return box, count
}

func TestTintsAndDots(t *testing.T) {
	t.Parallel()
	fig := blank(plots.Circle(mathkit.V2(-5, 0), 3).Filled().Color(color.RGBA{255, 0, 0, 255}).Width(0), plots.Point(mathkit.V2(5, 5)))
	for _, name := range []string{"a.PNG", "a.pdf"} {
		t.Run(name, func(t *testing.T) {
			img := pixels(t, name, fig)
			if got := img.Bounds().Size(); got != image.Pt(800, 800) {
				t.Fatalf("200 points at 288 dots an inch gave %v", got)
			}
			if got := img.At(220, 400); !near(got, color.RGBA{255, 204, 204, 255}, 2) {
				t.Errorf("a fifth of red on white is %v", got)
			}
			box, count := ink(img)
			disc := math.Pi / 4 * float64(box.Dx()*box.Dy())
			if centre := box.Min.Add(box.Max).Div(2); centre != image.Pt(580, 220) || !(math.Abs(float64(count)/disc-1) < 0.08) {
				t.Errorf("the dot fills %d pixels of %v", count, box)
			}
		})
	}
}

func TestJapaneseAndThai(t *testing.T) {
	t.Parallel()
	for script, text := range map[typeset.Script]string{typeset.Japanese: "髙橋の追跡と視界", typeset.Thai: "ผู้ล่าที่น้ำกับเหยื่อ"} {
		t.Run(text, func(t *testing.T) {
			if _, err := typeset.Check(script); err != nil {
				testenv.Missing(t, "a font for "+text)
			}
			fig := blank(plots.Text(mathkit.Vec2{}, text))
			box, count := ink(pixels(t, "a.png", fig))
			if middle := (box.Min.X + box.Max.X) / 2; middle < 395 || middle > 405 || box.Dx() < 200 || box.Dy() < 32 {
				t.Errorf("the text covers %v of the PNG", box)
			}
			// Boxes in place of glyphs would be the same whatever the text.
			runes := []rune(text)
			slices.Reverse(runes)
			var a, b bytes.Buffer
			if err := export.Write(&a, export.PNG, fig); err != nil {
				t.Fatal(err)
			}
			if err := export.Write(&b, export.PNG, blank(plots.Text(mathkit.Vec2{}, string(runes)))); err != nil || bytes.Equal(a.Bytes(), b.Bytes()) {
				t.Errorf("the text looks the same backwards (%v)", err)
			}
			pdfBox, pdfCount := ink(pixels(t, "a.pdf", fig))
			if !pdfBox.In(box.Inset(-2)) || !box.In(pdfBox.Inset(-2)) || !(math.Abs(float64(pdfCount)/float64(count)-1) < 0.2) {
				t.Errorf("the PDF has %d dark pixels in %v, and the PNG %d in %v", pdfCount, pdfBox, count, box)
			}
		})
	}
}

func TestFaultKeepsTheOldFile(t *testing.T) {
	t.Parallel()
	var none *plots.Figure
	for _, c := range []struct {
		name string
		p    plots.Picture
		want string
	}{
		{"a.jpg", blank(), ".svg, .png, .pdf"},
		{"a", blank(), ".svg, .png, .pdf"},
		{"a.svg", nil, "nil"},
		{"a.pdf", none, "nil"},
		{"a.png", blank(plots.Point(mathkit.V2(math.NaN(), 0))), "NaN"},
		{"a.png", blank().Title("\U0010FFFD"), "U+10FFFD"},
		{"a.gif", plots.Animate(3, func(i int) *plots.Figure { return blank(plots.Circle(mathkit.Vec2{}, float64(1-i))) }), "frame 2"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, c.name)
		if err := os.WriteFile(path, []byte("old"), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := export.Save(path, c.p); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error %v lacks %q", c.name, err, c.want)
		}
		files, _ := os.ReadDir(dir)
		if data, _ := os.ReadFile(path); string(data) != "old" || len(files) != 1 {
			t.Errorf("%s: the file holds %.20q, among %d files", c.name, data, len(files))
		}
	}
}

func moving(frames int) *plots.Animation {
	return plots.Animate(frames, func(i int) *plots.Figure {
		return blank(plots.Circle(mathkit.V2(float64(i)/2-7, 0), 1).Filled().As(plots.Hunter), plots.Point(mathkit.V2(0, 5)).As(plots.Exact))
	})
}

func decodeGIF(t *testing.T, p plots.Picture) *gif.GIF {
	t.Helper()
	var out bytes.Buffer
	if err := export.Write(&out, export.GIF, p); err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(&out)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGIFLeavesNoTrace(t *testing.T) {
	t.Parallel()
	a := moving(12)
	g := decodeGIF(t, a)
	if len(g.Image) != 12 || g.Delay[0] != 5 || g.Delay[11] != 150 {
		t.Fatalf("the delays are %v", g.Delay)
	}
	played := image.NewRGBA(g.Image[0].Rect)
	for i, frame := range g.Image {
		draw.Draw(played, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if i > 0 && frame.Rect.Min.Y < 100 {
			t.Errorf("frame %d repeats what stood still, from %v", i, frame.Rect.Min)
		}
	}
	frames, _ := a.Frames()
	alone := decodeGIF(t, frames[11].Picture).Image[0]
	for y := range alone.Rect.Dy() - 1 {
		for x := range alone.Rect.Dx() {
			if !near(played.At(x, y), alone.At(x, y), 16) {
				t.Fatalf("pixel (%d, %d) is %v after playing, and %v in the last frame alone", x, y, played.At(x, y), alone.At(x, y))
			}
		}
	}
}

func TestGIFKeepsTheSpeed(t *testing.T) {
	t.Parallel()
	for rate, want := range map[float64]int{30: 100, 200: 15} {
		total := 0
		for _, delay := range decodeGIF(t, moving(30).Rate(rate).Loop()).Delay {
			if total += delay; delay < 2 {
				t.Errorf("a delay of %d at %v frames a second", delay, rate)
			}
		}
		if total < want-1 || total > want+2 {
			t.Errorf("30 frames at %v a second last %d hundredths, want %d", rate, total, want)
		}
	}
}

func TestAnimationInOtherFormats(t *testing.T) {
	t.Parallel()
	a := moving(9).Still(2).Alt("<a>")
	var page, still bytes.Buffer
	player, _ := a.HTML()
	if err := export.Write(&page, export.HTML, a); err != nil || !strings.Contains(page.String(), player) || !strings.Contains(page.String(), "<title>&lt;a&gt;") {
		t.Errorf("the page is %.200q (%v)", page.String(), err)
	}
	if err := export.Write(&still, export.PNG, a); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&still)
	if err != nil {
		t.Fatal(err)
	}
	if at2, at8 := img.At(400-6*36, 400), img.At(400-3*36, 400); near(at2, color.White, 9) || !near(at8, color.White, 0) {
		t.Errorf("the ball's place in frame 2 is %v, and in frame 8 %v", at2, at8)
	}
}
