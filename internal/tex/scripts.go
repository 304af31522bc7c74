package tex

import "strings"

// scripts reads any primes, subscript and superscript, and attaches them to base.
func (p *parser) scripts(base atom) atom {
	var sub, sup string
	primes := 0
	for {
		t := p.peek()
		at := p.pos
		switch {
		case t == `\limits` || t == `\nolimits`:
			p.next()
			base.always, base.limits = t == `\limits`, t == `\limits`
		case (t == "'" || t == "′" || t == "’") && sup == "":
			p.next()
			primes++
		case t == "^" && sup == "":
			p.next()
			if sub == "" && primes == 0 && p.degree() {
				base.xml = "<mrow>" + base.xml + "<mi>°</mi></mrow>"
				continue
			}
			sup = p.small(t)
		case t == "_" && sub == "":
			p.next()
			sub = p.small(t)
		case t == "^" || t == "'":
			return p.fail(at, "two superscripts in a row; use braces to say which is meant, as in {x^a}^b or x^{a^b}")
		case t == "_":
			return p.fail(at, `two subscripts in a row; use braces, as in x_{i_j}, or write \_ for an underscore`)
		default:
			if primes > 0 {
				sup = primed(primes, sup)
			}
			return attach(base, sub, sup, base.always || base.limits && p.display)
		}
	}
}

// degree reads \circ or {\circ}, which as a superscript is the degree sign.
func (p *parser) degree() bool {
	start := p.pos
	if p.accept(`\circ`) || p.accept("{") && p.accept(`\circ`) && p.accept("}") {
		return true
	}
	p.pos = start
	return false
}

// primed puts n primes before the superscript sup, which may be empty.
func primed(n int, sup string) string {
	xml := `<mi class="tx-prime">` + strings.Repeat("′", n) + "</mi>"
	if sup != "" {
		return "<mrow>" + xml + sup + "</mrow>"
	}
	return xml
}

func attach(base atom, sub, sup string, limits bool) atom {
	if sub == "" && sup == "" {
		return base
	}
	tags := [...]string{"msub", "msup", "msubsup"}
	if limits {
		tags = [...]string{"munder", "mover", "munderover"}
	}
	tag := tags[2]
	if sup == "" {
		tag = tags[0]
	} else if sub == "" {
		tag = tags[1]
	}
	if base.xml == "" {
		base.xml = "<mrow/>"
	}
	if base.class == space {
		base.class = ordinary
	}
	return atom{xml: "<" + tag + ">" + base.xml + sub + sup + "</" + tag + ">", class: base.class}
}
