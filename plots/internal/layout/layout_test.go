package layout

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestNumbersReadAsWritten(t *testing.T) {
	t.Parallel()
	var got []string
	for _, v := range Multiples(Step(0.07), -0.2, 0.3) {
		got = append(got, Number(v, 13))
	}
	if want := []string{"−0.2", "−0.1", "0", "0.1", "0.2", "0.3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for v, want := range map[float64]string{123456: "123500", 0.00002: "0.00002", 1.71499: "1.715", 3e20: "3e+20"} {
		if got := Number(v, 4); got != want {
			t.Errorf("Number(%v, 4) = %q, want %q", v, got, want)
		}
	}
}

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		text string
		ems  float64
		want []string
	}{
		{"one two three", 4.5, []string{"one two", "three"}},
		{"追跡者は、獲物", 4, []string{"追跡者", "は、獲物"}}, // No line starts with a comma.
		{"ผู้ผู้ผู้", 1.3, []string{"ผู้ผู้", "ผู้"}},
		{"ab", 0, []string{"a", "b"}},
	} {
		if got := Wrap(c.text, 1, c.ems); !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

func TestClipping(t *testing.T) {
	t.Parallel()
	v := mathkit.V2
	b := Box{Max: v(4, 4)}
	pieces := b.ClipLine([]mathkit.Vec2{v(1, 1), v(1, 9), v(3, 9), v(3, 1), v(11, 1)})
	if got, want := fmt.Sprint(pieces), "[[(1, 1) (1, 4)] [(3, 4) (3, 1) (4, 1)]]"; got != want {
		t.Errorf("the pieces are %s, want %s", got, want)
	}
	inside := b.ClipPolygon([]mathkit.Vec2{v(2, 2), v(10, 2), v(2, 10)})
	if got, want := Nothing().With(inside...), (Box{v(2, 2), v(4, 4)}); got != want || len(inside) != 4 {
		t.Errorf("the triangle is cut to %v, want the square %v", inside, want)
	}
}

func TestLabelsKeepOffLines(t *testing.T) {
	t.Parallel()
	v := mathkit.V2
	p := NewPlacer(Box{Max: v(100, 100)})
	p.Trace(v(50, 50), v(100, 100), 3)
	spot, ok := p.Place(20, 10, []Anchor{{At: v(50, 50), Toward: v(1, 1), Gap: 4}}, false)
	if _, _, crossed := spot.Box.Span(v(50, 50), v(50, 50), 0, 1); !ok || crossed || spot.Far {
		t.Errorf("the label is at %v, found %v", spot, ok)
	}
	if spot, ok := p.Place(120, 10, []Anchor{{At: v(50, 50)}}, false); ok {
		t.Errorf("a label wider than the frame is at %v", spot)
	}
}

func TestALabelIsNearestToItsOwnDot(t *testing.T) {
	t.Parallel()
	own := mathkit.V2(50, 50)
	for degrees := 0.0; degrees < 360; degrees += 15 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		other := own.Add(mathkit.V2(12*cos, 12*sin))
		p := NewPlacer(Around(own, 100, 100))
		p.Dot(own, 2)
		p.Dot(other, 2)
		spot, ok := p.Place(8, 10, []Anchor{{At: own, Gap: 4}}, false)
		if !ok || spot.Box.Nearest(other).Sub(other).Len() <= spot.Box.Nearest(own).Sub(own).Len() {
			t.Errorf("with another dot at %v°, the label is at %v", degrees, spot.Box)
		}
	}
}
