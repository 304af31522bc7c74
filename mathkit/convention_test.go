package mathkit

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// addConvention adds a row until the test ends. A test that calls it cannot be parallel.
func addConvention(t *testing.T, name string, traits Traits) Convention {
	t.Helper()
	before := conventions
	t.Cleanup(func() { conventions = before })
	conventions = append(slices.Clone(before), conventionRow{name, traits})
	return Convention(len(before))
}

// everyMix returns the 32 combinations of traits.
func everyMix() []Traits {
	var mixes []Traits
	for i := range 32 {
		mixes = append(mixes, Traits{
			Vectors:    [2]VectorLayout{RowVectors, ColumnVectors}[i&1],
			Handedness: [2]Handedness{LeftHanded, RightHanded}[i>>1&1],
			Forward:    [2]ZDirection{PlusZ, MinusZ}[i>>2&1],
			View:       [2]ZDirection{PlusZ, MinusZ}[i>>3&1],
			Depth:      [2]DepthRange{ZeroToOne, MinusOneToOne}[i>>4&1],
		})
	}
	return mixes
}

func TestEveryRowIsComplete(t *testing.T) {
	t.Parallel()
	if all := Conventions(); len(all) < 2 || all[0] != DirectX || all[1] != OpenGL {
		t.Errorf("Conventions() = %v", all)
	}
	for _, c := range Conventions() {
		if traits, ok := c.Traits(); !ok || c.String() == "" || !slices.Contains(everyMix(), traits) {
			t.Errorf("the row of convention %d lacks its name or a trait: %q, %+v", int(c), c, traits)
		}
		var back Convention
		if text, err := c.MarshalText(); err != nil || back.UnmarshalText(text) != nil || back != c {
			t.Errorf("%v is written as %q (%v), and read back as %v", c, text, err, back)
		}
	}
}

func TestARowGivesTheNames(t *testing.T) {
	c := addConvention(t, "MixedUp", everyMix()[1])
	if text, err := c.MarshalText(); c.String() != "MixedUp" || string(text) != "mixedup" || err != nil {
		t.Errorf("the new row is called %v, and written as %q (%v)", c, text, err)
	}
	var back Convention
	if err := back.UnmarshalText([]byte("MIXEDUP")); err != nil || back != c || !slices.Contains(Conventions(), c) {
		t.Errorf("read %v (%v) from among %v", back, err, Conventions())
	}
	_, writing := Convention(-1).MarshalText()
	for want, err := range map[string]error{"use DirectX, OpenGL": writing, " or MixedUp": writing, " or mixedup": back.UnmarshalText(nil)} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}

func TestEachTraitIsObeyedOnItsOwn(t *testing.T) {
	// Reference: worked from the definitions of the traits.
	for _, traits := range everyMix() {
		c := addConvention(t, "Mixed", traits)
		row, column := 1, 0 // the move is in the last row
		if traits.Vectors == ColumnVectors {
			row, column = 0, 1
		}
		move2, move3 := Translate(5, 6), Translate3(5, 6, 7)
		m3, m4, turn := move2.Matrix(c), move3.Matrix(c), Rotate(90*Degree).Linear(c)
		if m3[2*row][2*column] != 5 || m4[3*row][3*column] != 5 || turn[row][column] != -1 {
			t.Errorf("%+v: the matrices are\n%v\n%v\n%v", traits, m3, m4, turn)
		}
		back2, _ := m3.Transform(c)
		back3, _ := m4.Transform(c)
		if !back2.Near(move2, 0) || !back3.Near(move3, 0) {
			t.Errorf("%+v: the moves are read back as %v and %v", traits, back2, back3)
		}

		// A camera at (1, 0, 0) faces +x. Its right is −z in a left-handed world, and +z in a right-handed one.
		right := map[Handedness]float64{LeftHanded: -1, RightHanded: 1}[traits.Handedness]
		ahead := map[ZDirection]float64{PlusZ: 1, MinusZ: -1}[traits.View]
		view, _ := LookAt(V3(1, 0, 0), V3(9, 0, 0), V3(0, 1, 0), c)
		if got, want := view.Point(V3(5, 3, 2*right)), V3(2, 3, 4*ahead); !got.Near(want, 1e-12) {
			t.Errorf("%+v: a point 2 right, 3 up and 4 ahead is seen at %v, want %v", traits, got, want)
		}

		lens, err := Perspective(90*Degree, 2, 1, 10, c)
		if err != nil || lens[3-row][3-column] != ahead {
			t.Errorf("%+v: the projection does not put the distance ahead into w (%v):\n%v", traits, err, lens)
		}
		nearDepth := map[DepthRange]float64{ZeroToOne: 0, MinusOneToOne: -1}[traits.Depth]
		for p, want := range map[Vec3]Vec3{V3(2, 1, ahead): V3(1, 1, nearDepth), V3(-10, 5, 10*ahead): V3(-0.5, 0.5, 1)} {
			if got, ok := lens.Project(p, c); !ok || !got.Near(want, 1e-12) {
				t.Errorf("%+v: %v is projected to %v, %v; want %v", traits, p, got, ok, want)
			}
		}
	}
}

func TestAnUnknownConventionGivesNoAnswer(t *testing.T) {
	t.Parallel()
	for _, c := range []Convention{-1, Convention(len(Conventions())), math.MaxInt} {
		_, hasTraits := c.Traits()
		_, reads2 := Transform2{}.Matrix(DirectX).Transform(c)
		_, reads3 := Transform3{}.Matrix(DirectX).Transform(c)
		_, projects := Transform3{}.Matrix(DirectX).Project(V3(1, 2, 3), c)
		_, looks := LookAt(Vec3{}, V3(0, 0, 1), V3(0, 1, 0), c)
		_, lensErr := Perspective(90*Degree, 1, 1, 10, c)
		_, textErr := c.MarshalText()
		for name, answered := range map[string]bool{
			"Traits": hasTraits, "Mat3.Transform": reads2, "Mat4.Transform": reads3, "Project": projects,
			"LookAt": looks, "Perspective": lensErr == nil, "MarshalText": textErr == nil,
		} {
			if answered {
				t.Errorf("%s has an answer in %v", name, c)
			}
		}
		for _, m := range []interface {
			Dims() (rows, columns int)
			At(i, j int) float64
		}{Transform2{}.Linear(c), Transform2{}.Matrix(c), Transform3{}.Linear(c), Transform3{}.Matrix(c)} {
			n, _ := m.Dims()
			for i := range n * n {
				if !math.IsNaN(m.At(i/n, i%n)) {
					t.Fatalf("a matrix in %v is not all NaN:\n%v", c, m)
				}
			}
		}
	}
}

func TestConventionsDoNotAllocate(t *testing.T) {
	for _, c := range Conventions() {
		if n := testing.AllocsPerRun(10, func() {
			view, _ := LookAt(Vec3{}, V3(0, 0, 1), V3(0, 1, 0), c)
			lens, _ := Perspective(90*Degree, 1, 1, 10, c)
			view.Matrix(c).Transform(c)
			Translate(1, 2).Matrix(c).Transform(c)
			lens.Project(V3(1, 2, 3), c)
		}); n != 0 {
			t.Errorf("%v allocates %v times", c, n)
		}
	}
}
