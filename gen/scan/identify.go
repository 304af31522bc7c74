package scan

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/intake/pdfium"
	"example.com/dotcross/gen/internal/intake/register"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// A reader matches pictures with the printed pages of one quiz.
type reader struct {
	dir       string
	record    *quiz.Record
	printings []printed.Printing
	pdf       pdfium.Renderer
	stack     *stack.Stack // only while the folder is locked
}

func openReader(dir string) (*reader, error) {
	data, err := quiz.Read(dir)
	if err != nil {
		return nil, err
	}
	r := &reader{dir: dir}
	if r.record, err = quiz.Parse(filepath.Join(dir, quiz.RecordName), data); err != nil {
		return nil, err
	}
	if r.printings, err = printed.Load(dir); err != nil {
		return nil, err
	}
	if len(r.printings) == 0 {
		return nil, fmt.Errorf(`%s has no papers that can be scanned: only PDF papers with corner marks can, and not those from HTML or from an earlier dotcross. `+
			`If the quiz is still to be sat, print it with "dotcross reprint" and --format pdf. If it has been, type the answers into its answers.xlsx and run "dotcross grade"`, dir)
	}
	return r, nil
}

// An outcome is what came of one page.
type outcome struct {
	page      stack.Page
	pictures  stack.Pictures
	fileFault string // if set, there is no page
}

// flaws word what is wrong with a page whose tag is known.
var flaws = map[register.Flaw]string{
	register.Outside: "part of it is out of the picture",
	register.Unlike:  "much of its print is cut off, covered or different",
	register.Hidden:  "an answer's box is covered, blacked out or cut off",
}

func (r *reader) identify(ctx context.Context, picture *image.Gray) (outcome, error) {
	scan := register.Search(picture, printed.Frames(r.printings))
	refuse := func(status stack.Status, format string, args ...any) (outcome, error) {
		pictures, err := stack.Encode(scan.Picture(), nil)
		return outcome{page: stack.Page{Status: status, Why: fmt.Sprintf(format, args...)}, pictures: pictures}, err
	}
	tags := scan.Tags()
	switch {
	case len(tags) > 1:
		return refuse(stack.Unreadable, "%d pages are in the one picture; scan each by itself", len(tags))
	case len(tags) == 1:
	case scan.Black():
		return refuse(stack.Unreadable, "it is black, or the file breaks off; scan it again")
	case scan.Empty():
		return outcome{page: stack.Page{Status: stack.Blank}}, nil
	default:
		return refuse(stack.Unreadable, "no page's code can be read on it; it may be rough work, a cover, or too blurred")
	}
	tag := tags[0]
	if _, _, _, ok := printed.Find(r.printings, tag); !ok {
		return refuse(stack.Foreign, "it is %s", r.foreign(tag))
	}
	page, err := r.align(ctx, scan, tag)
	if err != nil {
		return outcome{}, err
	}
	claim := "its code is that of " + r.pageName(tag)
	if page == nil {
		return refuse(stack.Unreadable, "%s, but its print does not line up with that page; scan it again, flat and whole", claim)
	}
	if flaw := page.Check(); flaw != register.Sound {
		return refuse(stack.Unreadable, "%s, but %s; scan it again", claim, flaws[flaw])
	}
	// A folded corner can show the code of the sheet below, which differs only in its numbers.
	if page.Doubtful() {
		if other, found, err := r.likelier(ctx, page, tag); err != nil {
			return outcome{}, err
		} else if found {
			return refuse(stack.Unreadable, "%s, but its print is that of %s; scan it again by itself", claim, r.pageName(other))
		}
	}
	return r.found(page, tag)
}

// align returns nil if the scan cannot be lined up with the page.
func (r *reader) align(ctx context.Context, scan *register.Scan, tag printed.Tag) (*register.Page, error) {
	blank, err := r.blank(ctx, tag)
	if err != nil {
		return nil, err
	}
	page, _ := scan.Align(tag, blank)
	return page, nil
}

