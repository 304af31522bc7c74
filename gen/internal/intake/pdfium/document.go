package pdfium

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"os"
	"slices"

	library "github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	faults "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// A server answers requests in the child process. Its files share one instance of PDFium, whose memory
// is used again for each page. A new instance grows by being copied, and for a moment needs twice as much.
type server struct {
	pool     library.Pool
	instance library.Pdfium // nil until it is needed
	open     []*document    // the last used is last
}

// A document is a file that PDFium has open.
type document struct {
	file     *os.File
	instance library.Pdfium
	ref      references.FPDF_DOCUMENT
	drawn    int
}

func (s *server) answer(q request) (reply, *image.Gray, error) {
	d, err := s.use(q.Path)
	if err != nil {
		s.reset()
		return reply{}, nil, err
	}
	answer, picture, err := d.answer(q)
	if err != nil {
		if s.reset(); !errors.Is(err, ErrHuge) {
			err = ErrDamaged
		}
		return reply{}, nil, err
	}
	if d.drawn++; d.drawn == pagesPerOpening {
		s.close(len(s.open) - 1)
	}
	return answer, picture, nil
}

// use makes a file the last of those that are open.
func (s *server) use(path string) (d *document, err error) {
	if i := slices.IndexFunc(s.open, func(d *document) bool { return d.file.Name() == path }); i >= 0 {
		d = s.open[i]
		s.open = append(slices.Delete(s.open, i, i+1), d)
		return d, nil
	}
	if len(s.open) == mostOpen {
		s.close(0)
	}
	if s.instance == nil {
		if s.instance, err = s.pool.GetInstanceWithContext(context.Background()); err != nil {
			return nil, err
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	d = &document{file: file, instance: s.instance}
	s.open = append(s.open, d)
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	opened, err := s.instance.OpenDocument(&requests.OpenDocument{FileReader: file, FileReaderSize: size})
	if errors.Is(err, faults.ErrPassword) || errors.Is(err, faults.ErrSecurity) {
		return nil, ErrEncrypted
	} else if err != nil {
		return nil, ErrDamaged
	}
	d.ref = opened.Document
	return d, nil
}

func (s *server) close(i int) {
	d := s.open[i]
	if _, err := s.instance.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: d.ref}); err != nil {
		s.reset()
		return
	}
	_ = d.file.Close()
	s.open = slices.Delete(s.open, i, i+1)
}

// reset drops the instance with all its files, as a fault may have left it unsound or full.
func (s *server) reset() {
	if s.instance != nil {
		_ = s.instance.Close()
	}
	for _, d := range s.open {
		_ = d.file.Close()
	}
	s.instance, s.open = nil, nil
}

func (d *document) answer(q request) (reply, *image.Gray, error) {
	if q.Page < 0 {
		count, err := d.instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: d.ref})
		if err != nil {
			return reply{}, nil, err
		}
		return reply{Pages: count.PageCount}, nil, nil
	}
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: d.ref, Index: q.Page}}
	points, err := d.instance.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil {
		return reply{}, nil, err
	}
	pictures, err := d.pictures(page)
	if err != nil {
		return reply{}, nil, err
	}
	const millimetresPerPoint = 25.4 / 72
	longer := max(points.Width, points.Height) * millimetresPerPoint * q.Size.PixelsPerMM
	side := int(math.Round(min(max(longer, float64(q.Size.Least)), float64(q.Size.Most))))
	// A student with a tablet writes in annotations.
	drawn, err := d.instance.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: page, Width: side, Height: side, RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT, ImageFormat: requests.RenderImageFormatGrayscale,
	})
	if err != nil {
		return reply{}, nil, err
	}
	defer drawn.Cleanup()
	shared, ok := drawn.Result.RenderedImage.(*image.Gray)
	if !ok {
		return reply{}, nil, ErrDamaged
	}
	picture := *shared
	picture.Pix = slices.Clone(shared.Pix)
	// PDFium leaves out, without a word, a picture that it cannot decode. That must not pass for a blank page.
	if len(pictures) > 0 && !hasInk(&picture) {
		decoded, err := d.instance.FPDFImageObj_GetBitmap(&requests.FPDFImageObj_GetBitmap{ImageObject: pictures[0]})
		if err == nil {
			_, err = d.instance.FPDFBitmap_Destroy(&requests.FPDFBitmap_Destroy{Bitmap: decoded.Bitmap})
		}
		if err != nil {
			return reply{}, nil, err
		}
	}
	return reply{Width: picture.Rect.Dx(), Height: picture.Rect.Dy()}, &picture, nil
}

func hasInk(g *image.Gray) bool {
	for y := range g.Rect.Dy() {
		if slices.Min(g.Pix[y*g.Stride:][:g.Rect.Dx()]) < 255 {
			return true
		}
	}
	return false
}

// pictures returns those among the first things on a page, where a scanner puts them, or ErrHuge.
func (d *document) pictures(page requests.Page) (pictures []references.FPDF_PAGEOBJECT, err error) {
	const mostObjects = 8
	objects, err := d.instance.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return nil, err
	}
	for i := range min(objects.Count, mostObjects) {
		object, err := d.instance.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			return nil, err
		}
		size, err := d.instance.FPDFImageObj_GetImagePixelSize(&requests.FPDFImageObj_GetImagePixelSize{ImageObject: object.PageObject})
		if err != nil {
			continue // it is no picture
		}
		if float64(size.Width)*float64(size.Height) > MaxPixels {
			return nil, ErrHuge
		}
		pictures = append(pictures, object.PageObject)
	}
	return pictures, nil
}
