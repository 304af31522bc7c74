package plots

import (
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestAnUnknownConventionIsNotDrawn(t *testing.T) {
	t.Parallel()
	c := mathkit.Convention(len(mathkit.Conventions()))
	for name, picture := range map[string]Picture{
		"Space":           Space(c),
		"BeforeAfter3":    BeforeAfter3(c, Wire{}, mathkit.Translate3(1, 2, 3)),
		"WindmillFactors": WindmillFactors(c, 20),
	} {
		if _, err := picture.SVG(); err == nil || !strings.Contains(err.Error(), "unknown convention") {
			t.Errorf("%s gives the error %v", name, err)
		}
	}
}
