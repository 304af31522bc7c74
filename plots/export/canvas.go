package export

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A shapedCanvas also shapes the text of layers that come with a text handler
// of their own, as gonum/plot's labels do.
type shapedCanvas struct {
	vg.CanvasSizer
	text *typesetter
}

func (c shapedCanvas) FillString(f font.Face, pt vg.Point, s string) {
	c.text.Fill(c.CanvasSizer, s, f.Font, pt)
}

// A pdfCanvas steers round three faults of vgpdf: it darkens translucent
// colours, breaks a path at each arc, and draws quadratic curves too flat.
type pdfCanvas struct{ vg.CanvasSizer }

func (c pdfCanvas) SetColor(clr color.Color) {
	if clr != nil {
		// vgpdf wants the channels before they are multiplied by alpha.
		clr = color.RGBA(color.NRGBAModel.Convert(clr).(color.NRGBA))
	}
	c.CanvasSizer.SetColor(clr)
}

func (c pdfCanvas) Stroke(p vg.Path) { c.CanvasSizer.Stroke(cubics(p)) }
func (c pdfCanvas) Fill(p vg.Path)   { c.CanvasSizer.Fill(cubics(p)) }

// cubics returns p with its arcs and quadratic curves as cubic curves.
func cubics(p vg.Path) vg.Path {
	out := make(vg.Path, 0, len(p))
	var pen, start vg.Point
	for _, comp := range p {
		switch {
		case comp.Type == vg.ArcComp:
			out = appendArc(out, comp)
		case comp.Type == vg.CurveComp && len(comp.Control) == 1:
			pull := comp.Control[0].Scale(2)
			out.CubeTo(pen.Add(pull).Scale(1.0/3), comp.Pos.Add(pull).Scale(1.0/3), comp.Pos)
		default:
			out = append(out, comp)
		}
		switch pen = out[len(out)-1].Pos; comp.Type {
		case vg.MoveComp:
			start = pen
		case vg.CloseComp:
			pen = start
		}
	}
	return out
}

// appendArc joins an arc to p, as one curve for each quarter turn.
func appendArc(p vg.Path, arc vg.PathComp) vg.Path {
	radial := func(angle float64) vg.Point {
		sin, cos := math.Sincos(angle)
		return vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius)
	}
	if from := arc.Pos.Add(radial(arc.Start)); len(p) == 0 {
		p.Move(from)
	} else {
		p.Line(from)
	}
	sweep := max(-2*math.Pi, min(2*math.Pi, arc.Angle))
	pieces := math.Ceil(math.Abs(sweep) / (math.Pi / 2))
	for i := 0.0; i < pieces; i++ {
		a, b := arc.Start+sweep*i/pieces, arc.Start+sweep*(i+1)/pieces
		handle := vg.Length(4.0 / 3 * math.Tan((b-a)/4))
		from, to := arc.Pos.Add(radial(a)), arc.Pos.Add(radial(b))
		p.CubeTo(from.Add(radial(a+math.Pi/2).Scale(handle)), to.Sub(radial(b+math.Pi/2).Scale(handle)), to)
	}
	return p
}
