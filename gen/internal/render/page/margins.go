package page

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/words"
)

// narrowMargin is the margin at each side, in millimetres, of the layouts that save paper.
const narrowMargin = 10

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
		fmt.Fprintf(&css, "@page{margin:14mm %dmm 12mm}\n", narrowMargin)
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
			i+1, cssString(shortened(owner)), cssString(code), total)
	}
	return css.String()
}

// shortened returns as much of an owner as three lines of the top margin hold. The paper's head has all of it.
func shortened(owner string) string {
	const most = 100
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
