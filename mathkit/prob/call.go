package prob

import (
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
)

// A game is one of the notation's forms with its arguments known, such as
// 3d6 or until(5%). Its results are whole numbers.
type game interface {
	size() gameSize
	dist(c *calculation) (Dist, error)
	play(r *rand.Rand) int64
	roller() roller
}

// A gameSize says how large a game's results are, and how long it takes.
type gameSize struct {
	low, high int64   // of what play gives, and of what dist gives with no cut
	top       float64 // the highest result by the rules, which may be infinite
	isWait    bool    // whether its dist heeds the calculation's cut
	effort    float64 // of playing it once, on average
}

// The effort of play, where a try at a steady chance takes 1.
const (
	effortPerThrow = 10 // of a die, or a draw
	effortPerSort  = 40 // of a die among those to keep or drop
	effortPerRise  = 30 // of a try whose chance has risen
	maxEffort      = 1e6
)

// A form makes a game from its arguments, or says which of them will not do.
type form struct {
	parameters  []parameter
	required    int // how many of them, from the first
	example     string
	newGame     func(a arguments) (game, *argumentError) // given what the parameters allow
	countsTries bool
}

// A parameter is a chance, or else a whole number from least to most.
type parameter struct {
	name        string
	isChance    bool
	least, most int64
}

// arguments are those of a form. One that was left out is the zero number.
type arguments [4]number

func (a arguments) has(place int) bool  { return a[place].den != 0 }
func (a arguments) whole(place int) int { return int(a[place].num) }

func (p parameter) check(place int, n number, example string) *argumentError {
	limit := func(code string, limit int64) *argumentError {
		return refuse(place, messageFor(p.name, code), p.name, n.String(), strconv.FormatInt(limit, 10))
	}
	switch {
	case p.isChance && (n.num < 0 || n.num > n.den):
		return refuse(place, messageFor(p.name, "not-a-chance"), inPercent(n))
	case p.isChance:
		return nil
	case n.den != 1:
		return refuse(place, messageFor(p.name, "not-whole"), p.name, n.String(), example)
	case n.num < p.least:
		return limit("too-few", p.least)
	case n.num > p.most:
		return limit("too-many", p.most)
	}
	return nil
}

// A call is a form whose arguments, its parts, may themselves be rolled.
type call struct {
	outline
	form   form
	places []int // of the parts among the arguments
	game   game  // if they are all fixed

	reach  interval
	isWait bool
	effort float64
}

// newCall checks that every value of the arguments, some of which may be nil, makes a game.
func newCall(f form, given []node, c *calculation) (*call, *argumentError) {
	n := &call{form: f}
	var parts []node
	var values []number
	allFixed := true
	for place, argument := range given {
		if argument != nil {
			value, ok := fixed(argument)
			parts, values, n.places, allFixed = append(parts, argument), append(values, value), append(n.places, place), allFixed && ok
		}
	}
	n.outline = newOutline(span{den: 1}, parts...)
	if allFixed {
		g, err := n.gameFor(values)
		if err != nil {
			return nil, err
		}
		n.game = g
		n.measure([]gameSize{g.size()}, c)
		return n, nil
	}
	sizes, err := n.extremeSizes()
	if err != nil || n.canBeFractions() {
		// The extremes may never come together, as in n = 1d6; draw(1, good=n, of=n+1).
		if sizes, err = n.everySize(c, err); err != nil {
			return nil, err
		}
	}
	n.measure(sizes, c)
	return n, nil
}

func (n *call) gameFor(values []number) (game, *argumentError) {
	var a arguments
	for i, value := range values {
		place := n.places[i]
		if err := n.form.parameters[place].check(place, value, n.form.example); err != nil {
			return nil, err
		}
		a[place] = value
	}
	return n.form.newGame(a)
}