func (r *reader) blank(ctx context.Context, tag printed.Tag) (*register.Blank, error) {
	printing, _, page, _ := printed.Find(r.printings, tag)
	const longestSide = 1000 * stack.PixelsPerMM
	path := printed.PDFPath(r.dir, printing.ID)
	picture, err := r.pdf.Draw(ctx, path, page.InPDF, pdfium.Size{PixelsPerMM: stack.PixelsPerMM, Most: longestSide})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf(`%s, the blank papers, cannot be read (%w); restore it from a backup, or print the same papers again with "dotcross reprint" and --format pdf`, path, err)
	}
	return register.NewBlank(printing.Frame, *page, picture), nil
}

// likelier looks, among the papers printed with the tag's, for one whose same page the scan is more like.
func (r *reader) likelier(ctx context.Context, page *register.Page, tag printed.Tag) (likeliest printed.Tag, found bool, err error) {
	const mostRivals = 100
	printing, _, _, _ := printed.Find(r.printings, tag)
	rivals := slices.Clone(printing.Papers)
	gap := func(p printed.Paper) int { return max(p.Number-tag.Paper, tag.Paper-p.Number) }
	slices.SortStableFunc(rivals, func(a, b printed.Paper) int { return gap(a) - gap(b) })
	for _, paper := range rivals[1:min(len(rivals), mostRivals)] {
		if tag.Page > len(paper.Pages) {
			continue
		}
		rival := printed.Tag{Printing: tag.Printing, Paper: paper.Number, Page: tag.Page}
		blank, err := r.blank(ctx, rival)
		if err != nil {
			return likeliest, false, err
		}
		if page.Prefers(blank) {
			page, likeliest, found = page.As(blank), rival, true
		}
	}
	return likeliest, found, nil
}

func (r *reader) found(page *register.Page, tag printed.Tag) (outcome, error) {
	_, _, layout, _ := printed.Find(r.printings, tag)
	o := outcome{page: stack.Page{Status: stack.Found, Tag: tag, Name: layout.Name}}
	for _, box := range layout.Boxes {
		o.page.Boxes = append(o.page.Boxes, box.Rect) // the picture was bent to them
	}
	var err error
	o.pictures, err = stack.Encode(page.Picture, page.Crops())
	return o, err
}

// pageName names a page of this quiz for a person.
func (r *reader) pageName(tag printed.Tag) string {
	paper, err := r.record.Paper(tag.Paper)
	if err != nil {
		return fmt.Sprint("page ", tag.Page)
	}
	return fmt.Sprintf("page %d of %s", tag.Page, paperOf(paper, paper.Student))
}

// foreign says whose a tag is, looking in the quiz's retakes, its first quiz and the folders beside it.
func (r *reader) foreign(tag printed.Tag) string {
	page := fmt.Sprintf("page %d of paper %d", tag.Page, tag.Paper)
	if tag.Paper == 0 {
		page = fmt.Sprint("page ", tag.Page)
	}
	type relative struct{ dir, name string }
	var relatives []relative
	for _, retake := range r.record.Retakes {
		relatives = append(relatives, relative{quiz.Origin{Folder: retake.Folder}.Path(r.dir), "this quiz's retake"})
	}
	if r.record.Origin != nil {
		relatives = append(relatives, relative{r.record.Origin.Path(r.dir), "this retake's first quiz"})
	}
	beside, _ := os.ReadDir(filepath.Join(r.dir, ".."))
	for _, e := range beside {
		relatives = append(relatives, relative{filepath.Join(r.dir, "..", e.Name()), "the quiz"})
	}
	for _, other := range relatives {
		if _, err := os.Stat(printed.Path(other.dir, tag.Printing)); err == nil {
			return fmt.Sprintf("%s of %s in %s; scan it into that folder", page, other.name, other.dir)
		}
	}
	return page + " of another quiz, or of papers that were printed from another copy of this folder"
}
