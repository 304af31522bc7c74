package layout

import (
	"math"
	"slices"

	"example.com/dotcross/mathkit"
)

// An Anchor is a place beside which a label may stand.
type Anchor struct {
	At     mathkit.Vec2
	Toward mathkit.Vec2 // The side that the label prefers; zero means up and right.
	Gap    float64      // The least distance from At to the label.
}

// A Spot is the place found for a label.
type Spot struct {
	Box    Box
	Anchor Anchor
	Far    bool // The label is far enough from its anchor to need a leader line.
}

// A label this far beyond its gap gets a leader line.
const leaderReach = 10

// A Placer finds room for labels in a frame. A label never covers a blocked
// box or another label, and keeps off lines where it can.
type Placer struct {
	frame   Box
	blocked []Box
	dots    []mathkit.Vec2
	cols    int
	rows    int
	cell    float64
	ink     []uint8 // How much it costs to cover each cell of the frame.
}

// NewPlacer returns a placer for an empty frame.
func NewPlacer(frame Box) *Placer {
	cell := max(2, frame.Width()/400, frame.Height()/400)
	cols, rows := int(frame.Width()/cell)+1, int(frame.Height()/cell)+1
	return &Placer{frame: frame, cols: cols, rows: rows, cell: cell, ink: make([]uint8, cols*rows)}
}

// Block keeps labels out of b. In a crowd of thousands it only discourages them.
func (p *Placer) Block(b Box) {
	if len(p.blocked) < 2000 {
		p.blocked = append(p.blocked, b)
		return
	}
	p.Shade(b, 8)
}

// Dot keeps labels off a marker, and keeps other points' labels from seeming to name it.
func (p *Placer) Dot(at mathkit.Vec2, radius float64) {
	p.Block(Around(at, 2*radius, 2*radius))
	if len(p.dots) < 200 { // In a crowd, no side is better than another.
		p.dots = append(p.dots, at)
	}
}

// misleads reports whether a label in b is nearer to another dot than to its own point.
func (p *Placer) misleads(b Box, own mathkit.Vec2) bool {
	gap := func(at mathkit.Vec2) float64 { return b.Nearest(at).Sub(at).Len() }
	ownGap := gap(own)
	return slices.ContainsFunc(p.dots, func(dot mathkit.Vec2) bool { return dot.Sub(own).Len() > 3 && gap(dot) < ownGap+1 })
}

// Shade discourages labels from covering b.
func (p *Placer) Shade(b Box, weight uint8) {
	c0, r0 := p.index(b.Min)
	c1, r1 := p.index(b.Max)
	for r := r0; r <= r1; r++ {
		for i := r*p.cols + c0; i <= r*p.cols+c1; i++ {
			p.ink[i] = max(p.ink[i], weight)
		}
	}
}

// Trace discourages labels from covering the segment from a to b.
func (p *Placer) Trace(a, b mathkit.Vec2, weight uint8) {
	d := b.Sub(a)
	steps := min(int(max(math.Abs(d.X), math.Abs(d.Y))/p.cell), p.cols+p.rows) + 1
	for i := 0; i <= steps; i++ {
		c, r := p.index(a.Add(d.Scale(float64(i) / float64(steps))))
		p.ink[r*p.cols+c] = max(p.ink[r*p.cols+c], weight)
	}
}

// index leans a little past each cell's edge, so that a last-bit difference
// between processors does not move a point on the edge to another cell.
func (p *Placer) index(at mathkit.Vec2) (col, row int) {
	at = at.Sub(p.frame.Min)
	return min(max(int(at.X/p.cell+1e-6), 0), p.cols-1), min(max(int(at.Y/p.cell+1e-6), 0), p.rows-1)
}

func (p *Placer) free(b Box) bool {
	if !p.frame.Covers(b) {
		return false
	}
	for _, other := range p.blocked {
		if b.Overlaps(other) {
			return false
		}
	}
	return true
}

