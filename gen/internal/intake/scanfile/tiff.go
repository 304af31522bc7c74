package scanfile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"image/jpeg"
	"io"

	"golang.org/x/image/tiff"
)

// Tags, and values of them, from the TIFF 6.0 specification and its Technical Note 2.
const (
	tagSubfileType  = 254
	tagWidth        = 256
	tagHeight       = 257
	tagCompression  = 259
	tagPhotometric  = 262
	tagStripOffsets = 273
	tagOrientation  = 274
	tagStripBytes   = 279
	tagJPEGTables   = 347

	subfileThumbnail = 1
	compressedGroup3 = 3
	compressedGroup4 = 4
	compressedJPEG   = 7
	minIsBlack       = 1
)

// A directory is the tags of one picture in a TIFF file. Package tiff reads only a file's first.
type directory struct {
	order   binary.ByteOrder
	offset  uint32
	entries []byte // of 12 bytes: tag, type, count, and the value or its offset
	next    uint32
}

// firstDirectory reads a TIFF header, and the directory that it points to.
func firstDirectory(r io.ReaderAt) (directory, error) {
	var header [8]byte
	if _, err := r.ReadAt(header[:], 0); err != nil {
		return directory{}, err
	}
	var order binary.ByteOrder = binary.BigEndian
	if header[0] == 'I' {
		order = binary.LittleEndian
	}
	return readDirectory(r, order, order.Uint32(header[4:]))
}

func readDirectory(r io.ReaderAt, order binary.ByteOrder, offset uint32) (directory, error) {
	const mostTags = 500
	var count [2]byte
	if _, err := r.ReadAt(count[:], int64(offset)); err != nil {
		return directory{}, err
	}
	n := int(order.Uint16(count[:]))
	if n > mostTags {
		return directory{}, errors.New("a page has too many tags")
	}
	data := make([]byte, 12*n+4)
	if _, err := r.ReadAt(data, int64(offset)+2); err != nil {
		return directory{}, err
	}
	return directory{order, offset, data[:12*n], order.Uint32(data[12*n:])}, nil
}

// field returns the bytes of a tag's values, and the size of each. It returns none if they cannot be read.
func (d directory) field(r io.ReaderAt, tag uint16) (data []byte, size int) {
	const mostValues = 1 << 16
	for e := d.entries; len(e) > 0; e = e[12:] {
		if d.order.Uint16(e) != tag {
			continue
		}
		size = map[uint16]int{1: 1, 3: 2, 4: 4, 7: 1}[d.order.Uint16(e[2:])]
		length := size * int(min(d.order.Uint32(e[4:]), mostValues))
		if length <= 4 {
			return e[8:][:length], size
		}
		data = make([]byte, length)
		if _, err := r.ReadAt(data, int64(d.order.Uint32(e[8:]))); err == nil {
			return data, size
		}
	}
	return nil, 0
}

func (d directory) numbers(r io.ReaderAt, tag uint16) []uint32 {
	var numbers []uint32
	for data, size := d.field(r, tag); len(data) > 0; data = data[size:] {
		switch size {
		case 2:
			numbers = append(numbers, uint32(d.order.Uint16(data)))
		case 4:
			numbers = append(numbers, d.order.Uint32(data))
		default:
			numbers = append(numbers, uint32(data[0]))
		}
	}
	return numbers
}

// number returns a tag's first value, or 0.
func (d directory) number(r io.ReaderAt, tag uint16) uint32 {
	return append(d.numbers(r, tag), 0)[0]
}

// tiffPages lists a file's pages, stopping past MaxPages. If the list breaks off, it returns those before the break.
func tiffPages(r io.ReaderAt) (pages []directory, broken error) {
	seen := map[uint32]bool{}
	d, err := firstDirectory(r)
	for ; err == nil; d, err = readDirectory(r, d.order, d.next) {
		if d.number(r, tagSubfileType)&subfileThumbnail == 0 {
			pages = append(pages, d)
		}
		if seen[d.offset] = true; d.next == 0 || len(pages) > MaxPages {
			return pages, nil
		} else if seen[d.next] || len(seen) > 3*MaxPages {
			return pages, errors.New("its list of pages has no end")
		}
	}
	return pages, err
}

func (f *File) asTIFF(r io.ReaderAt) error {
	pages, broken := tiffPages(r)
	if len(pages) == 0 {
		return damaged(cmp.Or(broken, errors.New("it has no page")))
	}
	if f.Pages = len(pages); broken != nil {
		f.Pages++ // stands for all that is lost
	}
	f.page = func(_ context.Context, i int) (*image.Gray, error) {
		if i == len(pages) {
			return nil, damaged(broken)
		}
		return f.decode(func(r *io.SectionReader) (*image.Gray, error) { return pages[i].picture(r) })
	}
	return nil
}

