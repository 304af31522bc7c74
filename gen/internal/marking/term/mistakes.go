package term

import (
	"cmp"
	"html/template"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// A Mistake is a named mistake that was made at two sittings or more. Problems on one topic that give it the
// same name mean the same by it, and so do all that use one of the standard names.
type Mistake struct {
	Name   string
	Topics []string
	// Made has, for each student who made it, the quiz of each sitting at which they did. A retake repeats its quiz's place.
	Made map[*Student][]int

	examples []example // by sitting and problem
}

type example struct {
	sitting  *Sitting
	variants []quiz.Entry
}

// Repeaters returns how many students made the mistake more than once.
func (m *Mistake) Repeaters() (n int) {
	for _, quizzes := range m.Made {
		if len(quizzes) > 1 {
			n++
		}
	}
	return n
}

// Why explains the mistake in the words of the problem on which most made it, and gives its title.
func (m *Mistake) Why() (why, title template.HTML) {
	e := slices.MaxFunc(m.examples, func(a, b example) int { return len(a.variants) - len(b.variants) })
	return e.sitting.Explain(m.Name, e.variants)
}

// Mistakes returns those that keep returning: first those that most students repeat, then those that most have made.
func (b *Book) Mistakes() (all []*Mistake) {
	found := map[[2]string]*Mistake{}
	for i := range b.Quizzes {
		for _, s := range b.Students {
			for _, r := range s.Cells[i].Rows {
				counted := map[*Mistake]bool{}
				for _, p := range r.Problems {
					for _, name := range p.Mistakes {
						key := mistakeKey(r.Sitting, p, name)
						if found[key] == nil {
							found[key] = &Mistake{Name: name, Made: map[*Student][]int{}}
							all = append(all, found[key])
						}
						m := found[key]
						if m.add(r.Sitting, p); !counted[m] {
							counted[m], m.Made[s] = true, append(m.Made[s], i)
						}
					}
				}
			}
		}
	}
	all = slices.DeleteFunc(all, func(m *Mistake) bool { return m.Repeaters() == 0 && len(m.Quizzes()) < 2 })
	slices.SortStableFunc(all, func(x, y *Mistake) int { return cmp.Or(y.Repeaters()-x.Repeaters(), len(y.Made)-len(x.Made)) })
	return all
}

// Quizzes returns how many students made the mistake at each quiz, by its place.
func (m *Mistake) Quizzes() map[int]int {
	counts := map[int]int{}
	for _, quizzes := range m.Made {
		for _, i := range slices.Compact(slices.Clone(quizzes)) {
			counts[i]++
		}
	}
	return counts
}

func mistakeKey(s *Sitting, p Problem, name string) [2]string {
	if _, standard := words.Lookup(courselang.English, "mistakes."+name); standard {
		return [2]string{"", name}
	} else if p.Topic == "" {
		return [2]string{"problem " + s.Record.Source(p.Entry.ID).Base(), name}
	}
	return [2]string{"topic " + p.Topic, name}
}

func (m *Mistake) add(s *Sitting, p Problem) {
	if !slices.Contains(m.Topics, p.Topic) {
		m.Topics = append(m.Topics, p.Topic)
	}
	i := slices.IndexFunc(m.examples, func(e example) bool { return e.sitting == s && e.variants[0].ID == p.Entry.ID })
	if i < 0 {
		i, m.examples = len(m.examples), append(m.examples, example{sitting: s})
	}
	m.examples[i].variants = append(m.examples[i].variants, p.Entry)
}
