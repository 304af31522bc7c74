package page

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/words"
)

// In millimetres.
const (
	wideMargin   = 14.0 // at each side, as print.css sets it
	narrowMargin = 10.0 // in the layouts that save paper
	nameLineGap  = 2.0  // between a line for the name and the page's text
)

// The letters of an owner that the top margin holds, alone and above the label of a line for the name.
const longestOwner, longestAboveName = 90, 16

// pageWidth returns that of the quiz's paper, in millimetres.
func (j Job) pageWidth() float64 {
	return cmp.Or(map[string]float64{"b5": 182, "letter": 215.9}[j.Quiz.PageSize], 210)
}

func (j Job) sideMargin() float64 {
	if isCompact(j.Quiz.Layout) {
		return narrowMargin
	}
	return wideMargin
}

// NameLine returns the part of the top margin that is left of the tag. It has a paper's owner and, if need be, a line for the name.
func (j Job) NameLine() printed.Rect {
	const top = 3
	left := max(j.sideMargin(), printed.MarkReach)
	return printed.Rect{X: left, Y: top, W: printed.Round(j.pageWidth() - printed.CodeReach - left), H: printed.HeadMargin - nameLineGap - top}
}

// roomForMarks returns the rules that keep a student's paper clear of the marks that its PDF gets. The foot gives up
// what the head needs. HTML has them too, so that it breaks its pages where PDF does.
func (j Job) roomForMarks() string {
	foot := 12.0
	if isCompact(j.Quiz.Layout) {
		foot = 9
	}
	line := j.NameLine()
	return fmt.Sprintf("@page{margin-top:%gmm;margin-bottom:%gmm;@top-left{width:%gmm;margin-left:%[4]gmm;padding-top:3mm}@top-right{margin-right:%[4]gmm;padding-top:3mm}@bottom-center{padding-bottom:%gmm}}\n",
		printed.HeadMargin, foot, line.W, line.X-j.sideMargin(), wideMargin-foot)
}

// pageRules returns the CSS that puts a paper's owner, code and page number in
// the margins of each of its pages. Each paper has a named page with a counter
// of its own, since browsers do not let a page reset the built-in one.
func (j Job) pageRules(side Side, pages []int) string {
	var css strings.Builder
	css.WriteString(styles("print") + j.LayoutCSS())
	if side == Paper && len(j.Papers) > 0 && j.address(j.Papers[0]) != "" {
		css.WriteString(styles("paper-link"))
	}
	if isCompact(j.Quiz.Layout) {
		fmt.Fprintf(&css, "@page{margin:14mm %gmm 12mm}\n", narrowMargin)
	}
	if side == Paper {
		css.WriteString(j.roomForMarks())
	}
	fmt.Fprintf(&css, "@page{size:%s}\n", cmp.Or(j.Size, PageSize(j.Quiz.PageSize)))
	for i, paper := range j.Papers {
		owner, code := Owner(j.Language, paper), words.Get(j.Language, "page.code", paper.Code)
		if isMaster(paper) {
			owner, code = j.Quiz.Sheet.Title.In(j.Language), ""
		}
		if side == Key {
			code = joined(words.Get(j.Language, "page.key"), code)
		}
		total := ""
		if pages != nil {
			total = fmt.Sprintf(`" / %d"`, pages[i])
		}
		fmt.Fprintf(&css, "@page p%[1]d{counter-increment:p%[1]d;@top-left{content:%s}@top-right{content:%s}@bottom-center{content:counter(p%[1]d)%[4]s}}\n",
			i+1, cssString(shortened(owner, longestOwner)), cssString(code), total)
		if j.Locate && side == Paper && IsShared(paper) {
			label := joined(words.Get(j.Language, "page.id"), words.Get(j.Language, "page.name"))
			fmt.Fprintf(&css, "@page n%[1]d{counter-increment:p%[1]d;@top-right{content:%[3]s}@bottom-center{content:counter(p%[1]d)%[4]s}"+
				"@top-left{content:%[2]s;margin-bottom:%[5]gmm;border-bottom:0.25mm solid #111;white-space:pre;vertical-align:bottom}}\n",
				i+1, cssString(shortened(owner, longestAboveName)+"\n"+label), cssString(code), total, nameLineGap)
		}
	}
	return css.String()
}

// PageName returns the CSS name of a page of the job's paper i, with or without a line for the name in its top margin.
func PageName(i int, nameLine bool) string {
	if nameLine {
		return fmt.Sprint("n", i+1)
	}
	return fmt.Sprint("p", i+1)
}

// shortened returns as much of an owner as the top margin holds. The paper's head has all of it.
func shortened(owner string, most int) string {
	if letters := []rune(owner); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return owner
}

// PageSize returns the CSS for one of quiz.PageSizes. The B5 that schools in
// Japan stock is JIS B5, 182 × 257 mm, which is larger than what CSS calls B5.
func PageSize(name string) string {
	return cmp.Or(map[string]string{"b5": "JIS-B5", "letter": "letter"}[name], "A4")
}

// Owner names whose a paper is: by class, id and name, or else by version or number.
func Owner(language string, p quiz.Paper) string {
	if p.Version != "" {
		return words.Get(language, "page.version", p.Version)
	}
	if owner := strings.Join(strings.Fields(p.Student.Class+" "+p.Student.ID+" "+p.Student.Name), " "); owner != "" {
		return owner
	}
	return words.Get(language, "page.number", fmt.Sprint(p.Number))
}

// cssString quotes text so that nothing in it can end the string or the style element.
func cssString(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		if r == ' ' || r == '-' || unicode.In(r, unicode.L, unicode.M, unicode.N) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, `\%x `, r)
		}
	}
	out.WriteByte('"')
	return out.String()
}
