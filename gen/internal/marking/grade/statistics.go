package grade

import (
	"cmp"
	"slices"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
)

// Percent returns the points earned as a percentage of the most that could be.
func (s Score) Percent() float64 {
	if s.Max == 0 {
		return 0
	}
	return 100 * float64(s.Earned) / float64(s.Max)
}

// A Difficulty is how the class did on one problem.
type Difficulty struct {
	Column answersheet.Column
	Score  // of all who were asked it
	Asked  int
	Missed int // how many of them lost points
}

// Share returns the percentage of the decided points that were earned; ok is false if none are decided.
func (d Difficulty) Share() (percent float64, ok bool) {
	return Score{Earned: d.Earned, Max: d.Max - d.Pending}.Percent(), d.Max > d.Pending
}

// Difficulties returns each problem that some student sat, in the sheet's order.
func (c *Class) Difficulties() []Difficulty {
	all := make([]Difficulty, len(c.Quiz.Problems))
	for _, r := range slices.DeleteFunc(c.Present(), Result.Unscored) {
		for _, p := range r.Problems {
			d := &all[p.Column.Number-1]
			d.add(p.Score)
			if d.Column, d.Asked = p.Column, d.Asked+1; p.Missed() {
				d.Missed++
			}
		}
	}
	return slices.DeleteFunc(all, func(d Difficulty) bool { return d.Asked == 0 })
}

// A Mistake is a named mistake in one problem, and who made it.
type Mistake struct {
	Name     string
	Number   int          // of the problem
	Students []int        // places in Results, each once
	Variants []quiz.Entry // that each of them had
}

// Mistakes returns the named mistakes that were made, by problem.
func (c *Class) Mistakes() []Mistake {
	var all []Mistake
	for student, r := range c.Results {
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				for _, name := range a.Mistakes() {
					i := slices.IndexFunc(all, func(m Mistake) bool { return m.Name == name && m.Number == p.Column.Number })
					if i < 0 {
						i, all = len(all), append(all, Mistake{Name: name, Number: p.Column.Number})
					}
					if n := len(all[i].Students); n == 0 || all[i].Students[n-1] != student {
						all[i].Students, all[i].Variants = append(all[i].Students, student), append(all[i].Variants, p.Entry)
					}
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Mistake) int { return cmp.Compare(a.Number, b.Number) })
	return all
}
