package kit_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

// The right values are the examples of docs/kit-probability.md.
func TestBadProbabilityCallsSayWhatIsWrong(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`kit.at_least_one(5, 20)`:                               "an exact chance from 0 to 1",
		`kit.both(sqrt(2) / 2, 1)`:                              "an exact chance from 0 to 1",
		`kit.binomial(1000, pow(1/3, 500))`:                     "at most 18 digits",
		`kit.weighted([1, 2], [1])`:                             "one weight for each outcome",
		`kit.dice("d6").chance(3)`:                              "a function, such as",
		`kit.dice("d6").chance(lambda x: x)`:                    "True or False",
		`kit.dice("d6").chance(lambda x: x / 0 > 1)`:            "division by zero",
		`kit.dice("d6").mode`:                                   "a distribution has no .mode",
		`kit.dice("until(5%)").outcomes`:                        "endlessly many outcomes",
		`kit.dice("until(5%)").quantile(1)`:                     "endless tail",
		`kit.dice("x=d2!; x>x//2+99").outcomes`:                 "or rounded chances",
		`kit.dice("x=d2!; x>x//2+99").quantile(1)`:              "highest outcomes are not known",
		`[kit.dice("until(1/5000) > 9999") for i in range(20)]`: "limit of work",
		`kit.dice("until(0%)")`:                                 "column 7: with a chance of 0",
		`kit.uniform(1, 2501)`:                                  "the limit is 2500",
		`[kit.dice("d6").mean for i in range(100)][0]`:          "limit of work",
	} {
		_, err := scripttest.Fill("answer('a', 1)\nx = "+code, "", mathkit.DirectX)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "p.md:2") {
			t.Errorf("%s gave %v; want an error on line 2 with %q", code, err, want)
		}
	}
}

func TestAFractionTooLongToHoldIsApproximate(t *testing.T) {
	t.Parallel()
	// 1 − (4095/4096)²⁰⁰⁰, whose denominator has 24 000 bits.
	got, err := scripttest.Fill("answer('a', 1)", `@{str(round(kit.dice("until(1/4096)").at_most(2000), 6))}`, mathkit.DirectX)
	if want := strconv.FormatFloat(1-math.Pow(4095.0/4096, 2000), 'f', 6, 64); got != want || err != nil {
		t.Errorf("got %q, %v; want %s", got, err, want)
	}
}

func TestEventsSeeDecimalOutcomesExactly(t *testing.T) {
	t.Parallel()
	// Of the totals 1 to 10, only 3 is 0.3 once divided; in floating point 0.1 * 3 is not 0.3.
	got, err := scripttest.Fill("answer('a', 1)", `@{str(kit.dice("d10/10").chance(lambda x: x == 0.1 * 3))}`, mathkit.DirectX)
	if got != "1/10" || err != nil {
		t.Errorf("got %q, %v; want 1/10", got, err)
	}
}
