package quiz

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question/questiontest"
	"example.com/dotcross/mathkit/exact"
)

func TestEveryKindComesBackFromTheRecord(t *testing.T) {
	t.Parallel()
	for _, b := range questiontest.Blanks(t) {
		b.Unit, b.Tolerance, b.Spellings = "m", exact.Int(2), map[answer.Word][]string{"hit": {"hit", "当たる"}}
		b.Mistakes = []answer.Mistake{{Name: "sign", Value: answer.Map(b.Value, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Neg()} })}}
		data, err := json.Marshal(NewAnswer(b.Answer, b.Spellings))
		var stored Answer
		if err == nil {
			err = json.Unmarshal(data, &stored)
		}
		if err != nil {
			t.Fatal(err)
		}
		if back, err := stored.Blank("sample"); err != nil || fmt.Sprint(back) != fmt.Sprint(b) {
			t.Errorf("%s came back as\n%v, %v; want\n%v", data, back, err, b)
		}
	}
}

func TestAKeyThatCannotBeReadIsAnError(t *testing.T) {
	t.Parallel()
	for stored, want := range map[string]string{
		`"kind":"number","value":"1"`:                                                                                            "does not say how to mark it",
		`"kind":"graph","value":"t","marking":{}`:                                                                                `does not know answers of the kind "graph"`,
		`"kind":"formula","value":"t","marking":{}`:                                                                              "is not a formula",
		`"kind":"formula","value":{"shape":"number","rows":[["t","1"]]},"marking":{}`:                                            "do not make its shape",
		`"kind":"formula","value":{"shape":"number","rows":[["t"]]},"marking":{}`:                                                "has the letter t",
		`"kind":"formula","value":{"shape":"number","rows":[["1"]],"form":"tidy"},"marking":{}`:                                  "does not know the form",
		`"kind":"number","value":1,"marking":{}`:                                                                                 "not a number in quotation marks",
		`"kind":"number","marking":{}`:                                                                                           "not a number",
		`"kind":"vector","value":[],"marking":{}`:                                                                                "not a list",
		`"kind":"matrix","value":[["1"],["1","2"]],"marking":{}`:                                                                 "differ in length",
		`"kind":"table","value":[["hit"]],"marking":{}`:                                                                          `cannot read "hit"`,
		`"kind":"cells","value":[["1","1/2"]],"marking":{}`:                                                                      "not a column and a row",
		`"kind":"number","value":"1","marking":{"places":-4}`:                                                                    "-4 places",
		`"kind":"number","value":"1","marking":{"mistakes":[{"value":[]}]}`:                                                      "not a number",
		`"kind":"word","value":"a","option":"B","marking":{"options":[{"kind":"word","value":"a"},{"kind":"word","value":"b"}]}`: "not its option",
	} {
		var a Answer
		if err := json.Unmarshal([]byte("{"+stored+"}"), &a); err != nil {
			t.Fatal(err)
		}
		if _, err := a.Blank("p"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", stored, err, want)
		}
	}
}
