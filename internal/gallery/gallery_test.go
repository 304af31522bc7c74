package main

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

const root = "../.."

func TestGalleryIsFresh(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "builds and runs every example")
	files, err := build(root)
	if err != nil {
		t.Fatal(err)
	}
	docs := filepath.Join(root, "docs")
	stale, err := leftovers(docs, files)
	if err != nil {
		t.Error(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(docs, name))
		ext := filepath.Ext(name)
		if err != nil || !bytes.Equal(got, want) && (ext != ".svg" || !sameSVG(got, want)) && (ext != ".gif" || !sameGIF(got, want)) {
			stale = append(stale, name)
		}
	}
	if len(stale) > 0 {
		slices.Sort(stale)
		t.Errorf(`out of date: %q; run "go run ./internal/gallery" and look at the pictures`, stale)
	}
}

var number = regexp.MustCompile(`-?\d*\.?\d+`)

// sameSVG allows for processors that round the last digit differently.
func sameSVG(a, b []byte) bool {
	return slices.Equal(number.Split(string(a), -1), number.Split(string(b), -1)) &&
		slices.EqualFunc(number.FindAll(a, -1), number.FindAll(b, -1), func(x, y []byte) bool {
			u, _ := strconv.ParseFloat(string(x), 64)
			v, _ := strconv.ParseFloat(string(y), 64)
			return math.Abs(u-v) < 0.11
		})
}

// sameGIF allows for the same, where it shifts the shade of an edge.
func sameGIF(a, b []byte) bool {
	g, errA := gif.DecodeAll(bytes.NewReader(a))
	h, errB := gif.DecodeAll(bytes.NewReader(b))
	if errA != nil || errB != nil || !slices.Equal(g.Delay, h.Delay) || g.Image[0].Rect != h.Image[0].Rect {
		return false
	}
	p, q := image.NewRGBA(g.Image[0].Rect), image.NewRGBA(g.Image[0].Rect)
	for i := range g.Image {
		draw.Draw(p, g.Image[i].Rect, g.Image[i], g.Image[i].Rect.Min, draw.Over)
		draw.Draw(q, h.Image[i].Rect, h.Image[i], h.Image[i].Rect.Min, draw.Over)
		if !slices.EqualFunc(p.Pix, q.Pix, func(x, y uint8) bool { return max(x, y)-min(x, y) < 64 }) {
			return false
		}
	}
	return true
}

func TestEveryFigureHasAnExample(t *testing.T) {
	t.Parallel()
	examples, _, err := readExamples(root)
	if err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob(filepath.Join(root, "plots", "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	makers := 0
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok || fn.Recv != nil || !fn.Name.IsExported() || fn.Type.Results == nil {
				continue
			}
			if result := strings.TrimPrefix(types.ExprString(fn.Type.Results.List[0].Type), "*"); result != "Figure" && result != "Panel" && result != "Animation" {
				continue
			}
			makers++
			use := regexp.MustCompile(`\bplots\.` + fn.Name.Name + `\b`)
			if !slices.ContainsFunc(examples, func(e example) bool { return use.MatchString(e.code) }) {
				t.Errorf("no gallery example uses plots.%s", fn.Name.Name)
			}
		}
	}
	if makers == 0 {
		t.Error("found no function that makes a figure")
	}
}
