// Marker is the program that marks practice in a student's browser, with the code that "dotcross grade" marks with.
package main

import (
	"encoding/json"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/web/reading"
)

// A result is a mark.Result as marker.js takes it. It has no error, since those are in English and for teachers.
type result struct {
	Verdict  string     `json:"verdict"`
	Mistakes []string   `json:"mistakes"`
	Cause    mark.Cause `json:"cause"`
	Boxes    []int      `json:"boxes"` // that are unreadable or empty
	Tally    *tally     `json:"tally,omitempty"`
}

// A tally says how much is right of a wrong answer with part marks.
type tally struct {
	By    answer.PartMarks `json:"by"`
	Right int              `json:"right"`
	Of    int              `json:"of"`
}

var verdicts = map[mark.Verdict]string{mark.Empty: "empty", mark.Right: "right", mark.Wrong: "wrong", mark.Unclear: "unclear", mark.ByHand: "by-hand"}

// blankOf reads a key, which is an answer as a quiz's record stores it.
func blankOf(key string) (*question.Blank, error) {
	var stored quiz.Answer
	if err := json.Unmarshal([]byte(key), &stored); err != nil {
		return nil, err
	}
	b, err := stored.Blank("")
	return &b, err
}

// judge marks what is in a blank's boxes.
func judge(key string, texts []string) (result, error) {
	b, err := blankOf(key)
	if err != nil {
		return result{}, err
	}
	r, right := judgeBoxes(b, texts)
	return result{verdicts[r.Verdict], append([]string{}, r.Mistakes()...), r.Cause, append(append([]int{}, r.UnreadBoxes...), r.EmptyBoxes...), right}, nil
}

// judgeBoxes is mark.Fields for a student who can still finish. So part marks
// count only once every box can be read, and a wrong part leaves nothing for a teacher to decide.
func judgeBoxes(b *question.Blank, texts []string) (mark.Result, *tally) {
	whole := *b
	whole.PartMarks = answer.AllOrNothing
	r := mark.Fields(&whole, texts)
	if b.PartMarks == answer.AllOrNothing || r.Verdict != mark.Wrong {
		return r, nil
	}
	parts := mark.Fields(b, texts)
	if parts.Verdict == mark.Unclear && parts.Count(mark.Wrong) == 0 {
		return parts, nil
	}
	return r, &tally{b.PartMarks, parts.Count(mark.Right), len(parts.Parts)}
}

// read returns how judge reads one box, if it can.
func read(key string, box int, text string) (string, bool) {
	b, err := blankOf(key)
	if err != nil {
		return "", false
	}
	value, err := mark.ReadBox(b, box, text)
	if err != nil {
		return "", false
	}
	return reading.Text(value, text), true
}
