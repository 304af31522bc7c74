package ink

import (
	"cmp"
	"math"
	"slices"
)

// A Sample is one box of a class's papers.
type Sample struct {
	Features
	Expected string // what it should hold
	// Choice names the question, if the student circles an option in this box. Such boxes are told
	// apart by where their ink is, and only from those with the same Choice.
	Choice string
}

// An Opinion is what the rest of the class's writing suggests about one box.
type Opinion struct {
	Doubt   float64  // from 0 to 1. It orders boxes, and is no probability
	Suggest []string // at most three other values that it may hold, the likeliest first
}

// Rank returns an opinion of each sample. The doubt of an empty one is whether it is empty.
func Rank(samples []Sample) []Opinion {
	opinions := make([]Opinion, len(samples))
	var written []int
	var vectors [][shapeSize]float32
	for i, s := range samples {
		if s.Empty {
			opinions[i].Doubt = float64(s.area / (s.area + 1))
			continue
		}
		var v [shapeSize]float32
		var sum float64
		for _, n := range s.shape {
			sum += float64(n) * float64(n)
		}
		for j, n := range s.shape {
			v[j] = float32(float64(n) / math.Sqrt(sum))
		}
		written, vectors = append(written, i), append(vectors, v)
	}
	type near struct {
		d float32
		i int
	}
	step := max(1, len(written)/600)
	for a, i := range written {
		var all []near
		for b := 0; b < len(written); b += step {
			var d float32
			for j := range shapeSize {
				d += (vectors[a][j] - vectors[b][j]) * (vectors[a][j] - vectors[b][j])
			}
			if a != b {
				all = append(all, near{d, written[b]})
			}
		}
		slices.SortFunc(all, func(a, b near) int { return cmp.Compare(a.d, b.d) })
		for _, n := range all[:min(9, len(all))] {
			if o, other := &opinions[i], samples[n.i].Expected; other != samples[i].Expected {
				o.Doubt += 0.11
				if len(o.Suggest) < 3 && !slices.Contains(o.Suggest, other) {
					o.Suggest = append(o.Suggest, other)
				}
			}
		}
	}
	return opinions
}
