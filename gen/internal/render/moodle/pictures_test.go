package moodle_test

import (
	"encoding/base64"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/picture/picturetest"
	"example.com/dotcross/mathkit"
)

func TestPicturesAreFilesOfTheFieldThatShowsThem(t *testing.T) {
	t.Parallel()
	small, solved := picturetest.PNG(picturetest.Flat(9, 9, picturetest.Lime)), picturetest.PNG(picturetest.Flat(9, 9, picturetest.Cyan))
	p, err := problem.Load(filepath.Join(picturetest.Folder(t, map[string][]byte{
		"small.png": small, "solved.png": solved, "photo.jpg": picturetest.JPEG(picturetest.Flat(1800, 90, picturetest.Magenta)),
		"p.md": []byte("```starlark\nanswer('n', 1, mistakes={'m': 2})\nanswer('c', 'a', options=['a', 'b'])\n```\n# en: A ![dot](small.png) here\n" +
			"![{1:SA:=x}](small.png) ![](photo.jpg \"40mm\")\n\n## Solution\n![](solved.png)\n\n## Words\n- a: ![#1}](small.png)\n- b: None\n\n## Mistakes\n- m: See ![the dot](small.png).\n"),
	}), "p.md"))
	if err != nil {
		t.Fatal(err)
	}
	questions, _ := export(t, dealt(t, p, 1, "en", mathkit.DirectX))
	q := questions[0]
	shown := q.Question.figures(t)
	if len(shown) != 3 || len(q.Question.Files) != 2 || shown[0] != string(small) || len(q.gaps) != 2 {
		t.Fatalf("the question shows %d pictures from %d files, and has %d gaps", len(shown), len(q.Question.Files), len(q.gaps))
	}
	if width := picturetest.Extent(t, []byte(shown[2]), picturetest.Magenta).Dx(); width != 360 || !strings.Contains(q.shown, "width:180px") {
		t.Errorf("a photo of 40 mm has %d pixels across, and not two for each of 180 on the screen", width)
	}
	if !slices.Equal(q.Feedback.figures(t), []string{string(solved), string(small)}) {
		t.Error("the general feedback lacks the pictures of the solution and the mistake")
	}
	if g := q.gaps[1]; g.kind != "MULTICHOICE_V" || !strings.Contains(g.match("0").text, base64.StdEncoding.EncodeToString(small)+`" alt="#1}"`) {
		t.Errorf("a %s has the option %q", g.kind, g.match("0").text)
	}
	if got := visible(q.gaps[0].match("2").feedback); got != "See [the dot]." {
		t.Errorf("the popover says %q", got)
	}
	if got := q.category[3]; got != "01 A dot here (2 points)" {
		t.Errorf("the category is %q", got)
	}
}
