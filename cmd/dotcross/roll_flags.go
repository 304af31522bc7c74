package main

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
	"golang.org/x/text/width"

	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// A trialCount is a number of trials as people write it: 1000000, 1,000,000 or 1e6.
type trialCount int

var trialsPattern = regexp.MustCompile(`^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?[eE]\d{1,2})$`)

func (n *trialCount) UnmarshalText(text []byte) error {
	typed := width.Narrow.String(string(text))
	value, err := strconv.ParseFloat(strings.NewReplacer(",", "", "_", "").Replace(typed), 64)
	if err != nil || !trialsPattern.MatchString(typed) || value != math.Round(value) || value < 1 || value > prob.MaxTrials {
		return fmt.Errorf("%q is not a number of trials; give a whole number from 1 to %s", text, words.Thousands(prob.MaxTrials))
	}
	*n = trialCount(value)
	return nil
}

// plainNumbers returns text with the digits and signs of a Japanese or Thai keyboard in ASCII.
func plainNumbers(text string) string {
	signs := strings.NewReplacer("。", ".", "・", ".", "…", "..", "‥", "..", "、", ",", "〜", "~", "−", "-", "ー", "-", "–", "-", "　", " ")
	return strings.ToLower(strings.TrimSpace(signs.Replace(strings.Map(fold.ASCII, text))))
}

// thresholds are the numbers of a flag that may be repeated, and may be negative.
type thresholds []float64

var thresholdPattern = regexp.MustCompile(`^[-+]?([1-9]\d{0,2}(,\d{3})+(\.\d+)?|\d*\.?\d+(e-?\d{1,2})?|\d+/[1-9]\d*)$`)

func (t *thresholds) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("give a number, such as 20")
	}
	typed := plainNumbers(token.String())
	x, ok := exactNumber(strings.ReplaceAll(typed, ",", ""))
	if !thresholdPattern.MatchString(typed) || !ok {
		return fmt.Errorf("%q is not a number; give one such as 20 or 2.5, and repeat the flag for more", token.String())
	}
	*t = append(*t, prob.Float(x))
	return nil
}

// exactNumber reads a decimal or a fraction. Unlike SetString, it does not take 010/3 for octal.
func exactNumber(text string) (*big.Rat, bool) {
	over, under, isFraction := strings.Cut(text, "/")
	if len(text) > 40 {
		return nil, false
	}
	x, ok := new(big.Rat).SetString(over)
	if !ok || !isFraction {
		return x, ok
	}
	y, ok := new(big.Rat).SetString(under)
	if !ok || y.Sign() == 0 {
		return nil, false
	}
	return x.Quo(x, y), true
}

// maxSweep is the most values that --vary takes.
const maxSweep = 250

// A sweep is a name and the values that it takes in turn: p=1..5, p=1%..5%:0.5% or n=10,20,50.
type sweep struct {
	name      string
	values    []*big.Rat // as they were typed, so 5 for 5%
	inPercent bool
}

const sweepNumber = `([-+]?(?:\d+/\d+|\d*\.?\d+)) *(%?)`

var (
	sweepValue = regexp.MustCompile(`^` + sweepNumber + `$`)
	sweepRange = regexp.MustCompile(`^` + sweepNumber + ` *(?:\.{2,3}|~|-|to|から|ถึง) *` + sweepNumber + `(?: *(?::|(?:step|by) *=?) *` + sweepNumber + `)?$`)
	stepComma  = regexp.MustCompile(`[,;] *(step|by)`)
)

func (s *sweep) UnmarshalText(text []byte) error {
	if s.name != "" {
		return errors.New("vary one name at a time; give the others values in the expression, as in \"n = 20; hits(n, p%)\"")
	}
	name, list, ok := strings.Cut(strings.Map(fold.Narrow, string(text)), "=")
	if s.name = strings.TrimSpace(name); !ok || s.name == "" || strings.ContainsFunc(s.name, func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }) {
		return fmt.Errorf("%q is not a name and its values; write them as in p=1..5, p=1..5:0.5 or p=1,2,5", text)
	}
	for i, item := range strings.Split(stepComma.ReplaceAllString(plainNumbers(list), " $1"), ",") {
		values, inPercent, err := sweepItem(strings.TrimSpace(item))
		if err != nil {
			return err
		}
		if i > 0 && inPercent != s.inPercent {
			return fmt.Errorf("only some of the values in %q have a %% sign; give it to all of them, or to none", text)
		}
		s.inPercent = inPercent
		for _, v := range values {
			if !slices.ContainsFunc(s.values, func(earlier *big.Rat) bool { return earlier.Cmp(v) == 0 }) {
				s.values = append(s.values, v)
			}
		}
		if len(s.values) > maxSweep {
			return fmt.Errorf("there are more than %d values; give fewer", maxSweep)
		}
	}
	return nil
}

