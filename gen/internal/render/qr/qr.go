// Package qr draws QR codes. It is apart from package page, which every exercise in a notebook links.
package qr

import (
	"fmt"
	"strings"

	"github.com/makiuchi-d/gozxing/qrcode/decoder"
	"github.com/makiuchi-d/gozxing/qrcode/encoder"
)

// A code is as high as the boxes at the head of a paper, unless its squares would then be too small to print.
const (
	leastSide   = 13   // millimetres
	leastSquare = 0.35 // millimetres
)

// SVG returns the code of an address. The page must leave white round it.
func SVG(address string) (string, error) {
	code, err := encoder.Encoder_encodeWithoutHint(address, decoder.ErrorCorrectionLevel_L)
	if err != nil {
		return "", fmt.Errorf("making the QR code of %s: %w", address, err)
	}
	squares := code.GetMatrix()
	n := squares.GetWidth()
	var path strings.Builder
	for y := range n {
		for x := range n {
			if squares.Get(x, y) == 1 {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.2[1]fmm" height="%.2[1]fmm" viewBox="0 0 %[2]d %[2]d"><path d="%[3]s"/></svg>`,
		max(leastSide, leastSquare*float64(n)), n, &path), nil
}
