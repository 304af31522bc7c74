package prob

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

const (
	maxLength  = 500 // characters in an expression
	maxNesting = 20  // brackets within brackets
	maxNames   = 50  // named rolls
)

// ParseDice reads dice notation:
//
//	3d6+2          three six-sided dice, plus 2; d20 is 1d20, and d% is 1d100
//	4d6kh3         keep the highest 3; kl keeps the lowest, dh and dl drop
//	3d6!           a six is thrown again and added
//	2d6r1          reroll ones until they are gone; 2d6ro1 rerolls them once
//	4dF            Fate dice, which show −1, 0 or 1
//	10d100/10      divide exactly, giving 50.5 and the like
//	10d100//10     divide and round down
//	(1d8+2)*1.5    brackets, decimals, + - * / // with the usual precedence
//	max(1, 1d4-2)  the larger, or with min the smaller
//	2d6 >= 8       1 if true and 0 if false; also > < <= = !=
//
// and experiments from games, in which 5% is 5/100:
//
//	until(5%)                               tries to the first success
//	until(0.6%, pity=90, soft=74, step=6%)  try 90 is certain; try 74 has 6.6 %, try 75 has 12.6 %…
//	hits(20, 5%)                            successes in 20 tries
//	draw(5, good=5, of=10)                  good ones among 5, drawn without putting back
//	collect(8)                              tries to get all of 8 equally likely kinds
//	table(0:70, 10:25, 250:5)               values with their weights
//	atk = 2d6; max(1, atk-3) + (atk > 10)   a name is rolled once, however often it is used
//
// Any argument may itself be rolled, as in hits(1d6, 50%) and (1d4)d6.
//
// Capitals, spaces, full-width characters, Thai digits and × ÷ − ≥ ≤ ≠ are all
// understood. An expression has at most 500 characters, 20 levels of brackets
// and [MaxDice] dice of at most [MaxSides] sides. The error is a [*NotationError].
func ParseDice(text string) (Dice, error) { return ParseDiceWith(text, nil) }

// ParseDiceWith is like [ParseDice], but gives some names fixed values. They take
// the place of any that the text gives. With p as 3, until(p%) is read as
// p = 3; until(p%). It is an error if the text does not use one of the names.
func ParseDiceWith(text string, values map[string]*big.Rat) (Dice, error) {
	p := parser{scanner: newScanner(text), text: text, calculation: newCalculation(nil), names: map[string]*binding{}}
	if len(p.runes) > maxLength {
		return Dice{}, p.fault(token{column: maxLength + 1}, "too-long", strconv.Itoa(len(p.runes)), strconv.Itoa(maxLength))
	}
	var given []string
	for _, typed := range slices.Sorted(maps.Keys(values)) {
		name, err := p.give(typed, values[typed])
		if err != nil {
			return Dice{}, err
		}
		given = append(given, name)
	}
	root, err := p.statements()
	if err != nil {
		return Dice{}, err
	}
	var opening strings.Builder
	for _, name := range given {
		switch b := p.names[name]; {
		case !b.used:
			return Dice{}, p.fault(token{column: 1}, "unused-name", strconv.Quote(name), name)
		case !b.written:
			value, _ := fixed(b.value)
			fmt.Fprintf(&opening, "%s = %s; ", name, value)
		}
	}
	return Dice{&expression{opening.String() + strings.Join(p.spelled, ""), p.named, root, p.spent()}}, nil
}

// A parser has a method for each level of precedence, loosest first.
type parser struct {
	scanner
	*calculation // for the parts that must be counted to be checked
	text         string
	names        map[string]*binding
	nesting      int
	dice         int
	effort       float64
}

func (p *parser) fault(t token, code string, values ...string) error {
	return &NotationError{p.text, t.column, code, values}
}

// expected reports that the next token is not what a message's code names.
func (p *parser) expected(what string) error {
	t := p.peek()
	if t.text == "" {
		return p.fault(t, "missing-"+what)
	}
	return p.fault(t, "stray-"+what, strconv.Quote(t.text))
}

func (p *parser) join(t token, op operator, left, right node) (node, error) {
	n, err := join(op, left, right, p.calculation)
	switch {
	case err == nil:
		return n, nil
	case errors.Is(err, errZeroDivisor):
		return nil, p.fault(t, "zero-divisor")
	case errors.Is(err, errManyDivisors):
		return nil, p.fault(t, "too-many-divisors")
	case op == over:
		return nil, p.fault(t, "long-quotients")
	}
	return nil, p.fault(t, "long-outcomes")
}

