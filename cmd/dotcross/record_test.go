package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const releasedFiles = "../../internal/promise/testdata/format-1/"

func (w teacher) codes(dir string) (codes []string) {
	rows := w.table(dir + "/answers.csv")
	for _, row := range rows[1:] {
		codes = append(codes, row[slices.Index(rows[0], "code")])
	}
	return codes
}

func TestPapersThatDifferHaveDifferentCodes(t *testing.T) {
	w := newTeacher(t, 5)
	w.copyIn("testdata/amend", ".")
	w.write("other.csv", strings.ReplaceAll(w.read("class.csv"), "Student", "Pupil"))
	owners := map[string]string{}
	for i, quiz := range []string{
		"move-2d --roster class.csv", "move-2d --roster class.csv --convention opengl", "move-2d --roster other.csv", "scale-2d --roster class.csv",
		"wrong-key/remainder.md --roster class.csv", "mended-key/remainder.md --roster class.csv",
	} {
		w.run(fmt.Sprintf("quiz %s --seed 7 --format md -o q%d", quiz, i))
		for _, code := range w.codes(fmt.Sprint("q", i)) {
			if other, taken := owners[code]; taken {
				t.Errorf("%s and %s both have the code %s", quiz, other, code)
			}
			owners[code] = quiz
		}
	}
	w.run("quiz move-2d --roster class.csv --seed 7 --format md --lang th --page-size b5 -o thai")
	if len(owners) != 30 || !slices.Equal(w.codes("thai"), w.codes("q0")) {
		t.Errorf("there are %d codes, and the same papers in Thai have %v for %v", len(owners), w.codes("thai"), w.codes("q0"))
	}
	w.fill("q0", func(_, heading string, right map[string]string) string { return right[heading] })
	w.says(w.exits(1, "grade q1 q0/answers.csv"), "it is the sheet of another quiz")
	w.run("grade q0")
	w.scores("q0", map[string]int{"2/2": 5})
}

func TestAnAnswerThatNoLongerReplaysIsPendingAlone(t *testing.T) {
	w := newTeacher(t, 0)
	w.copyIn(releasedFiles+"own", "q")
	w.write("every-kind.md", readFile(t, releasedFiles+"every-kind.md"))
	// As if a function had been corrected since the first student's key, 3/4, was stored.
	w.edit("q/quiz.json", `"value":"3/4"`, `"value":"1/4"`)
	const both = "the record has share = 1/4, but the problem's script now gives 3/4"
	w.says(w.run("grade q"), "(007 Student 1, 1 every-kind: share): "+both)
	w.scores("q", map[string]int{"11/12+1": 1, "4.5/12": 1, "2/12": 1})
	w.says(w.run("reprint q 1"), both)
	w.says(w.exits(0, "amend q every-kind.md"), "that change: 1.", "share was 1/4, and is now 3/4")
	w.omits(w.run("grade q"), "the record has")
	w.scores("q", map[string]int{"12/12": 1, "4.5/12": 1, "2/12": 1})
}

func TestMarkingNeedsNoScript(t *testing.T) {
	w := newTeacher(t, 0)
	w.copyIn(releasedFiles+"week", "week")
	w.run("reprint week --add Late --id 010 --format md") // which stores how each answer is marked
	w.run("grade week")
	marks := w.read("week/marks.csv")
	w.write("week/quiz.json", strings.ReplaceAll(w.read("week/quiz.json"), "```starlark\\n", "```starlark\\nfrom_a_later_release()\\n"))
	w.says(w.run("grade week"), "nor its answers checked", "install a newer dotcross", "lack the wording")
	if w.read("week/marks.csv") != marks {
		t.Errorf("without scripts the marks are\n%s\nand they were\n%s", w.read("week/marks.csv"), marks)
	}
}

