package desk_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/marking/desk"
)

func TestBoxesAreGroupedWithTheOddOnesFirst(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(16), "p", fixed+"answer(\"v\", vec(0, 0, 0))\nanswer(\"u\", vec(7, 7))\nanswer(\"n\", -4)\n```\n# en: P\n@{blank(\"v\")} @{blank(\"u\")} @{blank(\"n\")}\n")
	r.handwriting = true
	right := writing{"p/v": {"0", "0", "0"}, "p/u": {"7", "7"}, "p/n": {"-4"}}
	papers := slices.Repeat([]writing{right}, 16)
	papers[4], papers[8] = right.with("p/v", "0", "7", "0"), right.with("p/u", "-4", "")
	for i, w := range papers {
		r.scan(i+1, w)
	}
	var got []string
	groups := r.open().Groups()
	for _, g := range groups {
		got = append(got, fmt.Sprintf("%s×%d", g.HTML, len(g.Boxes)))
	}
	if want := []string{"0×48", "7×31", "−4×16", "×1"}; !slices.Equal(got, want) || !groups[3].Empty {
		t.Fatalf("the groups are %q, want %q", got, want)
	}
	for i, want := range map[int]string{0: "7 by 005 Student 5 in 1. P: v [2]", 1: "-4 by 009 Student 9 in 1. P: u [1]", 3: "7 by 009 Student 9 in 1. P: u [2]"} {
		if first := groups[i].Boxes[0]; fmt.Sprintf("%s by %s in %s", first.Suggest[0], first.Who, first.Where) != want {
			t.Errorf("the first box of group %d is %+v, want the suggestion %s", i, first, want)
		}
	}
	r.ok(r.desk.Read([]desk.Reading{{Box: groups[0].Boxes[0].ID, Text: "7"}}))
	if after := r.desk.Groups()[0].Boxes; after[47].ID != groups[0].Boxes[0].ID || *after[47].Reading != "7" || after[0].Reading != nil {
		t.Error("the box that was read has not gone to the end of its group")
	}
}

func TestAMistakeSeenInOneBoxIsSuggestedForTheNext(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "p", fixed+"answer(\"v\", vec(1, 2), mistakes={\"a\": vec(5, 6), \"b\": vec(8, 9)})\n```\n# en: P\n@{blank(\"v\")}\n\n## Mistakes\n- a: A.\n- b: B.\n")
	page := r.scan(1, writing{"p/v": {"8", "9"}})[0]
	r.open()
	known := slices.DeleteFunc(r.box(page, "2").Suggest, func(text string) bool { return text == "1" }) // its neighbour's
	if want := []string{"6", "9", "-2"}; !slices.Equal(known, want) {
		t.Errorf("the suggestions are %q, want %q", known, want)
	}
	if r.read(page, "1", "8"); r.box(page, "2").Suggest[0] != "9" {
		t.Errorf("after the 8, the suggestions are %q", r.box(page, "2").Suggest)
	}
}

func TestWhatIsNotLookedAtStaysPending(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "point", point)
	one, two := r.scan(1, rightPoint)[0], r.scan(2, nil)[0]
	r.grade("0+3 0+3 -")
	r.says(`boxes that have not been looked at: 6, on 2 of the papers; run "dotcross mark .*week"`, "nothing is scanned or filled in for these.*003")
	if lines := r.marks.Pending(); len(lines) != 1 {
		t.Errorf("pending: %q", lines)
	}
	r.open()
	r.read(one, "7", "7")
	r.read(one, "3", "3")
	r.read(two, "7", "")
	r.grade("1+2 0+2 -")
	if p := r.desk.Progress(); p.Boxes != (desk.Count{Done: 3, Of: 6}) || !p.CanUndo {
		t.Errorf("the progress is %+v", p)
	}
	r.readAll()
	r.grade("3 0 -")
	r.says("every box empty.*002", "!(?s)dotcross mark.*dotcross mark", "!empty cells")
}

func TestAScreenIsKeptWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	page := r.scan(1, rightPoint)[0]
	r.open()
	good := desk.Reading{Box: r.box(page, "7").ID, Text: "7"}
	other := r.box(page, "3").ID
	r.refused(r.desk.Read([]desk.Reading{good, {Box: other, Text: "3//"}}), desk.BadReading)
	r.refused(r.desk.Read([]desk.Reading{good, {Box: page + "-9", Text: "3"}}), desk.Stale)
	r.refused(r.desk.Read([]desk.Reading{good, {Box: other, Text: strings.Repeat("x", desk.MaxReading+1), Unreadable: true}}), desk.TooLong)
	if p := r.open().Progress(); p.Boxes.Done != 0 || p.CanUndo {
		t.Errorf("the progress is %+v", p)
	}
	for text, want := range map[string]desk.Check{"６/２": {OK: true, HTML: "3"}, "-3": {OK: true, HTML: "−3"}, " ": {OK: true}} {
		if got := must(r.desk.Check(other, text)); got != want {
			t.Errorf("%q is checked as %+v, want %+v", text, got, want)
		}
	}
	if got := must(r.desk.Check(other, "<b>")); got.OK {
		t.Errorf("<b> is checked as %+v", got)
	}
}

func TestUndoTakesBackWholeActionsAfterARestart(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point, "why", why)
	page := r.scan(1, rightPoint)[0]
	r.readAll()
	r.read(page, "7", "1")
	written := r.answers("why/w")[0].ID
	r.ok(r.desk.Mark(written, 1.5))
	r.ok(r.desk.Mark(written, 4))
	r.grade("6")
	for _, step := range []struct {
		score          string
		boxes, answers int
	}{{"3.5", 0, 1}, {"2+4", 0, 1}, {"3+4", 1, 0}, {"0+7", 3, 0}} {
		if undone := must(r.open().Undo()); len(undone.Boxes) != step.boxes || len(undone.Answers) != step.answers {
			t.Errorf("back to %s, %+v was undone", step.score, undone)
		}
		r.grade(step.score)
	}
	_, err := r.desk.Undo()
	r.refused(err, desk.NothingToUndo)
}

func TestTwoDesksGradeAndAScannerShareAFolder(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(9), "point", point)
	for paper := 1; paper <= 8; paper++ {
		r.scan(paper, rightPoint)
	}
	desks := []*desk.Desk{r.open(), r.open()}
	boxes := r.boxes()
	_, unlock, err := folder.Lock(t.Context(), r.dir, nil) // as grade and scan do
	r.ok(err)
	var all sync.WaitGroup
	for i, b := range boxes {
		all.Go(func() {
			d := desks[i%2]
			_, gradeErr := folder.Grade(t.Context(), r.dir, "")
			if err := errors.Join(d.Read([]desk.Reading{{Box: b.ID, Text: b.Expected}}), d.Refresh(t.Context()), gradeErr); err != nil || len(d.Groups()) != 3 {
				t.Error(err)
			}
		})
	}
	r.scan(9, rightPoint)
	all.Wait()
	unlock()
	r.grade("3 3 3 3 3 3 3 3 0+3")
	r.readAll()
	r.grade("3 3 3 3 3 3 3 3 3")

	// Each undoes its own last action, and not the other's later one.
	if undone := must(desks[0].Undo()); len(undone.Boxes) != 1 || slices.IndexFunc(boxes, func(b desk.Box) bool { return b.ID == undone.Boxes[0] })%2 != 0 {
		t.Errorf("the first desk undid %+v", undone)
	}
}

func TestAFolderWithNothingToMark(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	if _, err := desk.Open(t.Context(), r.dir, folder.ReadAnswers, desk.Options{}); !errors.Is(err, desk.ErrNothingToMark) {
		t.Error(err)
	}
	r.scan(1, nil)
	if _, err := desk.Open(t.Context(), r.dir, folder.ReadAnswers, desk.Options{Language: "xx"}); err == nil {
		t.Error("the desk opens in an unknown language")
	}
}
