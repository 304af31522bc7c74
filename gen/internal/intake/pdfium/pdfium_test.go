package pdfium

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/internal/testenv"
)

// Every test's child prints before it serves, as a user's program may: variables are set before init functions run.
var _ = func() (n int) {
	if os.Getenv(childEnv) != "" {
		n, _ = fmt.Print("settings loaded\nready> ")
	}
	return n
}()

// writePDF saves pages of 2 × 1 inches, with no table of objects, which PDFium makes again.
// Pages may draw three pictures, and F0: a form that draws another twenty times, and so on, 20¹² squares in all.
func writePDF(t *testing.T, contents ...string) string {
	t.Helper()
	testenv.Slow(t, "compiles PDFium")
	const depth = 12
	pdf, kids := "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n", ""
	stream := func(number int, keys, content string) {
		pdf += fmt.Sprintf("%d 0 obj <<%s/Length %d>> stream\n%s\nendstream endobj\n", number, keys, len(content), content)
	}
	for i := range depth {
		stream(100+i, fmt.Sprintf("/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</F %d 0 R>>>>", 101+i), strings.Repeat("/F Do ", 20))
	}
	stream(100+depth, "/Subtype/Form/BBox[0 0 9 9]", "0 0 1 1 re f")
	const grey = "/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8"
	stream(200, grey+"/Width 2/Height 1", "\xff\xff")
	stream(201, grey+"/Width 2/Height 1/Filter/DCTDecode", "no JPEG")
	stream(202, grey+"/Width 10000/Height 9000", "\x00")
	for i, content := range contents {
		kids += fmt.Sprintf("%d 0 R ", 3+2*i)
		pdf += fmt.Sprintf("%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 144 72]/Contents %d 0 R/Resources<</XObject<</F0 100 0 R/White 200 0 R/Broken 201 0 R/Huge 202 0 R>>>>>> endobj\n", 3+2*i, 4+2*i)
		stream(4+2*i, "", content)
	}
	pdf += fmt.Sprintf("2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\ntrailer <</Root 1 0 R>>\n", len(contents), kids)
	path := filepath.Join(t.TempDir(), "試験 สอบ.pdf")
	if err := os.WriteFile(path, []byte(pdf), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

const blackLeftHalf = "0 0 72 72 re f"

func TestAPageIsDrawnAtTheSizeAsked(t *testing.T) {
	t.Parallel()
	path := writePDF(t, "", blackLeftHalf)
	var r Renderer
	defer r.Close()
	if n, err := r.Pages(t.Context(), path); n != 2 || err != nil {
		t.Fatalf("%d pages, %v", n, err)
	}
	for range pagesPerOpening {
		for size, width := range map[Size]int{{10, 0, 1000}: 508, {10, 600, 1000}: 600, {10, 0, 100}: 100} {
			g, err := r.Draw(t.Context(), path, 1, size)
			if err != nil {
				t.Fatal(err)
			}
			if g.Rect != image.Rect(0, 0, width, width/2) || g.GrayAt(width/2-2, 9).Y != 0 || g.GrayAt(width/2+2, 9).Y != 255 {
				t.Fatalf("%v gives %v, or the left half is not the black one", size, g.Rect)
			}
		}
	}
	if _, err := r.Draw(t.Context(), path, 2, Size{10, 0, 100}); !errors.Is(err, ErrDamaged) {
		t.Errorf("a page past the last gives %v", err)
	}
}

func TestMoreFilesThanStayOpenAndADamagedOne(t *testing.T) {
	t.Parallel()
	var paths []string
	for i := range mostOpen + 1 {
		paths = append(paths, writePDF(t, make([]string, i+1)...))
	}
	damaged := filepath.Join(t.TempDir(), "damaged.pdf")
	if err := os.WriteFile(damaged, []byte("%PDF-1.4\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	var r Renderer
	defer r.Close()
	for range 2 {
		for _, i := range []int{0, 1, 0, 2, 3, 1, 0} {
			if n, err := r.Pages(t.Context(), paths[i]); n != i+1 || err != nil {
				t.Fatalf("the file of %d pages has %d, %v", i+1, n, err)
			}
		}
		if _, err := r.Pages(t.Context(), damaged); !errors.Is(err, ErrDamaged) {
			t.Fatalf("got %v", err)
		}
	}
}

func TestAPageThatHangsIsGivenUp(t *testing.T) {
	t.Parallel()
	path, size := writePDF(t, "/F0 Do", blackLeftHalf), Size{10, 0, 100}
	var r Renderer
	defer r.Close()
	r.Patience = 200 * time.Millisecond
	if _, err := r.Draw(t.Context(), path, 0, size); !errors.Is(err, ErrSlow) {
		t.Errorf("got %v", err)
	}
	r.Patience = 0
	if _, err := r.Draw(t.Context(), path, 1, size); err != nil {
		t.Errorf("the next page gives %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := r.Draw(ctx, path, 0, size); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("when cancelled it gives %v", err)
	}
}

func TestAPictureThatCannotBeDrawnIsNoBlankPage(t *testing.T) {
	t.Parallel()
	const fill = "144 0 0 72 0 0 cm "
	path := writePDF(t, fill+"/White Do", fill+"/Broken Do", fill+"/Huge Do")
	var r Renderer
	defer r.Close()
	for page, want := range []error{nil, ErrDamaged, ErrHuge} {
		if _, err := r.Draw(t.Context(), path, page, Size{10, 0, 100}); !errors.Is(err, want) {
			t.Errorf("page %d gives %v, want %v", page+1, err, want)
		}
	}
}
