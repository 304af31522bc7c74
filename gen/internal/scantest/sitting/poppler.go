package sitting

import (
	"bytes"
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"strconv"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
)

const mmPerInch = 25.4

// poppler runs one of Poppler's programs on count pages of a PDF, the first of which is counted from 0.
func poppler(program string, first, count int, args ...string) ([]byte, error) {
	out, err := exec.Command(program, append([]string{"-f", strconv.Itoa(first + 1), "-l", strconv.Itoa(first + count)}, args...)...).Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	return out, nil
}

func drawPages(pdf string, first, count int) (pages []hand.Page, err error) {
	out, err := poppler("pdftoppm", first, count, "-gray", "-r", fmt.Sprint(PixelsPerMM*mmPerInch), pdf)
	if err != nil {
		return nil, err
	}
	stream := bytes.NewBuffer(out)
	for range count {
		var width, height int
		if _, err := fmt.Fscanf(stream, "P5\n%d %d\n255\n", &width, &height); err != nil || stream.Len() < width*height {
			return nil, fmt.Errorf("pdftoppm drew %d of %d pages of %s", len(pages), count, pdf)
		}
		picture := &image.Gray{Pix: stream.Next(width * height), Stride: width, Rect: image.Rect(0, 0, width, height)}
		pages = append(pages, hand.Page{Gray: picture, PixelsPerMM: PixelsPerMM})
	}
	return pages, nil
}

var wordElement = regexp.MustCompile(`<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>`)

// findWord returns a square as large as an option's ring, round the first place where a word is printed in an area.
func findWord(pdf string, page int, area printed.Rect, word string) (round printed.Rect, found bool, err error) {
	out, err := poppler("pdftotext", page, 1, "-bbox", pdf, "-")
	if err != nil {
		return round, false, err
	}
	const ring = 5.2
	for _, m := range wordElement.FindAllStringSubmatch(string(out), -1) {
		var left, top, right, bottom float64 // in points
		if _, err := fmt.Sscan(m[1]+" "+m[2]+" "+m[3]+" "+m[4], &left, &top, &right, &bottom); err != nil {
			return round, false, err
		}
		x, y := (left+right)/2*mmPerInch/72, (top+bottom)/2*mmPerInch/72
		if m[5] == word && area.X < x && x < area.X+area.W && area.Y < y && y < area.Y+area.H {
			return printed.Rect{X: x - ring/2, Y: y - ring/2, W: ring, H: ring}, true, nil
		}
	}
	return round, false, nil
}
