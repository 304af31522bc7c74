// Package ink orders handwritten boxes by how likely they are to differ from what they should hold.
// It has no trained model. Most boxes hold their expected value, so the class's own writing shows
// what each value looks like. What it finds only sorts and suggests: a person confirms every box.
package ink

import "image"

// PixelsPerMM is the scale of the pictures that Of takes.
const PixelsPerMM = 8

// Features describe the handwriting in one box. They take about 300 bytes.
type Features struct {
	// Empty is true if the box holds nothing but specks and remnants of its border.
	Empty bool

	area   float32    // of all that is darker than the paper, in mm², specks and remnants too
	bounds [4]float32 // of the writing: left, top, right and bottom, in mm from the picture's corner
	signed bool       // it seems to begin with a minus
	shape  shape
}

// Of describes a picture of one box's handwriting, dark on white, with what was printed taken away.
func Of(picture *image.Gray) Features {
	if picture == nil || picture.Rect.Empty() {
		return Features{Empty: true}
	}
	dark := darknessOf(picture)
	blots := dark.blots(bridge)
	var f Features
	for _, b := range blots {
		f.area += float32(len(b.pixels)) / (PixelsPerMM * PixelsPerMM)
	}
	writing, bounds := dark.writing(blots)
	if len(writing) == 0 && len(blots) > 1 {
		writing, bounds = dark.writing(dark.blots(wideBridge))
	}
	if len(writing) == 0 {
		f.Empty = true
		return f
	}
	for i, edge := range []int{bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y} {
		f.bounds[i] = float32(edge) / PixelsPerMM
	}
	f.signed, f.shape = beginsWithDash(writing), shapeOf(dark, writing, bounds)
	return f
}
