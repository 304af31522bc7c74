package prob

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxLength  = 500 // characters in an expression
	maxNesting = 20  // brackets within brackets
)

// ParseDice reads dice notation:
//
//	3d6+2          three six-sided dice, plus 2; d20 is 1d20, and d% is 1d100
//	4d6kh3         keep the highest 3; kl keeps the lowest, dh and dl drop
//	10d100/10      divide exactly, giving 50.5 and the like
//	10d100//10     divide and round down
//	(1d8+2)*1.5    brackets, decimals, + - * / // with the usual precedence
//	max(1, 1d4-2)  the larger, or with min the smaller
//	2d6 >= 8       1 if true and 0 if false; also > < <= = !=
//
// Capitals, spaces, full-width characters, Thai digits and × ÷ − ≥ ≤ ≠ are all
// understood. An expression has at most 500 characters, 20 levels of brackets
// and [MaxDice] dice of at most [MaxSides] sides.
func ParseDice(text string) (Dice, error) {
	if n := utf8.RuneCountInString(text); n > maxLength {
		return Dice{}, tooLarge("the dice expression has %d characters; the limit is %d", n, maxLength)
	}
	p := parser{tokens: scan(text)}
	root, err := p.comparison()
	if err == nil && p.peek().text != "" {
		err = p.expected("an operator such as + or >=")
	}
	if err != nil {
		return Dice{}, fmt.Errorf("dice %q, %w", text, err)
	}
	return Dice{spell(p.tokens), root}, nil
}

// A parser has a method for each level of precedence, loosest first.
type parser struct {
	tokens        []token
	at            int
	nesting, dice int
	work          budget
}

func (p *parser) peek() token { return p.tokens[p.at] }

// take moves past the next token if it is one of texts.
func (p *parser) take(texts ...string) (token, bool) {
	t := p.peek()
	if !slices.Contains(texts, t.text) {
		return t, false
	}
	p.at++
	return t, true
}

func (t token) fault(err error) error { return fmt.Errorf("column %d: %w", t.column, err) }

func (p *parser) expected(what string) error {
	t := p.peek()
	if t.text == "" {
		return t.fault(fmt.Errorf("the expression stops short; add %s", what))
	}
	return t.fault(fmt.Errorf("%q does not belong here; expected %s", t.text, what))
}

func (p *parser) join(t token, left, right node) (node, error) {
	n, err := join(operator(t.text), left, right, &p.work)
	if err != nil {
		if t.text == string(over) && errors.Is(err, ErrTooLarge) {
			err = fmt.Errorf("%w (// divides and rounds down)", err)
		}
		return nil, t.fault(err)
	}
	return n, nil
}

func (p *parser) comparison() (node, error) {
	left, err := p.sum()
	t := p.peek()
	if err != nil || !operator(t.text).compares() {
		return left, err
	}
	p.at++
	right, err := p.sum()
	if err != nil {
		return nil, err
	}
	if again := p.peek(); operator(again.text).compares() {
		return nil, again.fault(errors.New("comparisons cannot be chained; ask one at a time"))
	}
	return p.join(t, left, right)
}

func (p *parser) sum() (node, error)  { return p.chain(p.term, "+", "-") }
func (p *parser) term() (node, error) { return p.chain(p.signed, "*", "/", "//") }

// chain reads operands joined, from left to right, by any of the operators.
func (p *parser) chain(operand func() (node, error), operators ...string) (node, error) {
	left, err := operand()
	for err == nil {
		t, ok := p.take(operators...)
		if !ok {
			break
		}
		var right node
		if right, err = operand(); err == nil {
			left, err = p.join(t, left, right)
		}
	}
	return left, err
}

func (p *parser) signed() (node, error) {
	sign, _ := p.take("+", "-")
	n, err := p.operand()
	if err != nil || sign.text != "-" {
		return n, err
	}
	return p.join(sign, number{0, 1}, n)
}

