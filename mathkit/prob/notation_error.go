package prob

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A NotationError says where an expression in dice notation is wrong, and why.
// It wraps [ErrTooLarge] if the cause is a limit on size.
type NotationError struct {
	Expression string
	Column     int      // counted in characters, from 1
	Code       string   // names the message, for those who translate it
	Values     []string // what the message has in place of {1}, {2} and {3}
}

func (e *NotationError) Error() string {
	message, isSize := sizeMessages[e.Code]
	if isSize {
		message = ErrTooLarge.Error() + ": " + message
	} else {
		message = messages[e.Code]
	}
	var values []string
	for i, value := range e.Values {
		values = append(values, "{"+strconv.Itoa(i+1)+"}", value)
	}
	message = strings.NewReplacer(values...).Replace(message)
	if e.Code == "too-long" {
		return message
	}
	return fmt.Sprintf("dice %q, column %d: %s", e.Expression, e.Column, message)
}

// Unwrap returns [ErrTooLarge] or nil.
func (e *NotationError) Unwrap() error {
	if _, isSize := sizeMessages[e.Code]; isSize {
		return ErrTooLarge
	}
	return nil
}

// An argumentError is a [NotationError] that knows only which argument of a form is at fault.
type argumentError struct {
	place  int // or wholeForm
	code   string
	values []string
}

const wholeForm = -1

func refuse(place int, code string, values ...string) *argumentError {
	return &argumentError{place, code, values}
}

func (e *argumentError) Error() string { return e.code }

// messageFor returns the code of a message about a parameter. Those of dice
// have no name in the notation, so they have messages of their own, as has step.
func messageFor(parameter, code string) string {
	if own := parameter + "-" + code; messages[own]+sizeMessages[own] != "" {
		return own
	}
	return code
}

func inPercent(n number) string {
	percent := n.rat()
	return strconv.FormatFloat(Float(percent.Mul(percent, big.NewRat(100, 1))), 'g', 15, 64) + "%"
}

