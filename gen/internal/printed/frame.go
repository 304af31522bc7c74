package printed

import "slices"

// A Frame is what every page of a printing has, by which a scan is straightened.
type Frame struct {
	Width      float64  `json:"width"`
	Height     float64  `json:"height"`
	Marks      [4]Point `json:"marks"`      // the centres of the corner discs, clockwise from the top left
	MarkRadius float64  `json:"markRadius"` // of each disc
	Code       Rect     `json:"code"`       // the tag's modules, without their quiet zone
}

// CodeModules is the number of modules along each side of a tag's code.
const CodeModules = 21

const (
	edge       = 5 // which office printers and copiers cannot print on
	markRadius = 2
	codeSide   = CodeModules * 0.5
	codeInset  = 60 // from the right edge: clear of a staple, and out of view of a phone that is held to a homework page's QR code
)

// What a page's text keeps clear of, with the white round it.
const (
	// MarkReach is how far a disc reaches in from the side.
	MarkReach = edge + 2*markRadius + 3
	// CodeReach is how far the code reaches in from the right, and HeadMargin how far down from the top.
	CodeReach  = codeInset + codeSide + 3
	HeadMargin = edge + codeSide + 1.5
)

// NewFrame returns the frame that is printed on a page of the given size. A stored printing has its own.
func NewFrame(width, height float64) Frame {
	const inset = edge + markRadius
	right, foot := Round(width-inset), Round(height-inset)
	return Frame{
		Width: Round(width), Height: Round(height), MarkRadius: markRadius,
		Marks: [4]Point{{inset, inset}, {right, inset}, {right, foot}, {inset, foot}},
		Code:  Rect{Round(width - codeInset - codeSide), edge, codeSide, codeSide},
	}
}

// Frames returns the different frames of the printings. A page whose tag is yet to be read has one of them.
func Frames(printings []Printing) (frames []Frame) {
	for _, p := range printings {
		if !slices.Contains(frames, p.Frame) {
			frames = append(frames, p.Frame)
		}
	}
	return frames
}
