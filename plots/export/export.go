// Package export writes figures and animations to files.
//
//	err := export.Save("chase.png", fig)
//
// In PNG, PDF and GIF, text is shaped and drawn as outlines, so Japanese and
// Thai come out right and the file needs no font to be read. Writing them needs
// a font for each on this machine, and the error says what to install if there
// is none. SVG and HTML keep live text, which the viewer draws.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"image"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/plots"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats. An animation moves in GIF and HTML, and gives its still frame in the others.
const (
	SVG  Format = "svg"
	PNG  Format = "png"  // 288 dots an inch, or fewer if that would pass 40 million pixels.
	PDF  Format = "pdf"  // One page, the size of the picture.
	GIF  Format = "gif"  // 96 dots an inch. It repeats for ever.
	HTML Format = "html" // A page that needs no network.
)

const (
	pngDPI    = 288
	maxPixels = 40e6
	choices   = ".svg, .png, .pdf, .gif or .html"
)

// formatOf returns the format that a file's name asks for, in either case.
func formatOf(path string) (Format, error) {
	f := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if !slices.Contains([]Format{SVG, PNG, PDF, GIF, HTML}, f) {
		return "", fmt.Errorf("cannot tell what kind of picture %q should be; end its name with %s", path, choices)
	}
	return f, nil
}

// Save writes a figure, a panel or an animation to path, in the format that
// the name ends with, making the folder if need be. After an error, any file
// that was there is unchanged.
func Save(path string, p plots.Picture) error {
	format, err := formatOf(path)
	if err != nil {
		return err
	}
	data, err := encode(format, p)
	if err != nil {
		return fmt.Errorf("cannot draw %s: %w", path, err)
	}
	return atomicfile.Write(path, data)
}

// Write writes p to w. If p cannot be drawn, nothing is written.
func Write(w io.Writer, format Format, p plots.Picture) error {
	data, err := encode(format, p)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

func encode(format Format, p plots.Picture) ([]byte, error) {
	if p == nil {
		return nil, errors.New("the picture is nil; give a figure, a panel or an animation")
	}
	// A faulty picture has no size to make a canvas with, and this finds the fault.
	svg, err := p.SVG()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	switch format {
	case SVG:
		out.WriteString(svg)
	case PNG:
		err = writePNG(&out, p, newTypesetter())
	case PDF:
		err = writePDF(&out, p, newTypesetter())
	case GIF:
		err = writeGIF(&out, p, newTypesetter())
	case HTML:
		body := svg
		if a, ok := p.(*plots.Animation); ok {
			body, err = a.HTML()
		}
		fmt.Fprintf(&out, page, html.EscapeString(p.Description()), body)
	default:
		err = fmt.Errorf("there is no format %q; use export.SVG, PNG, PDF, GIF or HTML", format)
	}
	return out.Bytes(), err
}

const page = `<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
%s
`

func writePNG(w io.Writer, p plots.Picture, handler *typesetter) error {
	img, err := raster(p, pngDPI, handler)
	if err != nil {
		return err
	}
	return png.Encode(w, img)
}

func writePDF(w io.Writer, p plots.Picture, handler *typesetter) error {
	c := vgpdf.New(p.Dimensions())
	if err := paint(pdfCanvas{c}, p, handler); err != nil {
		return err
	}
	_, err := c.WriteTo(w)
	return err
}

func raster(p plots.Picture, dpi int, handler *typesetter) (*image.RGBA, error) {
	width, height := p.Dimensions()
	most := math.Sqrt(maxPixels / float64(width/vg.Inch*height/vg.Inch))
	c := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(int(max(1, min(float64(dpi), most)))))
	err := paint(batchedCanvas{c}, p, handler)
	return c.Image().(*image.RGBA), err
}

func paint(c vg.CanvasSizer, p plots.Picture, handler *typesetter) error {
	if err := p.Draw(draw.New(shapedCanvas{c, handler}), handler); err != nil {
		return err
	}
	return handler.Err()
}
