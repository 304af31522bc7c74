package prob

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
)

// A die has faces from 1 to sides, or for Fate −1, 0 and 1.
type die struct {
	sides    int
	fate     bool
	explodes bool // on its highest face, it is thrown again and added

	// A throw that shows one of these faces does not count.
	rerollUpTo  int
	rerollFaces []int // above rerollUpTo, each once
	rerollOnce  bool  // but the second throw always does
}

// A pool is the sum of the highest, or the lowest, keep of count dice.
type pool struct {
	die
	count, keep int
	highest     bool
}

// The places of a pool's arguments.
const countPlace, sidesPlace, pickPlace = 0, 1, 2

// poolForm returns the form of dice like d, of which pick says "kh", "kl", "dh", "dl" or nothing.
func poolForm(d die, pick string) form {
	return form{
		parameters: []parameter{{name: "dice", most: MaxDice}, {name: "sides", least: 1, most: MaxSides}, {name: "keep", most: MaxDice}},
		newGame: func(a arguments) (game, *argumentError) {
			p := pool{die: d, count: a.whole(countPlace), keep: a.whole(countPlace), highest: pick == "kh" || pick == "dl"}
			p.sides = a.whole(sidesPlace)
			if pick != "" {
				if p.keep = a.whole(pickPlace); p.keep > p.count {
					return nil, refuse(pickPlace, "too-many-kept", a[pickPlace].String(), a[countPlace].String())
				}
				if pick[0] == 'd' {
					p.keep = p.count - p.keep
				}
			}
			return p, p.check()
		},
	}
}

func (d die) check() *argumentError {
	highest := d.rerollUpTo
	for _, face := range d.rerollFaces {
		highest = max(highest, face)
	}
	switch {
	case highest > d.sides:
		return refuse(wholeForm, "no-such-face", strconv.Itoa(highest), strconv.Itoa(d.sides))
	case d.rerolls() == d.sides && !d.rerollOnce:
		return refuse(wholeForm, "endless-reroll")
	case d.explosion() == number{1, 1}:
		return refuse(wholeForm, "endless-explosion")
	}
	return nil
}

func (d die) plain() bool  { return !d.fate && !d.explodes && d.rerolls() == 0 }
func (d die) rerolls() int { return d.rerollUpTo + len(d.rerollFaces) }
func (d die) isRerolled(face int) bool {
	return face <= d.rerollUpTo || slices.Contains(d.rerollFaces, face)
}

// ways returns the chance that a throw ends on a face, as so many ways of total.
func (d die) ways(face int) (ways, total int64) {
	sides, rerolls, stays := int64(d.sides), int64(d.rerolls()), oneIf(!d.isRerolled(face))
	if d.rerollOnce {
		return stays*sides + rerolls, sides * sides
	}
	return stays, sides - rerolls
}

// explosion returns the chance that a throw leads to another.
func (d die) explosion() number {
	if !d.explodes {
		return number{0, 1}
	}
	return newNumber(d.ways(d.sides))
}

// longest returns how many throws of one die are played at most.
func (d die) longest() int {
	if d.explosion().num == 0 {
		return 1
	}
	return int(math.Ceil(math.Log(hopeless) / math.Log(d.explosion().float())))
}

func (d die) dist(c *calculation) (Dist, error) {
	if err := c.work.spend(100 * float64(d.sides)); err != nil {
		return Dist{}, err
	}
	switch {
	case d.fate:
		return Uniform(-1, 1)
	case d.plain():
		return Uniform(1, d.sides)
	}
	if err := c.work.spend(workPerOutcome * float64(d.sides)); err != nil {
		return Dist{}, err
	}
	explosion, faces := d.explosion(), tally{}
	for face := 1; face <= d.sides-int(oneIf(explosion.num > 0)); face++ {
		ways, _ := d.ways(face)
		faces.add(int64(face), big.NewInt(ways))
	}
	if explosion.num == 0 {
		return faces.dist(1), nil
	}

	// It shows its highest face on every throw but the last: sides × (throws − 1) + the last.
	inThrows := *c
	if c.cut > 0 {
		inThrows.cut = c.cut/d.sides + 2
	}
	sum, err := until{chance: number{explosion.den - explosion.num, explosion.den}, step: number{0, 1}, soft: never, last: never}.dist(&inThrows)
	for _, step := range []struct {
		op   operator
		with Dist
	}{{minus, certain(1, 1)}, {times, certain(int64(d.sides), 1)}, {plus, faces.dist(1)}} {
		if err == nil {
			sum, err = sum.combine(step.op, step.with, c.work)
		}
	}
	return sum, err
}

// throw throws the die until the face counts.
func (d die) throw(r *rand.Rand) int {
	face := 1 + r.IntN(d.sides)
	for again := true; again && d.isRerolled(face); again = !d.rerollOnce {
		face = 1 + r.IntN(d.sides)
	}
	return face
}

func (p pool) size() gameSize {
	keep, throws := int64(p.keep), float64(p.count)/(1-p.explosion().float())
	if p.rerollOnce {
		throws *= 1 + float64(p.rerolls())/float64(p.sides)
	} else {
		throws *= float64(p.sides) / float64(p.sides-p.rerolls())
	}
	s := gameSize{low: keep, high: keep * int64(p.sides) * int64(p.longest()), effort: effortPerThrow * throws}
	if p.keep < p.count {
		s.effort += effortPerSort * float64(p.count)
	}
	if p.fate {
		s.low, s.high = -keep, keep
	}
	if s.top = float64(s.high); p.explosion().num > 0 && keep > 0 {
		s.top, s.isWait = math.Inf(1), true
	}
	return s
}

func (p pool) dist(c *calculation) (Dist, error) {
	if p.keep == 0 && p.explodes {
		return certain(0, 1), nil
	}
	die, err := p.die.dist(c)
	switch {
	case err != nil:
		return Dist{}, err
	case p.keep == p.count && p.plain():
		from, more := certain(0, 1), p.count
		if c.sum.sides == p.sides && c.sum.count <= p.count { // (1d20)d6 asks for 1d6, then 2d6, and so on
			from, more = c.sum.dist, p.count-c.sum.count
		}
		sum, err := from.addDraws(die, more, c.work)
		if err == nil {
			c.sum.pool, c.sum.dist = p, sum
		}
		return sum, err
	case p.keep == p.count && !die.fair():
		return die.sumByDoubling(p.count, c.work)
	}
	return die.keep(p.count, p.keep, p.highest, c.work)
}

// plainSum returns the pool that n is, if it just adds up ordinary dice.
func plainSum(n node) (p pool, ok bool) {
	if n, isCall := n.(*call); isCall {
		p, ok = n.game.(pool)
	}
	return p, ok && p.plain() && p.keep == p.count
}

func (p pool) play(r *rand.Rand) int64 {
	totals, longest, shift := make([]int64, 0, 32), p.longest(), 2*oneIf(p.fate)
	for range p.count {
		face := p.throw(r)
		total := int64(face) - shift
		for throws := 1; throws < longest && face == p.sides; throws++ {
			face = p.throw(r)
			total += int64(face)
		}
		totals = append(totals, total)
	}
	if p.keep < p.count {
		slices.Sort(totals)
	}
	if p.highest {
		totals = totals[p.count-p.keep:]
	}
	var sum int64
	for _, total := range totals[:p.keep] {
		sum += total
	}
	return sum
}
