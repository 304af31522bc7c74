package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen"
)

// describePaperUse says how many sheets of paper a quiz takes. Its files are
// already written, so a browser that cannot count them is no failure.
func describePaperUse(ctx context.Context, con console, q *gen.Quiz, students int, duplex bool) {
	use, err := q.PaperUse(ctx)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		fmt.Fprintf(con.err, "The sheets of paper were not counted: %v.\n", err)
	default:
		fmt.Fprintln(con.err, paperUseText(use, q.Len(), students, duplex))
	}
}

// paperUseText words the use of some papers by a class, which may have more students than
// there are papers. If its size is 0, which is unknown, it gives the use of one copy.
func paperUseText(use gen.PaperUse, papers, students int, duplex bool) string {
	about, length := "", counted(use.Longest, "page")
	if !use.Exact {
		about = "about "
	}
	if use.Shortest < use.Longest {
		length = fmt.Sprint(use.Shortest, " to ", length)
	}
	whose := "each copy"
	if students > 0 {
		whose = counted(students, "paper") + " of " + length
	}
	forClass := func(sheets int) int { return (sheets*max(1, students) + papers - 1) / papers }
	sheets, sides := use.Pages, ""
	switch {
	case use.DuplexSheets == use.Pages:
	case duplex:
		sheets, sides = use.DuplexSheets, ", on both sides"
	default:
		sides = fmt.Sprintf(", or %d on both sides (--format pdf --duplex)", forClass(use.DuplexSheets))
	}
	return fmt.Sprintf("Printing takes %s%s of paper for %s%s.", about, counted(forClass(sheets), "sheet"), whose, sides)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// describeScanning tells a teacher who may print papers.html, before they do, that such papers cannot be scanned.
func describeScanning(con console, q *gen.Quiz, paths []string) {
	written := func(name string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return filepath.Base(path) == name })
	}
	switch {
	case !written("papers.html") || !q.HasProblems():
	case written("papers.pdf"):
		fmt.Fprintln(con.err, "To mark from scans, print papers.pdf: papers.html lacks the corner marks.")
	default:
		fmt.Fprintln(con.err, "To mark from scans, print from --format pdf: papers.html lacks the corner marks.")
	}
}
