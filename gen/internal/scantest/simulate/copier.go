package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/scantest/hand"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/gen/internal/scantest/spoil"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/testenv/simulated"
)

// A format is how the sides of a kind of file are spoiled and saved.
type format struct {
	spoil func(hand.Page, uint64) spoil.Picture
	write func(path string, n int, pages spoil.Pages) error
}

var formats = map[string]format{
	".pdf": {spoil.Grey, spoil.WritePDF},
	".tif": {spoil.OneBit, spoil.WriteTIFF},
	".jpg": {spoil.Photo, func(path string, _ int, pages spoil.Pages) error { return os.WriteFile(path, pages(0).JPEG(), 0o666) }},
	".png": {spoil.Grey, func(path string, _ int, pages spoil.Pages) error {
		var data bytes.Buffer
		return errors.Join(png.Encode(&data, pages(0).Gray), os.WriteFile(path, data.Bytes(), 0o666))
	}},
}

// A copier scans a class's papers into a folder.
type copier struct {
	class *sitting.Sitting
	order simulated.Order
	out   string
}

// write saves a file, and returns the truth about its sides.
func (c copier) write(f file) ([]simulated.Side, error) {
	format, known := formats[filepath.Ext(f.name)]
	if !known {
		return nil, fmt.Errorf("%s is not a .pdf, .tif, .jpg or .png", f.name)
	}
	truth := make([]simulated.Side, len(f.sides))
	scan := func(i int) (spoil.Picture, error) {
		truth[i] = simulated.Side{File: f.name, InFile: i + 1}
		page, err := c.paper(f.sides[i], &truth[i])
		if err != nil {
			return spoil.Picture{}, err
		}
		return format.spoil(page, f.sides[i].seed), nil
	}
	var failure error
	next, stop := iter.Pull(func(yield func(spoil.Picture) bool) {
		failure = parallel.InOrder(context.Background(), len(f.sides), scan, func(_ int, picture spoil.Picture) error {
			if !yield(picture) {
				return context.Canceled
			}
			return nil
		})
	})
	err := format.write(filepath.Join(c.out, f.name), len(f.sides), func(int) spoil.Picture {
		if picture, ok := next(); ok {
			return picture
		}
		return spoil.Picture{Gray: hand.BlankPage(1, 1, 1).Gray} // failure says why
	})
	if err == nil {
		next() // lets the work end
	}
	stop()
	return truth, errors.Join(err, failure)
}

// paper returns a side as it lies in the stack, and notes what is on it.
func (c copier) paper(s side, truth *simulated.Side) (hand.Page, error) {
	if s.foreign {
		other, err := sitting.Open(c.order.Foreign)
		if err != nil {
			return hand.Page{}, err
		}
		page, err := other.FillPage(1, 1)
		return page.Page, err
	}
	page, err := c.class.FillPage(s.page.Student, s.page.Number)
	if err != nil {
		return hand.Page{}, err
	}
	if s.back {
		return spoil.Back(page.Page, s.seed), nil
	}
	if slices.Contains(c.order.Torn, s.page) {
		code := c.class.Printing.Frame.Code
		pixel := func(mm float64) int { return int(mm * page.PixelsPerMM) }
		draw.Draw(page.Gray, image.Rect(pixel(code.X-4), 0, pixel(code.X+code.W+4), pixel(code.Y+code.H+1)), image.White, image.Point{}, draw.Src)
	}
	truth.Page = s.page
	for _, box := range page.Boxes {
		byEye := box.Input == question.Written || box.Input == question.Drawing
		truth.Boxes = append(truth.Boxes, simulated.Box{Blank: box.Blank, ByEye: byEye, Expected: box.Expected, Written: box.Written})
	}
	return page.Page, nil
}
