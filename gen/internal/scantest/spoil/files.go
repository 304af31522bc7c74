package spoil

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"image/jpeg"
	"io"
	"os"
)

// JPEG returns a picture as a copier or a phone saves it.
func (p Picture) JPEG() []byte {
	var b bytes.Buffer
	_ = jpeg.Encode(&b, p.Gray, &jpeg.Options{Quality: 70}) // a buffer takes all
	return b.Bytes()
}

// deflated returns the picture's rows compressed, and the bits that each pixel has. 0 is black.
func (p Picture) deflated() (data []byte, depth int) {
	var b bytes.Buffer
	w, _ := zlib.NewWriterLevel(&b, zlib.BestSpeed)
	for y := range p.Rect.Dy() {
		row := p.Pix[y*p.Stride:][:p.Rect.Dx()]
		if depth = 8; p.OneBit {
			packed := make([]byte, (len(row)+7)/8)
			for x, level := range row {
				packed[x/8] |= level & 0x80 >> (x % 8)
			}
			row, depth = packed, 1
		}
		_, _ = w.Write(row)
	}
	_ = w.Close()
	return b.Bytes(), depth
}

// A Pages returns each page of a stack in turn, from 0. The writers hold only one at a time.
type Pages func(i int) Picture

// counting is a file being written, and how much of it has been.
type counting struct {
	io.Writer
	n int
}

func (c *counting) Write(p []byte) (int, error) {
	c.n += len(p)
	return c.Writer.Write(p)
}

func create(path string, write func(*counting)) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(f)
	write(&counting{Writer: w})
	return errors.Join(w.Flush(), f.Close())
}

// WritePDF saves n pages as a copier does: each is one picture, a JPEG unless it has one bit, whose longer side is that of A4.
func WritePDF(path string, n int, pages Pages) error {
	return create(path, func(w *counting) {
		var offsets []int
		object := func(format string, args ...any) {
			offsets = append(offsets, w.n)
			fmt.Fprintf(w, "%d 0 obj\n%s\nendobj\n", len(offsets), fmt.Sprintf(format, args...))
		}
		fmt.Fprint(w, "%PDF-1.4\n")
		kids := ""
		for i := range n {
			kids += fmt.Sprintf("%d 0 R ", 3+3*i)
		}
		object("<</Type/Catalog/Pages 2 0 R>>")
		object("<</Type/Pages/Count %d/Kids[%s]>>", n, kids)
		for i := range n {
			p := pages(i)
			var data []byte
			filter, depth := "DCTDecode", 8
			if p.OneBit {
				filter = "FlateDecode"
				data, depth = p.deflated()
			} else {
				data = p.JPEG()
			}
			points := 841.89 / float64(max(p.Rect.Dx(), p.Rect.Dy()))
			width, height := points*float64(p.Rect.Dx()), points*float64(p.Rect.Dy())
			content := fmt.Sprintf("%.2f 0 0 %.2f 0 0 cm /Scan Do", width, height)
			object("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %.2f %.2f]/Contents %d 0 R/Resources<</XObject<</Scan %d 0 R>>>>>>", width, height, 4+3*i, 5+3*i)
			object("<</Length %d>>\nstream\n%s\nendstream", len(content), content)
			object("<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceGray/BitsPerComponent %d/Filter/%s/Length %d>>\nstream\n%s\nendstream",
				p.Rect.Dx(), p.Rect.Dy(), depth, filter, len(data), data)
		}
		table := w.n
		fmt.Fprintf(w, "xref\n0 %d\n0000000000 65535 f \n", len(offsets)+1)
		for _, offset := range offsets {
			fmt.Fprintf(w, "%010d 00000 n \n", offset)
		}
		fmt.Fprintf(w, "trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(offsets)+1, table)
	})
}

// WriteTIFF saves n pages in one file, compressed with Deflate.
func WriteTIFF(path string, n int, pages Pages) error {
	return create(path, func(w *counting) {
		put := func(values ...uint32) { _ = binary.Write(w, binary.LittleEndian, values) } // Flush reports it
		fmt.Fprint(w, "II*\x00")
		put(8)
		for i := range n {
			p := pages(i)
			data, depth := p.deflated()
			const tags, long, deflate, minIsBlack = 8, 4 << 16, 8, 1
			start, next := w.n+2+12*tags+4, 0
			if len(data)%2 == 1 {
				data = append(data, 0)
			}
			if i < n-1 {
				next = start + len(data)
			}
			_, _ = w.Write([]byte{tags, 0})
			for _, tag := range [tags][2]int{
				{256, p.Rect.Dx()}, {257, p.Rect.Dy()}, {258, depth}, {259, deflate}, {262, minIsBlack}, {273, start}, {278, p.Rect.Dy()}, {279, len(data)},
			} {
				put(uint32(tag[0])|long, 1, uint32(tag[1]))
			}
			put(uint32(next))
			_, _ = w.Write(data)
		}
	})
}
