package quiz

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/internal/fold"
)

// Paper returns the paper with the given number.
func (q *Record) Paper(number int) (Paper, error) {
	papers := q.Papers
	i, found := slices.BinarySearchFunc(papers, number, func(p Paper, number int) int { return p.Number - number })
	if !found {
		return Paper{}, fmt.Errorf("the quiz has no paper %d; its first is %d and its last is %d", number, papers[0].Number, papers[len(papers)-1].Number)
	}
	return papers[i], nil
}

// Find returns the one paper that who stands for: its number, code or version,
// or its student's id or name. Failing those, part of a name will do.
func (q *Record) Find(who string) (Paper, error) {
	key := searchKey(who)
	exactly := func(p Paper) bool {
		s := p.Student
		return slices.ContainsFunc([]string{strconv.Itoa(p.Number), p.Code, p.Version, s.ID, s.Name, s.ID + s.Name, s.Class + s.ID + s.Name},
			func(text string) bool { return searchKey(text) == key })
	}
	loosely := func(p Paper) bool {
		return strings.Contains(searchKey(p.Student.Name), key) || searchKey(strings.ReplaceAll(p.Code, "-", "")) == key
	}
	for _, matches := range []func(Paper) bool{exactly, loosely} {
		var found []Paper
		for _, p := range q.Papers {
			if key != "" && matches(p) {
				found = append(found, p)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Paper{}, fmt.Errorf("%q fits %d papers; give the code of the one you mean:%s", who, len(found), list(found))
		}
	}
	return Paper{}, fmt.Errorf("no paper has the number, code, id or name %q; the quiz has these:%s", who, list(q.Papers))
}

// searchKey drops the differences between two spellings of a name. NFKC makes ｶﾞ match ガ, and both ways of typing Thai SARA AM match.
func searchKey(text string) string { return fold.Key(norm.NFKC.String(text)) }

func list(papers []Paper) string {
	const most = 10
	var out strings.Builder
	for _, p := range papers[:min(most, len(papers))] {
		out.WriteString("\n  " + strings.Join(strings.Fields(fmt.Sprintln(p.Code, "paper", p.Number, p.Version, p.Student.Class, p.Student.ID, p.Student.Name)), " "))
	}
	if len(papers) > most {
		fmt.Fprintf(&out, "\n  and %d more", len(papers)-most)
	}
	return out.String()
}

// CheckLate says why a student cannot be given a late paper, if they cannot.
func (q *Record) CheckLate(s Student) error {
	switch {
	case q.Origin != nil:
		return errors.New("this is a retake; add the student to the first quiz, in " + q.Origin.Folder)
	case q.Review != nil:
		return errors.New(`these are review papers, each made from one student's marks; run "dotcross term" with --review again`)
	case q.Papers[0].Version != "":
		return errors.New("this quiz has versions, which any student may sit; reprint one of them, or run the quiz again with more --versions")
	case s.ID == "" && s.Name == "":
		return errors.New("the late student has neither a name nor an id; give one")
	}
	for _, p := range q.Papers {
		if s.ID != "" && searchKey(p.Student.ID) == searchKey(s.ID) || s.ID == "" && searchKey(p.Student.Name) == searchKey(s.Name) {
			return fmt.Errorf("this student already has a paper; reprint it by its code, or give a different student an id of their own:%s", list([]Paper{p}))
		}
	}
	return nil
}
