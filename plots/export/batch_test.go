package export

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
)

func TestBatchesKeepEveryLineAndHole(t *testing.T) {
	t.Parallel()
	var zigzag, markers, rings vg.Path
	zigzag.Move(vg.Point{})
	for i := range 3000 {
		at := vg.Point{X: vg.Length(i), Y: vg.Length(i % 2 * 50)}
		zigzag.Line(at)
		markers = append(markers, vg.Rectangle{Min: at, Max: at.Add(vg.Point{X: 2, Y: 2})}.Path()...)
		rings = append(rings, vg.Rectangle{Min: at, Max: at.Add(vg.Point{X: 2, Y: vg.Length(1 + i%2)})}.Path()...)
	}
	var rec recorder.Canvas
	c := batchedCanvas{sized{&rec}}
	c.Stroke(zigzag)
	c.Fill(markers)
	c.Fill(rings)

	joined, fills := zigzag[:1:1], 0
	for _, action := range rec.Actions {
		switch a := action.(type) {
		case *recorder.Stroke:
			if a.Path[0].Pos != joined[len(joined)-1].Pos || len(a.Path) > batch+1 {
				t.Fatalf("a batch of %d steps starts at %v, after %v", len(a.Path), a.Path[0].Pos, joined[len(joined)-1].Pos)
			}
			joined = append(joined, a.Path[1:]...)
		case *recorder.Fill:
			fills++
		}
	}
	if !slices.EqualFunc(joined, zigzag, func(a, b vg.PathComp) bool { return a.Pos == b.Pos }) {
		t.Errorf("the batches have %d steps of the line's %d, or differ", len(joined), len(zigzag))
	}
	if fills != 3001 {
		t.Errorf("%d fills; want one for each marker, and one for the unlike shapes", fills)
	}
}

type sized struct{ vg.Canvas }

func (sized) Size() (width, height vg.Length) { return 9, 9 }