func (p *Placer) inkUnder(b Box) float64 {
	c0, r0 := p.index(b.Min)
	c1, r1 := p.index(b.Max)
	sum := 0
	for r := r0; r <= r1; r++ {
		for _, weight := range p.ink[r*p.cols+c0 : r*p.cols+c1+1] {
			sum += int(weight)
		}
	}
	return float64(sum)
}

// Place finds and blocks the best spot for a label of the given size, beside
// one of the anchors, of which the earlier are preferred. A minor label takes
// only a clear spot close by. If there is no room, ok is false.
func (p *Placer) Place(width, height float64, anchors []Anchor, minor bool) (spot Spot, ok bool) {
	reaches, best := []float64{0, 3, 10, 20, 34, 52}, math.Inf(1)
	if minor {
		reaches, best = reaches[:2], 30
	}
	crowding := p.crowding(anchors)
	for _, reach := range reaches {
		for i, a := range anchors {
			side := math.Pi / 4
			if a.Toward != (mathkit.Vec2{}) {
				side = math.Atan2(a.Toward.Y, a.Toward.X)
			}
			for k := range 16 {
				swing := (k + 1) / 2 // 0, 1, −1, 2, −2, … sixteenths of a turn.
				cost := 1.5*reach + 2*float64(i) + float64(swing) + crowding[i]
				if cost >= best {
					break
				}
				if k%2 == 0 {
					swing = -swing
				}
				b := beside(a.At, side+float64(swing)*math.Pi/8, a.Gap+reach, width, height)
				if !p.free(b) {
					continue
				}
				if reach < leaderReach && p.misleads(b, a.At) {
					cost += 25
				}
				if cost += 1.5 * p.inkUnder(b); cost < best {
					spot, best, ok = Spot{b, a, reach >= leaderReach}, cost, true
				}
			}
		}
	}
	if !ok && !minor && len(anchors) > 0 {
		spot, ok = p.anywhere(width, height, anchors[0])
	}
	if ok {
		p.blocked = append(p.blocked, spot.Box.Grow(1.5, 0))
		if spot.Far {
			p.Trace(spot.Anchor.At, spot.Box.Nearest(spot.Anchor.At), 3)
		}
	}
	return spot, ok
}

// crowding returns a cost for each anchor at which other lines pass close by,
// since a label there would not say which line it names.
func (p *Placer) crowding(anchors []Anchor) []float64 {
	costs, least := make([]float64, len(anchors)), math.Inf(1)
	for i, a := range anchors {
		costs[i] = p.inkUnder(Around(a.At, 16, 16))
		least = min(least, costs[i])
	}
	for i := range costs {
		costs[i] = max(0, costs[i]-1.5*least) // The line itself inks more cells at some slopes.
	}
	return costs
}

// beside returns the box that lies in the given direction from at, gap away from it.
func beside(at mathkit.Vec2, direction, gap, width, height float64) Box {
	sin, cos := math.Sincos(direction)
	push := func(v float64) float64 { return min(max(1.6*v, -1), 1) }
	centre := mathkit.Vec2{X: at.X + gap*cos + push(cos)*width/2, Y: at.Y + gap*sin + push(sin)*height/2}
	return Around(centre, width, height)
}

// anywhere searches the whole frame for the free spot nearest to a.
func (p *Placer) anywhere(width, height float64, a Anchor) (spot Spot, ok bool) {
	const steps = 30
	best := math.Inf(1)
	for i := range (steps + 1) * (steps + 1) {
		b := Around(mathkit.Vec2{
			X: p.frame.Min.X + 1 + width/2 + (p.frame.Width()-width-2)*float64(i%(steps+1))/steps,
			Y: p.frame.Min.Y + 1 + height/2 + (p.frame.Height()-height-2)*float64(i/(steps+1))/steps,
		}, width, height)
		d := b.Nearest(a.At).Sub(a.At)
		if far := d.Dot(d); far < best-1e-6 && p.free(b) {
			spot, best, ok = Spot{b, a, true}, far, true
		}
	}
	return spot, ok
}
