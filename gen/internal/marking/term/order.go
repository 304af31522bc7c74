package term

import (
	"regexp"
	"slices"
	"strconv"

	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/quiz"
)

// inOrder puts the quizzes in the order of their dates if all have one, and otherwise leaves them as they were named.
// Review papers follow the quiz that they were made after.
func inOrder(firsts []*Sitting) (ordered []*Sitting, dated bool) {
	isReview := func(s *Sitting) bool { return s.Record.Review != nil }
	ordered = slices.DeleteFunc(slices.Clone(firsts), isReview)
	if dated = len(ordered) > 0 && !slices.ContainsFunc(ordered, func(s *Sitting) bool { return dayOf(s) == 0 }); dated {
		slices.SortStableFunc(ordered, func(a, b *Sitting) int { return dayOf(a) - dayOf(b) })
	}
	for _, review := range firsts {
		if !isReview(review) {
			continue
		}
		place := 1 + slices.IndexFunc(ordered, func(s *Sitting) bool {
			return slices.ContainsFunc(s.Record.Papers, func(p quiz.Paper) bool { return p.Code == review.Record.Review.After })
		})
		if place == 0 {
			place = len(ordered)
		}
		for place < len(ordered) && isReview(ordered[place]) {
			place++
		}
		ordered = slices.Insert(ordered, place, review)
	}
	return ordered, dated
}

// yearFirst matches a date that cannot be misread, as 04/05/2027 can.
var yearFirst = regexp.MustCompile(`(?:^|\D)(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?:\D|$)`)

// dayOf returns a sheet's date as a number such as 20270420, or 0 if it has none that can be read.
func dayOf(s *Sitting) (day int) {
	match := yearFirst.FindStringSubmatch(identity.Fold(s.Record.Sheet.Date))
	for i := 1; i < len(match); i++ {
		n, _ := strconv.Atoi(match[i])
		if i == 1 && n > 2400 { // of the Buddhist era
			n -= 543
		}
		day = 100*day + n
	}
	return day
}
