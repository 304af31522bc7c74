package term

import (
	"cmp"
	"slices"

	"example.com/dotcross/gen/internal/marking/grade"
)

// Window is how many of a student's latest quizzes on a topic make up their mastery of it.
const Window = 3

// A Point is a percentage at one quiz.
type Point struct {
	Quiz    int     // its place in the book
	Share   float64 // of the topic's decided points on that quiz alone
	Mastery float64 // likewise over the Window that ends with it
}

// A Curve is the points of one topic, in order. It has none for a quiz with no decided points on the topic.
type Curve []Point

// Now returns the latest mastery; ok is false if there is none.
func (c Curve) Now() (percent float64, ok bool) {
	if len(c) == 0 {
		return 0, false
	}
	return c[len(c)-1].Mastery, true
}

// Topics returns those that have some decided points, in the order that they were first asked.
func (b *Book) Topics() (topics []string) {
	for i := range b.Quizzes {
		for _, s := range b.Students {
			for _, p := range s.Cells[i].Problems {
				if p.Max > p.Pending && !slices.Contains(topics, p.Topic) {
					topics = append(topics, p.Topic)
				}
			}
		}
	}
	return topics
}

// Curve returns a student's mastery of a topic over time.
func (s *Student) Curve(topic string) (curve Curve) {
	var scores []grade.Score
	for i, c := range s.Cells {
		var own, recent grade.Score
		for _, p := range c.Problems {
			if p.Topic == topic {
				own = own.Plus(p.Score)
			}
		}
		share, ok := Share(own)
		if !ok {
			continue
		}
		scores = append(scores, own)
		for _, score := range scores[max(0, len(scores)-Window):] {
			recent = recent.Plus(score)
		}
		mastery, _ := Share(recent)
		curve = append(curve, Point{i, share, mastery})
	}
	return curve
}

// A TopicMastery is how well a student knows one topic now.
type TopicMastery struct {
	Topic   string
	Percent float64
}

// Weakest returns those of the topics that a student has not wholly mastered, the weakest first.
func (s *Student) Weakest(topics []string) (weak []TopicMastery) {
	for _, topic := range topics {
		if percent, ok := s.Curve(topic).Now(); ok && percent < 100 {
			weak = append(weak, TopicMastery{topic, percent})
		}
	}
	slices.SortStableFunc(weak, func(a, b TopicMastery) int { return cmp.Compare(a.Percent, b.Percent) })
	return weak
}

// ClassCurve returns the means of some students' curves, at each quiz where any has a point. One who has
// none there keeps their earlier mastery, so that an absence does not move the class.
func ClassCurve(students []*Student, topic string) (curve Curve) {
	if len(students) == 0 {
		return nil
	}
	type tally struct {
		share, mastery float64
		sat, known     int
	}
	tallies := make([]tally, len(students[0].Cells))
	for _, s := range students {
		own := s.Curve(topic)
		for k, p := range own {
			tallies[p.Quiz].share += p.Share
			tallies[p.Quiz].sat++
			until := len(tallies)
			if k+1 < len(own) {
				until = own[k+1].Quiz
			} else if s.ID+s.Name == "" { // a paper with no name stands for nobody after its own quiz
				until = p.Quiz + 1
			}
			for i := p.Quiz; i < until; i++ {
				tallies[i].mastery += p.Mastery
				tallies[i].known++
			}
		}
	}
	for i, t := range tallies {
		if t.sat > 0 {
			curve = append(curve, Point{i, t.share / float64(t.sat), t.mastery / float64(t.known)})
		}
	}
	return curve
}
