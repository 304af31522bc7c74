package scan

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/register"
	"example.com/dotcross/gen/internal/printed"
)

// A Reason is why a page was not assigned.
type Reason string

// The reasons. [AssignOptions.Force] overrules all but the first two.
const (
	NoPicture    Reason = "no-picture"    // the page was blank, or its file was damaged
	NoFit        Reason = "no-fit"        // it cannot be lined up with the printed page
	OtherTag     Reason = "other-tag"     // its code can be read, and is another page's
	OtherContent Reason = "other-content" // it lines up, but part of the printed page is not in it
	OtherPaper   Reason = "other-paper"   // its printed numbers are those of another paper
)

// A Mismatch is the error of assigning a scan to a page that it does not seem to be.
type Mismatch struct {
	Reason Reason
	Like   int // for OtherPaper, that paper's number

	text string
}

// Error says in English what does not match.
func (m *Mismatch) Error() string { return m.text }

// Forcible reports whether [AssignOptions.Force] would overrule it.
func (m *Mismatch) Forcible() bool { return m.Reason != NoPicture && m.Reason != NoFit }

// AssignOptions are the choices for [AssignWith].
type AssignOptions struct {
	// Force assigns a page in spite of its code or its print, so long as it can be lined up.
	Force bool
}

// Assign says which page, from 1, of which paper a scan in the quiz in dir is. The paper is given by its number,
// which does not matter if the class had copies of one master. The scan is lined up by its corner marks or
// its print, and gets a new id. If it does not seem to be that page, the error is a [*Mismatch].
func Assign(ctx context.Context, dir, pageID string, paper, page int) error {
	return AssignWith(ctx, dir, pageID, paper, page, AssignOptions{})
}

// AssignWith is [Assign] with options.
func AssignWith(ctx context.Context, dir, pageID string, paper, page int, options AssignOptions) error {
	r, err := openReader(dir)
	if err != nil {
		return err
	}
	defer r.pdf.Close()
	tags, err := r.printedAs(paper, page)
	if err != nil {
		return err
	}
	ctx, unlock, err := r.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	old, ok := r.stack.Page(strings.ToLower(pageID))
	if !ok {
		return fmt.Errorf(`%s has no scanned page with the id %q; "dotcross scan" with the folder alone lists the ids`, dir, pageID)
	}
	name := fmt.Sprintf("page %d of %s", old.InFile, old.File)
	if _, err := os.Stat(r.stack.PicturePath(old.ID)); err != nil {
		return &Mismatch{Reason: NoPicture, text: name + " has no picture, as it was blank or its file was damaged; scan it again"}
	}
	picture, err := r.stack.Picture(old.ID)
	if err != nil {
		return err
	}
	o, err := r.assign(ctx, name, register.Search(picture, printed.Frames(r.printings)), tags, options.Force)
	if err != nil {
		return err
	}
	o.page.File, o.page.Digest, o.page.InFile, o.page.ByHand = old.File, old.Digest, old.InFile, true
	_, err = r.stack.Replace(old.ID, o.page, o.pictures)
	return err
}

// printedAs returns a page's tag in each printing that has it.
func (r *reader) printedAs(paper, page int) (tags []printed.Tag, err error) {
	most := 0
	for _, printing := range r.printings {
		for _, p := range printing.Papers {
			if p.Number != paper && p.Number != 0 || !p.IsOf(r.record) {
				continue
			}
			if most = max(most, len(p.Pages)); page >= 1 && page <= len(p.Pages) {
				tags = append(tags, printed.Tag{Printing: printing.ID, Paper: p.Number, Page: page})
			}
		}
	}
	if most == 0 {
		return nil, fmt.Errorf("%s has no paper %d that was printed as PDF; give the number at the head of the page", r.dir, paper)
	} else if tags == nil {
		return nil, fmt.Errorf("that paper has pages 1 to %d, and no page %d; give the number at the foot of the page", most, page)
	}
	return tags, nil
}

// assign takes a scan for whichever of the tags' pages it is most like.
func (r *reader) assign(ctx context.Context, name string, scan *register.Scan, tags []printed.Tag, force bool) (outcome, error) {
	wanted, read := r.pageName(tags[0]), scan.Tags()
	if i := slices.IndexFunc(tags, func(t printed.Tag) bool { return slices.Contains(read, t) }); i >= 0 {
		tags = tags[i : i+1]
	} else if len(read) > 0 && !force {
		other := r.pageName(read[0])
		if _, _, _, ok := printed.Find(r.printings, read[0]); !ok {
			other = "a page of another quiz"
		}
		return outcome{}, &Mismatch{Reason: OtherTag, text: fmt.Sprintf("%s has the code of %s, not of %s", name, other, wanted)}
	}
	var best *register.Page
	var tag printed.Tag
	for _, t := range tags {
		page, err := r.align(ctx, scan, t)
		if err != nil {
			return outcome{}, err
		}
		if page != nil && (best == nil || page.Misprints() < best.Misprints()) {
			best, tag = page, t
		}
	}
	if best == nil {
		return outcome{}, &Mismatch{Reason: NoFit, text: fmt.Sprintf("%s does not line up with %s; check the two numbers, or scan it again, flat and whole", name, wanted)}
	}
	if force {
		return r.found(best, tag)
	}
	if other, err := r.likeliest(ctx, best, tag); err != nil {
		return outcome{}, err
	} else if other != tag {
		return outcome{}, &Mismatch{OtherPaper, other.Paper, fmt.Sprintf("%s has the print of %s, not of %s", name, r.pageName(other), wanted)}
	}
	if flaw := best.Check(); flaw != register.Sound {
		return outcome{}, &Mismatch{Reason: OtherContent, text: fmt.Sprintf("%s does not match %s: %s", name, wanted, flaws[flaw])}
	}
	if differs, err := r.hasOtherNumbers(ctx, best, tag); err != nil {
		return outcome{}, err
	} else if differs {
		return outcome{}, &Mismatch{Reason: OtherContent, text: fmt.Sprintf("%s does not match %s: its printed numbers differ", name, wanted)}
	}
	return r.found(best, tag)
}
