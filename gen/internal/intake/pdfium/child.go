package pdfium

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"

	library "github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	faults "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"example.com/dotcross/internal/cachedir"
)

const (
	childEnv = "DOTCROSS_PDFIUM_CHILD"

	memoryPages = 1 << 14 // of 64 KiB: 1 GiB
	mostOpen    = 3
	// PDFium keeps all that it has read of a file, so a file is opened afresh after so many pages.
	pagesPerOpening = 8
)

// Any program that links this package can be its child, with no change to its main function.
func init() {
	if os.Getenv(childEnv) != "" {
		serve(os.Stdin, os.Stdout)
		os.Exit(0)
	}
}

func serve(in io.Reader, out io.Writer) {
	signal.Ignore(os.Interrupt) // the parent would take a death by Ctrl+C for a damaged page
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	asked := make(chan request)
	go func() {
		for decoder := gob.NewDecoder(in); ; {
			var q request
			if decoder.Decode(&q) != nil {
				os.Exit(0) // the parent has gone, perhaps while a page hangs
			}
			asked <- q
		}
	}()
	pool, startErr := newPool()
	debug.FreeOSMemory()
	s := server{pool: pool}
	w := bufio.NewWriterSize(out, 1<<16)
	encoder := gob.NewEncoder(w)
	for q := range asked {
		var answer reply
		var picture *image.Gray
		err := startErr
		if q.Path != "" {
			answer, picture, err = s.answer(q)
		}
		if err != nil {
			answer = reply{Fault: err.Error()}
		}
		_ = encoder.Encode(answer) // Flush reports it
		for y := range answer.Height {
			_, _ = w.Write(picture.Pix[y*picture.Stride:][:answer.Width])
		}
		if w.Flush() != nil {
			return
		}
	}
}

func newPool() (library.Pool, error) {
	dir, err := cachedir.Path("pdfium")
	if err != nil {
		return nil, err
	}
	cache, err := wazero.NewCompilationCacheWithDir(dir)
	if err != nil {
		return nil, cachedir.Unusable(err)
	}
	pool, err := webassembly.Init(webassembly.Config{
		Context:  experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal: mostOpen,
		FSConfig: wazero.NewFSConfig(), // left nil, it would mount the whole disk
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().WithCompilationCache(cache).WithMemoryLimitPages(memoryPages).
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling),
	})
	if err != nil {
		return nil, errors.Join(err, errors.New("delete the folder "+dir+", and try again"))
	}
	return pool, nil
}

type server struct {
	pool library.Pool
	open []*document // the last used is last
}

// A document has an instance of PDFium to itself, so closing it frees all of its memory.
type document struct {
	file     *os.File
	instance library.Pdfium
	ref      references.FPDF_DOCUMENT
	drawn    int
}

func (s *server) answer(q request) (reply, *image.Gray, error) {
	d, err := s.take(q.Path)
	if err != nil {
		return reply{}, nil, err
	}
	answer, picture, err := d.answer(q)
	if err != nil {
		d.close()
		return reply{}, nil, ErrDamaged
	}
	if d.drawn++; d.drawn < pagesPerOpening {
		s.open = append(s.open, d)
	} else {
		d.close()
	}
	return answer, picture, nil
}

// take removes a file from those that are open, or opens it.
func (s *server) take(path string) (*document, error) {
	if i := slices.IndexFunc(s.open, func(d *document) bool { return d.file.Name() == path }); i >= 0 {
		d := s.open[i]
		s.open = slices.Delete(s.open, i, i+1)
		return d, nil
	}
	if len(s.open) == mostOpen {
		s.open[0].close()
		s.open = slices.Delete(s.open, 0, 1)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	d := &document{file: file}
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		d.instance, err = s.pool.GetInstanceWithContext(context.Background())
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	opened, err := d.instance.OpenDocument(&requests.OpenDocument{FileReader: file, FileReaderSize: size})
	if err != nil {
		d.close()
		if errors.Is(err, faults.ErrPassword) || errors.Is(err, faults.ErrSecurity) {
			return nil, ErrEncrypted
		}
		return nil, ErrDamaged
	}
	d.ref = opened.Document
	return d, nil
}

func (d *document) close() {
	_ = errors.Join(d.instance.Close(), d.file.Close())
	runtime.GC()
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
	return reply{Width: picture.Rect.Dx(), Height: picture.Rect.Dy()}, &picture, nil
}
