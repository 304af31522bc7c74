package problem

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// What "dotcross check" cannot ask of a teacher's own problems, the bank must still do.
func TestTheBankIsTranslatedWorkedAndChecked(t *testing.T) {
	t.Parallel()
	bank, err := Bank()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range bank {
		if !slices.Equal(p.Languages(), courselang.All()) {
			t.Errorf("%s is in %v", p.ID, p.Languages())
		}
		draw, err := p.Deck("7").At(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		mistakes := 0
		for _, a := range draw.Answers(mathkit.DirectX) {
			mistakes += len(a.Mistakes)
			// A concept in words is not computed.
			if concept := a.ByHand() || a.Value.Kind() == answer.KindWord; !concept && !a.Checked {
				t.Errorf("%s: %q has no second route", p.ID, a.Name)
			}
		}
		if p.section("en").solution == absent || mistakes == 0 || !strings.Contains(p.Source, "kit.") {
			t.Errorf("%s lacks a solution, a named mistake or a use of kit", p.ID)
		}
	}
}

func TestTheManualListsEveryProblemAtItsLevel(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../../docs/bank.md")
	if err != nil {
		t.Fatal(err)
	}
	link, listed, further := regexp.MustCompile(`problems/([\w-]+)\.md`), map[string]bool{}, false
	for line := range strings.Lines(string(manual)) {
		further = further || strings.HasPrefix(line, "## Further")
		if !link.MatchString(line) {
			continue
		}
		for i, column := range strings.Split(line, "|")[2:4] {
			if !further && !link.MatchString(column) {
				t.Errorf("a core topic has no problem at level %d: %s", i+1, line)
			}
			for _, m := range link.FindAllStringSubmatch(column, -1) {
				if p, err := FromBank(m[1]); err != nil || p.Level != i+1 {
					t.Errorf("%s is listed at level %d (%v)", m[1], i+1, err)
				}
				listed[m[1]] = true
			}
		}
	}
	for _, id := range BankIDs() {
		if !listed[id] {
			t.Errorf("docs/bank.md does not list %s", id)
		}
	}
}
