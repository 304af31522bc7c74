package prob

import (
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

// extreme reads the arguments of max or min.
func (p *parser) extreme(function token) (n node, err error) {
	err = p.list(func() error {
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
	return n, err
}

// arguments reads those of a form: first some in order, then some by name.
func (p *parser) arguments(function token, f form) (node, error) {
	given, inOrder := make([]argument, len(f.parameters)), 0
	err := p.list(func() (err error) {
		t, place := p.peek(), inOrder
		inOrder++
		if t.isWord() && p.after(t).text == "=" {
			named := slices.IndexFunc(f.parameters, func(q parameter) bool { return q.name == t.text })
			if named < 0 {
				return p.fault(t, "unknown-argument", strconv.Quote(t.text), f.example)
			}
			p.pass(t, t.text)
			p.pass(p.peek(), "=")
			place, inOrder = named, len(given)
		}
		switch {
		case place >= len(given):
			return p.fault(t, "extra-argument", f.example)
		case given[place].node != nil:
			return p.fault(t, "repeated-argument", t.text, f.example)
		}
		given[place].at = p.peek()
		given[place].node, err = p.comparison()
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
	if p.throws += n.throws; p.throws > maxThrowsInAll {
		return nil, p.fault(start, "too-slow", strconv.Itoa(maxThrowsInAll))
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
