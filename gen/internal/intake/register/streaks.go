package register

import (
	"image"
	"math"
	"slices"
)

// Dust on a feeder's glass draws a thin line from one end of every page to the other.
// It is slanted if the copier straightened the page, and runs across if the page was fed sideways.
const (
	streakSlant = 0.05 // about 3°
	streakReach = 1.0  // millimetres from its middle, where there is paper again
	streakLevel = strokeLevel
)

// A sweep addresses a picture's pixels along the way that a streak may run, and across it.
type sweep struct {
	length, width int
	along, across int // steps in Pix
}

func (s sweep) index(along, across int) int { return along*s.along + across*s.across }

// A streak is a straight line, by where it crosses the two ends of a sweep.
type streak struct {
	from, to int
	level    uint8 // its median darkness
}

func (s sweep) crossing(line streak, along int) int {
	return (line.from*(s.length-along) + line.to*along + s.length/2) / s.length
}

// withoutStreaks returns a copy of a picture of darkness with its streaks painted out, or the picture itself if it has none.
func withoutStreaks(dark *image.Gray) *image.Gray {
	w, h, reach := dark.Rect.Dx(), dark.Rect.Dy(), int(math.Ceil(streakReach*pixelsPerMM(dark)))
	clean := dark
	for _, s := range []sweep{{h, w, dark.Stride, 1}, {w, h, 1, dark.Stride}} {
		if found := s.streaks(dark, reach); found != nil {
			clean = &image.Gray{Pix: slices.Clone(clean.Pix), Stride: dark.Stride, Rect: dark.Rect}
			s.paintOut(clean, found)
		}
	}
	return clean
}

// streaks returns, for each place at the sweep's start, the darkest streak that begins there. A wide one is several side by side.
func (s sweep) streaks(dark *image.Gray, reach int) (found []streak) {
	drift := int(streakSlant * float64(s.length))
	for from := reach; from < s.width-reach; from++ {
		var darkest streak
		for to := max(reach, from-drift); to < min(s.width-reach, from+drift+1); to++ {
			if level := s.level(dark, streak{from: from, to: to}, reach); level > darkest.level {
				darkest = streak{from, to, level}
			}
		}
		if darkest.level > 0 {
			found = append(found, darkest)
		}
	}
	return found
}

// level returns a line's median darkness if it is dark nearly all the way, and mostly has paper on both sides. Otherwise it is 0.
// The longest printed line leaves more gaps than that.
func (s sweep) level(dark *image.Gray, line streak, reach int) uint8 {
	const samples, mostGaps = 48, 3
	var levels [samples]uint8
	gaps, thin := 0, 0
	for n := range levels {
		along := (2*n + 1) * s.length / (2 * samples)
		i := s.index(along, s.crossing(line, along))
		if levels[n] = dark.Pix[i]; levels[n] < streakLevel {
			if gaps++; gaps > mostGaps {
				return 0
			}
		} else if max(dark.Pix[i-reach*s.across], dark.Pix[i+reach*s.across]) < levels[n]/2 {
			thin++
		}
	}
	if thin < samples/2 {
		return 0
	}
	slices.Sort(levels[:])
	return levels[samples/2]
}

// paintOut gives each pixel of a streak the darkness of its lighter side, so a stroke that crosses it stays whole.
// What is much darker than the streak is a stroke along it, and stays too.
func (s sweep) paintOut(dark *image.Gray, streaks []streak) {
	const fringe = 2 // pixels of blur on each side
	levels := make([]int, s.width)
	for along := range s.length {
		clear(levels)
		for _, line := range streaks {
			middle := s.crossing(line, along)
			for x := max(1, middle-fringe); x <= min(s.width-2, middle+fringe); x++ {
				levels[x] = max(levels[x], int(line.level))
			}
		}
		for x := 1; x < s.width; x++ {
			first, level := x, 0
			for ; levels[x] > 0; x++ {
				level = max(level, levels[x])
			}
			side := min(dark.Pix[s.index(along, first-1)], dark.Pix[s.index(along, x)])
			for across := first; across < x; across++ {
				if v := &dark.Pix[s.index(along, across)]; int(*v) < level*3/2+strokeLevel {
					*v = min(*v, side)
				}
			}
		}
	}
}
