//go:build js && !go1.28 && !nolive

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/site/worker/fonts"
	"example.com/dotcross/internal/words"
)

// A blankPart is a part of a font that the site has left out of this program.
type blankPart struct {
	fonts.Part
	filled bool
}

func (p *blankPart) fill() error {
	if p.filled {
		return nil
	}
	data, err := os.ReadFile("/fonts/" + p.Name)
	if p.filled = err == nil && len(data) == len(p.Bytes); !p.filled {
		return errors.New(words.Get(courselang.Current(), "browser.no-font"))
	}
	copy(p.Bytes, data)
	return nil
}

// ReadAt reads the font's file, and first fetches the part if that is touched.
func (p *blankPart) ReadAt(into []byte, offset int64) (int, error) {
	if int(offset) < p.Start+len(p.Bytes) && int(offset)+len(into) > p.Start {
		if err := p.fill(); err != nil {
			panic(err) // a canvas would leave the text out, and say nothing
		}
	}
	return bytes.NewReader(p.File).ReadAt(into, offset)
}

// fetchOutlinesLater has each of gonum/plot's fonts fetch its outlines when a letter is first drawn.
func fetchOutlinesLater() error {
	faces := liberation.Collection()
	for _, part := range fonts.Outlines() {
		i := slices.IndexFunc(faces, func(f font.Face) bool { return f.Name() == part.Name })
		if i < 0 {
			return fmt.Errorf("gonum/plot has no font %s", part.Name)
		}
		parsed, err := opentype.ParseReaderAt(&blankPart{Part: part})
		if err != nil {
			return err
		}
		*faces[i].Face = *parsed // in place, since the cache of fonts has the same pointer
	}
	return nil
}

var mathFont = blankPart{Part: fonts.Math()}

// fetchMathFont fills that font in for a program that imports package gen, which alone uses it.
func fetchMathFont(ctx context.Context, source string) error {
	if mathFont.filled || !strings.Contains(source, `example.com/dotcross/gen"`) {
		return nil
	}
	done := make(chan error, 1)
	go func() { done <- mathFont.fill() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
