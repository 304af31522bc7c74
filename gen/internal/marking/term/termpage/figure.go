package termpage

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/marking/term"
)

// The frame that every figure shares, in the units of its view box. It is drawn once, and
// a figure adds only its own lines, so that a page with thousands of them stays small.
const (
	left, right = 44.0, 270.0
	top, bottom = 10.0, 110.0
	inset       = 8.0 // of the first and the last quiz
)

// A figure is one topic's mastery over time.
type figure struct {
	Topic string
	Now   string // the latest mastery
	Trend string // how it compares with the first
	Alt   string
	Line  string // the points of a polyline
	Dots  string // a path
	Ghost string // the id of the line that it is compared with, if any
	ID    string // of its own line, if others are compared with it
}

// A tick is a quiz's place on the axis.
type tick struct {
	X     float64
	Label string
}

func (v *view) x(quiz int) float64 {
	if len(v.Quizzes) == 1 {
		return (left + right) / 2
	}
	return float64(int(10*(left+inset+(right-left-2*inset)*float64(quiz)/float64(len(v.Quizzes)-1)))) / 10
}

func y(percent float64) float64 { return bottom - (bottom-top)*percent/100 }

// Ticks numbers the quizzes along the axis: all of them, or the first and every second, fifth or tenth.
func (v *view) Ticks() (ticks []tick) {
	const roomFor = 12
	step := 1
	for _, wider := range []int{2, 5, 10, 20, 50, 100} {
		if len(v.Quizzes) > step*roomFor {
			step = wider
		}
	}
	for i := range v.Quizzes {
		if (i+1)%step == 0 || i == 0 && step > 2 {
			ticks = append(ticks, tick{v.x(i), strconv.Itoa(i + 1)})
		}
	}
	return ticks
}

// figure draws a curve, which is not empty.
func (v *view) figure(topic string, curve term.Curve) figure {
	first, last := curve[0].Mastery, curve[len(curve)-1].Mastery
	f := figure{Topic: term.TopicName(topic, v.Language), Now: wholePercent(last)}
	if change := wholeNumber(last) - wholeNumber(first); change > 0 {
		f.Trend = v.Word("rose", wholePercent(first))
	} else if change < 0 {
		f.Trend = v.Word("fell", wholePercent(first))
	}
	var line, dots, said []string
	for _, p := range curve {
		line = append(line, fmt.Sprintf("%g,%.1f", v.x(p.Quiz), y(p.Mastery)))
		dots = append(dots, fmt.Sprintf("M%g %.1fh0", v.x(p.Quiz), y(p.Share)))
		said = append(said, fmt.Sprintf("%d: %s", p.Quiz+1, wholePercent(p.Mastery)))
	}
	if len(curve) == 1 { // a short dash, so that one quiz still shows a line
		line = []string{fmt.Sprintf("%.1f,%.1f %.1f,%.1f", v.x(curve[0].Quiz)-inset, y(last), v.x(curve[0].Quiz)+inset, y(last))}
	}
	f.Line, f.Dots, f.Alt = strings.Join(line, " "), strings.Join(dots, ""), v.Word("alt", f.Topic, strings.Join(said, ", "))
	return f
}

// wholeNumber rounds a percentage, but never to 100 while a point is lost.
func wholeNumber(percent float64) int {
	if percent < 100 {
		return min(99, int(percent+0.5))
	}
	return 100
}

func wholePercent(percent float64) string { return strconv.Itoa(wholeNumber(percent)) + "%" }
