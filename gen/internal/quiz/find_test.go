package quiz

import "testing"

func TestFindMatchesOtherWaysOfTypingAName(t *testing.T) {
	t.Parallel()
	var q Record
	q.Papers = []Paper{
		{Number: 1, Student: Student{Name: "ガク セイ"}},
		{Number: 2, Student: Student{Name: "カク セイ"}},
		{Number: 3, Student: Student{Name: "น\u0E49\u0E33"}},
		{Number: 4, Student: Student{ID: "A7"}},
	}
	for who, want := range map[string]int{
		"ｶﾞｸ\u3000ｾｲ":         1,
		"ｶｸｾｲ":                2,
		"น\u0E49\u0E4D\u0E32": 3, // SARA AM typed as its two parts
		"ａ７":                  4,
	} {
		if p, err := q.Find(who); p.Number != want {
			t.Errorf("Find(%q) = paper %d, %v; want paper %d", who, p.Number, err, want)
		}
	}
}