func TestFieldsOfALaterReleaseAreKept(t *testing.T) {
	w := satWithWrongKey(t, 2)
	w.run("grade q")
	w.run("retake q")
	objects := []string{`{"format"`, `{"name":"remainder"`, "{\"id\":\"remainder\",\n", `{"number":2`, `{"id":"001"`, `{"id":"remainder","variant"`, `{"name":"r"`, `{"folder"`, `{"first"`}
	for i, start := range objects {
		w.edit("q/quiz.json", start, fmt.Sprintf(`{"later%d":{"n":[12345678901234567890,"<é>"]},%s`, i, start[1:]))
	}
	for _, line := range []string{"reprint q --add Late --id 003", "retake q -o again q/answers.csv", "amend q " + mendedKey, "amend q --void remainder"} {
		w.run(line)
		for i := range objects {
			w.says(w.read("q/quiz.json"), fmt.Sprintf(`"later%d":{"n":[12345678901234567890,"<é>"]}`, i))
		}
	}
	var record struct {
		Papers []struct{ Later3 json.RawMessage }
	}
	w.check(json.Unmarshal([]byte(w.read("q/quiz.json")), &record))
	if len(record.Papers) != 3 || record.Papers[0].Later3 != nil || record.Papers[1].Later3 == nil || record.Papers[2].Later3 != nil {
		t.Errorf("the field of paper 2 has moved: %s", record.Papers)
	}
}

func TestAnUnknownLanguageOrConventionAsksForANewerProgram(t *testing.T) {
	w := satWithWrongKey(t, 2)
	record := w.read("q/quiz.json")
	for _, change := range [][2]string{{`"language":"en"`, `"language":"tlh"`}, {`"directx"`, `"later"`}} {
		w.write("q/quiz.json", record)
		w.edit("q/quiz.json", change[0], change[1])
		for _, line := range []string{"grade q", "reprint q", "retake q", "amend q " + mendedKey, "quiz " + mendedKey + " -o q"} {
			messages := w.exits(1, line)
			w.says(messages, "install a newer dotcross")
			w.omits(messages, "--force")
		}
	}
}

// An earlier bank is played by a record whose problems have other words and other picks.
func TestRunningQuizAgainKeepsTheRecordsCopyOfTheBank(t *testing.T) {
	w := newTeacher(t, 2)
	w.run("new move-2d --from move-2d")
	w.write("move-2d.md", regexp.MustCompile(`(?m)^# en: .*`).ReplaceAllString(w.read("move-2d.md"), "# en: An earlier title"))
	w.edit("move-2d.md", "```starlark\n", "```starlark\nunused = pick(1, 5)\n")
	w.write("larger.csv", w.read("class.csv")+"003,Student 3\n")
	for sheet, c := range map[string]struct{ earlier, now string }{
		"named.yaml":  {"[move-2d.md, scale-2d]", "[move-2d, scale-2d]"},
		"picked.yaml": {"[move-2d.md, rotate-y]", "[{topic: transforms, count: 2}]"},
		"affine.yaml": {"[move-2d.md]", ""}, // then the built-in sheet
	} {
		w.write(sheet, "title: Week\nproblems: "+c.earlier)
		dir := sheet + "-quiz"
		w.run("quiz " + sheet + " --roster class.csv --format md -o " + dir)
		record, keys := w.read(dir+"/quiz.json"), w.read(dir+"/keys.md")
		if w.write(sheet, "title: Week\nproblems: "+c.now); c.now == "" {
			sheet = "affine"
		}
		w.says(w.run("quiz "+sheet+" --roster class.csv --format md -o "+dir), `"move-2d" stays as the record has it`)
		if w.read(dir+"/quiz.json") != record || w.read(dir+"/keys.md") != keys {
			t.Errorf("%s: the record or the keys have changed", sheet)
		}
		w.run("quiz " + sheet + " --roster larger.csv --format md --force -o " + dir)
		if now := w.read(dir + "/keys.md"); !strings.HasPrefix(now, keys) || strings.Count(now, "An earlier title") != 3 {
			t.Errorf("%s: a longer roster did not keep to the record's problem", sheet)
		}
	}
}

