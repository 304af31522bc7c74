package prob

import (
	"errors"
	"slices"
	"strconv"
)

// pool reads dice from the d on. Their number, if it is written, has been read.
func (p *parser) pool(start token, count argument) (node, error) {
	one := argument{newConstant(number{1, 1}), start}
	if count.node == nil {
		count = one
	} else {
		p.bracketName(count)
	}
	letter, _ := p.letters("d")
	p.pass(letter, "d")

	var d die
	sides, err := p.sides(&d)
	if err != nil {
		return nil, err
	}
	pick, kept := "", argument{}
	for more := true; more && err == nil; {
		if t, ok := p.letters("kh", "kl", "dh", "dl", "k"); ok && pick == "" {
			if pick = t.text; pick == "k" {
				pick = "kh"
			}
			p.pass(t, pick)
			if kept, err = p.diceArgument(); kept.node == nil {
				kept = one
			}
			kept.at = t
		} else {
			more, err = p.dieRule(&d)
		}
	}
	if err != nil {
		return nil, err
	}
	d.rerollFaces = slices.DeleteFunc(d.rerollFaces, func(face int) bool { return face <= d.rerollUpTo })
	n, err := p.call(start, poolForm(d, pick), []argument{count, sides, kept})
	if dice, ok := fixed(count.node); ok && err == nil {
		if p.dice += int(dice.num); p.dice > MaxDice {
			return nil, p.fault(start, "too-many-dice", strconv.Itoa(MaxDice))
		}
	}
	return n, err
}

func (p *parser) sides(d *die) (argument, error) {
	t := p.peek()
	if t.text == "%" {
		p.pass(t, "%")
		return argument{newConstant(number{100, 1}), t}, nil
	}
	_, isName := p.nameAt(t)
	if f, ok := p.letters("f"); ok && (!isName || t.text == "f") {
		p.pass(f, "F")
		d.fate = true
		return argument{newConstant(number{3, 1}), t}, nil
	}
	sides, err := p.diceArgument()
	switch {
	case errors.Is(err, ErrTooLarge) && t.isNumber():
		err = p.fault(t, "sides-too-many", "sides", t.text, strconv.Itoa(MaxSides))
	case sides.node == nil && err == nil:
		err = p.expected("sides")
	}
	return sides, err
}

func (p *parser) diceArgument() (argument, error) {
	a, err := p.simpleValue()
	if a.node != nil && err == nil {
		p.bracketName(a)
	}
	return a, err
}

// bracketName keeps a name that has just been read apart from the letters of dice.
func (p *parser) bracketName(a argument) {
	if last := len(p.spelled) - 1; a.at.isWord() {
		p.spelled[last] = "(" + p.spelled[last] + ")"
	}
}

// dieRule reads !, r1, ro1 or r<=2, if one comes next.
func (p *parser) dieRule(d *die) (ok bool, err error) {
	t, isReroll := p.letters("ro", "r")
	if !isReroll {
		if t = p.peek(); t.text != "!" || d.explodes {
			return false, nil
		}
	}
	p.pass(t, t.text)
	switch {
	case d.fate:
		return false, p.fault(t, "fate-rule")
	case !isReroll:
		d.explodes = true
		return true, nil
	case d.rerolls() > 0 && d.rerollOnce != (t.text == "ro"):
		return false, p.fault(t, "mixed-rerolls")
	case p.peek().text == "<":
		return false, p.fault(t, "reroll-below")
	}
	d.rerollOnce = t.text == "ro"
	upTo := p.peek()
	if upTo.text == "<=" {
		p.pass(upTo, upTo.text)
	}
	notAFace := p.expected("face")
	a, err := p.diceArgument()
	if err != nil {
		return false, err
	}
	if a.node == nil {
		return false, notAFace
	}
	face, isFixed := fixed(a.node)
	switch {
	case !isFixed || face.den != 1 || face.num < 1 || face.num > MaxSides:
		return false, notAFace
	case upTo.text == "<=":
		d.rerollUpTo = max(d.rerollUpTo, int(face.num))
	case !d.isRerolled(int(face.num)):
		d.rerollFaces = append(d.rerollFaces, int(face.num))
	}
	return true, nil
}
