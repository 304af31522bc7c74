package printed

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Folder is where a quiz's folder keeps its printings.
const Folder = "printings"

// format is the version of a printing's file that this release writes.
const format = 1

var fileName = regexp.MustCompile(`^` + idPattern + `\.json$`)

// stored is a printing's file.
type stored struct {
	Format int `json:"format"`
	Printing
}

// Path returns that of the file that describes a printing of the quiz in dir.
func Path(dir, id string) string { return filepath.Join(dir, Folder, id+".json") }

// PDFPath returns that of a printing's papers, with nothing written on them.
func PDFPath(dir, id string) string { return filepath.Join(dir, Folder, id+".pdf") }

// Bytes returns the file that describes the printing.
func (p Printing) Bytes() ([]byte, error) {
	data, err := json.Marshal(stored{format, p})
	return append(data, '\n'), err
}

// IDs returns those of the printings of the quiz in dir, in order.
func IDs(dir string) (ids []string, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, Folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if fileName.MatchString(entry.Name()) {
			ids = append(ids, strings.TrimSuffix(entry.Name(), ".json"))
		}
	}
	return ids, err
}

// Load returns the printings of the quiz in dir, in the order of their IDs. It may have none.
func Load(dir string) ([]Printing, error) {
	ids, err := IDs(dir)
	if err != nil {
		return nil, err
	}
	var printings []Printing
	for _, id := range ids {
		p, err := Read(dir, id)
		if err != nil {
			return nil, err
		}
		printings = append(printings, p)
	}
	return printings, nil
}

// Read returns one printing of the quiz in dir.
func Read(dir, id string) (Printing, error) {
	path := Path(dir, id)
	file, err := os.Open(path)
	if err != nil {
		return Printing{}, err
	}
	defer func() { _ = file.Close() }()
	var s stored
	if err = json.NewDecoder(file).Decode(&s); s.Format > format {
		return Printing{}, fmt.Errorf("%s is from a newer dotcross (it has format %d, and this one reads %d); update dotcross", path, s.Format, format)
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("it is empty")
	} else if err == nil {
		err = s.check(id)
	}
	if err != nil {
		return Printing{}, fmt.Errorf(`%s is damaged: %w; restore it from a copy, or delete it and print the same papers again with "dotcross reprint --format pdf"`, path, err)
	}
	return s.Printing, nil
}

// check makes sure that what reads a printing can rely on its numbers.
func (s stored) check(id string) error {
	const longestSide = 1000
	f := s.Frame
	if s.Format != format || s.ID != id {
		return errors.New("it does not describe that printing")
	}
	if !(f.Width > 0 && f.Width <= longestSide && f.Height > 0 && f.Height <= longestSide && f.MarkRadius > 0 && f.holds(f.Code)) {
		return errors.New("its pages have no size")
	}
	for _, paper := range s.Papers {
		for n, page := range paper.Pages {
			sound := page.InPDF >= 0 && (page.Name == nil || f.holds(*page.Name))
			for _, box := range page.Boxes {
				sound = sound && box.First >= 0 && box.Count >= 0 && f.holds(box.Rect)
			}
			if !sound {
				return fmt.Errorf("page %d of paper %d has a box that cannot be", n+1, paper.Number)
			}
		}
	}
	return nil
}

// holds reports whether an area is not empty, and is on the page.
func (f Frame) holds(r Rect) bool {
	const rounding = 0.02
	return r.W > 0 && r.H > 0 && r.X >= 0 && r.Y >= 0 && r.X+r.W <= f.Width+rounding && r.Y+r.H <= f.Height+rounding
}
