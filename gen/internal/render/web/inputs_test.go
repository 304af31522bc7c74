package web

import (
	"regexp"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputHasBoxes(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, inputs)
}

func TestAnOptionIsMarkedAsItselfThoughItsTextIsAnothersLetter(t *testing.T) {
	t.Parallel()
	options := []answer.Value{answer.Word("B"), answer.Word("A"), answer.Word("neither")}
	b := question.NewBlank("p", answer.Answer{Name: "who", Value: options[0], Options: options}, nil)
	w := &blankWriter{question: &question.Question{Language: "en"}, blank: &b}
	w.options()
	values := regexp.MustCompile(`value="([^"]*)"`).FindAllStringSubmatch(w.String(), -1)
	for i, option := range options {
		if read, err := mark.ReadBox(&b, 0, values[i][1]); err != nil || read != option {
			t.Errorf("option %v sends %q, which is read as %v, %v", option, values[i][1], read, err)
		}
	}
}

func TestAMenuWritesMathsOnOneLine(t *testing.T) {
	t.Parallel()
	options := []answer.Value{answer.Word("half"), answer.Word("root"), answer.Word("cube")}
	b := question.NewBlank("p", answer.Answer{Name: "t", Value: answer.Table{options[:1]}, Options: options}, nil)
	spelt := map[answer.Word]string{"half": `$\frac{1}{2}$`, "root": `$\sqrt{2}$`, "cube": "$2^3 < 9$"}
	w := &blankWriter{question: &question.Question{Language: "en", Words: spelt}, blank: &b}
	w.menu(0, "t")
	if want := `"half">1/2</option><option value="root">√2</option><option value="cube">2^3&lt;9<`; !strings.Contains(w.String(), want) {
		t.Errorf("the menu is %s, want %s in it", w, want)
	}
}
