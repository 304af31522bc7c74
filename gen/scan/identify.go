package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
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
		return nil, fmt.Errorf(`%s has no papers that can be scanned: papers.html has no corner marks, nor has a PDF from an earlier dotcross. `+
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
	verdict, page, err := r.recognise(ctx, scan)
	switch {
	case err != nil || verdict.Status == stack.Blank:
		return outcome{page: verdict}, err
	case verdict.Status == stack.Found:
		return r.found(page, verdict.Tag)
	}
	pictures, err := stack.Encode(scan.Picture(), nil)
	return outcome{page: verdict, pictures: pictures}, err
}

// recognise returns a scan's status, with its tag and its straightened page if it is found, or else with the reason.
func (r *reader) recognise(ctx context.Context, scan *register.Scan) (stack.Page, *register.Page, error) {
	unreadable := func(format string, args ...any) (stack.Page, *register.Page, error) {
		return stack.Page{Status: stack.Unreadable, Why: fmt.Sprintf(format, args...)}, nil, nil
	}
	tags := scan.Tags()
	switch {
	case len(tags) > 1:
		return unreadable("%d pages are in the one picture; scan each by itself", len(tags))
	case len(tags) == 1:
	case scan.Black():
		return unreadable("it is black, or the file breaks off; scan it again")
	case scan.Empty():
		return stack.Page{Status: stack.Blank}, nil, nil
	default:
		return unreadable("no page's code can be read on it; it may be rough work, a cover, or too blurred")
	}
	tag := tags[0]
	if _, _, _, ok := printed.Find(r.printings, tag); !ok {
		return stack.Page{Status: stack.Foreign, Why: "it is " + r.foreign(tag)}, nil, nil
	}
	page, err := r.align(ctx, scan, tag)
	if err != nil {
		return stack.Page{}, nil, err
	}
	claim := "its code is that of " + r.pageName(tag)
	if page == nil {
		return unreadable("%s, but its print does not line up with that page; scan it again, flat and whole", claim)
	}
	if flaw := page.Check(); flaw != register.Sound {
		return unreadable("%s, but %s; scan it again", claim, flaws[flaw])
	}
	// A folded corner can show the code of the sheet below, which differs only in its numbers.
	if page.Misprints() > 0 {
		if differs, err := r.hasOtherNumbers(ctx, page, tag); err != nil {
			return stack.Page{}, nil, err
		} else if differs {
			return unreadable("%s, but its printed numbers are not that page's; scan it again by itself", claim)
		}
	}
	return stack.Page{Status: stack.Found, Tag: tag}, page, nil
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
	if ctx.Err() != nil || errors.Is(err, pdfium.ErrStart) {
		return nil, cmp.Or(ctx.Err(), err)
	} else if err != nil {
		return nil, fmt.Errorf(`%s, the blank papers, cannot be read (%w); restore it from a backup, or print the same papers again with "dotcross reprint" and --format pdf`, path, err)
	}
	return register.NewBlank(printing.Frame, *page, picture), nil
}

// rivals returns the same page of at most so many papers that were printed with the tag's, the nearest first.
func (r *reader) rivals(tag printed.Tag, most int) (tags []printed.Tag) {
	printing, _, _, _ := printed.Find(r.printings, tag)
	for _, paper := range printing.Papers {
		if paper.Number != tag.Paper && tag.Page <= len(paper.Pages) {
			tags = append(tags, printed.Tag{Printing: tag.Printing, Paper: paper.Number, Page: tag.Page})
		}
	}
	gap := func(t printed.Tag) int { return max(t.Paper-tag.Paper, tag.Paper-t.Paper) }
	slices.SortStableFunc(tags, func(a, b printed.Tag) int { return gap(a) - gap(b) })
	return tags[:min(len(tags), most)]
}

// hasOtherNumbers reports whether a scan lacks much of what tells its paper from the next.
func (r *reader) hasOtherNumbers(ctx context.Context, page *register.Page, tag printed.Tag) (bool, error) {
	for _, rival := range r.rivals(tag, 3) {
		blank, err := r.blank(ctx, rival)
		if err != nil {
			return false, err
		}
		if own, _ := page.Compare(blank); own.Lacked() {
			return true, nil
		}
	}
	return false, nil
}

// likeliest returns the tag, or that of another paper's same page if the scan is clearly more like that.
func (r *reader) likeliest(ctx context.Context, page *register.Page, tag printed.Tag) (printed.Tag, error) {
	for _, rival := range r.rivals(tag, 100) {
		blank, err := r.blank(ctx, rival)
		if err != nil {
			return tag, err
		}
		if own, theirs := page.Compare(blank); own.Lacked() && theirs.Shown() {
			page, tag = page.As(blank), rival
		}
	}
	return tag, nil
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
