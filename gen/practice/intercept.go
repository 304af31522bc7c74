package practice

import (
	"fmt"
	"math"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/plots"
)

// Intercept tries a function that gives the earliest time t ≥ 0 at which a hunter, running
// straight at the given speed, can meet prey that keeps its velocity. If there is no such time,
// the function returns false.
func Intercept(intercept func(hunter mathkit.Vec2, speed float64, prey, velocity mathkit.Vec2) (t float64, ok bool)) {
	interceptTrial().show(func(h hunt) meetingTime {
		t, ok := intercept(h.hunter, h.speed, h.prey, h.velocity)
		return meetingTime{t, ok}
	})
}

type hunt struct {
	hunter         mathkit.Vec2
	speed          float64
	prey, velocity mathkit.Vec2
}

type meetingTime struct {
	t  float64
	ok bool
}

func interceptTrial() trial[hunt, meetingTime] {
	return trial[hunt, meetingTime]{
		cases: hunts(),
		want:  hunt.earliest,
		same: func(got, want meetingTime) bool {
			return got.ok == want.ok && (!got.ok || mathkit.Near(got.t, want.t, 1e-6))
		},
		call: func(h hunt) string {
			return fmt.Sprintf("intercept(%v, %v, %v, %v)", h.hunter, h.speed, h.prey, h.velocity)
		},
		text:  func(m meetingTime) string { return fmt.Sprintf("%.7g, %v", m.t+0, m.ok) },
		slips: interceptSlips(),
		draw:  drawHunt,
	}
}

// hunts has whole numbers only, so that a test such as a == 0 is exact.
func hunts() []hunt {
	v := mathkit.V2
	cases := []hunt{
		{v(0, 0), 5, v(10, 0), v(0, 0)},  // standing still
		{v(0, 0), 5, v(10, 0), v(0, 3)},  // crossing
		{v(0, 0), 5, v(10, 0), v(3, 0)},  // running away
		{v(0, 0), 2, v(10, 0), v(0, 3)},  // no real root
		{v(0, 0), 2, v(10, 0), v(3, 0)},  // both roots in the past
		{v(0, 0), 4, v(10, 0), v(-4, 3)}, // two meetings
		{v(0, 0), 5, v(10, 0), v(-3, 4)}, // equal speeds
		{v(0, 0), 5, v(10, 0), v(3, 4)},
		{v(0, 0), 5, v(10, 0), v(0, 5)},
		{v(0, 0), 4, v(10, 0), v(-3, 4)}, // a double root
		{v(2, 1), 5, v(2, 1), v(0, 3)},   // already met
	}
	for _, prey := range []mathkit.Vec2{v(7, 4), v(-5, 6), v(-4, -8), v(3, -9)} {
		for _, velocity := range []mathkit.Vec2{v(1, 2), v(-4, 3), v(3, -4), v(-2, -3)} {
			for _, speed := range []float64{3, 5, 7} {
				cases = append(cases, hunt{v(1, -2), speed, prey, velocity})
			}
		}
	}
	return cases
}

func (h hunt) earliest() meetingTime {
	m, ok := chase.Intercept(h.hunter, h.speed, h.prey, h.velocity)
	return meetingTime{m.Time, ok}
}

func interceptSlips() []slip[hunt, meetingTime] {
	// Dividing by a = 0 ends in one of several ways, by how the roots are then compared.
	equalSpeeds := func(result meetingTime) slip[hunt, meetingTime] {
		return slip[hunt, meetingTime]{"practice-intercept.equal-speeds", func(h hunt) meetingTime {
			if right := h.earliest(); !right.ok || h.velocity.LenSq() != h.speed*h.speed {
				return right
			}
			return result
		}}
	}
	return []slip[hunt, meetingTime]{
		{"practice-intercept.stands-still", func(h hunt) meetingTime {
			return meetingTime{h.hunter.Dist(h.prey) / h.speed, true}
		}},
		{"practice-intercept.later-root", func(h hunt) meetingTime {
			if all := chase.Intercepts(h.hunter, h.speed, h.prey, h.velocity); len(all) == 2 {
				return meetingTime{all[1].Time, true}
			}
			return h.earliest()
		}},
		{"practice-intercept.reversed-gap", func(h hunt) meetingTime {
			h.hunter, h.prey = h.prey, h.hunter
			return h.earliest()
		}},
		equalSpeeds(meetingTime{}), equalSpeeds(meetingTime{math.Inf(1), true}), equalSpeeds(meetingTime{math.NaN(), true}),
	}
}

// drawHunt shows, for each time, where the prey is and how far the hunter can have run.
func drawHunt(h hunt, got, want meetingTime) plots.Picture {
	word := func(key string, values ...string) string {
		return words.Get(courselang.Current(), "practice-intercept."+key, values...)
	}
	f := plots.Plane().Title(word("title"))
	if h.velocity != (mathkit.Vec2{}) {
		f.Add(plots.Ray(h.prey, h.velocity).As(plots.Target))
	}
	moment := func(m meetingTime, role plots.Role, key string) {
		if !m.ok || !(math.Abs(m.t) < 1000) {
			return
		}
		if m.t > 0 {
			f.Add(plots.Circle(h.hunter, h.speed*m.t).As(role))
		}
		f.Add(plots.Point(h.prey.Add(h.velocity.Scale(m.t))).As(role).Label(word(key, fmt.Sprintf("%.4g", m.t+0))))
	}
	moment(got, plots.Wrong, "yours")
	moment(want, plots.Exact, "right")
	return f.Add(
		plots.Actor(h.hunter, mathkit.Vec2{}).As(plots.Hunter).Label(word("hunter")),
		plots.Actor(h.prey, h.velocity).As(plots.Target).Label(word("prey")),
	)
}
