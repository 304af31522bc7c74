package grade

import (
	"fmt"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// shareOf returns what some of an answer's equal parts earn, to the nearest hundredth. Only all of them earn all.
func shareOf(most Points, right, parts int) Points {
	if right == parts {
		return most
	}
	return max(0, min(most-1, (2*most*Points(right)+Points(parts))/(2*Points(parts))))
}

// earned returns the points for a verdict that needs no teacher.
func earned(r mark.Result, most Points) Points {
	switch {
	case r.Verdict == mark.Right:
		return most
	case r.Verdict == mark.Wrong && len(r.Parts) > 0:
		return shareOf(most, r.Count(mark.Right), len(r.Parts))
	}
	return 0
}

// readSigns returns the signs that are all of a cell's text, such as ○○×△ or "o, x", or nil.
func readSigns(text string) (signs []*sign) {
	for _, r := range bare(text) {
		if s := readSign(string(r)); s != nil {
			signs = append(signs, s)
		} else if !strings.ContainsRune(",;、", r) {
			return nil
		}
	}
	return signs
}

// partSigns returns the signs with which text marks an answer part by part.
// It is nil if the answer has no part marks, or the text could be the student's own words.
func partSigns(key *question.Blank, text string) []*sign {
	if key.PartMarks == answer.AllOrNothing {
		return nil
	}
	signs := readSigns(text)
	if len(signs) < 2 || strings.ContainsFunc(bare(text), func(r rune) bool { return readSign(string(r)) != nil && len(wordsLike(key, string(r))) > 0 }) {
		return nil
	}
	return signs
}

func hasPartSigns(paper *quiz.Paper, c answersheet.Column, text string) bool {
	if len(readSigns(text)) < 2 {
		return false
	}
	for _, e := range paper.Problems {
		if stored := e.Answer(c.Answer); e.ID == c.Problem && stored != nil {
			key, err := stored.Blank(e.ID)
			return err == nil && partSigns(&key, text) != nil
		}
	}
	return false
}

// given returns the teacher's mark for the answer, which with part marks may be a sign for each part.
func (a Answer) given(cell answersheet.Cell, c answersheet.Column) (Points, *Query) {
	signs := readSigns(cell.Text)
	if a.Key.PartMarks == answer.AllOrNothing || len(signs) < 2 {
		return given(cell, c, a.Max)
	}
	parts, halves := len(a.Key.Shares()), 0
	if len(signs) != parts {
		return 0, &Query{Cell: cell, Column: c, Reason: BadMark,
			Err: fmt.Errorf("there are %d signs, and the answer has %d %ss; type one for each %[3]s, or one for the whole", len(signs), parts, a.Key.PartMarks)}
	}
	for _, s := range signs {
		halves += int(s.halves)
	}
	return shareOf(a.Max, halves, 2*parts), nil
}