func TestSeedsAreLongOrGetANotice(t *testing.T) {
	w := newTeacher(t, 2)
	const notice = "could find it by trying seeds"
	messages := w.run("quiz move-2d --roster class.csv --format md -o default")
	// Thirteen characters of base 32 are the fewest that hold 64 bits.
	if w.omits(messages, notice); !regexp.MustCompile(`Seed: [a-z2-7]{13,}\.`).MatchString(messages) {
		t.Errorf("the seed is too short: %s", messages)
	}
	for i, seed := range []string{"7", "monday", "20261225202612"} {
		w.says(w.run(fmt.Sprintf("quiz move-2d --roster class.csv --format md --seed %s -o q%d", seed, i)), notice)
	}
	w.omits(w.run("quiz move-2d -n 2 --seed 7 --format md -o practice"), notice)
	w.omits(w.exits(0, "quiz --help"), "--seed 7")
}

func TestAProblemWithNoAnswerIsMarkedAsWorthNothing(t *testing.T) {
	w := newTeacher(t, 2)
	w.problem("theory.md", "n = pick(1, 9)", "Read page @{n}.")
	w.write("week.yaml", "title: Week\nproblems: [theory.md, move-2d]\n")
	w.run("quiz week.yaml --roster class.csv --format md -o q")
	w.fill("q", func(_, heading string, right map[string]string) string { return right[heading] })
	w.run("grade q")
	w.scores("q", map[string]int{"2/2": 2})
}

// The files in released are what the first release gave for the same commands.
func TestTheReleasesRecordGradesReprintsAndRetakesAsBefore(t *testing.T) {
	w := newTeacher(t, 0)
	w.copyIn(releasedFiles+"week", "week")
	same := func(got, released string) {
		t.Helper()
		if want := w.read("week/released/" + released); got != want {
			t.Errorf("%s is now\n%s\nand it was\n%s", released, got, want)
		}
	}
	record, codes := w.read("week/quiz.json"), w.codes("week")
	// The release gave 0 for a right answer that is rounded too far, which is the teacher's to decide.
	w.says(w.run("grade week"), `cell AB4 (009 Student 3, 10 drop-within: within): "64"`)
	w.fill("week", func(id, heading string, _ map[string]string) string {
		return map[string]string{"009 10 drop-within: within mark": "0"}[id+" "+heading]
	})
	same(strings.ReplaceAll(w.run("grade week"), `week\`, "week/"), "grade.stderr")
	same(w.read("week/marks.csv"), "marks.csv")
	w.run("reprint week 2 --format md")
	same(w.read("week/reprints/2-en/papers.md"), "papers.md")
	same(w.read("week/reprints/2-en/keys.md"), "keys.md")

	w.write("roster.csv", readFile(t, releasedFiles+"roster.csv"))
	w.run("quiz final --roster roster.csv --format md -o week")
	if w.read("week/quiz.json") != record || !strings.Contains(w.read("week/papers.md"), codes[0]) {
		t.Error("running the quiz again changed its record or its codes")
	}

	w.run("retake week")
	w.run("reprint week --add Late --id 010")
	for dir, released := range map[string]string{"week/retake": "retake.json", "week": "added.json"} {
		w.write("week/released/quiz.json", w.read("week/released/"+released))
		if got, want := fmt.Sprintf("%+v", w.papers(dir)), fmt.Sprintf("%+v", w.papers("week/released")); got != want {
			t.Errorf("%s has the papers\n%s\nand it had\n%s", dir, got, want)
		}
	}
	if now := w.codes("week"); !slices.Equal(now[:len(codes)], codes) {
		t.Errorf("the codes are %v, and were %v", now, codes)
	}
}

func readFile(t *testing.T, path string) string { return teacher{t, "."}.read(path) }
