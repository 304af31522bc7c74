package main

import (
	"testing"

	"example.com/dotcross/gen"
)

func TestPaperUseText(t *testing.T) {
	for _, c := range []struct {
		use              gen.PaperUse
		papers, students int
		want             string
	}{
		{gen.PaperUse{Pages: 360, DuplexSheets: 240, Shortest: 3, Longest: 3}, 120, 120,
			"Printing takes about 360 sheets of paper for 120 papers of 3 pages, or 240 on both sides (--format pdf --duplex)."},
		{gen.PaperUse{Pages: 3, DuplexSheets: 2, Shortest: 1, Longest: 2, Exact: true}, 2, 2,
			"Printing takes 3 sheets of paper for 2 papers of 1 to 2 pages, or 2 on both sides (--format pdf --duplex)."},
		{gen.PaperUse{Pages: 1, DuplexSheets: 1, Shortest: 1, Longest: 1, Exact: true}, 1, 1,
			"Printing takes 1 sheet of paper for 1 paper of 1 page."},
		{gen.PaperUse{Pages: 12, DuplexSheets: 8, Shortest: 3, Longest: 3, Exact: true}, 4, 0,
			"Printing takes 3 sheets of paper for each copy, or 2 on both sides (--format pdf --duplex)."},
	} {
		if got := paperUseText(c.use, c.papers, c.students, false); got != c.want {
			t.Errorf("%+v gives %q, want %q", c.use, got, c.want)
		}
	}
}

func TestPaperUseTextCountsBothSidesWhenTheyAreAskedFor(t *testing.T) {
	for want, use := range map[string]gen.PaperUse{
		"Printing takes 4 sheets of paper for 2 papers of 3 pages, on both sides.": {Pages: 6, DuplexSheets: 4, Shortest: 3, Longest: 3, Exact: true},
		"Printing takes 2 sheets of paper for 2 papers of 1 page.":                 {Pages: 2, DuplexSheets: 2, Shortest: 1, Longest: 1, Exact: true},
	} {
		if got := paperUseText(use, 2, 2, true); got != want {
			t.Errorf("%+v gives %q, want %q", use, got, want)
		}
	}
}
