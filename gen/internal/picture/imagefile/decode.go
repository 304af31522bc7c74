// Package imagefile reads a teacher's picture files, and makes them fit to be shown.
package imagefile

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"regexp"

	"github.com/disintegration/imaging"

	"example.com/dotcross/gen/internal/picture"
)

const (
	// MaxBytes is the size limit of a picture's file.
	MaxBytes    = 20 << 20
	maxSVGBytes = 5 << 20
	maxPixels   = 64_000_000
	// longestSide, in pixels, fills the width of a page at 280 dots to the inch.
	longestSide = 2000
	jpegQuality = 88

	millimetresPerPixel = 25.4 / 96
)

// screenFrame holds a picture whose file gives no size on paper, so that a photo leaves room for its question.
func screenFrame() picture.Size { return picture.Size{Width: 120, Height: 70} }

// Decode returns the picture that a file holds, whatever its name says, and what of it had to be left out.
// An error completes a sentence that starts with the picture's name.
func Decode(data []byte) (p *picture.Picture, omitted []string, err error) {
	switch format := formatOf(data); {
	case len(data) > MaxBytes:
		err = fmt.Errorf("is larger than %d MB; save it smaller", MaxBytes>>20)
	case format == picture.SVG:
		p, omitted, err = decodeSVG(data)
	default:
		p, err = decodeRaster(data, format)
	}
	if err != nil {
		return nil, nil, err
	}
	p.ID = fmt.Sprintf("%x", sha256.Sum256(data))[:16]
	return p, omitted, nil
}

var idForm = regexp.MustCompile(`^[0-9a-f]{16}$`)

// Restore returns a picture that a record stores under an id, once it has checked that it is still fit to be shown.
func Restore(id string, stored *picture.Picture) (p *picture.Picture, err error) {
	switch {
	case stored == nil || !idForm.MatchString(id) || formatOf(stored.Data) != stored.Format:
		err = errors.New("is damaged")
	case stored.Format == picture.SVG:
		p, _, err = decodeSVG(stored.Data)
	default:
		p, _, err = measure(stored.Data, stored.Format)
	}
	if err != nil {
		return nil, err
	}
	p.ID = id
	return p, nil
}

// formatOf tells a file's format by its first bytes. What is neither PNG nor JPEG may be SVG.
func formatOf(data []byte) picture.Format {
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		return picture.PNG
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		return picture.JPEG
	}
	return picture.SVG
}

func damaged(cause error) error {
	return fmt.Errorf("cannot be read (%w); open it in a picture editor, and save it again as PNG or JPEG", cause)
}

// measure returns a PNG or JPEG as it is, and its longer side in pixels. It reads only the header.
func measure(data []byte, format picture.Format) (p *picture.Picture, side int, err error) {
	c, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, 0, damaged(err)
	case c.Width < 1 || c.Height < 1:
		return nil, 0, damaged(errors.New("it has no pixels"))
	case int64(c.Width)*int64(c.Height) > maxPixels:
		return nil, 0, fmt.Errorf("has %d × %d pixels, which is more than %d million; save it smaller", c.Width, c.Height, maxPixels/1_000_000)
	}
	size := picture.Size{Width: float64(c.Width) * millimetresPerPixel, Height: float64(c.Height) * millimetresPerPixel}
	return &picture.Picture{Format: format, Data: data, Size: size.Within(screenFrame())}, max(c.Width, c.Height), nil
}

// decodeRaster keeps a small picture byte for byte. It writes a large one again, and also one
// with EXIF data, which says which way is up and may say where the teacher lives.
func decodeRaster(data []byte, format picture.Format) (*picture.Picture, error) {
	p, side, err := measure(data, format)
	if err != nil {
		return nil, err
	}
	pixels, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	if side <= longestSide && !bytes.Contains(data, []byte("Exif\x00\x00")) && !bytes.Contains(data, []byte("eXIf")) {
		return p, nil
	}
	return encode(pixels, format, longestSide)
}

// Reduce returns a copy of a PNG or JPEG whose longer side has no more than the given pixels. Any other is returned as it is.
func Reduce(p *picture.Picture, side int) (*picture.Picture, error) {
	if _, has, err := measure(p.Data, p.Format); p.Format == picture.SVG || err == nil && has <= side {
		return p, nil
	}
	pixels, err := imaging.Decode(bytes.NewReader(p.Data))
	if err != nil {
		return nil, damaged(err)
	}
	return encode(pixels, p.Format, side)
}

func encode(pixels image.Image, format picture.Format, side int) (*picture.Picture, error) {
	as := imaging.PNG
	if format == picture.JPEG {
		as = imaging.JPEG
	}
	var out bytes.Buffer
	if err := imaging.Encode(&out, imaging.Fit(pixels, side, side, imaging.CatmullRom), as, imaging.JPEGQuality(jpegQuality)); err != nil {
		return nil, damaged(err)
	}
	p, _, err := measure(out.Bytes(), format)
	return p, err
}
