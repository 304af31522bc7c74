package practice

import (
	"encoding/base64"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/picture/picturetest"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
)

func TestAnExerciseHoldsItsPictures(t *testing.T) {
	t.Parallel()
	files := map[string][]byte{
		"p.md":         []byte("```starlark\nanswer('x', 1, mistakes={'m': 2})\n```\n# en: T\n![](asked.png)\n\n## Solution\n![](solved.png)\n\n## Mistakes\n- m: See ![](mistaken.png)\n"),
		"asked.png":    picturetest.PNG(picturetest.Flat(9, 9, picturetest.Lime)),
		"solved.png":   picturetest.PNG(picturetest.Flat(9, 9, picturetest.Cyan)),
		"mistaken.png": picturetest.PNG(picturetest.Flat(9, 9, picturetest.Magenta)),
	}
	q, ok := Problem(filepath.Join(picturetest.Folder(t, files), "p.md"), 1).question()
	if !ok {
		t.Fatal("there is no question")
	}
	paper, _, _ := page.ProblemMarkdown(q, page.Paper)
	key, _, _ := page.ProblemMarkdown(q, page.Key)
	for text, want := range map[string]string{paper: "asked", key: "asked solved mistaken", string(reply(q, q.Blank("x"), "2")): "mistaken"} {
		html, err := markdown.HTML(text, markdown.Options{RawHTML: true})
		for _, name := range []string{"asked", "solved", "mistaken"} {
			shown := strings.Contains(html, `<img src="data:image/png;base64,`+base64.StdEncoding.EncodeToString(files[name+".png"]))
			if err != nil || shown != strings.Contains(want, name) {
				t.Errorf("%s.png is shown: %v (%v), in %s", name, shown, err, html)
			}
		}
	}
}
