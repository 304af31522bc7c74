package stack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"example.com/dotcross/gen/internal/printed"
)

const (
	// PixelsPerMM is the scale of straightened pictures and of crops: 203 dots to the inch.
	PixelsPerMM = 8
	// ShownMargin is how far, in millimetres, a crop shows the page round its box.
	ShownMargin = 2

	jpegQuality = 70
)

// A Crop is one box of a found page. The bounds of both pictures start at (0, 0).
type Crop struct {
	Shown *image.Gray // the box and a margin round it, as scanned but evenly brightened
	Ink   *image.Gray // the box's handwriting alone, dark on white, with what was printed taken away
}

// Pixels returns the pixels of a straightened picture that an area covers, with a margin in millimetres.
func Pixels(r printed.Rect, margin float64) image.Rectangle {
	px := func(mm float64) int { return int(math.Round(mm * PixelsPerMM)) }
	return image.Rect(px(r.X-margin), px(r.Y-margin), px(r.X+r.W+margin), px(r.Y+r.H+margin))
}

// Cut copies an area of a straightened picture, with a margin in millimetres. What lies off the picture is white.
func Cut(picture *image.Gray, r printed.Rect, margin float64) *image.Gray {
	area := Pixels(r, margin)
	part := image.NewGray(image.Rect(0, 0, max(1, area.Dx()), max(1, area.Dy())))
	for y := range part.Rect.Dy() {
		for x := range part.Rect.Dx() {
			grey := uint8(255)
			if p := area.Min.Add(image.Pt(x, y)); p.In(picture.Rect) {
				grey = picture.Pix[picture.PixOffset(p.X, p.Y)]
			}
			part.Pix[y*part.Stride+x] = grey
		}
	}
	return part
}

// Pictures is a page's picture and crops, encoded for storing. The zero value is a page with no picture.
type Pictures struct{ page, crops []byte }

// Encode prepares a page's picture, and a crop for each of its boxes, for [Stack.Add].
func Encode(picture *image.Gray, crops []Crop) (Pictures, error) {
	var page, packed bytes.Buffer
	options := &jpeg.Options{Quality: jpegQuality}
	if err := jpeg.Encode(&page, picture, options); err != nil || len(crops) == 0 {
		return Pictures{page: page.Bytes()}, err
	}
	archive := zip.NewWriter(&packed)
	lossless := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(oneBuffer)}
	for i, crop := range crops {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: shownName(i)})
		if err == nil {
			err = jpeg.Encode(w, crop.Shown, options)
		}
		if err == nil {
			w, err = archive.CreateHeader(&zip.FileHeader{Name: inkName(i)})
		}
		if err == nil {
			err = lossless.Encode(w, crop.Ink)
		}
		if err != nil {
			return Pictures{}, err
		}
	}
	err := archive.Close()
	return Pictures{page.Bytes(), packed.Bytes()}, err
}

// oneBuffer lets a page's crops share a compressor, which costs more to make than to use.
type oneBuffer struct{ buffer *png.EncoderBuffer }

func (b *oneBuffer) Get() *png.EncoderBuffer       { return b.buffer }
func (b *oneBuffer) Put(buffer *png.EncoderBuffer) { b.buffer = buffer }

func shownName(box int) string { return fmt.Sprintf("%d.jpg", box) }
func inkName(box int) string   { return fmt.Sprintf("%d.png", box) }

// PicturePath returns the path of a page's picture, a JPEG. That of a found page is
// straightened to its frame, at [PixelsPerMM]; any other is as it was scanned.
func (s *Stack) PicturePath(id string) string { return filepath.Join(s.dir, id+".jpg") }

func (s *Stack) cropsPath(id string) string { return filepath.Join(s.dir, id+".zip") }

// Picture reads the picture at [Stack.PicturePath].
func (s *Stack) Picture(id string) (*image.Gray, error) {
	page, err := s.known(id)
	if err != nil {
		return nil, err
	}
	picture, err := readGrey(os.DirFS(s.dir), id+".jpg", jpeg.Decode)
	if err != nil {
		return nil, damaged(s.PicturePath(id), page, err)
	}
	return picture, nil
}

// Crops reads the crop of each of a page's boxes.
func (s *Stack) Crops(id string) ([]Crop, error) {
	page, err := s.known(id)
	if err != nil {
		return nil, err
	}
	return s.readCrops(page, 0, len(page.Boxes))
}

// Crop reads the crop of one of a page's boxes, from 0.
func (s *Stack) Crop(id string, box int) (Crop, error) {
	page, err := s.known(id)
	if err != nil {
		return Crop{}, err
	}
	if box < 0 || box >= len(page.Boxes) {
		return Crop{}, fmt.Errorf("scanned page %s has no box %d", id, box)
	}
	crops, err := s.readCrops(page, box, 1)
	if err != nil {
		return Crop{}, err
	}
	return crops[0], nil
}

func (s *Stack) readCrops(page Page, first, count int) ([]Crop, error) {
	if count == 0 {
		return nil, nil
	}
	path := s.cropsPath(page.ID)
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, damaged(path, page, err)
	}
	defer func() { _ = archive.Close() }()
	crops := make([]Crop, count)
	for i := range crops {
		if crops[i].Shown, err = readGrey(archive, shownName(first+i), jpeg.Decode); err == nil {
			crops[i].Ink, err = readGrey(archive, inkName(first+i), png.Decode)
		}
		if err != nil {
			return nil, damaged(path, page, err)
		}
	}
	return crops, nil
}

func (s *Stack) known(id string) (Page, error) {
	page, ok := s.Page(id)
	if !ok {
		return Page{}, fmt.Errorf("%s has no page with the id %q", s.dir, id)
	}
	return page, nil
}

func damaged(path string, page Page, cause error) error {
	return fmt.Errorf("%s, from page %d of %s, cannot be read (%w); restore it from a backup, or delete its folder and scan the same files again", path, page.InFile, page.File, cause)
}

func readGrey(files fs.FS, name string, decode func(io.Reader) (image.Image, error)) (*image.Gray, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	picture, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	grey, ok := picture.(*image.Gray)
	if !ok {
		grey = image.NewGray(picture.Bounds())
		draw.Draw(grey, grey.Rect, picture, grey.Rect.Min, draw.Src)
	}
	return grey, nil
}
