package markdown_test

import (
	"regexp"
	"slices"
	"testing"

	"example.com/dotcross/internal/markdown"
)

func destinations(src string) (found []string) {
	for _, image := range markdown.Images(src) {
		if image, defined := image.Define(markdown.Definitions(src)); defined {
			found = append(found, image.Destination)
		}
	}
	return found
}

// The renderer's parser is the second method.
func TestImagesAreThoseThatAreRendered(t *testing.T) {
	t.Parallel()
	source := regexp.MustCompile(`<img src="([^"]*)"`)
	for src, count := range map[string]int{
		"![a](a.png) and ![](b/c.svg \"40mm\")":       2,
		"![a [b] c](<a.png>)![two\nlines](d.jpg 'x')": 2,
		"[![a](a.png)](https://example.com)":          1,
		"| x |\n|---|\n| ![a](a(1).png) |":            1,
		"> - ![$x_[1]$](a.png)":                       1,
		"![a][Map] ![map][] ![MAP]\n\n[map]: m.png":   3,
		"`![a](a.png)` $n![0](1)$ \\![a](a.png)":      0,
		"```\n![a](a.png)\n[b]: b.png\n```\n![b]":     0,
		"It is 5![2], or ![not\n\nclosed](a.png)":     0,
		"Well done![1](see the next page) [a](a.png)": 0,
	} {
		html, err := markdown.HTML(src, markdown.Options{})
		var want []string
		for _, m := range source.FindAllStringSubmatch(html, -1) {
			want = append(want, m[1])
		}
		if got := destinations(src); err != nil || len(want) != count || !slices.Equal(got, want) {
			t.Errorf("%q has the images %q, and %q are rendered (%v); want %d", src, got, want, err, count)
		}
	}
}

func TestAPicturesNameMayHoldSpaces(t *testing.T) {
	t.Parallel()
	got := destinations(`![](Screen Shot (2).PNG "3cm") ![](写真 1.jpg) ![m]` + "\n\n[m]: my map.svg")
	if want := []string{"Screen Shot (2).PNG", "写真 1.jpg", "my map.svg"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzImages(f *testing.F) {
	f.Add("![a](b \"c\") ![d][e]\n[e]: f.png $![$ `]`")
	f.Fuzz(func(t *testing.T, src string) {
		end := 0
		for _, image := range markdown.Images(src) {
			if image.Start < end || src[image.Start:image.End][:2] != "![" {
				t.Fatalf("%q has an image from %d to %d", src, image.Start, image.End)
			}
			end = image.End
		}
		for _, d := range markdown.Definitions(src) {
			if src[d.Start:d.End][0] != '[' {
				t.Fatalf("%q has a definition from %d to %d", src, d.Start, d.End)
			}
		}
	})
}
