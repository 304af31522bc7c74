package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	division  = `remainder of (\d+) divided by (\d+)`
	tripling  = `Triple (\d+)`
	mendedKey = "mended-key/remainder.md"
)

func remainder(n []int) string { return fmt.Sprint(n[0] % n[1]) }
func triple(n []int) string    { return fmt.Sprint(3 * n[0]) }

// satWithWrongKey returns a teacher whose class has worked out remainders, and whose key has quotients.
func satWithWrongKey(t *testing.T, students int) teacher {
	w := newTeacher(t, students)
	w.copyIn("testdata/amend", ".")
	w.run("quiz wrong-key/remainder.md --roster class.csv --seed 7 --format md -o q")
	w.sit("q", division, "1 remainder: r", remainder)
	return w
}

func TestAmendKeepsEveryonesNumbersAndMendsTheirMarks(t *testing.T) {
	w := satWithWrongKey(t, 40)
	papers, typed, lucky := w.read("q/papers.md"), w.read("q/answers.csv"), 0
	for _, n := range w.numbers("q", division) {
		if n[0]/n[1] == n[0]%n[1] {
			lucky++
		}
	}
	w.run("grade q")
	w.run("reprint q 1")
	w.scores("q", map[string]int{"0/1": 40 - lucky, "1/1": lucky})
	w.says(w.exits(1, "quiz "+mendedKey+" --roster class.csv -o q"), `"dotcross amend"`)

	// Seed 7 gives the first student 19 ÷ 4.
	w.says(w.exits(0, "amend q "+mendedKey), fmt.Sprintf(`answers to "remainder" that change: %d.`, 40-lucky), "001 Student 1: r was 4, and is now 3",
		fmt.Sprintf("scores that change: %d.", 40-lucky), "001 Student 1: was 0 of 1, and is now 1 of 1")
	if w.read("q/papers.md") != papers || w.read("q/answers.csv") != typed {
		t.Error("the papers or the typed answers have changed")
	}
	if w.has("q/marks.csv") || !w.has("q/marks.old-1.csv") || w.has("q/reprints") {
		t.Error("marks or reprints from the wrong key still pass for current ones")
	}
	w.says(w.read("q/quiz.json"), `a // b`, `"earlierAnswers":[{"paper":1,"name":"r","kind":"number","points":1,"value":"4"`)
	w.says(regexp.MustCompile(`boxed\{\d+`).FindString(w.read("q/keys.md")), "boxed{3")
	w.run("grade q")
	w.scores("q", map[string]int{"1/1": 40})

	record := w.read("q/quiz.json")
	w.says(w.exits(0, "amend q "+mendedKey), `no answer to "remainder" changes`)
	w.run("quiz " + mendedKey + " --roster class.csv --format md -o q")
	w.exits(1, "quiz wrong-key/remainder.md --roster class.csv -o q")
	if w.read("q/quiz.json") != record || !w.has("q/marks.csv") {
		t.Error("the same correction again changed the record, or took the marks away")
	}

	// Only --force loses an amendment, and it keeps the record.
	w.says(w.run("quiz wrong-key/remainder.md --roster class.csv -o q --force"), "has amendments to remainder")
	if w.read("q/quiz.old-1.json") != record {
		t.Error("the amended record is lost")
	}
}

