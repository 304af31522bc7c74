package main

import (
	"context"
	"fmt"

	"example.com/dotcross/gen"
)

// describePaperUse says how many sheets of paper a quiz takes. Its files are
// already written, so a browser that cannot count them is no failure.
func describePaperUse(ctx context.Context, con console, q *gen.Quiz, classKnown bool) {
	use, err := q.PaperUse(ctx)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		fmt.Fprintf(con.err, "The sheets of paper were not counted: %v.\n", err)
	default:
		fmt.Fprintln(con.err, paperUseText(use, q.Len(), classKnown))
	}
}

// paperUseText words the use of so many papers. If they are only originals
// for the copier, the size of the class is unknown, and it gives that of one copy.
func paperUseText(use gen.PaperUse, papers int, classKnown bool) string {
	about, length := "", counted(use.Longest, "page")
	if !use.Exact {
		about = "about "
	}
	if use.Shortest < use.Longest {
		length = fmt.Sprint(use.Shortest, " to ", length)
	}
	whose := fmt.Sprintf("for %s of %s", counted(papers, "paper"), length)
	if !classKnown {
		use.Pages, use.DuplexSheets, whose = use.Longest, (use.DuplexSheets+papers-1)/papers, "for each copy"
	}
	text := fmt.Sprintf("Printing takes %s%s of paper %s", about, counted(use.Pages, "sheet"), whose)
	if use.DuplexSheets < use.Pages {
		text += fmt.Sprintf(", or %d on both sides (--format pdf --duplex)", use.DuplexSheets)
	}
	return text + "."
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
