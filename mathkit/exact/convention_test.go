package exact

import (
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestAnUnknownConventionGivesNoAnswer(t *testing.T) {
	t.Parallel()
	move, err := Translate(Vec{Int(5), Int(6)})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []mathkit.Convention{-1, mathkit.Convention(len(mathkit.Conventions()))} {
		if m := move.Matrix(c); m != nil {
			t.Errorf("the matrix in %v is %v, want nil", c, m)
		}
		if _, err := FromMatrix(Identity(3), c); err == nil || !strings.Contains(err.Error(), "unknown convention") {
			t.Errorf("FromMatrix in %v gives the error %v", c, err)
		}
	}
}