func TestAmendRefusesToChangeWhatWasAsked(t *testing.T) {
	w := newTeacher(t, 4)
	const (
		script = "n = pick(1, 50)\nanswer('v', vec(n, 1), unit='m')\nanswer('x', n / 3, places=2)\nanswer('w', 'odd', options=['odd', 'even'])\nfig = figure(draw.point((n, 0)))"
		text   = "Triple @{n}. @{blank('v')} @{blank('x')} @{blank('w')} @{fig}\n# ja: 題\n@{n} の三倍。"
	)
	w.problem("p.md", script, text)
	w.run("quiz p.md --roster class.csv --format md -o q")
	record := w.read("q/quiz.json")
	for _, c := range [][3]string{
		{"Triple", "Double", "now: Title: Double"},
		{"三倍", "二倍", "asked in ja"},
		{"pick(1, 50)", "pick(2, 51)", "changes what students were asked"},
		{"pick(1, 50)", "pick(1, 50) + 0 * pick(1, 2)", "leave every pick as it was"},
		{"vec(n, 1)", "vec(n, 1, 0)", "vector of 3"},
		{"unit='m'", "unit='km'", "]km"},
		{"places=2", "places=3", "to 3 places"},
		{"['odd', 'even']", "['even', 'odd']", "(A) even"},
		{"(n, 0)", "(n, 1)", "another figure"},
		{"fig = ", "answer('more', 1)\nfig = ", "[more: number]"},
		{"n / 3,", "n / 3, check=n / 4,", "the two routes"},
	} {
		w.problem("p.md", script, text)
		w.edit("p.md", c[0], c[1])
		w.says(w.exits(1, "amend q p.md"), "nothing was changed", c[2])
	}
	w.problem("other.md", "answer('a', 1)", "Ask.")
	w.says(w.exits(1, "amend q other.md"), `no problem "other"`, "corrects: p")
	w.says(w.exits(1, "amend q --void other"), "use one of p")
	w.exits(2, "amend q")
	w.exits(2, "amend q p.md --void p")
	w.says(w.exits(1, "amend nowhere p.md"), "name the folder")
	if w.read("q/quiz.json") != record || w.has("nowhere") {
		t.Error("a refusal changed the record, or left a folder")
	}
}

func TestAmendCorrectsEachPartOfAKey(t *testing.T) {
	const ask = "Triple @{n}. @{blank('a')}"
	for name, c := range map[string]struct {
		wrong, mended, text, mendedText string
		typed                           func([]int) string
		before, after, says             string
	}{
		"points":    {wrong: "answer('a', 3 * n)", mended: "answer('a', 3 * n, points=4)", before: "1/1", after: "4/4", says: "(points: 4)"},
		"tolerance": {wrong: "answer('a', 3 * n + 20)", mended: "answer('a', 3 * n + 20, tolerance=20)", before: "0/1", after: "1/1", says: "(tolerance: 20)"},
		"a mistake that is sometimes right": {
			wrong: "answer('a', 2 * n)", mended: "answer('a', 3 * n, mistakes={'doubled': 2 * n, 'odd': 3 * n + n % 2})", before: "0/1", after: "1/1",
		},
		"a new require": {wrong: "answer('a', 2 * n)", mended: "require(n > 99)\nanswer('a', 3 * n)", before: "0/1", after: "1/1", says: "p.md:3: this require would throw away"},
		"shuffled options": {
			wrong: "answer('a', 2 * n, mistakes={'x': 3 * n, 'y': 4 * n}, options='mistakes')", mended: "answer('a', 3 * n, mistakes={'x': 2 * n, 'y': 4 * n}, options='mistakes')",
			before: "0/1", after: "1/1", says: "(option ",
		},
		"a figure that fits its frame to the key": {
			wrong: "a = 2 * n\nanswer('a', a)", mended: "a = 3 * n\nanswer('a', a)", text: ask + " @{figure(draw.point((n, 0)), draw.point((a, 1), key=True))}", before: "0/1", after: "1/1",
		},
		"the words of a table": {
			wrong: "answer('a', table([['p']]), options=['p', 'q'])", mended: "answer('a', table([['p']]), options=['p', 'q'])",
			text: ask + "\n## Words\n- p: less\n- q: more", mendedText: ask + "\n## Words\n- p: more\n- q: less",
			typed: func([]int) string { return "more" }, before: "0/1", after: "1/1", says: `"more" is p`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeacher(t, 6)
			w.problem("p.md", "n = pick(2, 50)\n"+c.wrong, cmp.Or(c.text, ask))
			w.run("quiz p.md --roster class.csv --format md --seed 7 -o q")
			if c.typed == nil {
				c.typed = triple
			}
			w.sit("q", tripling, "1 p: a", c.typed)
			w.run("grade q")
			w.scores("q", map[string]int{c.before: 6})
			options := regexp.MustCompile(`☐ .*`)
			printed := options.FindAllString(w.read("q/papers.md"), -1)

			w.problem("p.md", "n = pick(2, 50)\n"+c.mended, cmp.Or(c.mendedText, c.text, ask))
			w.says(w.exits(0, "amend q p.md"), "that change: 6.", c.says)
			w.omits(w.run("grade q"), "warning")
			w.scores("q", map[string]int{c.after: 6})
			if !slices.Equal(options.FindAllString(w.read("q/papers.md"), -1), printed) {
				t.Error("the options have moved from where they were printed")
			}
			w.problem("p.md", "n = pick(2, 50)\n"+c.wrong, cmp.Or(c.text, ask))
			w.says(w.exits(1, "quiz p.md --roster class.csv -o q"), "amendments to p")
		})
	}
}

