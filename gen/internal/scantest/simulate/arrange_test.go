package main

import (
	"slices"
	"testing"

	"example.com/dotcross/internal/testenv/simulated"
)

func TestEverySideIsInOneFile(t *testing.T) {
	var pages []simulated.Page
	for student := 1; student <= 10; student++ {
		pages = append(pages, simulated.Page{Student: student, Number: 1})
	}
	files := arrange(pages, simulated.Order{
		Files: []string{"a.pdf", "b.jpg", "c.tif", "d.png"}, BlankBacks: 2, Missing: pages[2:3], Repeated: pages[4:5], Foreign: "other",
	})
	var sizes, fronts []int
	for _, f := range files {
		sizes = append(sizes, len(f.sides))
		for _, s := range f.sides {
			if !s.back && !s.foreign {
				fronts = append(fronts, s.page.Student)
			}
		}
	}
	if !slices.Equal(sizes, []int{5, 1, 6, 1}) || slices.IsSorted(fronts) || !slices.Equal(slices.Sorted(slices.Values(fronts)), []int{1, 2, 4, 5, 5, 6, 7, 8, 9, 10}) {
		t.Errorf("the files have %v sides, with the pages of %v", sizes, fronts)
	}
}
