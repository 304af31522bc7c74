// Package moodle writes a quiz's variants as a Moodle XML question bank: a
// category for each problem, and in it a cloze question for each variant.
package moodle

import (
	"context"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
)

// An element is a question, or the category of those that follow it.
type element struct {
	XMLName     xml.Name `xml:"question"`
	Type        string   `xml:"type,attr"`
	Category    *field   `xml:"category"`
	Name        *field   `xml:"name"`
	Text        *field   `xml:"questiontext"`
	Feedback    *field   `xml:"generalfeedback"`
	*essayRules          // nil for a cloze question, whose blanks carry its marks
}

type essayRules struct {
	Points      int    `xml:"defaultgrade"`
	Editor      string `xml:"responseformat"`
	Required    int    `xml:"responserequired"`
	Attachments int    `xml:"attachments"`
}

// A field is a text and the files that it shows.
type field struct {
	Format string `xml:"format,attr,omitempty"`
	Text   struct {
		Data string `xml:",cdata"`
	} `xml:"text"`
	Files []file `xml:"file"`
}

type file struct {
	Name     string `xml:"name,attr"`
	Path     string `xml:"path,attr"`
	Encoding string `xml:"encoding,attr"`
	Data     string `xml:",chardata"`
}

func (f *field) add(name string, data []byte) {
	f.Files = append(f.Files, file{name, "/", "base64", base64.StdEncoding.EncodeToString(data)})
}

// with sets the text, less the characters that XML cannot hold.
func (f *field) with(text string) *field {
	f.Text.Data = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text)
	return f
}

// A variant is one that some paper has.
type variant struct {
	entry  quiz.Entry
	code   string // of the first paper that has it
	number int    // of its problem, from 1
	first  bool   // of its problem's variants
}

// variants returns each distinct variant once, problem by problem, so that a
// random question is as likely to be one as another. It leaves out a void problem.
func variants(j page.Job) (all []variant) {
	for i, source := range j.Quiz.Problems {
		seen := map[string]bool{}
		for _, paper := range j.Papers {
			for _, e := range paper.Problems {
				if key := fmt.Sprint(e.Choices); e.ID == source.ID && !source.Void && !seen[key] {
					all = append(all, variant{e, paper.Code, i + 1, len(seen) == 0})
					seen[key] = true
				}
			}
		}
	}
	return all
}

// Write writes the variants on the job's papers, and returns what the teacher
// should know about the answers that Moodle cannot mark.
func Write(ctx context.Context, w io.Writer, j page.Job) (warnings []string, err error) {
	if _, err := io.WriteString(w, xml.Header+"<quiz>\n"); err != nil {
		return nil, err
	}
	preamble, err := j.Texts.Preamble(j.Language)
	if err != nil {
		return nil, err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	all, done := variants(j), 0
	pictures, pictureBytes := newGallery(j.Quiz.Pictures), 0
	if texts, err := writeDescriptions(encoder, j, preamble, pictures); err != nil {
		return nil, err
	} else if texts > 0 && len(all) > 0 {
		warnings = append(warnings, fmt.Sprintf("the sheet's texts are descriptions in the category %q; add each to the Moodle quiz above the questions that need it", textsCategory(j)))
	}
	var unmarked, essays, formulas []string
	err = parallel.InOrder(ctx, len(all), func(i int) (*cloze, error) {
		q, err := j.Texts.Question(all[i].entry, j.Language)
		if err != nil {
			return nil, err
		}
		return newCloze(q, preamble, pictures)
	}, func(i int, c *cloze) error {
		v := all[i]
		pictureBytes += c.pictureBytes
		for ; j.Done != nil && done < (i+1)*len(j.Papers)/len(all); done++ {
			j.Done()
		}
		if v.first {
			if asksForFormula(c.question) {
				formulas = append(formulas, v.entry.ID)
			} else if c.essayRules != nil {
				essays = append(essays, v.entry.ID)
			} else if lost := c.question.Points() - c.points; lost > 0 {
				unmarked = append(unmarked, fmt.Sprintf("%s (%d of %d)", v.entry.ID, lost, c.question.Points()))
			}
			if err := encoder.Encode(category(j, v, c.points)); err != nil {
				return err
			}
		}
		c.Name = new(field).with(name(v.entry.ID + " " + v.code))
		return encoder.Encode(c.element)
	})
	if err != nil {
		return nil, err
	}
	if len(unmarked) > 0 {
		warnings = append(warnings, "Moodle cannot mark written answers or drawings, so their points are left out of "+
			strings.Join(unmarked, ", ")+"; students are told to do those parts on paper")
	}
	if len(essays) > 0 {
		warnings = append(warnings, "Moodle can mark no part of "+strings.Join(essays, ", ")+"; mark those essay questions yourself, under Manual grading")
	}
	if len(formulas) > 0 {
		warnings = append(warnings, "Moodle cannot mark formulas, so "+strings.Join(formulas, ", ")+" went in as essay questions; mark them yourself, under Manual grading, or use --format web, whose hand-ins dotcross marks")
	}
	if pictureBytes > largeExport {
		warnings = append(warnings, fmt.Sprintf("Moodle needs a copy of a picture in every question that shows it, so pictures take %d MB of moodle.xml; if your site refuses a file that large, export fewer papers", pictureBytes>>20))
	}
	_, err = io.WriteString(w, "\n</quiz>\n")
	return warnings, err
}

// category names a problem's category.
func category(j page.Job, v variant, points int) element {
	worth := words.Get(j.Language, "page.points", strconv.Itoa(points))
	if points == 1 {
		worth = words.Get(j.Language, "page.point")
	}
	return categoryOf(j, fmt.Sprintf("%02d %s (%s)", v.number, name(j.Texts.Title(v.entry.ID, j.Language)), worth))
}

// categoryOf returns the named category within the quiz's. Moodle merges categories of one name,
// so the quiz's has all that tells it from another export of the same sheet.
func categoryOf(j page.Job, own string) element {
	convention, _ := j.Quiz.Convention.MarshalText()
	sheet := fmt.Sprintf("%s (%s, %s, %s)", name(j.Quiz.Sheet.Title.In(j.Language)), j.Language, convention, j.Papers[0].Code)
	// A slash within a name is doubled, and the space keeps one at its start from joining the path's.
	slashes := strings.NewReplacer("/", "//")
	return element{Type: "category", Category: new(field).with("$course$/top/ " + slashes.Replace(sheet) + "/" + slashes.Replace(own))}
}

// name makes text fit to be a name, from which Moodle strips tags and which it holds to 255 characters.
func name(text string) string {
	const longest = 200
	runes := []rune(strings.NewReplacer("<", "＜", ">", "＞").Replace(strings.Join(strings.Fields(text), " ")))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