func TestMarksTypedUnderTheWrongKeyAreListed(t *testing.T) {
	w := satWithWrongKey(t, 3)
	w.fill("q", func(id, heading string, _ map[string]string) string {
		return map[string]string{"002 1 remainder: r mark": "0"}[id+" "+heading]
	})
	const notice = "check them against the new key, or delete them to have the typed answers marked: E3"
	w.write("fixed.md", w.read(mendedKey)) // under another name
	w.says(w.run("amend q fixed.md"), notice)
	w.says(w.run("grade q"), notice)
	w.says(w.run("retake q q/answers.csv"), notice)
	w.scores("q", map[string]int{"0/1": 1, "1/1": 2})
}

func TestACorrectedModelAnswerOrDrawingListsItsMarks(t *testing.T) {
	w := newTeacher(t, 1)
	w.problem("p.md", "n = pick(1, 9)\nanswer('why', written('why'))\nanswer('where', drawing())",
		"Why @{n}? @{blank('why')} @{figure(draw.point((n, n), key=True))} @{blank('where')}\n## Words\n- why: It is less.")
	w.run("quiz p.md --roster class.csv --format md -o q")
	w.write("q/answers.csv", "id,1 p: why mark,1 p: where mark\n001,1,1\n")
	w.edit("p.md", "less", "more")
	w.says(w.exits(0, "amend q p.md"), `why was "It is less.", and is now "It is more."`, "marked: B2\n")
	w.edit("p.md", "(n, n)", "(n, -n)")
	w.says(w.exits(0, "amend q p.md"), "where was as the old key draws it")
	w.says(w.run("grade q"), "marked: B2, C2\n")

	w.edit("p.md", "more", "less")
	w.says(w.exits(1, "quiz p.md --roster class.csv --format md -o q"), "amendments to p")
}

func TestAmendReachesRetakesAndNobodyGetsUsedNumbers(t *testing.T) {
	w := satWithWrongKey(t, 40)
	w.run("grade q")
	w.run("retake q")
	w.sit("q/retake", division, "remainder: r", remainder)
	retaken := len(w.papers("q/retake"))

	// The first quiz has been printed in two wordings, and the retake in one of them.
	w.edit("wrong-key/remainder.md", "What is left", "What remains")
	w.says(w.run("quiz wrong-key/remainder.md --roster class.csv --format md -o q"), "has been sat", "now: What remains")
	w.says(w.exits(0, "amend q/retake "+mendedKey), `q: answers to "remainder" that change`, "more than one wording")
	w.run("grade q")
	w.run("grade q/retake")
	w.scores("q", map[string]int{"1/1": 40})
	w.scores("q/retake", map[string]int{"1/1": retaken})

	for i := 41; i <= 200; i++ {
		w.write("class.csv", w.read("class.csv")+fmt.Sprintf("%03d,Student %d\n", i, i))
	}
	w.run("quiz " + mendedKey + " --roster class.csv --format md -o q")
	seen := map[string]bool{}
	for _, n := range append(w.numbers("q", division), w.numbers("q/retake", division)...) {
		seen[fmt.Sprint(n)] = true
	}
	if len(seen) != 200+retaken {
		t.Errorf("%d papers have %d different questions", 200+retaken, len(seen))
	}
}

