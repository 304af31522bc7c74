package typeset

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	plotfont "gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"example.com/dotcross/internal/testenv"
)

var ten = plotfont.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}

func withoutFonts(t *testing.T) (h *Handler, scans *int) {
	t.Helper()
	h, scans = New(), new(int)
	h.fonts.scan = func() ([]fontscan.Footprint, error) { *scans++; return nil, nil }
	return h, scans
}

func need(t *testing.T, s Script) {
	t.Helper()
	family, err := Check(s)
	if err != nil {
		testenv.Missing(t, "a font for "+scripts[s].name)
	}
	if family == "" {
		t.Error("Check gave no family")
	}
}

func TestEnglishAndMathsNeedNoInstalledFont(t *testing.T) {
	t.Parallel()
	h, scans := withoutFonts(t)
	h.Box("P₀ = 2Δy − Δx; √2 × 30° → θ′ · ≤ ∞ ✓\tend\u200b", ten)
	if h.Err() != nil || *scans != 0 {
		t.Errorf("error %v after %d scans", h.Err(), *scans)
	}
	// Reference: gonum/plot measures the same font with another library.
	face := plotfont.NewCache(liberation.Collection()).Lookup(ten, ten.Size)
	if got, _, _ := h.Box("hunter 0.25", ten); !(math.Abs(float64(got-face.Width("hunter 0.25"))) < 0.02) {
		t.Errorf("width %v, want %v", got, face.Width("hunter 0.25"))
	}
}

func TestMissingFontSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	for s, wants := range map[string][]string{
		"追跡":         {"Japanese", "Windows", "macOS", "fonts-noto-cjk"},
		"の":          {"Japanese"}, // the maths font has this one kana, in another style
		"ผู้ล่า":     {"Thai", "Windows", "macOS", "fonts-noto-core"},
		"\U0001F409": {"U+1F409", "SVG"},
	} {
		h, _ := withoutFonts(t)
		h.Box(s, ten)
		for _, want := range wants {
			if h.Err() == nil || !strings.Contains(h.Err().Error(), want) {
				t.Errorf("%s: error %v lacks %q", s, h.Err(), want)
			}
		}
	}
	broken := errors.New("no font folder")
	l := library{scan: func() ([]fontscan.Footprint, error) { return nil, broken }}
	if _, err := l.check(Thai); !errors.Is(err, broken) {
		t.Errorf("a failed scan gave %v", err)
	}
}

func TestKanjiAreFullWidth(t *testing.T) {
	t.Parallel()
	need(t, Japanese)
	h := New()
	if w, _, _ := h.Box("髙橋追跡", ten); !(math.Abs(float64(w-40)) < 0.01) || h.Err() != nil {
		t.Errorf("four kanji of size 10 are %v wide, error %v", w, h.Err())
	}
}

func TestThaiMarksStack(t *testing.T) {
	t.Parallel()
	need(t, Thai)
	h := New()
	bare, vowel, tone, both := ink(h, "ท", text.Style{}), ink(h, "ที", text.Style{}), ink(h, "ท่", text.Style{}), ink(h, "ที่", text.Style{})
	height := func(r vg.Rectangle) vg.Length { return r.Size().Y }
	if !(height(vowel) > height(bare) && height(both) > height(vowel)+1 && height(both) > height(tone)+1) {
		t.Errorf("heights: bare %v, vowel %v, tone %v, both %v", height(bare), height(vowel), height(tone), height(both))
	}
	w1, _, _ := h.Box("ท", ten)
	w2, top, depth := h.Box("ที่", ten)
	if w1 != w2 || both.Max.Y > top+depth+0.01 {
		t.Errorf("widths %v and %v; ink reaches %v in a box %v high", w1, w2, both.Max.Y, top+depth)
	}
}

func TestAlignment(t *testing.T) {
	t.Parallel()
	h := New()
	r := ink(h, "HOH", text.Style{XAlign: text.XCenter, YAlign: text.YTop})
	if !(math.Abs(float64(r.Min.X+r.Max.X)) < 0.1 && r.Max.Y < 0 && r.Max.Y > -4) {
		t.Errorf("text centred under the origin covers %v", r)
	}
	if two := ink(h, "H\nH", text.Style{}); !(math.Abs(float64(two.Size().Y-ink(h, "H", text.Style{}).Size().Y)-11.5) < 0.01) {
		t.Errorf("two lines cover %v", two)
	}
}

// ink returns the box round the points of the outline of s, drawn at the origin.
func ink(h *Handler, s string, sty text.Style) vg.Rectangle {
	var c recorder.Canvas
	sty.Font = ten
	h.Draw(&c, s, sty, vg.Point{})
	r := vg.Rectangle{Min: vg.Point{X: 1e9, Y: 1e9}, Max: vg.Point{X: -1e9, Y: -1e9}}
	for _, a := range c.Actions {
		if fill, ok := a.(*recorder.Fill); ok {
			for _, p := range fill.Path {
				if p.Type != vg.CloseComp {
					r.Min = vg.Point{X: min(r.Min.X, p.Pos.X), Y: min(r.Min.Y, p.Pos.Y)}
					r.Max = vg.Point{X: max(r.Max.X, p.Pos.X), Y: max(r.Max.Y, p.Pos.Y)}
				}
			}
		}
	}
	return r
}
