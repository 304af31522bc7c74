package eval_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

func TestUnfitDrawsAreRejected(t *testing.T) {
	t.Parallel()
	for code, says := range map[string]string{
		"require(pick(1, 2) > 5)": "require never held",
		"S, T = scale(1, 1), translate(2, 3)\nanswer('M', S.then(T), mistakes={'reversed-order': T.then(S)})": "gives the right answer",
		"answer('M', scale(2, 3), mistakes={'transposed': transpose(scale(2, 3))})":                           "gives the right answer",
		"answer('a', by_convention(1, 2), mistakes={'m': 2})":                                                 "gives the right answer",
		"answer('a', 45.8, tolerance=0.2, mistakes={'m': 46.1})":                                              "gives the right answer",
		"answer('a', 1, mistakes={'m': 2, 'n': 4/2})":                                                         "give the same answer",
		"answer('a', 0.501, places=2, options=[0.501, 0.504])":                                                "read the same",
	} {
		_, err := scripttest.Fill(code, "", mathkit.DirectX)
		if r, ok := errors.AsType[*script.Rejection](err); !ok || !strings.Contains(r.Reason, says) {
			t.Errorf("%q gave %v, want a rejection that %s", code, err, says)
		}
	}
}