func (p *parser) comparison() (node, error) {
	left, err := p.sum()
	if err != nil || !operator(p.peek().text).compares() {
		return left, err
	}
	t, _ := p.take(p.peek().text)
	right, err := p.sum()
	if err != nil {
		return nil, err
	}
	if again := p.peek(); operator(again.text).compares() {
		return nil, p.fault(again, "chained")
	}
	return p.join(t, operator(t.text), left, right)
}

func (p *parser) sum() (node, error) {
	return p.chain(p.term, func() (token, bool) { return p.take("+", "-") })
}

func (p *parser) term() (node, error) {
	return p.chain(p.signed, func() (token, bool) {
		if x, ok := p.letters("x"); ok && p.names["x"] == nil { // 1d6x10 is a product, but 2x+1 must not be 2*+1
			p.pass(x, "*")
			return token{"*", x.column, 1}, true
		}
		return p.take("*", "/", "//")
	})
}

// chain reads operands that are joined by operators, from left to right.
func (p *parser) chain(operand func() (node, error), takeOperator func() (token, bool)) (node, error) {
	left, err := operand()
	for err == nil {
		t, ok := takeOperator()
		if !ok {
			break
		}
		var right node
		if right, err = operand(); err == nil {
			left, err = p.join(t, operator(t.text), left, right)
		}
	}
	return left, err
}

// signed reads an operand, with any sign before it and any % after it.
func (p *parser) signed() (node, error) {
	sign, _ := p.take("+", "-")
	n, err := p.operand()
	if err != nil {
		return nil, err
	}
	if percent, ok := p.take("%"); ok {
		if n, err = p.join(percent, times, n, newConstant(number{1, 100})); err != nil {
			return nil, err
		}
		if value, ok := fixed(n); ok {
			n = newConstant(value) // in lowest terms
		}
	}
	if sign.text == "-" {
		return p.join(sign, minus, newConstant(number{0, 1}), n)
	}
	return n, nil
}

func (p *parser) operand() (node, error) {
	start := p.peek()
	if isFunction(start.text) {
		return p.function()
	}
	count, err := p.simpleValue()
	if _, isDice := p.letters("d"); isDice && err == nil {
		return p.pool(start, count)
	}
	switch {
	case count.node != nil || err != nil:
		return count.node, err
	case !start.isWord():
		return nil, p.expected("value")
	case p.after(start).text == "(":
		return nil, p.fault(start, "unknown-function", strconv.Quote(start.text))
	}
	return nil, p.fault(start, "unknown-name", strconv.Quote(start.text), start.text)
}

// An argument is a node and where it starts. One that was not written has no node.
type argument struct {
	node
	at token
}

// simpleValue reads a number, a name or a bracket, if one comes next.
func (p *parser) simpleValue() (a argument, err error) {
	a.at = p.peek()
	switch name, isName := p.nameAt(a.at); {
	case isName:
		a.node = p.use(name)
	case a.at.isNumber():
		a.node, err = p.number()
	case a.at.text == "(":
		err = p.bracketed(func() (err error) {
			a.node, err = p.comparison()
			return err
		})
	}
	return a, err
}

// bracketed reads something between brackets.
func (p *parser) bracketed(inside func() error) error {
	open, ok := p.take("(")
	if !ok {
		return p.expected("open")
	}
	if p.nesting++; p.nesting > maxNesting {
		return p.fault(open, "too-deep", strconv.Itoa(maxNesting))
	}
	if err := inside(); err != nil {
		return err
	}
	if _, ok := p.take(")"); !ok {
		return p.expected("close")
	}
	p.nesting--
	return nil
}

func (p *parser) number() (node, error) {
	t := p.peek()
	whole, decimals, _ := strings.Cut(t.text, ".")
	if len(strings.TrimLeft(whole, "0")+decimals) > 15 {
		return nil, p.fault(t, "long-number", t.text)
	}
	num, err := strconv.ParseInt(whole+decimals, 10, 64)
	if err != nil {
		return nil, p.expected("number")
	}
	p.pass(t, t.text)
	return newConstant(newNumber(num, int64(math.Pow10(len(decimals))))), nil
}