func (d directory) picture(r io.ReaderAt) (*image.Gray, error) {
	width, height := int(d.number(r, tagWidth)), int(d.number(r, tagHeight))
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	turn, compression := orientation(d.number(r, tagOrientation)), d.number(r, tagCompression)
	if compression == compressedJPEG {
		g := image.NewGray(image.Rect(0, 0, width, height))
		if err := d.drawJPEGStrips(g, r); err != nil {
			return nil, err
		}
		return turn.apply(g), nil
	}
	picture, err := tiff.Decode(io.NewSectionReader(startingAt{r, d}, 0, MaxBytes))
	if unsupported, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return nil, fault("is a kind of TIFF that cannot be read (%s); have the copier save PDF", string(unsupported))
	} else if err != nil && compression == compressedGroup3 {
		return nil, fault("is damaged, or is in a fax code that cannot be read (MH or MR); have the copier save PDF, or TIFF with MMR")
	} else if err != nil {
		return nil, err
	}
	g := grey(picture)
	// Package tiff takes a fax code's white runs for white, whatever the file says that 0 means.
	if (compression == compressedGroup3 || compression == compressedGroup4) && d.number(r, tagPhotometric) == minIsBlack {
		for i := range g.Pix {
			g.Pix[i] = ^g.Pix[i]
		}
	}
	return turn.apply(g), nil
}

// drawJPEGStrips reads the TIFF that copiers save in grey and colour: each strip is a JPEG, less the tables that all share.
func (d directory) drawJPEGStrips(g *image.Gray, r io.ReaderAt) error {
	const marker = 2 // the bytes of a JPEG's start, and of its end
	tables, _ := d.field(r, tagJPEGTables)
	if len(tables) < 2*marker {
		tables = []byte("\xff\xd8\xff\xd9")
	}
	offsets, lengths := d.numbers(r, tagStripOffsets), d.numbers(r, tagStripBytes)
	top := 0
	for i := 0; i < min(len(offsets), len(lengths)) && top < g.Rect.Dy(); i++ {
		open := func() io.Reader {
			return io.MultiReader(bytes.NewReader(tables[:len(tables)-marker]), io.NewSectionReader(r, int64(offsets[i])+marker, max(0, int64(lengths[i])-marker)))
		}
		if config, err := jpeg.DecodeConfig(open()); err != nil {
			return err
		} else if config.Width != g.Rect.Dx() || config.Height < 1 || config.Height > 2*g.Rect.Dy() {
			return errors.New("a strip does not fit its page")
		}
		strip, err := jpeg.Decode(open())
		if err != nil {
			return err
		}
		draw.Draw(g, strip.Bounds().Add(image.Pt(0, top)), grey(strip), image.Point{}, draw.Src)
		top += strip.Bounds().Dy()
	}
	if top < g.Rect.Dy() {
		return errors.New("a page lacks some of its strips")
	}
	return nil
}

// startingAt is a TIFF file whose header points to another of its directories.
type startingAt struct {
	file  io.ReaderAt
	first directory
}

func (s startingAt) ReadAt(p []byte, offset int64) (int, error) {
	n, err := s.file.ReadAt(p, offset)
	var pointer [4]byte
	s.first.order.PutUint32(pointer[:], s.first.offset)
	for at := max(offset, 4); at < min(offset+int64(n), 8); at++ {
		p[at-offset] = pointer[at-4]
	}
	return n, err
}

// jpegOrientation reads a JPEG's EXIF segment, which is laid out as a TIFF file.
func jpegOrientation(r io.ReaderAt) orientation {
	const startOfScan, app1, exif, mostSegments = 0xda, 0xe1, "Exif\x00\x00", 100
	var segment [4 + len(exif)]byte
	offset := int64(2)
	for range mostSegments {
		if _, err := r.ReadAt(segment[:], offset); err != nil || segment[0] != 0xff || segment[1] == startOfScan {
			break
		}
		length := int64(binary.BigEndian.Uint16(segment[2:]))
		if segment[1] == app1 && string(segment[4:]) == exif {
			tags := io.NewSectionReader(r, offset+int64(len(segment)), length)
			if d, err := firstDirectory(tags); err == nil {
				return orientation(d.number(tags, tagOrientation))
			}
		}
		offset += 2 + length
	}
	return upright
}
