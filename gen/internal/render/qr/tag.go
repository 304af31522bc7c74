package qr

import (
	"fmt"

	"github.com/makiuchi-d/gozxing/qrcode/decoder"
	"github.com/makiuchi-d/gozxing/qrcode/encoder"

	"example.com/dotcross/gen/internal/printed"
)

// Tag returns the dark parts of a tag's code when that fills an area: a rectangle for each run of modules in a row.
// The code can be read with a quarter of it lost.
func Tag(tag printed.Tag, area printed.Rect) ([]printed.Rect, error) {
	code, err := encoder.Encoder_encodeWithoutHint(tag.String(), decoder.ErrorCorrectionLevel_Q)
	if err != nil {
		return nil, fmt.Errorf("making the QR code of %v: %w", tag, err)
	}
	squares := code.GetMatrix()
	n := squares.GetWidth()
	side := area.W / float64(n)
	var runs []printed.Rect
	for y := range n {
		for x := range n {
			switch {
			case squares.Get(x, y) != 1:
			case x > 0 && squares.Get(x-1, y) == 1:
				runs[len(runs)-1].W += side
			default:
				runs = append(runs, printed.Rect{X: area.X + float64(x)*side, Y: area.Y + float64(y)*side, W: side, H: side})
			}
		}
	}
	return runs, nil
}
