package gen

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/gen/internal/picture/picturetest"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/chrome"
)

// asking is the start of a problem whose text begins on line 6.
const asking = "```starlark\nn = pick(1, 60)\nanswer('a', n)\n```\n# en: T\n"

// illustratedSheet has a lime SVG with a script in its preamble, a large magenta JPEG in its question, and a small cyan PNG in its solution.
func illustratedSheet(t *testing.T) *Sheet {
	t.Helper()
	s, err := LoadSheet(filepath.Join(picturetest.Folder(t, map[string][]byte{
		"week.yaml":        []byte("title: Week\npreamble: '![](logo.svg \"20mm\")'\nproblems: [sub/p.md]\n"),
		"logo.svg":         bytes.Replace(picturetest.SVG(picturetest.Lime), []byte("</svg>"), []byte(`<script>document.querySelector("rect").remove()</script></svg>`), 1),
		"sub/p.md":         []byte(asking + "![A photo](art/写真 1.jpg \"4cm\")\n\nCopy @{n}.\n\n## Solution\n![][steps]\n\n[steps]: steps.png '10mm'\n"),
		"sub/art/写真 1.jpg": picturetest.JPEG(picturetest.Grainy(800, 400, picturetest.Magenta)),
		"sub/steps.png":    picturetest.PNG(picturetest.Flat(20, 20, picturetest.Cyan)),
	}), "week.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// widthsIn returns how many millimetres wide each picture of the illustrated sheet is, in a PNG of a page.
func widthsIn(t *testing.T, png []byte, dotsPerInch float64) string {
	t.Helper()
	var widths []string
	for _, c := range []color.RGBA{picturetest.Lime, picturetest.Magenta, picturetest.Cyan} {
		widths = append(widths, fmt.Sprintf("%.0f", float64(picturetest.Extent(t, png, c).Dx())*25.4/dotsPerInch))
	}
	return strings.Join(widths, " ")
}

func TestPicturesArePrintedAtTheirSizeOnEveryPaper(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "it prints")
	needPrinting(t)
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, illustratedSheet(t), Options{Papers: 2}), dir, PDF)
	for name, want := range map[string]string{"papers.pdf": "20 40 0", "keys.pdf": "0 40 10"} {
		for _, page := range []string{"1", "2"} {
			png := poppler(t, "pdftoppm", "-png", "-r", "100", "-f", page, "-l", page, filepath.Join(dir, name))
			if got := widthsIn(t, []byte(png), 100); got != want {
				t.Errorf("page %s of %s has pictures of %s mm, want %s", page, name, got, want)
			}
		}
	}
}

func TestABrowserDrawsThePicturesAndRunsNoScriptOfTheirs(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "it starts a browser")
	tab, dir := chrome.New(t), t.TempDir()
	saveQuiz(t, drawQuiz(t, illustratedSheet(t), Options{Papers: 1}), dir, HTML, Markdown)
	widthsOn := func(path string) string {
		evaluate[bool](t, tab, "true", chrome.Screen{Width: 1280, Height: 900}.Emulate(), chromedp.Navigate("file://"+filepath.ToSlash(path)))
		png, err := chromedp.Run(tab, chromedp.CaptureScreenshot())
		if err != nil {
			t.Fatal(err)
		}
		return widthsIn(t, png, 96)
	}
	// Text may be larger on a screen, and pictures grow with it.
	for name, want := range map[string][3]bool{"papers.html": {true, true, false}, "keys.html": {false, true, true}, "projector.html": {false, true, false}} {
		got := strings.Fields(widthsOn(filepath.Join(dir, name)))
		if [3]bool{got[0] != "0", got[1] != "0", got[2] != "0"} != want {
			t.Errorf("%s has pictures of %s mm, and should show %v", name, got, want)
		}
	}
	copies, _ := filepath.Glob(filepath.Join(dir, "papers-figures", "picture-*.svg"))
	if len(copies) != 1 || widthsOn(copies[0]) != "16 0 0" {
		t.Errorf("of the SVGs %q, one should be whole when it is opened by itself", copies)
	}
}