func TestARetakesOwnCorrectionReachesItsRetake(t *testing.T) {
	w := satWithWrongKey(t, 4)
	w.run("grade q")
	w.run("retake q -o second")
	w.check(os.Rename(filepath.Join(w.dir, "q"), filepath.Join(w.dir, "away")))
	w.says(w.run("amend second "+mendedKey), "the first quiz of this retake was not found")
	w.check(os.Rename(filepath.Join(w.dir, "away"), filepath.Join(w.dir, "q")))
	w.sit("second", division, "remainder: r", func([]int) string { return "99" })
	w.run("retake second second/answers.csv -o third")
	w.sit("third", division, "remainder: r", remainder)
	w.run("grade third")
	w.scores("third", map[string]int{"1/1": 4})
}

func TestAVoidProblemCountsForNobody(t *testing.T) {
	w := newTeacher(t, 3)
	w.copyIn("testdata/amend", ".")
	w.problem("p.md", "n = pick(2, 50)\nanswer('a', 3 * n, points=2)", "Triple @{n}. @{blank('a')}")
	w.write("week.yaml", "title: Week\nproblems: [wrong-key/remainder.md, p.md]\n")
	w.run("quiz week.yaml --roster class.csv --seed 7 --format md,moodle -o q")
	w.sit("q", division, "1 remainder: r", remainder)
	w.sit("q", tripling, "2 p: a", triple)

	w.says(w.exits(0, "amend q --void 1"), `"remainder" is void`, "was 2 of 3, and is now 2 of 2")
	w.run("reprint q --add Late --id 004")
	w.says(w.run("grade q"), "Marked: 3. With marks pending: 0. Absent: 1.")
	w.scores("q", map[string]int{"2/2": 3, "/2+": 1})
	w.says(w.read("q/marks.csv"), ",void,2,void,2")
	w.says(w.read("q/keys.md"), "What is left (void: not counted) [0]", "| / 2 |")
	w.says(w.read("q/feedback.html"), "</small>void</li>")
	w.omits(w.read("q/moodle.xml"), "remainder")
	w.run("retake q")
	w.asks("q/retake", map[string]int{"p": 1})

	w.says(w.exits(0, "amend q "+mendedKey), "counts again", "r was 4, and is now 3")
	w.run("grade q")
	w.scores("q", map[string]int{"3/3": 3, "/3+": 1})
}

func TestAProblemThatNoLongerRunsCanBeVoided(t *testing.T) {
	w := satWithWrongKey(t, 2)
	w.edit("q/quiz.json", "a // b", "a // 0")
	w.says(w.run("grade q"), "the record has r = 4, but the problem's script now fails", "division by zero")
	w.scores("q", map[string]int{"0/1+1": 2})
	w.exits(1, "reprint q 1")
	w.says(w.exits(1, "amend q "+mendedKey), "--void remainder")
	w.run("amend q --void remainder")
	w.run("reprint q --add Late --id 003")
	w.says(w.read("q/reprints/3-en/papers.md"), "(void: not counted)")
	w.run("grade q")
	w.scores("q", map[string]int{"0/0": 2, "/0+": 1})
}

func TestAWiderToleranceAfterTheSittingIsNeverSilent(t *testing.T) {
	w := newTeacher(t, 2)
	w.problem("p.md", "n = pick(2, 50)\nanswer('a', 3 * n + 1/2)", "Triple @{n}. @{blank('a')}")
	w.run("quiz p.md --roster class.csv --format md -o q")
	w.sit("q", tripling, "1 p: a", triple)
	w.run("grade q")
	w.edit("p.md", "1/2", "1/2, tolerance=1")
	w.says(w.run("quiz p.md --roster class.csv --format md -o q"), "is now marked otherwise", "marks.old-1.csv")
	w.run("grade q")
	w.scores("q", map[string]int{"1/1": 2})
	w.says(strings.SplitAfter(w.read("q/quiz.json"), `"amendments"`)[1], "3 * n + 1/2)")
}
