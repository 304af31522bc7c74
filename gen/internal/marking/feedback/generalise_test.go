package feedback

import (
	"strings"
	"testing"
)

func TestAnExplanationLosesWhatIsOnePapersOwn(t *testing.T) {
	t.Parallel()
	// The first text is that of the student who made the mistake.
	for texts, want := range map[string]string{
		"You swapped them. | You swapped them.":                                    "You swapped them.",
		"The weights add up to 40, not 100. | The weights add up to 125, not 100.": "The weights add up to □, not 100.",
		"2回目の山札は 11 枚に減っている。 | 2回目の山札は 9 枚に減っている。":                                 "2回目の山札は □ 枚に減っている。",
		"ตั้งแต่ 3 ถึง 8 มี 6 ค่า | ตั้งแต่ −2 ถึง 8 มี 11 ค่า | ตั้งแต่ 1 ถึง 9 มี 9 ค่า": "ตั้งแต่ □ ถึง □ มี □ ค่า",
		"It is 12.5%, so 1-2 drop. | It is 5%, so 1-3 drop.":                            "It is □%, so 1-□ drop.",
		`It is 1, not $\frac{1}{4}$. | It is 1, not $\frac{1}{5}$. | It is 1, not 0.5.`: "It is 1, not □.",
		`That is $s = 7$, or $x^2$. | That is $s = -12$, or $x^2$.`:                     `That is $s = □$, or $x^2$.`,
		`Divide by $3!$. | Divide by $4!$.`:                                             `Divide by $□!$.`,
		`About $(-3, 2)$. | About $\left(\frac{1}{2}, -2\sqrt{3}\right)$.`:              `About $(□, □)$.`,
		`Use $x - 3$. | Use $x + 4$.`:                                                   `Use □.`,
		"Call `rand(6)`. | Call `rand(20)`.":                                            "Call `rand(□)`.",
		"See ![](picture:0123/40.0) for 3. | See ![](picture:0123/40.0) for 4.":         "See ![](picture:0123/40.0) for □.",
		"See ![](picture:0123/40.0). | See ![](picture:4567/40.0).":                     "See ![](picture:0123/40.0).",
		"The orc has 3 of 10. | The bat has 5 of 10.":                                   "The orc has □ of 10.",
	} {
		all := strings.Split(texts, " | ")
		if got := generalise(all[:1], all); len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %q, want %q", texts, got, want)
		} else if _, err := inline(got[0]); err != nil {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestEachWordingThatStudentsMetIsGiven(t *testing.T) {
	t.Parallel()
	got := generalise([]string{"Add 3.", "Take 4 away.", "Take 5 away."}, []string{"Halve 6."})
	if want := "Take □ away. | Add □."; strings.Join(got, " | ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
