package main

import (
	"strings"
	"testing"
)

func TestAnEditedSheetLeavesNoStalePaper(t *testing.T) {
	w := newTeacher(t, 2)
	w.write("crest.svg", square("first"))
	w.write("theory.md", "Some theory.\n")
	w.write("week.yaml", "title: Week 3\nschool: North\ndate: April\nlogo: crest.svg\npreamble: No notes.\nproblems:\n- text: theory.md\n- scale-2d\n- move-3d\n")
	const quiz = "quiz week.yaml --roster class.csv --format html --no-count-sheets -o week"
	w.run(quiz)
	for _, edit := range [][3]string{
		{"crest.svg", "first", "second"},
		{"theory.md", "Some", "More"},
		{"week.yaml", "Week 3", "Week 4"},
		{"week.yaml", "North", "South"},
		{"week.yaml", "April", "May"},
		{"week.yaml", "No notes", "Notes allowed"},
		{"week.yaml", "- move-3d", "- page-break\n- move-3d"},
	} {
		w.run("reprint week 2")
		if w.run(quiz); !w.has("week/reprints/2-en/papers.html") {
			t.Fatal("a reprint was removed though nothing had changed")
		}
		before := w.read("week/papers.html")
		w.edit(edit[0], edit[1], edit[2])
		w.says(w.run(quiz), "reprints/2-en/papers.html")
		if w.read("week/papers.html") == before || w.has("week/reprints/2-en/papers.html") {
			t.Errorf("after %q, the papers or a reprint are as they were", edit)
		}
	}
}

// An earlier release's ready sheet is played by a file of the same name.
func TestAReadySheetThatTheRecordKeepsGetsANotice(t *testing.T) {
	w := newTeacher(t, 2)
	const notice, flags = `the ready sheet "lines" stays as the record has it`, " -n 1 --format md -o "
	w.run("new lines.yaml --from lines")
	sheet := w.read("lines.yaml")
	for dir, earlier := range map[string]string{
		"same":    sheet,
		"text":    strings.TrimSpace(sheet) + "\n  - text: Check your work.\n",
		"problem": strings.Replace(sheet, "dda-line", "scale-2d", 1),
		"room":    strings.Replace(sheet, "dda-line", "{id: dda-line, room: 77}", 1),
	} {
		w.write("lines.yaml", earlier)
		w.run("quiz lines.yaml" + flags + dir)
		if said := w.run("quiz lines --force" + flags + dir); strings.Contains(said, notice) != (dir != "same") {
			t.Errorf("%s:\n%s", dir, said)
		}
	}
}
