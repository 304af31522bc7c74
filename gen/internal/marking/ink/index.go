package ink

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
)

const (
	// maxExamples is the most boxes that each box is compared with, which keeps the time in proportion to the class.
	maxExamples = 3000
	// A box remembers this many of the nearest examples that expect its own value, and of those that expect another.
	ownNeighbours, otherNeighbours = 8, 16
)

// A Sample is one box of a class's papers.
type Sample struct {
	Features
	Expected string // what it should hold
	// Choice names the question, if the student circles an option in this box. Such boxes are told
	// apart by where their ink is, and only from those with the same Choice.
	Choice string
}

// An Index knows which of a class's boxes look alike. It may be used from several goroutines.
type Index struct {
	boxes []indexed
}

type indexed struct {
	empty      bool
	example    bool // others are compared with it
	area       float32
	choice     string
	neighbours []neighbour
}

type neighbour struct {
	box      int32
	distance float32 // squared
}

// NewIndex finds each sample's nearest neighbours, which is the slow part of ranking.
func NewIndex(samples []Sample) *Index {
	x := &Index{boxes: make([]indexed, len(samples))}
	byChoice := map[string][]int{}
	for i, s := range samples {
		x.boxes[i] = indexed{empty: s.Empty, area: s.area, choice: s.Choice}
		if !s.Empty {
			byChoice[s.Choice] = append(byChoice[s.Choice], i)
		}
	}
	for choice, members := range byChoice {
		examples := chooseExamples(samples, members)
		place := placeOfRing
		if choice == "" {
			shapes := make([]wideVector, len(examples))
			for k, i := range examples {
				shapes[k] = samples[i].shape.unit()
			}
			place = axesOf(shapes).place
		}
		x.search(samples, members, examples, place)
	}
	return x
}

// chooseExamples returns the members, or if they are too many, all of each rare value and some of each common one.
func chooseExamples(samples []Sample, members []int) []int {
	if len(members) <= maxExamples {
		return members
	}
	members = slices.Clone(members)
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	seen, turn := map[string]int{}, make([]int, len(samples))
	for _, i := range members {
		turn[i] = seen[samples[i].Expected]
		seen[samples[i].Expected]++
	}
	slices.SortStableFunc(members, func(i, j int) int { return cmp.Compare(turn[i], turn[j]) })
	return members[:maxExamples]
}

// search gives each member its neighbours among the examples.
func (x *Index) search(samples []Sample, members, examples []int, place func(*Features) vector) {
	vectors, values, numbers := make([]vector, len(examples)), make([]int, len(examples)), map[string]int{}
	for k, i := range examples {
		x.boxes[i].example = true
		if numbers[samples[i].Expected] == 0 {
			numbers[samples[i].Expected] = len(numbers) + 1
		}
		vectors[k], values[k] = place(&samples[i].Features), numbers[samples[i].Expected]
	}
	for _, i := range members {
		v, value := place(&samples[i].Features), numbers[samples[i].Expected]
		own, other := newNearest(ownNeighbours), newNearest(otherNeighbours)
		for k := range vectors {
			list := &other
			if values[k] == value {
				list = &own
			}
			if d := v.distance(&vectors[k], list.limit); d < list.limit && examples[k] != i {
				list.add(neighbour{int32(examples[k]), d})
			}
		}
		x.boxes[i].neighbours = slices.Concat(own.found, other.found)
	}
}

// nearest keeps the nearest few of the neighbours that it is given, in order.
type nearest struct {
	found []neighbour
	limit float32 // only one that is nearer is kept
}

func newNearest(count int) nearest { return nearest{make([]neighbour, 0, count), math.MaxFloat32} }

func (l *nearest) add(n neighbour) {
	at := sort.Search(len(l.found), func(i int) bool { return l.found[i].distance > n.distance })
	l.found = slices.Insert(l.found[:min(len(l.found), cap(l.found)-1)], at, n)
	if len(l.found) == cap(l.found) {
		l.limit = l.found[len(l.found)-1].distance
	}
}
