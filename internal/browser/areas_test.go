package browser

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"example.com/dotcross/internal/testenv"
)

func TestAnAreaIsReportedAndLeftOutWhileOtherLinksStay(t *testing.T) {
	testenv.Slow(t, "needs a browser")
	if _, err := Find(); err != nil {
		testenv.Missing(t, "Chrome, Edge or Chromium")
	}
	const page = `<!doctype html><style>@page { size: A5; margin: 10mm } body { margin: 0 }</style><a href="https://example.org/">kept</a>
		<a href="dotcross:1,a%2Fb" style="position: absolute; left: 20mm; top: 30mm; width: 12mm; height: 9mm"></a>`
	pdf, err := PrintPDF(t.Context(), []byte(page))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	held, _, err := NewJoiner(&bytes.Buffer{}).Hold(pdf)
	j := NewJoiner(&out)
	if err := errors.Join(err, j.Add(pdf), j.Close("")); err != nil || len(held) != 1 || len(held[0].Areas) != 1 {
		t.Fatalf("the pages are %v: %v", held, err)
	}
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.3 } // a pixel
	if p, a := held[0], held[0].Areas[0]; a.Name != "1,a%2Fb" || !near(a.X, 30) || !near(a.Y, 40) || !near(a.W, 12) || !near(a.H, 9) || !near(p.Width, 148) || !near(p.Height, 210) {
		t.Errorf("the area is %+v, on a page of %g by %g", a, p.Width, p.Height)
	}
	if bytes.Contains(out.Bytes(), []byte(AreaScheme)) || !bytes.Contains(out.Bytes(), []byte("example.org")) || !bytes.Contains(out.Bytes(), []byte("/Annots")) {
		t.Error("the file has the area's link, or lacks the other")
	}
}