func TestALargePictureIsWrittenOnceAndAKeysIsOnNoPaper(t *testing.T) {
	t.Parallel()
	dir, q := t.TempDir(), drawQuiz(t, illustratedSheet(t), Options{Papers: 5})
	saveQuiz(t, q, dir, HTML, Markdown)
	files := snapshot(t, dir)
	paper, err := q.Paper(5)
	if err != nil {
		t.Fatal(err)
	}
	files["a cell's Markdown"] = paper.Markdown()
	if files["a cell's HTML"], err = paper.HTML(); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][2]int{"papers.html": {1, 0}, "keys.html": {1, 5}, "a cell's Markdown": {1, 0}, "a cell's HTML": {1, 0}} {
		if got := [2]int{strings.Count(files[name], "data:image/jpeg"), strings.Count(files[name], "data:image/png")}; got != want {
			t.Errorf("%s holds the JPEG and the PNG %v times, want %v", name, got, want)
		}
	}
	for pattern, want := range map[string]int{"papers-figures/*.png": 0, "keys-figures/*.png": 1, "*-figures/*.jpg": 2} {
		if found, _ := filepath.Glob(filepath.Join(dir, pattern)); len(found) != want {
			t.Errorf("%s is %q, want %d files", pattern, found, want)
		}
	}
	if warnings := fmt.Sprint(q.Notices()); !strings.Contains(warnings, `week.yaml: the picture "logo.svg" is shown without its scripts`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAPictureThatCannotBeHadIsAnErrorAtItsLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Look.\n\n![](mpa.png)":                              `p.md:8: the picture "mpa.png" is not there; put it at `,
		"@{if n > 99}\n![](never.png)\n@{end}\nLook.":        `p.md:7: the picture "never.png" is not there`,
		"![](@{'map' if n < 60 else 'rare'}.png)":            `p.md:6: the picture "rare.png" is not there`,
		"Look.\n\n## Solution\nSo\n![][m]\n\n[m]: other.png": `p.md:10: the picture "other.png" is not there`,
		"Look.\n\n# th: ไทย\n![](แผนที่.png)":                `p.md:9: the picture "แผนที่.png" is not there`,
		"![a\nb](map.png) ![](../map.png)":                   `p.md:7: the picture "../map.png" is outside this file's folder`,
		"![](p.md)":                                          `p.md:6: the picture "p.md" is not a PNG, JPEG or SVG`,
		"![A map]()":                                         `p.md:6: the picture "" has no name`,
	} {
		png := picturetest.PNG(picturetest.Flat(9, 9, picturetest.Lime))
		path := filepath.Join(picturetest.Folder(t, map[string][]byte{"p.md": []byte(asking + text + "\n"), "map.png": png}), "p.md")
		s, err := LoadSheet(path)
		if err != nil {
			t.Fatalf("%q does not even open: %v", text, err)
		}
		if _, err := NewQuiz(t.Context(), s, Options{Papers: 1}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestPicturesThatNeedNoFile(t *testing.T) {
	t.Parallel()
	inside := "data:image/png;base64," + base64.StdEncoding.EncodeToString(picturetest.PNG(picturetest.Flat(9, 9, picturetest.Lime)))
	dir, q := t.TempDir(), drawQuiz(t, ownSheet(t, "p", asking+"![]("+inside+") ![](https://example.com/a.png) `![](code.png)`\n"), Options{Papers: 1})
	saveQuiz(t, q, dir, HTML)
	for _, want := range []string{`src="` + inside, `src="https://example.com/a.png"`, "<code>![](code.png)</code>"} {
		if !strings.Contains(snapshot(t, dir)["papers.html"], want) {
			t.Errorf("the paper lacks %s", want)
		}
	}
	if warnings := fmt.Sprint(q.Notices()); !strings.Contains(warnings, `"https://example.com/a.png" is on the web, so the record cannot keep it`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestTooManyPicturesAreRefused(t *testing.T) {
	t.Parallel()
	files := map[string][]byte{"p.md": []byte(asking + "@{for i in range(501)}![](@{i}.svg)@{end}\n")}
	for i := range 501 {
		files[fmt.Sprint(i, ".svg")] = picturetest.SVG(color.RGBA{R: uint8(i), G: uint8(i >> 8)})
	}
	s, err := LoadSheet(filepath.Join(picturetest.Folder(t, files), "p.md"))
	if err == nil {
		_, err = NewQuiz(t.Context(), s, Options{Papers: 1})
	}
	if want := `p.md:6: the picture "500.svg" takes this file past the 500 pictures and 50 MB`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestADamagedPictureInARecordSpoilsOnlyItself(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, illustratedSheet(t), Options{Papers: 1}), dir, Markdown)
	record, err := os.ReadFile(filepath.Join(dir, "quiz.json"))
	if err != nil {
		t.Fatal(err)
	}
	writeText(t, filepath.Join(dir, "quiz.json"), strings.Replace(string(record), `"data":"/9j/`, `"data":"AAAA`, 1)) // how a JPEG starts
	q := openQuiz(t, dir)
	key, err := q.Key(1)
	if err != nil {
		t.Fatal(err)
	}
	if text := key.Markdown(); !strings.Contains(text, `\[A photo\]`) || !strings.Contains(text, "data:image/png") || !strings.Contains(fmt.Sprint(q.Notices()), "is not in the record") {
		t.Errorf("the notices are %q, and the key is %s", q.Notices(), text)
	}
}
