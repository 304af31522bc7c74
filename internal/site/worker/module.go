package worker

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/dotcross/internal/site/worker/fonts"
)

// These are of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

// withoutFonts returns a gzipped module whose memory starts with zeros in place of the parts that package fonts names.
func withoutFonts(gzipped []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return nil, err
	}
	module, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	for rest := bytes.NewBuffer(module[min(headerSize, len(module)):]); rest.Len() > 0; {
		before := module[:len(module)-rest.Len()]
		id := readNumber(rest)
		section := rest.Next(readNumber(rest))
		if id != dataSection {
			continue
		}
		memory := readData(bytes.NewBuffer(section))
		for _, part := range slices.Concat(fonts.Parts(), fonts.Unused()) {
			at := bytes.Index(memory, part.Bytes)
			if at < 0 {
				return nil, fmt.Errorf("it has another %s than this program; take both from one release", part.Name)
			}
			clear(memory[at : at+len(part.Bytes)])
		}
		section = writeData(memory)
		return pack(slices.Concat(before, appendNumber([]byte{dataSection}, len(section)), section, rest.Bytes())), nil
	}
	return nil, errors.New("it is not a Go program in WebAssembly")
}

// readNumber gives 0 at the end of a module that is cut short, in which the fonts are then not found.
func readNumber(from *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(from)
	return int(n)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// readData returns the memory that a data section of Go's linker describes.
func readData(section *bytes.Buffer) (memory []byte) {
	for range readNumber(section) {
		section.Next(2) // memory 0, i32Const
		address := readNumber(section)
		section.Next(1) // end
		content := section.Next(readNumber(section))
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

// writeData returns a data section with a segment for each page that is not blank.
// The linker's 100,000 small segments pack worse than the zeros between them.
func writeData(memory []byte) []byte {
	const page = 64 << 10
	var segments []byte
	count := 0
	for address := 0; address < len(memory); address += page {
		if content := bytes.TrimRight(memory[address:min(address+page, len(memory))], "\x00"); len(content) > 0 {
			// An address is signed, so it takes all five bytes that it may have.
			segments = append(segments, 0, i32Const, byte(address)|0x80, byte(address>>7)|0x80, byte(address>>14)|0x80, byte(address>>21)|0x80, byte(address>>28), end)
			segments = append(appendNumber(segments, len(content)), content...)
			count++
		}
	}
	return append(appendNumber(nil, count), segments...)
}

func pack(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, 7) // the level is valid; 9 takes twice as long to save 0.3 %
	_, _ = w.Write(data)                    // writing to memory cannot fail
	_ = w.Close()
	return packed.Bytes()
}