func (p *parser) operand() (node, error) {
	t := p.peek()
	switch {
	case t.text == "d" || t.isNumber() && p.tokens[p.at+1].text == "d":
		return p.pool()
	case t.isNumber():
		return p.number()
	case t.text == "(":
		return p.bracket(token{})
	case t.text == string(larger) || t.text == string(smaller):
		p.at++
		return p.bracket(t)
	}
	return nil, p.expected("a number or dice such as 3d6")
}

// bracket reads (a) or, after the name of a function, (a, b, …).
func (p *parser) bracket(function token) (node, error) {
	open, ok := p.take("(")
	if !ok {
		return nil, p.expected(`"("`)
	}
	if p.nesting++; p.nesting > maxNesting {
		return nil, open.fault(tooLarge("brackets go more than %d deep; simplify the expression", maxNesting))
	}
	n, err := p.comparison()
	if err == nil && function.text != "" && p.peek().text != "," {
		err = p.expected("a comma and a second value, as in max(1, 1d4-2)")
	}
	for err == nil && function.text != "" && p.peek().text == "," {
		p.at++
		var next node
		if next, err = p.comparison(); err == nil {
			n, err = p.join(function, n, next)
		}
	}
	if err != nil {
		return nil, err
	}
	if _, ok := p.take(")"); !ok {
		return nil, p.expected(`")"`)
	}
	p.nesting--
	return n, nil
}

func (p *parser) number() (node, error) {
	t := p.peek()
	whole, decimals, _ := strings.Cut(t.text, ".")
	if len(whole+decimals) > 15 {
		return nil, t.fault(tooLarge("%s has more than 15 digits; use a shorter number", t.text))
	}
	num, err := strconv.ParseInt(whole+decimals, 10, 64)
	if err != nil {
		return nil, p.expected("a number such as 2 or 1.5")
	}
	p.at++
	den := int64(math.Pow10(len(decimals)))
	return number{num / gcd(num, den), den / gcd(num, den)}, nil
}

// whole reads a count of something. Where none is written it is 1.
func (p *parser) whole(what string, least, most int) (int, error) {
	t := p.peek()
	if !t.isNumber() {
		t.text = "1"
	} else {
		p.at++
	}
	n, err := strconv.Atoi(t.text)
	switch {
	case strings.Contains(t.text, "."):
		return 0, t.fault(fmt.Errorf("%s is %s; it must be a whole number", what, t.text))
	case err != nil || n > most:
		return 0, t.fault(tooLarge("%s is %s; the most it can be is %d", what, t.text, most))
	case n < least:
		return 0, t.fault(fmt.Errorf("%s is %d; it must be at least %d", what, n, least))
	}
	return n, nil
}

func (p *parser) pool() (node, error) {
	start := p.peek()
	count, err := p.whole("the number of dice", 0, MaxDice)
	if err != nil {
		return nil, err
	}
	if p.dice += count; p.dice > MaxDice {
		return nil, start.fault(tooLarge("there are more than %d dice in all; use fewer", MaxDice))
	}
	p.at++ // the d
	sides := 100
	if _, ok := p.take("%"); !ok {
		if !p.peek().isNumber() {
			return nil, p.expected("the number of sides, as in 3d6")
		}
		if sides, err = p.whole("the number of sides", 1, MaxSides); err != nil {
			return nil, err
		}
	}
	how, ok := p.take("kh", "kl", "dh", "dl")
	if !ok {
		return pool{count: count, sides: sides, keep: count}, nil
	}
	n, err := p.whole("the number to keep or drop", 0, MaxDice)
	if err != nil {
		return nil, err
	}
	if n > count {
		return nil, how.fault(fmt.Errorf("cannot keep or drop %d of %d dice; roll more, or pick fewer", n, count))
	}
	if how.text[0] == 'd' {
		n = count - n
	}
	return pool{count, sides, n, how.text == "kh" || how.text == "dl"}, nil
}
