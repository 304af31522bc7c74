package prob

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
)

// forms are the functions that play a game.
var forms = map[string]form{"until": untilForm, "hits": hitsForm, "draw": drawForm, "collect": collectForm}

func isFunction(word string) bool {
	_, isForm := forms[word]
	return isForm || word == "table" || operator(word) == larger || operator(word) == smaller
}

func (p *parser) function() (n node, err error) {
	t, _ := p.take(p.peek().text)
	err = p.bracketed(func() (err error) {
		if f, isForm := forms[t.text]; isForm {
			n, err = p.arguments(t, f)
		} else if t.text == "table" {
			n, err = p.table(t)
		} else {
			n, err = p.extreme(t)
		}
		return err
	})
	return n, err
}

// list reads one or more items with commas between them.
func (p *parser) list(item func() error) error {
	for more := true; more; _, more = p.take(",") {
		if err := item(); err != nil {
			return err
		}
	}
	if p.peek().text != ")" { // before complaining of what the list lacks
		return p.expected("close")
	}
	return nil
}

var withCommas = regexp.MustCompile(`^\d{1,3},\d{3}\b`)

// extreme reads the arguments of max or min. In a game, min(until(1%), 1,000) is refused.
// Ordinary dice have always read 1,000 as two values, and stored ones keep their meaning.
func (p *parser) extreme(function token) (n node, err error) {
	var doubt error
	err = p.list(func() error {
		t := p.peek()
		if number := withCommas.FindString(string(p.runes[t.column-1:])); number != "" {
			doubt = p.fault(t, "comma-in-number", number)
		}
		next, err := p.comparison()
		switch {
		case err != nil:
		case n != nil:
			n, err = p.join(function, operator(function.text), n, next)
		case p.peek().text != ",":
			err = p.expected("second")
		default:
			n = next
		}
		return err
	})
	if err == nil && (n.about().waits || n.about().names != 0) {
		err = doubt
	}
	return n, err
}

// arguments reads those of a form: first some in order, then some by name.
// Those that are not required go by name only.
func (p *parser) arguments(function token, f form) (node, error) {
	given, inOrder := make([]argument, len(f.parameters)), 0
	err := p.list(func() (err error) {
		t, place := p.peek(), inOrder
		inOrder++
		named := slices.IndexFunc(f.parameters, func(q parameter) bool { return q.name == t.text })
		switch next := p.after(t); {
		case named >= 0 && next.text == "=":
			p.pass(t, t.text)
			p.pass(next, "=")
			place, inOrder = named, len(given)
		case named >= 0 && (next.text == ":" || next.isNumber()):
			return p.fault(next, "no-equals", t.text, f.example)
		case t.isWord() && next.text == "=" && !isReserved(t.text):
			return p.fault(t, "unknown-argument", strconv.Quote(t.text), f.example)
		case place >= f.required: // until(1/8,192) must not have a pity of 192
			return p.fault(t, "extra-argument", f.example)
		}
		a := &given[place]
		if a.node != nil {
			return p.fault(t, "repeated-argument", t.text, f.example)
		}
		a.at = p.peek()
		if a.node, err = p.comparison(); err == nil && f.parameters[place].isChance && isComparison(a.node) {
			return p.fault(a.at, "compared-chance", p.chanceOf(a.node))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for place, a := range given[:f.required] {
		if a.node == nil {
			return nil, p.fault(p.peek(), "missing-argument", f.parameters[place].name, f.example)
		}
	}
	return p.call(function, f, given)
}

// chanceOf writes the chance that a comparison is true, for a message.
func (p *parser) chanceOf(comparison node) string {
	d, err := p.count(comparison)
	if err != nil {
		return "1/n"
	}
	chance := d.Mean()
	if d.IsRounded() || chance.Denom().Cmp(big.NewInt(1e9)) > 0 {
		return strconv.FormatFloat(100*Float(chance), 'g', 6, 64) + "%"
	}
	return chance.RatString()
}

// call checks a form's arguments, and that it is not too slow to play.
func (p *parser) call(start token, f form, given []argument) (node, error) {
	nodes := make([]node, len(given))
	for i, a := range given {
		nodes[i] = a.node
	}
	n, err := newCall(f, nodes, p.calculation)
	if err != nil {
		if err.place != wholeForm {
			start = given[err.place].at
		}
		return nil, p.fault(start, err.code, err.values...)
	}
	if p.effort += n.effort; p.effort > maxEffort {
		return nil, p.fault(start, "too-slow")
	}
	if checkValues(n.size()) != nil {
		return nil, p.fault(start, "long-outcomes")
	}
	return n, nil
}

// table reads value:weight, value:weight….
func (p *parser) table(function token) (node, error) {
	var values, weights []node
	total, allPercent := node(newConstant(number{0, 1})), true
	err := p.list(func() error {
		value, err := p.comparison()
		if err != nil {
			return err
		}
		if _, ok := p.take(":"); !ok {
			return p.expected("weight")
		}
		t := p.peek()
		weight, err := p.comparison()
		if err != nil {
			return err
		}
		if !p.isAtLeast(weight, 0) {
			return p.fault(t, "negative-weight")
		}
		values, weights = append(values, value), append(weights, weight)
		isPercent := p.spelled[len(p.spelled)-1] == "%"
		if share, ok := fixed(weight); ok && isPercent && share.num > share.den {
			return p.fault(t, "not-a-chance", inPercent(share))
		}
		allPercent = allPercent && isPercent
		total, err = p.join(t, plus, total, weight)
		return err
	})
	if err != nil {
		return nil, err
	}
	if sum, ok := fixed(total); ok && allPercent && sum != (number{1, 1}) {
		return nil, p.fault(function, "percent-total", inPercent(sum))
	}
	if !p.isAtLeast(total, 1) {
		return nil, p.fault(function, "empty-table")
	}
	n, err := newTable(values, weights)
	if err != nil {
		return nil, p.fault(function, "long-outcomes")
	}
	return n, nil
}

// isAtLeast reports whether n's numerator is sure never to be below least, which is 0 or 1.
func (p *parser) isAtLeast(n node, least int64) bool {
	if n.about().low >= least && p.reach(n).low >= 0 {
		return true
	}
	d, err := p.count(n)
	return err == nil && d.rounded == nil && d.values[0] >= least
}