// canBeFractions reports whether an argument that must be whole may not be,
// between its extremes.
func (n *call) canBeFractions() bool {
	for i, part := range n.parts {
		if _, ok := fixed(part); !ok && part.about().den != 1 && !n.form.parameters[n.places[i]].isChance {
			return true
		}
	}
	return false
}

// extremeSizes tries each combination of the arguments' lowest and highest values.
func (n *call) extremeSizes() (sizes []gameSize, _ *argumentError) {
	values := make([]number, len(n.parts))
	for corner := range 1 << len(n.parts) {
		for i, part := range n.parts {
			s := part.about().span
			values[i] = newNumber([]int64{s.low, s.high}[corner>>i&1], s.den)
		}
		g, err := n.gameFor(values)
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, g.size())
	}
	return sizes, nil
}

// everySize tries each combination that can really happen. If they cannot all be
// listed, the error is that of the extremes.
func (n *call) everySize(c *calculation, ofExtremes *argumentError) (sizes []gameSize, err *argumentError) {
	trial := *n
	trial.form.newGame = func(a arguments) (game, *argumentError) {
		g, err := n.form.newGame(a)
		if err == nil {
			sizes = append(sizes, g.size())
		}
		return hits{chance: number{0, 1}}, err // there is no need to count the game itself
	}
	d, failure := c.count(&trial)
	switch {
	case errors.As(failure, &err):
		return nil, err
	case failure == nil && d.rounded == nil && !n.waits:
		return sizes, nil
	case ofExtremes != nil:
		return nil, ofExtremes
	}
	return nil, refuse(wholeForm, "unchecked")
}

// measure sets the call's bounds from the sizes of the games that it can be.
func (n *call) measure(sizes []gameSize, c *calculation) {
	n.low, n.high, n.reach = sizes[0].low, sizes[0].high, nowhere
	for _, s := range sizes {
		n.low, n.high = min(n.low, s.low), max(n.high, s.high)
		n.reach = n.reach.with(interval{float64(s.low), s.top})
		n.isWait, n.effort = n.isWait || s.isWait, max(n.effort, s.effort)
	}
	for i, part := range n.parts { // an endless argument gives results beyond any that were tried
		switch below, above := c.reach(part).beyond(part.about().span); {
		case !below && !above:
		case n.high == 0:
			n.reach = everywhere
		case !below && n.places[i] == 0: // more dice, tries or kinds never bring the lowest result nearer 0
			n.reach = n.reach.times(interval{1, math.Inf(1)})
		default:
			n.reach = n.reach.times(interval{0, math.Inf(1)})
		}
	}
	n.waits = n.waits || n.isWait
}

func (n *call) dist(c *calculation) (Dist, error) {
	if n.game != nil {
		return n.game.dist(c)
	}
	return c.cases(n, n.parts, func(values []number) (Dist, error) {
		g, err := n.gameFor(values)
		if err != nil {
			return Dist{}, err
		}
		if size := g.size(); size.isWait && c.cut == 0 && size.top <= MaxCount {
			if d, err := g.dist(c.cutAt(MaxCount)); err == nil {
				return d, nil
			}
		}
		return g.dist(c)
	})
}

func (n *call) roll(r *rand.Rand, named []int64) int64 {
	if n.game != nil {
		return n.game.play(r)
	}
	values := make([]number, len(n.parts))
	for i, part := range n.parts {
		values[i] = newNumber(part.roll(r, named), part.about().den)
	}
	g, _ := n.gameFor(values) // newCall has checked every case
	return min(g.play(r), n.high)
}

func (n *call) roller(named []block) roller {
	if n.game != nil {
		return n.game.roller()
	}
	rollParts, values := rollers(n.parts, named), make([]number, len(n.parts))
	return func(s *stream, results *block) {
		parts, r := rollParts(s), rand.New(s)
		for trial := range results {
			for i, part := range n.parts {
				values[i] = newNumber(parts[i][trial], part.about().den)
			}
			g, _ := n.gameFor(values)
			results[trial] = min(g.play(r), n.high)
		}
	}
}
