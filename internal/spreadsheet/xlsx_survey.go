package spreadsheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Limits on a workbook, beyond those on its tables. The library builds a struct
// for every element, fills in the rows and cells that a file skips, and searches
// the merged ranges for each cell, so a small file could cost it gigabytes.
const (
	maxUnzippedBytes = 50 << 20
	maxElements      = 2_000_000 // counting skipped rows and cells
	maxCellBytes     = 128 << 10 // Excel allows 32,767 characters
	maxMerges        = 20_000    // the library compares each with every other
	maxMergeSearch   = 500_000_000
)

var errBookTooLarge = errors.New("the workbook is too large, or has formatting far beyond its table; copy just the table into a new workbook, or save it as CSV")

// A survey counts what opening a workbook would cost.
type survey struct {
	elements, values, merges int
	unnumbered               int // rows, each of which the library moves all later rows for
	row, column              int // the last so far in this sheet, and in this row
	text                     int // bytes in this cell or shared string
	filled                   int // values in this row
}

// surveyWorkbook fails if a workbook is past the limits. It holds one token at a time.
func surveyWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	room := uint64(maxUnzippedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return errBookTooLarge
		}
		room -= part.UncompressedSize64
	}
	var s survey
	for _, part := range archive.File {
		r, err := part.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(s.part(r), r.Close()); err != nil {
			return err
		}
	}
	return nil
}

// part surveys a part as far as it is XML, which for a picture is not far.
func (s *survey) part(r io.Reader) error {
	decoder := xml.NewDecoder(bufio.NewReader(r))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	s.row = 0
	inText := false
	for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
		switch token := token.(type) {
		case xml.StartElement:
			s.element(token)
			inText = token.Name.Local == "t" || token.Name.Local == "v"
		case xml.EndElement:
			inText = false
		case xml.CharData:
			if inText {
				s.text += len(token)
			}
		}
		if s.elements > maxElements || s.text > maxCellBytes || s.filled > maxColumns || s.unnumbered > maxRows || s.merges > maxMerges || s.merges*s.values > maxMergeSearch {
			return errBookTooLarge
		}
	}
	return nil
}

func (s *survey) element(e xml.StartElement) {
	place := ""
	for _, a := range e.Attr {
		if a.Name.Local == "r" {
			place = strings.TrimSpace(a.Value)
		}
	}
	s.elements++
	switch e.Name.Local {
	case "row":
		row, _ := strconv.Atoi(place)
		if row <= s.row {
			s.unnumbered++
		}
		s.row, s.column, s.filled = s.skipTo(row, s.row+1), 0, 0
	case "c":
		column, row, _ := excelize.CellNameToCoordinates(place)
		s.column, s.row, s.text = s.skipTo(column, s.column+1), s.skipTo(row, s.row), 0
	case "si", "comment":
		s.text = 0
	case "v", "is":
		s.values++
		s.filled++
	case "mergeCell":
		s.merges++
	}
}

// skipTo counts the places from next up to place, and returns the later of the two.
func (s *survey) skipTo(place, next int) int {
	s.elements += min(max(place, next)-next, maxElements)
	return max(place, next)
}
