package quiz

import (
	"bytes"
	"encoding/json"
	"fmt"

	"example.com/dotcross/gen/internal/answer"
)

// An Answer is the right value for one blank, for people and other programs to read.
type Answer struct {
	Name   string          `json:"name"`
	Kind   string          `json:"kind"`
	Points int             `json:"points"`
	Value  json.RawMessage `json:"value"`
	Option string          `json:"option,omitempty"` // the letter of a choice
}

// Answers returns answers as a record stores them.
func Answers(answers []answer.Answer) []Answer {
	stored := make([]Answer, len(answers))
	for i, a := range answers {
		stored[i] = Answer{Name: a.Name, Kind: string(a.Value.Kind()), Points: a.Points, Value: []byte(answer.JSON(a.Value))}
		if a.IsChoice() {
			stored[i].Option = a.Letter(a.Value)
		}
	}
	return stored
}

// String describes all of the answer, whatever the layout of its JSON.
func (a Answer) String() string {
	var value bytes.Buffer
	if json.Compact(&value, a.Value) != nil {
		value.WriteString("nothing")
	}
	if a.Option != "" {
		value.WriteString(", option " + a.Option)
	}
	return fmt.Sprintf("%s = %s (%s, points: %d)", a.Name, &value, a.Kind, a.Points)
}
