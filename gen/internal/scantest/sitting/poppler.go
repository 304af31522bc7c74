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

// poppler runs one of Poppler's programs on a page of a PDF, counted from 0.
func poppler(program string, page int, args ...string) ([]byte, error) {
	number := strconv.Itoa(page + 1)
	out, err := exec.Command(program, append([]string{"-f", number, "-l", number}, args...)...).Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	return out, nil
}

func drawPage(pdf string, page int) (hand.Page, error) {
	out, err := poppler("pdftoppm", page, "-gray", "-r", fmt.Sprint(PixelsPerMM*mmPerInch), pdf)
	if err != nil {
		return hand.Page{}, err
	}
	pgm := bytes.NewBuffer(out)
	var width, height int
	if _, err := fmt.Fscanf(pgm, "P5\n%d %d\n255\n", &width, &height); err != nil || pgm.Len() != width*height {
		return hand.Page{}, fmt.Errorf("pdftoppm did not draw page %d of %s", page+1, pdf)
	}
	return hand.Page{Gray: &image.Gray{Pix: pgm.Bytes(), Stride: width, Rect: image.Rect(0, 0, width, height)}, PixelsPerMM: PixelsPerMM}, nil
}

var wordElement = regexp.MustCompile(`<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>`)

// findWord returns a square as large as an option's ring, round the first place where a word is printed in an area.
func findWord(pdf string, page int, area printed.Rect, word string) (round printed.Rect, found bool, err error) {
	out, err := poppler("pdftotext", page, "-bbox", pdf, "-")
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
