package ink

import (
	"cmp"
	"math"
	"slices"
)

// An Opinion is what the rest of the class's writing suggests about one box.
type Opinion struct {
	Doubt   float64  // from 0 to 1. It orders boxes, and is no probability
	Suggest []string // at most three other values that it may hold, the likeliest first
}

const maxSuggestions = 3

// Rank returns an opinion of each sample.
func Rank(samples []Sample) []Opinion {
	values := make([]string, len(samples))
	for i, s := range samples {
		values[i] = s.Expected
	}
	return NewIndex(samples).Rank(values)
}

// Rank returns an opinion of each box, given the value that each is taken to hold: what a person
// has read in it, or else what is expected. The doubt of an empty box is whether it is empty.
func (x *Index) Rank(values []string) []Opinion {
	v := newVote(x, values)
	// Students make the same mistakes, and wrong boxes would vouch for one another.
	// So each example is judged first, and its vote counts as far as it is trusted.
	for range 2 {
		trust := slices.Clone(v.trust)
		for i, b := range x.boxes {
			if b.example {
				odds, _ := v.judge(i)
				trust[i] = 1 / (1 + 0.2*math.Pow(odds, 0.6))
			}
		}
		v.trust = trust
	}
	opinions := make([]Opinion, len(x.boxes))
	for i, b := range x.boxes {
		if b.empty {
			opinions[i].Doubt = float64(b.area / (b.area + 1))
			continue
		}
		odds, rivals := v.judge(i)
		root := math.Pow(odds, 0.25) // so that large odds stay apart
		opinions[i].Doubt = root / (1 + root)
		slices.SortStableFunc(rivals, func(a, b rival) int { return cmp.Compare(b.support, a.support) })
		for _, r := range rivals[:min(len(rivals), maxSuggestions)] {
			opinions[i].Suggest = append(opinions[i].Suggest, values[r.first])
		}
	}
	return opinions
}

// A vote asks each box's neighbours what it holds. A value is known by the first box that has it.
type vote struct {
	*Index
	values   []string
	first    []int32   // for each box, the first that has its value
	examples []float64 // for each value, how many examples have it
	trust    []float64 // for each box, from 0 to 1
}

func newVote(x *Index, values []string) *vote {
	n := len(x.boxes)
	v := &vote{x, values, make([]int32, n), make([]float64, n), slices.Repeat([]float64{1}, n)}
	firsts := map[[2]string]int32{}
	for i, b := range x.boxes {
		key := [2]string{b.choice, values[i]}
		if _, ok := firsts[key]; !ok {
			firsts[key] = int32(i)
		}
		if v.first[i] = firsts[key]; b.example {
			v.examples[v.first[i]]++
		}
	}
	return v
}

// A rival is another value that a box resembles.
type rival struct {
	first   int32
	support float64
}

// judge returns how much more a box resembles other values than its own, and those values.
// Support is weighed against the number of a value's examples, or 0 and 1 would outvote the rest.
// Each side also has one imagined, distant neighbour, which decides for a box that is like no other:
// that is doubtful among hundreds of 0s, and less so as the class's only 37.
func (v *vote) judge(i int) (odds float64, rivals []rival) {
	own, others := likeness(0.5), likeness(0.55)
	for _, n := range v.boxes[i].neighbours {
		support, first := v.trust[n.box]*likeness(n.distance), v.first[n.box]
		if first == v.first[i] {
			own += support
		} else if at := slices.IndexFunc(rivals, func(r rival) bool { return r.first == first }); at >= 0 {
			rivals[at].support += support
		} else if v.values[first] != "" {
			rivals = append(rivals, rival{first, support})
		}
	}
	for _, r := range rivals {
		others += r.support / math.Sqrt(v.examples[r.first])
	}
	return others / own * max(v.examples[v.first[i]], 1), rivals
}

// likeness weighs a neighbour by its squared distance. It falls steeply, so the nearest few decide.
func likeness(distance float32) float64 {
	d := float64(distance) + 0.06
	d *= d
	d *= d
	return 1 / (d * d)
}
