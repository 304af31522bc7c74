package ink

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
)

// A class is boxes, and what is really written in each.
type class struct {
	samples []Sample
	truth   []string
}

// add has count boxes that expect one value hold a text, in the hands of 40 writers in turn.
func (c *class) add(count int, expected, text string) {
	for range count {
		h := hand.Writer(uint64(len(c.samples) % 40)).OnPage(len(c.samples))
		c.samples, c.truth = append(c.samples, Sample{Features: Of(written(h, text)), Expected: expected}), append(c.truth, text)
	}
}

// byDoubt returns the boxes that expect a value, as the desk shows them.
func (c *class) byDoubt(opinions []Opinion, expected string) (order []int) {
	for i, s := range c.samples {
		if s.Expected == expected {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(opinions[b].Doubt, opinions[a].Doubt) })
	return order
}

func (c *class) wrongComeFirst(t *testing.T, opinions []Opinion, expected string, within int) {
	t.Helper()
	for place, i := range c.byDoubt(opinions, expected) {
		if c.truth[i] != expected && place >= within {
			t.Errorf("a %s among the %ss is in place %d, not among the first %d", c.truth[i], expected, place+1, within)
		}
	}
}

func TestWrongBoxesComeFirstWithTheirReadings(t *testing.T) {
	values := []string{"0", "1", "-1", "2", "3", "-3", "7", "12", "1/2", "sqrt(3)/2"}
	var c class
	for i, v := range values {
		c.add(45, v, v)
		for k := range 5 {
			c.add(1, v, values[(i+k+1)%len(values)])
		}
	}
	opinions, named := Rank(c.samples), 0
	for _, v := range values {
		c.wrongComeFirst(t, opinions, v, 10)
	}
	for i, o := range opinions {
		if !(0 <= o.Doubt && o.Doubt <= 1) || len(o.Suggest) > 3 || slices.Contains(o.Suggest, c.samples[i].Expected) {
			t.Fatalf("the opinion of a %s is %+v", c.samples[i].Expected, o)
		}
		if len(o.Suggest) > 0 && o.Suggest[0] == c.truth[i] {
			named++
		}
	}
	if named < 47 {
		t.Errorf("the first suggestion is right for %d of 50 wrong boxes", named)
	}
	if !reflect.DeepEqual(opinions, Rank(c.samples)) {
		t.Error("a second ranking differs")
	}
}

func TestAMistakeThatHalfTheClassMakes(t *testing.T) {
	var c class
	c.add(20, "-7", "-7")
	c.add(20, "-7", "7")
	c.add(30, "7", "7")
	c.add(200, "0", "0")
	c.wrongComeFirst(t, Rank(c.samples), "-7", 21)
}

func TestAValueThatNobodyShouldHaveWritten(t *testing.T) {
	var c class
	c.add(100, "0", "0")
	c.add(40, "1", "1")
	c.add(3, "0", "45")
	x := NewIndex(c.samples)
	values := make([]string, len(c.samples))
	for i, s := range c.samples {
		values[i] = s.Expected
	}
	c.wrongComeFirst(t, x.Rank(values), "0", 3)
	values[140], values[141] = "45", "45" // as the teacher has read them
	if got := x.Rank(values)[142].Suggest; len(got) == 0 || got[0] != "45" {
		t.Errorf("after two were read, the third 45 may be %q", got)
	}
}

func TestASmallClass(t *testing.T) {
	var c class
	if got := Rank(nil); len(got) != 0 {
		t.Errorf("no boxes give %v", got)
	}
	c.add(1, "4", "4")
	if got := Rank(c.samples)[0]; !(0 < got.Doubt && got.Doubt < 1) || got.Suggest != nil {
		t.Errorf("a lone box gives %+v", got)
	}
	c.add(3, "4", "4")
	c.add(1, "4", "-2")
	c.add(3, "-2", "-2")
	opinions := Rank(c.samples)
	c.wrongComeFirst(t, opinions, "4", 1)
	if got := opinions[4].Suggest; !slices.Equal(got, []string{"-2"}) {
		t.Errorf("the odd one may be %q", got)
	}
}

func TestEmptyBoxesAreOrderedByTheirDirtAndNeverSuggested(t *testing.T) {
	var c class
	c.add(5, "1", "1")
	c.add(1, "2", "")
	c.samples = append(c.samples, Sample{Features: Of(blacken(emptyCell().Gray, image.Rect(1, 20, 4, 50))), Expected: "3"})
	opinions := Rank(c.samples)
	if !c.samples[6].Empty || opinions[6].Doubt <= opinions[5].Doubt {
		t.Errorf("a stroke on the border has a doubt of %v, and clean paper %v", opinions[6].Doubt, opinions[5].Doubt)
	}
	for _, o := range opinions {
		if o.Suggest != nil {
			t.Errorf("%q is suggested", o.Suggest)
		}
	}
}

func TestCircledOptionsAreToldApartByPlace(t *testing.T) {
	var c class
	c.add(10, "A", "0") // a ring, but in no choice
	for i := range 33 {
		circled, expected := i%3, i%3
		if i >= 30 {
			expected = (i + 1) % 3
		}
		page := hand.BlankPage(90, 10, PixelsPerMM)
		hand.Writer(uint64(i)).Circle(page, printed.Rect{X: 3 + 25*float64(circled), Y: 2.5, W: 5, H: 5})
		c.samples, c.truth = append(c.samples, Sample{Of(page.Gray), "ABC"[expected:][:1], "guard/sees"}), append(c.truth, "ABC"[circled:][:1])
	}
	opinions := Rank(c.samples)
	for i := 40; i < 43; i++ {
		if order := c.byDoubt(opinions, c.samples[i].Expected); order[0] != i || opinions[i].Suggest[0] != c.truth[i] {
			t.Errorf("a ring round %s is in place %d, and may be %q", c.truth[i], slices.Index(order, i)+1, opinions[i].Suggest)
		}
	}
}

func TestExamplesAreBoundedAndKeepRareValues(t *testing.T) {
	samples, members := make([]Sample, 20_000), make([]int, 20_000)
	for i := range samples {
		if members[i] = i; i%100 == 0 {
			samples[i].Expected = strconv.Itoa(i / 200)
		}
	}
	examples := chooseExamples(samples, members)
	rare := slices.DeleteFunc(slices.Clone(examples), func(i int) bool { return samples[i].Expected == "" })
	if len(examples) != maxExamples || len(rare) != 200 {
		t.Errorf("%d examples, with %d of the 200 rare boxes", len(examples), len(rare))
	}
}

func BenchmarkRank(b *testing.B) {
	var c class
	for v := -9; v <= 20; v++ {
		c.add(30, strconv.Itoa(v), strconv.Itoa(v))
	}
	for _, size := range []int{8000, 100_000} {
		rng, samples := rand.New(rand.NewPCG(1, 2)), make([]Sample, size)
		for i := range samples {
			samples[i] = c.samples[rng.IntN(len(c.samples))]
			for k, n := range samples[i].shape {
				samples[i].shape[k] = uint8(float64(n) * (0.7 + 0.3*rng.Float64()))
			}
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Rank(samples)
			}
		})
	}
}

func BenchmarkOf(b *testing.B) {
	picture := written(hand.Writer(1), "-3")
	for b.Loop() {
		Of(picture)
	}
}