// The messages, by code. templates/words has their translations.
var (
	messages = map[string]string{
		"stray-operator":   "{1} does not belong here; expected an operator such as + or >=",
		"stray-value":      "{1} does not belong here; expected a number or dice such as 3d6",
		"stray-number":     "{1} does not belong here; expected a number such as 2 or 1.5",
		"stray-sides":      "{1} does not belong here; expected the number of sides, as in 3d6",
		"stray-face":       "{1} does not belong here; expected the face to reroll, as in 2d6r1 or 2d6r<=2",
		"stray-second":     "{1} does not belong here; expected a comma and a second value, as in max(1, 1d4-2)",
		"stray-weight":     "{1} does not belong here; expected a colon and a weight, as in table(0:70, 10:30)",
		"stray-open":       `{1} does not belong here; expected "("`,
		"stray-close":      `{1} does not belong here; expected ")"`,
		"missing-value":    "the expression stops short; add a number or dice such as 3d6",
		"missing-sides":    "the expression stops short; add the number of sides, as in 3d6",
		"missing-face":     "the expression stops short; add the face to reroll, as in 2d6r1 or 2d6r<=2",
		"missing-second":   "the expression stops short; add a comma and a second value, as in max(1, 1d4-2)",
		"missing-weight":   "the expression stops short; add a colon and a weight, as in table(0:70, 10:30)",
		"missing-open":     `the expression stops short; add "("`,
		"missing-close":    `the expression stops short; add ")"`,
		"chained":          "comparisons cannot be chained; ask one at a time",
		"zero-divisor":     "the divisor can be 0; divide by something that never is",
		"unknown-name":     "the name {1} is unknown; give it a value first, as in {2} = 2d6; {2}+1",
		"unknown-function": "there is no function {1}; use until, hits, draw, collect, table, max or min",
		"no-result":        "{1} is named but no result follows; add a semicolon and the result, as in {2} = 2d6; {2}+1",
		"named-twice":      "the name {1} has a value already; choose another name",
		"reassigned":       "{1} cannot be given a new value; write the result alone, or use == to compare",
		"reserved-name":    "{1} means dice or a function; choose another name",
		"unused-name":      "the expression does not use the name {1}; write it where its value should go, as in until({2}%)",

		"unknown-argument":  "there is no argument {1} here; write it as in {2}",
		"repeated-argument": "{1} is given twice; write it as in {2}",
		"missing-argument":  "{1} is missing; write it as in {2}",
		"extra-argument":    "this is one value too many, or lacks its name; write it as in {1}, with no commas inside a number",
		"no-equals":         "{1} needs = before its value; write it as in {2}",
		"comma-in-number":   "{1} may be one number or two; leave out the comma, or put a space after it",
		"not-a-chance":      "the chance comes to {1}; it must be from 0% to 100%, so write five per cent as 5% and not as 5",
		"step-not-a-chance": "step comes to {1}; it must be from 0% to 100%, so write six per cent as 6% and not as 6",
		"compared-chance":   "a comparison here would be rolled once, and not on each try; write its chance instead, as {1}",
		"not-whole":         "{1} comes to {2}; it must be a whole number, as in {3}",
		"dice-not-whole":    "the number of dice comes to {2}; it must be a whole number",
		"sides-not-whole":   "the number of sides comes to {2}; it must be a whole number",
		"keep-not-whole":    "the number to keep or drop comes to {2}; it must be a whole number",
		"too-few":           "{1} comes to {2}; it must be at least {3}",
		"dice-too-few":      "the number of dice comes to {2}; it must be at least {3}",
		"sides-too-few":     "the number of sides comes to {2}; it must be at least {3}",
		"keep-too-few":      "the number to keep or drop comes to {2}; it must be at least {3}",
		"unchecked":         "an argument here may not be a whole number; round it down with //",

		"too-many-kept":     "cannot keep or drop {1} of {2} dice; roll more, or pick fewer",
		"too-many-drawn":    "cannot draw {1} of {2}; of= is the number in all, so make it larger",
		"too-many-good":     "there cannot be {1} good ones among {2}; of= is the number in all, so make it larger",
		"soft-and-step":     "soft and step go together; give both, as in until(0.6%, soft=74, step=6%)",
		"endless-wait":      "with a chance of 0 the wait never ends; give a chance above 0, or a pity",
		"endless-explosion": "every throw explodes, so the roll never ends; leave the die a face that stops it",
		"endless-reroll":    "every face is rerolled, so the roll never ends; reroll fewer, or use ro to reroll once",
		"no-such-face":      "there is no face {1} on a die of {2} sides; reroll a face that it has",
		"reroll-below":      "r< means different things in different games; list the faces, as in 2d6r1r2, or write 2d6r<=2",
		"mixed-rerolls":     "r rerolls until the face is gone and ro only once; use one or the other",
		"fate-rule":         "Fate dice are neither rerolled nor exploded; use a d3",
		"negative-weight":   "a weight can be below 0; make it 0 or more",
		"empty-table":       "the weights can all be 0; give something a weight above 0",
		"percent-total":     "the chances add up to {1}; make them add up to 100%, or leave out the % signs to use them as weights",
	}
	sizeMessages = map[string]string{
		"too-long":          "the dice expression has {1} characters; the limit is {2}",
		"too-deep":          "brackets go more than {1} deep; simplify the expression",
		"too-many-names":    "there are more than {1} named rolls; use fewer",
		"too-many-dice":     "there are more than {1} dice in all; use fewer",
		"too-slow":          "one trial would take too long to play; use larger chances or smaller numbers",
		"long-number":       "{1} has more than 15 digits; use a shorter number",
		"long-outcomes":     "outcomes need more than 15 digits over a common denominator; use smaller numbers, or round them",
		"long-quotients":    "outcomes need more than 15 digits over a common denominator; use smaller numbers, or round them (// divides and rounds down)",
		"too-many-divisors": "the divisor has too many values; use //, which rounds down, and keep the divisor above 0, as in 100//max(1, …)",
		"too-many":          "{1} comes to {2}; the most it can be is {3}",
		"dice-too-many":     "the number of dice comes to {2}; the most it can be is {3}",
		"sides-too-many":    "the number of sides comes to {2}; the most it can be is {3}",
		"keep-too-many":     "the number to keep or drop comes to {2}; the most it can be is {3}",
	}
)
