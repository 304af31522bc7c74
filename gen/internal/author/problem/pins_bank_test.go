package problem

import (
	"strings"
	"testing"
)

func TestPinsThatLeaveTwoRightAnswersAreRefused(t *testing.T) {
	t.Parallel()
	const scene = "{e: [0, 0], f: [0, 1], wall: [[1, 4], [3, 4]], players: [[0, 2], [0, 3], "
	for _, c := range []struct{ id, refused, cause, beside string }{
		{"place-backward-model", "{k: 1, yaw: -180}", "two of the lines", "{k: 1, yaw: 90}"},
		{"segment-cross", "{a: [0, 0], b: [2, 0], c: [2, -1], d: [2, 1]}", "just touch", "{a: [0, 0], b: [3, 0], c: [2, -1], d: [2, 1]}"},
		{"segment-cross", "{a: [0, 0], b: [3, 0], c: [2, 0], d: [2, 1]}", "just touch", "{a: [0, 0], b: [3, 0], c: [4, 0], d: [4, 1]}"},
		{"vision-wall", "{e: [0, 0], p: [4, 4], a: [2, 2], b: [5, 2]}", "just touch", "{e: [0, 0], p: [4, 4], a: [1, 2], b: [5, 2]}"},
		{"vision-table", scene + "[6, 8]]}", "one of its ends", scene + "[4, 8]]}"},
		{"vision-table", scene + "[2, 4]]}", "on the wall", scene + "[0, 4]]}"},
	} {
		p := banked(t, c.id)
		if _, err := withPins(p, c.refused); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s with %s gives %v, want a refusal with %q", c.id, c.refused, err, c.cause)
		}
		pinnedOrFatal(t, p, c.beside)
	}
}

func TestSlerpTakesPosesMoreThanATurnApart(t *testing.T) {
	t.Parallel()
	// The dot product is cos 315°, so q1 keeps its sign.
	if got := answersOf(t, pinnedOrFatal(t, banked(t, "quaternion-slerp"), "{a: -330, b: 300, t: 1/2, name: x}")); got != "sqrt(2)/2" {
		t.Errorf("the dot product is %s", got)
	}
}

func TestTheDDASaysHowAHalfRoundsIfThereIsOne(t *testing.T) {
	t.Parallel()
	for with, want := range map[string]bool{"{a: [0, 0], b: [4, 2]}": true, "{a: [0, 0], b: [3, 1]}": false} {
		v := variantsOf(t, pinnedOrFatal(t, banked(t, "dda-line"), with), 1)[0]
		if text := shown(t, v); strings.Contains(text, "A half rounds up") != want {
			t.Errorf("with %s, the question is %s", with, text)
		}
	}
}
