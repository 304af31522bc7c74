package pdf

import (
	"bytes"
	"fmt"
	"html"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
)

// marginsHTML returns, for each page of the job's papers, one that has only its margins
// (owner, code and "2 / 4") and any line for a name or, if it is a filler, its note.
func marginsHTML(job page.Job, side page.Side, stacks []stack) []byte {
	note := html.EscapeString(words.Get(job.Language, "class.blank-page"))
	var body bytes.Buffer
	for i, s := range stacks {
		for _, printed := range s {
			text := ""
			if printed == nil {
				text = note
			}
			fmt.Fprintf(&body, `<div class="paper filler" style="page:%s">%s</div>`, page.PageName(i, side == page.Paper && needsNameLine(job.Papers[i], printed)), text)
		}
	}
	return fmt.Appendf(nil, "%s%s%s", job.Opening(side, lengths(stacks)), &body, page.Closing)
}

func lengths(stacks []stack) []int {
	pages := make([]int, len(stacks))
	for i, s := range stacks {
		pages[i] = len(s)
	}
	return pages
}
