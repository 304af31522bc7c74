package tex

import (
	"regexp"
	"strings"
	"testing"
)

var anyTag = regexp.MustCompile(`<[^>]*>`)

// pieces shows a formula's characters, with | at each place where a line may break.
func pieces(t *testing.T, src string, display bool) string {
	t.Helper()
	markup, err := MathML(src, display)
	if err != nil {
		t.Fatal(err)
	}
	checkWellFormed(t, src, markup)
	return anyTag.ReplaceAllString(strings.NewReplacer("<wbr>", "|", "</mrow><mrow>", "|", `</mrow><mrow class="tx-wrap">`, "|").Replace(markup), "")
}

func TestWhereLinesBreak(t *testing.T) {
	t.Parallel()
	const n = "123456789012" // 5.9 em, so that two fit a phone and three do not
	for _, c := range []struct{ src, inline, display string }{
		{`n + n`, "n+n", "n+n"},
		{`n + n - n`, "n+|n−|n", "n|+n|−n"},
		{`n = n + n`, "n=|n+n", "n|=n+n"},
		{`x = n + n + n`, "x=|n+|n+|n", "x=n|+n|+n"},
		{`n \times n + n \times -n`, "n×n+|n×−n", "n×n|+n×−n"},
		{`(n + n)(n + n)`, "(n+n)|(n+n)", "(n+n)|(n+n)"},
		{`f(n, n, n)`, "f(n,|n,|n)", "f(n,|n,|n)"},
		{`n + n + 1,000,000`, "n+|n+|1,000,000", "n|+n|+1,000,000"},
		{`n = 1 \qquad n = 2`, "n=|1|n=|2", "n=1|n=2"},
		{`n \quad\to\quad n + n`, "n|→n+|n", "n|→n|+n"},
		{`n := n + 1234`, "n:=|n+1234", "n|:=n+1234"},
		{`\left[n + n + n\right]`, "[n+|n+|n]", "[n|+n|+n]"},
		{`\left[\frac12 + n + n + n\right]`, "[12+n+n+n]", "[12+n+n+n]"},
	} {
		src := regexp.MustCompile(`\bn\b`).ReplaceAllString(c.src, n)
		for display, want := range map[bool]string{false: c.inline, true: c.display} {
			if got := strings.ReplaceAll(pieces(t, src, display), n, "n"); got != want {
				t.Errorf("%s (display: %v) breaks as %s, want %s", c.src, display, got, want)
			}
		}
	}
}

func TestWidest(t *testing.T) {
	t.Parallel()
	sum := strings.Repeat("1000 + ", 20) + "1000" // in STIX Two Math, 1.98 em a term and 1.16 em a sign
	for src, want := range map[string][2]float64{sum: {3.1, 64.8}, `\overline{` + sum + "}": {64.8, 64.8}} {
		for _, display := range []bool{false, true} {
			markup, _ := MathML(src, display)
			markup = "<p>So <b>" + markup + "</b>.</p>"
			for i, got := range []float64{Widest(markup), Width(markup)} {
				if !(got > .95*want[i] && got < 1.05*want[i]) {
					t.Errorf("%.20s (display: %v): measure %d is %.1f, want %.1f", src, display, i, got, want[i])
				}
			}
			if marked := strings.Contains(markup, "tx-wide"); marked != (want[0] > phoneWidth) {
				t.Errorf("%.20s (display: %v) is marked as wide: %v", src, display, marked)
			}
		}
	}
	if got := Widest("<p>no maths</p>"); got != 0 {
		t.Errorf("prose is %v em wide", got)
	}
}
