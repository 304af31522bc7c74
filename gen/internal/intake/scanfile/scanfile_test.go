package scanfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"example.com/dotcross/gen/internal/intake/pdfium"
	"example.com/dotcross/internal/testenv"
)

// The files in testdata were written by ImageMagick, libtiff's tiffcp, img2pdf and qpdf.
// Each page is 48 × 32 and white, but for a black 16 × 8 at its top left.
func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// pagesOf reads a file's pages up to its first fault.
func pagesOf(t *testing.T, data []byte) (pages []*image.Gray, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scan")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	var pdf pdfium.Renderer
	defer pdf.Close()
	f, err := Open(t.Context(), path, &pdf)
	for i := 0; err == nil && i < f.Pages; i++ {
		var page *image.Gray
		if page, err = f.Page(t.Context(), i); err == nil {
			pages = append(pages, page)
		}
	}
	return pages, err
}

// sketch shows which squares of a picture are dark, six to its width.
func sketch(g *image.Gray) (s string) {
	side := g.Rect.Dx() / 6
	for y := side / 2; y < g.Rect.Dy(); y += side {
		for x := side / 2; x < g.Rect.Dx(); x += side {
			s += map[bool]string{true: "#", false: "."}[g.GrayAt(x, y).Y < 128]
		}
		s += "/"
	}
	return s
}

const wanted = "##..../....../....../....../"

func TestOtherProgramsFiles(t *testing.T) {
	t.Parallel()
	for name, count := range map[string]int{
		"g4-min-is-white.tif": 1, "g4-min-is-black.tif": 1, "g3-big-endian.tif": 1, "jpeg-strips.tif": 1, "lzw-colour.tif": 1, "three-pages.tif": 3,
		"transparent.png": 1, "palette.png": 1, "deep.png": 1, "cmyk.jpg": 1, "progressive.jpg": 1,
	} {
		pages, err := pagesOf(t, fixture(t, name))
		if err != nil || len(pages) != count {
			t.Errorf("%s has %d pages: %v", name, len(pages), err)
		}
		for i, page := range pages {
			if got := sketch(page); got != wanted {
				t.Errorf("page %d of %s is %s", i+1, name, got)
			}
		}
	}
}

func TestOnlyAPasswordToOpenStopsAPDF(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "compiles PDFium")
	if pages, err := pagesOf(t, fixture(t, "restricted.pdf")); err != nil || sketch(pages[0]) != wanted {
		t.Errorf("a PDF that may not be printed gives %v", err)
	}
	if _, err := pagesOf(t, fixture(t, "encrypted.pdf")); err == nil || !strings.Contains(err.Error(), "password") {
		t.Errorf("an encrypted PDF gives %v", err)
	}
}

func withOrientation(file []byte, o byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(o) + "\x00\x00\x00\x00\x00\x00"
	return slices.Concat(file[:2], []byte("\xff\xe0\x00\x0aanything"), []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}

// The reference is package imaging, which is too slow on a photo to be used for it.
func TestEXIFTurnsAPhoto(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for o := range byte(10) {
		file := withOrientation(fixture(t, "progressive.jpg"), o)
		want, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
		if err != nil {
			t.Fatal(err)
		}
		pages, err := pagesOf(t, file)
		if err != nil || sketch(pages[0]) != sketch(grey(want)) {
			t.Fatalf("orientation %d differs from %s: %v", o, sketch(grey(want)), err)
		}
		seen[sketch(pages[0])] = true
	}
	if len(seen) != 8 {
		t.Errorf("%d ways up were seen", len(seen))
	}
}

// chain returns a TIFF file of n empty directories, the last of which points to the offset.
func chain(n int, last uint32) []byte {
	file := []byte("II*\x00")
	for i := range n {
		file = append(binary.LittleEndian.AppendUint32(file, uint32(8+6*i)), 0, 0)
	}
	return binary.LittleEndian.AppendUint32(file, last)
}

func TestFaultsAreNamed(t *testing.T) {
	t.Parallel()
	huge := fixture(t, "palette.png")
	binary.BigEndian.PutUint64(huge[16:], 10_000<<32|9_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 400, 400)), nil); err != nil {
		t.Fatal(err)
	}
	three := fixture(t, "three-pages.tif")
	for _, c := range []struct {
		data  []byte
		pages int
		want  string
	}{
		{nil, 0, "is empty"},
		{[]byte("id,name\n"), 0, "is not a PDF"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00"), 0, "Most Compatible"},
		{[]byte("PK\x03\x04%PDF-"), 0, "unpack"},
		{huge, 0, "10000 × 9000 pixels"},
		{photo.Bytes()[:photo.Len()*2/3], 0, "cut short"},
		{three[:len(three)*2/3], 2, "cut short"},
		{chain(MaxPages+1, 0), 0, fmt.Sprint("more than ", MaxPages)},
		{chain(3, 8), 0, "damaged"},
	} {
		pages, err := pagesOf(t, c.data)
		if _, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(err.Error(), c.want) || len(pages) != c.pages {
			t.Errorf("%.12q gives %d pages and %v, want %d and %q", c.data, len(pages), err, c.pages, c.want)
		}
	}
}

func FuzzTIFFAndEXIF(f *testing.F) {
	for _, name := range []string{"three-pages.tif", "g3-big-endian.tif", "jpeg-strips.tif"} {
		f.Add(fixture(f, name))
	}
	f.Add(chain(3, 8))
	f.Add(withOrientation([]byte("\xff\xd8"), 6))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := bytes.NewReader(data)
		jpegOrientation(r).apply(image.NewGray(image.Rect(0, 0, 3, 2)))
		pages, _ := tiffPages(r)
		for _, d := range pages[:min(len(pages), 3)] {
			pixels := uint64(d.number(r, tagWidth)) * uint64(d.number(r, tagHeight))
			if pixels > 1e5 && pixels <= MaxPixels {
				continue // allowed, and slow
			}
			if g, err := d.picture(r); err == nil && (g.Rect.Min != image.Point{} || uint64(g.Rect.Dx()*g.Rect.Dy()) != pixels) {
				t.Errorf("a page of %d pixels is read as %v", pixels, g.Rect)
			}
		}
	})
}
