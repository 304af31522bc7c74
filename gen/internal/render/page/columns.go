package page

import (
	"html/template"
	"regexp"
	"strconv"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/markdown"
)

// isCompact reports whether a layout has its questions in two columns, with no working boxes.
func isCompact(layout quiz.Arrangement) bool {
	return layout == quiz.Compact || layout == quiz.AnswerSheet
}

// A block is a problem or a text, as one side shows it.
type block struct {
	Problem *Problem
	Text    template.HTML
}

// A band is some blocks that follow each other, in two columns or across the page.
type band struct {
	NewPage, Columns bool
	Blocks           []block
}

// bands sets out one side of a paper. In the compact layout, what is too wide for a column goes across the page.
// A key ignores page breaks, which would leave it empty pages.
func (j Job) bands(side Side, problems []*Problem, front frontMatter) []band {
	var bands []band
	compact, column, newPage := isCompact(j.Quiz.Layout), j.columnWidth(), false
	add := func(b block, width float64) {
		columns := compact && width <= column
		if len(bands) == 0 || newPage || bands[len(bands)-1].Columns != columns {
			bands = append(bands, band{NewPage: newPage, Columns: columns})
		}
		last := &bands[len(bands)-1]
		last.Blocks, newPage = append(last.Blocks, b), false
	}
	for i := range len(problems) + 1 {
		for text := range front.before(i) {
			switch {
			case text == nil:
				newPage = side == Paper
			case side == Paper:
				add(block{Text: text.html[Paper]}, text.width)
			case text.html[Key] != "" && i < len(problems):
				add(block{Text: text.html[Key]}, problems[i].width[Key]) // a heading goes with its problem
			}
		}
		if i < len(problems) {
			add(block{Problem: problems[i]}, problems[i].width[side])
		}
	}
	for i := range bands {
		bands[i].Columns = bands[i].Columns && bands[i].fillsTwoColumns()
	}
	return bands
}

// fillsTwoColumns reports whether there is something for the second column, since a problem is not divided.
func (b band) fillsTwoColumns() bool {
	const longText = 600 // letters
	problems, letters := 0, 0
	for _, block := range b.Blocks {
		if block.Problem != nil {
			problems++
		}
		letters += len([]rune(tags.ReplaceAllString(string(block.Text), "")))
	}
	return problems > 1 || letters > longText
}

// columnWidth returns that of a column of the compact layout, in millimetres, as compact.css sets it.
func (j Job) columnWidth() float64 {
	const gap = 5
	return (j.pageWidth() - 2*narrowMargin - gap) / 2
}

var blanksAlone = regexp.MustCompile(`<p>(?:` + question.PlaceholderStart + `\d+` + question.PlaceholderEnd + `\s*)+</p>`)

// markBrief gives the class "brief" to each paragraph that holds only blanks with short labels and notes, which a column packs closely.
func markBrief(q *question.Question, rendered string) string {
	const longestLabel, longestNote = 16, 6 // millimetres, and letters
	return blanksAlone.ReplaceAllStringFunc(rendered, func(paragraph string) string {
		brief := true
		_, _ = q.Text.Expand(paragraph, func(s question.Slot) (string, error) {
			brief = brief && s.Figure == nil && labelWidth(s) <= longestLabel && len([]rune(Note(q.Language, q.Blank(s.Answer).Answer))) <= longestNote
			return "", nil
		})
		if !brief {
			return paragraph
		}
		return `<p class="brief">` + paragraph[len("<p>"):]
	})
}

var pictureWidth = regexp.MustCompile(`<img src="picture:[^/"]+/([\d.]+)"`)

// leastWidth returns the width of the narrowest column in which a passage keeps its boxes' size and stays legible.
// It leaves faults to the renderer. The question is nil for a sheet's text.
func leastWidth(q *question.Question, p *question.Passage) float64 {
	// How much smaller than on a standard paper each thing may be.
	const formula, code, figure, picture = 0.75, 0.87, 0.8, 0.7
	const indent, pointsPerMM = 5, 72 / 25.4
	if p == nil {
		return 0
	}
	rendered, _ := prose.HTML(p)
	width := measure(rendered).other * formula
	for _, t := range tables(p, rendered, slotWidths(q)) {
		if t != nil {
			width = max(width, t.width()+indent)
		}
	}
	for _, s := range p.Slots {
		switch {
		case s.Figure != nil:
			width = max(width, s.Figure.Width/pointsPerMM*figure)
		case s.Cell == nil && q.Blank(s.Answer).Input() == question.Matrix: // its label stays beside it
			width = max(width, slotWidth(q, s)+labelWidth(s))
		default:
			width = max(width, slotWidth(q, s)+indent)
		}
	}
	for _, s := range markdown.Spans(p.Markdown) {
		if s.Kind == markdown.Code {
			for _, line := range codeWidths(p.Markdown[s.Start:s.End]) {
				width = max(width, line*code)
			}
		}
	}
	for _, m := range pictureWidth.FindAllStringSubmatch(rendered, -1) {
		natural, _ := strconv.ParseFloat(m[1], 64)
		width = max(width, natural*picture)
	}
	return width
}
