package pdfium

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"

	library "github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"example.com/dotcross/internal/cachedir"
)

const (
	childEnv = "DOTCROSS_PDFIUM_CHILD"
	// The program's other packages may be initialized first, and print. The replies follow this line.
	greeting = "dotcross: PDFium is starting\n"

	memoryPages = 1 << 14 // of 64 KiB: 1 GiB
	mostOpen    = 3
	// PDFium keeps all that it has read of a file, so a file is opened afresh after so many pages.
	pagesPerOpening = 8
)

// Any program that links this package can be its child, with no change to its main function.
func init() {
	if os.Getenv(childEnv) != "" {
		replies := os.Stdout
		os.Stdout = os.Stderr
		serve(os.Stdin, replies)
		os.Exit(0)
	}
}

func serve(in io.Reader, out io.Writer) {
	// The parent would take a death by Ctrl+C for a damaged page. On Windows, signal.Ignore does not prevent it.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	if _, err := io.WriteString(out, greeting); err != nil {
		return
	}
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
	debug.SetGCPercent(25) // the heap is a few large buffers, which cost little to collect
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
		debug.FreeOSMemory() // the picture, and any memory that PDFium has outgrown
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
		MaxTotal: 1,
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
