package main

import (
	"math/rand/v2"
	"testing"
)

func TestNumbersAsStudentsTypeThem(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"80": 80, " 2.5 ": 2.5, "-1/3": -1.0 / 3, "−4": -4, "ー４": -4, "８０": 80, "๘๐": 80, "10,000": 10000, "−1,234,567": -1234567, "010": 10, "1000": 1000, "２．５": 2.5, "－１／４": -0.25, "+3": 3,
	} {
		if got, ok := readNumber(text); !ok || got != want {
			t.Errorf("readNumber(%q) = %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "-", "2,5", "1,00", "0,500", "12,34,567", "1 000", "1/0", "d6", "1000d1000", "1e9", "NaN", "3 > 2", "10-12", "１０ー１２", "2*3", ">5", "<b>"} {
		if got, ok := readNumber(text); ok {
			t.Errorf("readNumber(%q) = %v", text, got)
		}
	}
}

func TestAnOutcomeIsWrittenSoThatItReadsBack(t *testing.T) {
	t.Parallel()
	for x, want := range map[float64]string{50.3: "50.3", -2.0 / 3: "-2/3", 1e14: "100000000000000", 0: "0", 1.0 / 4096: "1/4096"} {
		if got := writeNumber(x); got != want {
			t.Errorf("writeNumber(%v) = %q, want %q", x, got, want)
		}
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		x := float64(r.Int64N(2<<r.IntN(48))-r.Int64N(1000)) / float64(1+r.Int64N(1<<r.IntN(48)))
		if got, ok := readNumber(writeNumber(x)); !ok || got != x {
			t.Fatalf("%v is written %q, which reads as %v, %v", x, writeNumber(x), got, ok)
		}
	}
}
