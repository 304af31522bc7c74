package scan

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/scantest/hand"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/gen/internal/scantest/spoil"
	"example.com/dotcross/internal/testenv"
)

// printedDir holds the quizzes that the tests share. Each is printed once, and a test scans into a copy.
var printedDir string

func TestMain(m *testing.M) {
	var err error
	if printedDir, err = os.MkdirTemp("", "scan"); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(printedDir)
}

func students(n int) (class []gen.Student) {
	for i := 1; i <= n; i++ {
		class = append(class, gen.Student{ID: fmt.Sprintf("%03d", i), Name: fmt.Sprint("Student ", i)})
	}
	return class
}

var (
	// named has 5 pages a paper, and a filler.
	named = printOnce("named", "affine", gen.Options{Seed: "scan", Students: students(6), Duplex: true}, gen.WebOptions{})
	// linked also has the QR code of each paper's homework page.
	linked   = printOnce("linked", "vision", gen.Options{Seed: "scan", Papers: 2, Language: "th"}, gen.WebOptions{URL: new("https://example.org/week3/")})
	versions = printOnce("versions", "chase", gen.Options{Seed: "scan", Versions: 2, Language: "ja", PageSize: gen.B5, Layout: gen.Compact}, gen.WebOptions{})
)

// A class is a printed quiz in a folder of the test's own. Every fourth answer is left empty.
type class struct {
	*sitting.Sitting
	t   testing.TB
	dir string
}

func printOnce(name, sheetName string, options gen.Options, web gen.WebOptions) func(testing.TB) class {
	printIt := sync.OnceValue(func() error {
		sheet, err := gen.LoadSheet(sheetName)
		if err != nil {
			return err
		}
		q, err := gen.NewQuiz(context.Background(), sheet, options)
		if err != nil {
			return err
		}
		save := gen.SaveOptions{Formats: []gen.Format{gen.PDF}, Web: web}
		if web.URL != nil {
			save.Formats = append(save.Formats, gen.Web)
		}
		_, err = q.Save(context.Background(), filepath.Join(printedDir, name), save)
		return err
	})
	return func(t testing.TB) class {
		t.Helper()
		testenv.Slow(t, "prints with a browser")
		testenv.Program(t, "pdftoppm")
		err := printIt()
		if errors.Is(err, gen.ErrNoBrowser) {
			testenv.Missing(t, "a browser")
		}
		must(t, err)
		c := class{t: t, dir: filepath.Join(t.TempDir(), name)}
		must(t, os.CopyFS(c.dir, os.DirFS(filepath.Join(printedDir, name))))
		c.Sitting, err = sitting.Open(c.dir)
		must(t, err)
		c.Plan = func(student int, b *question.Blank) sitting.Response {
			if (student+len(b.ID))%4 == 0 {
				return sitting.Empty(b)
			}
			return sitting.Right(b)
		}
		return c
	}
}

func skipUnderRace(t *testing.T) {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector makes its work on pixels ten times slower")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c class) pages(student int) []sitting.Page {
	c.t.Helper()
	pages, err := c.Fill(student)
	must(c.t, err)
	return pages
}

// path returns that of a file beside the quiz's folder.
func (c class) path(name string) string { return filepath.Join(c.dir, "..", name) }

func (c class) file(name string, data []byte) string {
	c.t.Helper()
	must(c.t, os.MkdirAll(filepath.Dir(c.path(name)), 0o755))
	must(c.t, os.WriteFile(c.path(name), data, 0o644))
	return c.path(name)
}

// jpeg saves a picture unspoiled.
func (c class) jpeg(name string, picture *image.Gray) string {
	return c.file(name, spoil.Picture{Gray: picture}.JPEG())
}

func (c class) read(files ...string) *Report {
	c.t.Helper()
	report, err := Read(c.t.Context(), c.dir, files, Options{})
	must(c.t, err)
	return report
}

func (c class) stack() *stack.Stack {
	c.t.Helper()
	s, err := stack.Open(c.dir)
	must(c.t, err)
	return s
}

// painted returns a copy of a page with an area of it in one level.
func painted(page hand.Page, area printed.Rect, level uint8) hand.Page {
	patch := image.NewGray(page.Rect)
	for i := range patch.Pix {
		patch.Pix[i] = level
	}
	return pasted(page, area, patch)
}

// pasted returns a copy of a page with an area of it taken from another.
func pasted(page hand.Page, area printed.Rect, other *image.Gray) hand.Page {
	own := image.NewGray(page.Rect)
	copy(own.Pix, page.Pix)
	pixels := stack.Pixels(area, 0)
	draw.Draw(own, pixels, other, pixels.Min, draw.Src)
	return hand.Page{Gray: own, PixelsPerMM: page.PixelsPerMM}
}

func grown(r printed.Rect, margin float64) printed.Rect {
	return printed.Rect{X: r.X - margin, Y: r.Y - margin, W: r.W + 2*margin, H: r.H + 2*margin}
}
