// Package scanfile reads the pages of what a copier or a phone saves, as grey pictures.
package scanfile

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"os"

	"example.com/dotcross/gen/internal/intake/pdfium"
)

// The limits of one file.
const (
	MaxBytes  = 2_000_000_000
	MaxPages  = 2000
	MaxPixels = pdfium.MaxPixels

	maxPictureBytes = 250_000_000
)

// A Fault is what is wrong with a file or with one of its pages. Its text completes a sentence that starts with the name.
type Fault struct {
	Text string
	Slow bool // it was given up after [pdfium.Patience]
}

func (f *Fault) Error() string { return f.Text }

func fault(format string, args ...any) error { return &Fault{Text: fmt.Sprintf(format, args...)} }

func damaged(cause error) error {
	if _, ok := errors.AsType[*Fault](cause); ok {
		return cause
	}
	return fault("is damaged or cut short (%v); copy or scan it again", cause)
}

// A File is a file of scans. It holds nothing open.
type File struct {
	Path   string
	Digest string // of its bytes
	Pages  int

	page func(ctx context.Context, i int) (*image.Gray, error)
}

// Page returns a page, counted from 0, whose bounds start at (0, 0). Many goroutines may call it at once.
// An error that is no [*Fault] is not the file's.
func (f *File) Page(ctx context.Context, i int) (*image.Gray, error) { return f.page(ctx, i) }

// Open tells a file's format by its first bytes, and counts its pages. An error that is no [*Fault] is not the file's.
func Open(ctx context.Context, path string, pdf *pdfium.Renderer) (*File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, unopened(err)
	case !info.Mode().IsRegular():
		return nil, fault("is not an ordinary file; name a PDF, JPEG, PNG or TIFF file")
	case info.Size() == 0:
		return nil, fault("is empty; if it is still being copied, wait and try again")
	case info.Size() > MaxBytes:
		return nil, fault("is larger than %d GB; scan in smaller batches, in grey at 200 or 300 dpi", MaxBytes/1_000_000_000)
	}
	r, err := os.Open(path)
	if err != nil {
		return nil, unopened(err)
	}
	defer func() { _ = r.Close() }()
	f := &File{Path: path}
	if err := f.identify(ctx, io.NewSectionReader(r, 0, info.Size()), pdf); err != nil {
		return nil, err
	}
	if f.Pages > MaxPages {
		return nil, fault("has more than %d pages; scan in smaller batches", MaxPages)
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, r); err != nil {
		return nil, unopened(err)
	}
	f.Digest = hex.EncodeToString(hash.Sum(nil)[:10])
	return f, nil
}

func unopened(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault("does not exist; check its name")
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fault("cannot be opened (%v); check that you may read it, and that no program has it open", err)
}

func (f *File) identify(ctx context.Context, r *io.SectionReader, pdf *pdfium.Renderer) error {
	head := make([]byte, 1024)
	n, _ := r.ReadAt(head, 0) // a short file is of no known format
	head = head[:n]
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case starts("\xff\xd8"):
		return f.asPicture(r, codec{jpeg.DecodeConfig, jpeg.Decode}, jpegOrientation(r))
	case starts("\x89PNG"):
		return f.asPicture(r, codec{png.DecodeConfig, png.Decode}, upright)
	case starts("II*\x00"), starts("MM\x00*"):
		return f.asTIFF(r)
	case starts("PK\x03\x04"):
		return fault("is a zip or an Office file; unpack a zip and name its folder, or save a document as PDF")
	case bytes.Contains(head, []byte("%PDF-")):
		return f.asPDF(ctx, pdf)
	case n > 8 && string(head[4:8]) == "ftyp":
		return fault(`is HEIC, AVIF or a video, which cannot be read; export it as JPEG, or on an iPhone choose Settings > Camera > Formats > Most Compatible`)
	}
	return fault("is not a PDF, JPEG, PNG or TIFF file; save the scan as one of those")
}

func (f *File) asPDF(ctx context.Context, pdf *pdfium.Renderer) (err error) {
	// The least size is for a photo in a PDF, whose page may claim any size.
	size := pdfium.Size{PixelsPerMM: 8, Least: 2376, Most: 3400}
	f.page = func(ctx context.Context, i int) (*image.Gray, error) {
		picture, err := pdf.Draw(ctx, f.Path, i, size)
		return picture, pdfFault(err)
	}
	if f.Pages, err = pdf.Pages(ctx, f.Path); err == nil && f.Pages == 0 {
		err = pdfium.ErrDamaged
	}
	return pdfFault(err)
}

func pdfFault(err error) error {
	switch {
	case errors.Is(err, pdfium.ErrEncrypted):
		return fault("%v; turn off the copier's PDF encryption, or open the file and print it to a new PDF", err)
	case errors.Is(err, pdfium.ErrDamaged):
		return fault("is damaged or cut short; copy or scan it again")
	case errors.Is(err, pdfium.ErrHuge):
		return fault("has a picture of more than %d million pixels; scan at 200 or 300 dpi", MaxPixels/1_000_000)
	case errors.Is(err, pdfium.ErrSlow):
		return &Fault{Text: fmt.Sprintf("%v; scan it again, in grey at 200 or 300 dpi", err), Slow: true}
	}
	return err
}

// A codec is a format of picture.
type codec struct {
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

func (f *File) asPicture(r *io.SectionReader, c codec, turn orientation) error {
	if r.Size() > maxPictureBytes {
		return fault("is larger than %d MB; save it smaller", maxPictureBytes/1_000_000)
	}
	config, err := c.config(bufio.NewReader(r))
	if err != nil {
		return damaged(err)
	}
	f.Pages = 1
	f.page = func(context.Context, int) (*image.Gray, error) {
		return f.decode(func(r *io.SectionReader) (*image.Gray, error) {
			picture, err := c.decode(bufio.NewReaderSize(r, 1<<16))
			if err != nil {
				return nil, err
			}
			return turn.apply(grey(picture)), nil
		})
	}
	return checkSize(config.Width, config.Height)
}

func (f *File) decode(read func(*io.SectionReader) (*image.Gray, error)) (*image.Gray, error) {
	r, err := os.Open(f.Path)
	if err != nil {
		return nil, unopened(err)
	}
	defer func() { _ = r.Close() }()
	picture, err := read(io.NewSectionReader(r, 0, MaxBytes))
	if err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func checkSize(width, height int) error {
	if width < 1 || height < 1 {
		return damaged(errors.New("it has no pixels"))
	}
	if float64(width)*float64(height) > MaxPixels {
		return fault("has %d × %d pixels, which is more than %d million; scan at 200 or 300 dpi, or take a smaller photo", width, height, MaxPixels/1_000_000)
	}
	return nil
}
