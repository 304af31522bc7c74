package main

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// shows checks that each file holds the picture, or is Markdown that links to a copy of it.
func (w teacher) shows(picture string, names ...string) {
	w.Helper()
	for _, name := range names {
		text := w.read(name)
		found := strings.Contains(text, base64.StdEncoding.EncodeToString([]byte(picture)))
		for _, link := range regexp.MustCompile(`\]\((\w+-figures/[^)]+)\)`).FindAllStringSubmatch(text, -1) {
			found = found || w.read(filepath.Join(filepath.Dir(name), link[1])) == picture
		}
		if !found || regexp.MustCompile(`picture:[0-9a-f]{16}`).MatchString(text) {
			w.Errorf("%s does not show the picture, or has one that is not filled in", name)
		}
	}
}

// square returns an SVG as dotcross writes it, with a text that tells it from others.
func square(text string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" viewBox="0 0 9 9"><text>` + text + `</text></svg>`
}

func (w teacher) remove(name string) { w.check(os.RemoveAll(filepath.Join(w.dir, name))) }

const copyTheNumber = `Copy the number (\d+)`

func TestAPictureIsInEveryFormatAndOutlivesItsFile(t *testing.T) {
	w := newTeacher(t, 2)
	w.copyIn("testdata/picture", "src")
	red := w.read("src/red.png")
	w.run("check src/picture.md")
	w.run("quiz src/picture.md --roster class.csv --format html,md,moodle -o week")
	w.shows(red, "week/papers.html", "week/keys.html", "week/papers.md", "week/keys.md", "week/projector.html", "week/moodle.xml", "week/quiz.json")

	w.remove("src/red.png")
	const missing = `picture.md:7: the picture "red.png" is not there`
	w.says(w.exits(1, "check src/picture.md"), missing)
	w.says(w.exits(1, "quiz src/picture.md -n 1 -o other"), missing)

	w.sit("week", copyTheNumber, "1 picture: r", func(n []int) string { return fmt.Sprint(n[0] + 1) })
	w.edit("src/picture.md", `answer("r", a)`, `answer("r", a + 100)`)
	w.omits(w.run("amend week src/picture.md"), "red.png")
	w.remove("src")
	w.run("grade week")
	w.omits(w.run("reprint week 1 --format html,md")+w.run("retake week --format html,md")+w.run("reprint week --add Late --format html,md"), "red.png")
	for _, dir := range []string{"week", "week/reprints/1-en", "week/reprints/3-en", "week/retake"} {
		w.shows(red, dir+"/papers.html", dir+"/keys.md")
	}
	w.copyIn(filepath.Join(w.dir, "week/retake"), "alone")
	w.remove("week")
	w.run("reprint alone 2 --format html")
	w.shows(red, "alone/reprints/2-en/papers.html")
}

func TestLaterPapersHaveThePicturesThatTheirDrawsChoose(t *testing.T) {
	w := newTeacher(t, 1)
	w.problem("src/p.md", "n = pick(1, 4)\nanswer('r', n)", "![](@{n}.svg) Copy the number @{n}. @{blank('r')}\n\n# ja: 題\n![](ja.svg) @{n} @{blank('r')}")
	for _, name := range strings.Fields("1 2 3 4 ja") {
		w.write("src/"+name+".svg", square(name))
	}
	w.run("quiz src/p.md --roster class.csv --format md -o week")
	w.remove("src")
	for _, number := range []string{"2", "3"} {
		w.run("reprint week --add Late" + number + " --format md")
		dir := "week/reprints/" + number + "-en"
		w.shows(square(fmt.Sprint(w.numbers(dir, copyTheNumber)[0][0])), dir+"/papers.md")
	}
	w.run("reprint week 1 --lang ja --format md")
	w.shows(square("ja"), "week/reprints/1-ja/papers.md")
}

func TestPicturesOfTitlesOptionsAndMistakesReachTheTeachersPages(t *testing.T) {
	w := newTeacher(t, 2)
	w.write("p.md", "```starlark\nn = pick(1, 99)\nanswer('r', 'a', options=['a', 'b'], mistakes={'m': 'b'})\n```\n# en: ![](title.svg)\n"+
		"Copy the number @{n}. @{blank('r')}\n\n## Words\n- a: ![](a.svg)\n- b: ![](b.svg)\n\n## Mistakes\n- m: See ![](why.svg)\n")
	for _, name := range strings.Fields("title a b why") {
		w.write(name+".svg", square(name))
	}
	w.run("quiz p.md --roster class.csv --format html,md -o week")
	w.sit("week", copyTheNumber, "1 p: r", func([]int) string { return "B" })
	w.run("grade week")
	w.shows(square("title"), "week/key-table.html", "week/report.html")
	for _, name := range strings.Fields("title a b why") {
		w.shows(square(name), "week/feedback.html", "week/keys.html", "week/projector.html")
	}
}

func TestAmendingMayChangeTheSolutionsPictureButNotTheQuestions(t *testing.T) {
	w := newTeacher(t, 2)
	w.problem("p.md", "n = pick(1, 99)\nanswer('r', n)", "![](asked.svg) Copy the number @{n}. @{blank('r')}\n\n## Solution\n![](steps.svg)")
	w.write("asked.svg", square("asked"))
	w.write("steps.svg", square("wrong"))
	w.run("quiz p.md --roster class.csv --format md -o week")
	codes := w.codes("week")
	w.write("steps.svg", square("right"))
	w.run("amend week p.md")
	w.shows(square("right"), "week/keys.md")
	w.shows(square("wrong"), "week/quiz.json")
	if left, _ := filepath.Glob(filepath.Join(w.dir, "week/keys-figures/*")); len(left) != 2 || !slices.Equal(w.codes("week"), codes) {
		t.Errorf("the keys' files are %q, and the codes %s were %s", left, w.codes("week"), codes)
	}
	w.write("asked.svg", square("another"))
	w.says(w.exits(1, "amend week p.md"), "changes what students were asked", "[another picture]")
}

func TestAReleasedRecordThatLacksItsPictureCanBeGivenIt(t *testing.T) {
	w := newTeacher(t, 0)
	const released = "../../internal/promise/testdata/pictures/never-stored"
	w.copyIn("testdata/picture", "src")
	for i, command := range []string{"amend %s src/picture.md", "quiz src/picture.md -n 2 --seed 7 --format md -o %s"} {
		dir := fmt.Sprint("week", i)
		w.copyIn(released, dir)
		codes := w.codes(dir)
		w.says(w.run("reprint "+dir+" 1 --format md"), `the picture "red.png" is not in the record`)
		w.says(w.read(dir+"/reprints/1-en/papers.md"), `\[A red bar\] Copy the number`)
		w.run(fmt.Sprintf(command, dir))
		w.omits(w.run("reprint "+dir+" 1 --format md"), "red.png")
		w.shows(w.read("src/red.png"), dir+"/reprints/1-en/papers.md")
		if w.run("grade " + dir); !slices.Equal(w.codes(dir), codes) {
			t.Errorf("after %q the codes are %s, and they were %s", command, w.codes(dir), codes)
		}
		w.says(w.read(dir+"/marks.csv"), "Q6Z-5M,,,,1,1,0,", "X5P-HZ,,,,0,1,0,")
	}
}