// sweepItem reads one value or one range. A range with no step goes by the last decimal place of its ends.
func sweepItem(item string) (values []*big.Rat, inPercent bool, err error) {
	notValues := fmt.Errorf("%q is not a value or a range; write one as in 5, 1..5, 1%%..5%% or 1..5:0.5, where 0.5 is the step", item)
	m := sweepRange.FindStringSubmatch(item)
	if single := sweepValue.FindStringSubmatch(item); single != nil {
		m = []string{item, single[1], single[2], single[1], single[2], "1", ""}
	}
	if m == nil {
		return nil, false, notValues
	}
	if len(m[1]) > 1 && m[1][0] == '0' && unicode.IsDigit(rune(m[1][1])) {
		return nil, false, fmt.Errorf("%q starts with a 0; commas part the values, so write 1000 and not 1,000", item)
	}
	inPercent = m[2]+m[4] != ""
	if m[6] != "" && !inPercent {
		return nil, false, fmt.Errorf("the step of %q has a %% sign but its ends have none; give it to all three, or to none", item)
	}
	if m[5] == "" {
		if strings.Contains(item, "/") {
			return nil, false, fmt.Errorf("%q has fractions but no step; add one as in 1/10..1/2:1/10, or list the values as in 1/512,1/4096", item)
		}
		_, a, _ := strings.Cut(m[1], ".")
		_, b, _ := strings.Cut(m[3], ".")
		m[5] = "1e-" + strconv.Itoa(max(len(a), len(b)))
	}
	from, okFrom := exactNumber(m[1])
	to, okTo := exactNumber(m[3])
	step, okStep := exactNumber(m[5])
	if !okFrom || !okTo || !okStep {
		return nil, false, notValues
	}
	extent := new(big.Rat).Sub(to, from)
	if step.Sign() == 0 || step.Sign() < 0 && extent.Sign() > 0 {
		return nil, false, fmt.Errorf("the step of %q never gets to the end; give one above 0", item)
	}
	if step.Abs(step); extent.Sign() < 0 {
		step.Neg(step)
	}
	steps := new(big.Rat).Quo(extent, step)
	if steps.Cmp(big.NewRat(maxSweep, 1)) >= 0 {
		suggested := math.Pow10(int(math.Ceil(math.Log10(math.Abs(prob.Float(extent)) / 100))))
		return nil, false, fmt.Errorf("%q has more than %d values; give a larger step, as in %s%s..%s%s:%s", item, maxSweep, m[1], m[2], m[3], m[4], strconv.FormatFloat(suggested, 'f', -1, 64))
	}
	for i := int64(0); big.NewRat(i, 1).Cmp(steps) <= 0; i++ {
		v := new(big.Rat).Mul(step, big.NewRat(i, 1))
		values = append(values, v.Add(v, from))
	}
	return values, inPercent, nil
}

// given returns what the name stands for at value i.
func (s sweep) given(i int) map[string]*big.Rat {
	if s.inPercent {
		return map[string]*big.Rat{s.name: new(big.Rat).Quo(s.values[i], big.NewRat(100, 1))}
	}
	return map[string]*big.Rat{s.name: s.values[i]}
}

// label writes value i: 2.5, 2.5% or 1/4096.
func (s sweep) label(i int) string {
	text := s.values[i].RatString()
	if places, ends := s.values[i].FloatPrec(); ends && (places <= 6 || len(text) > places) {
		text = s.values[i].FloatString(places)
	}
	if s.inPercent {
		return text + "%"
	}
	return text
}

// axis names the values in a figure or a table, where they stand without their % sign.
func (s sweep) axis() string {
	if s.inPercent {
		return s.name + " (%)"
	}
	return s.name
}
