package prob

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A binding is what a name stands for.
type binding struct {
	value   node
	written bool // in the text, rather than only given to ParseDiceWith
	used    bool
}

var likeDice = regexp.MustCompile(`^df?($|\d)`)

func isReserved(name string) bool { return likeDice.MatchString(name) || isFunction(name) }

// give fixes a name's value from outside the text, and returns the name as it is spelled.
func (p *parser) give(typed string, value *big.Rat) (string, error) {
	s := newScanner(typed)
	t, start := s.peek(), token{column: 1}
	switch {
	case value == nil:
		return "", fmt.Errorf("the value of %q is missing; give one such as big.NewRat(3, 1)", typed)
	case !t.isWord() || s.after(t).text != "":
		return "", p.fault(start, "unused-name", strconv.Quote(typed), "p")
	case isReserved(t.text):
		return "", p.fault(start, "reserved-name", strconv.Quote(t.text))
	case p.names[t.text] != nil:
		return "", p.fault(start, "named-twice", strconv.Quote(t.text))
	case !value.Num().IsInt64() || !value.Denom().IsInt64() || checkValues(float64(value.Num().Int64()), float64(value.Denom().Int64())) != nil:
		return "", p.fault(start, "long-number", t.text)
	}
	p.names[t.text] = &binding{value: newConstant(number{value.Num().Int64(), value.Denom().Int64()})}
	return t.text, nil
}

// statements reads name = value; as often as it is there, and then the result.
func (p *parser) statements() (node, error) {
	for {
		t := p.peek()
		if !t.isWord() || p.after(t).text != "=" {
			break
		}
		if end := slices.Index(p.runes[p.at:], ';'); end >= 0 && p.tokenAt(p.at+end+1).text != "" {
			if err := p.bind(t); err != nil {
				return nil, err
			}
			continue
		}
		// This is the last statement, in which = compares.
		_, isName := p.nameAt(t)
		if _, isDice := p.letters("d"); !isName && !isDice && !isFunction(t.text) {
			return nil, p.fault(t, "no-result", strconv.Quote(t.text), t.text)
		}
		break
	}
	return p.result()
}

// result reads the last statement.
func (p *parser) result() (node, error) {
	first, sign, start := p.peek(), p.after(p.peek()), len(p.spelled)
	root, err := p.comparison()
	if err != nil {
		return nil, err
	}
	if t := p.peek(); t.text != "" && (t.text != ";" || p.after(t).text != "") {
		return nil, p.expected("operator")
	}
	if p.names[first.text] != nil && sign.text == "=" && slices.Contains(p.spelled[start+1:], first.text) {
		if sign.length == 1 { // hp = hp-1d6 is seldom meant as a question
			return nil, p.fault(first, "reassigned", strconv.Quote(first.text))
		}
		p.spelled[start+1] = " == "
	}
	return root, nil
}

// bind reads name = value;.
func (p *parser) bind(t token) error {
	earlier := p.names[t.text]
	switch {
	case isReserved(t.text):
		return p.fault(t, "reserved-name", strconv.Quote(t.text))
	case earlier != nil && (earlier.written || earlier.used):
		return p.fault(t, "named-twice", strconv.Quote(t.text))
	}
	p.pass(t, t.text)
	p.take("=")
	start := len(p.spelled)
	value, err := p.comparison()
	if err != nil {
		return err
	}
	n, isFixed := fixed(value)
	switch {
	case earlier != nil:
		n, _ = fixed(earlier.value)
		p.spelled, value = append(p.spelled[:start], n.String()), earlier.value
	case isFixed:
		value = newConstant(n)
	case len(p.named) == maxNames:
		return p.fault(t, "too-many-names", strconv.Itoa(maxNames))
	default:
		p.named, p.values = append(p.named, value), append(p.values, number{})
		value = newName(len(p.named)-1, value)
	}
	p.names[t.text] = &binding{value: value, written: true}
	if _, ok := p.take(";"); !ok {
		return p.expected("operator")
	}
	return nil
}

// nameAt returns the name that a word is, or else the longest that it starts
// with, if the rest goes on as dice or a product do: n in nd6 and in nx2.
func (p *parser) nameAt(word token) (name token, ok bool) {
	if !word.isWord() || isReserved(word.text) {
		return token{}, false
	}
	for text := range p.names {
		if rest, ok := strings.CutPrefix(word.text, text); ok && len(text) > len(name.text) && (rest == "" || goesOn(rest) && p.mayFollowLetters(rest[1:])) {
			name = word.start(text)
		}
	}
	return name, name.text != ""
}

// use moves past a name, and returns what it stands for.
func (p *parser) use(name token) node {
	p.pass(name, name.text)
	p.names[name.text].used = true
	return p.names[name.text].value
}

// letters returns the first of the notation's letters, such as d or kh, that the next word starts with.
func (p *parser) letters(options ...string) (token, bool) {
	word := p.peek()
	for _, option := range options {
		if rest, ok := strings.CutPrefix(word.text, option); ok && p.mayFollowLetters(rest) {
			return word.start(option), true
		}
	}
	return token{}, false
}

// goesOn reports whether what follows a name in a word is nothing, or the notation's letters.
func goesOn(rest string) bool { return rest == "" || strings.Contains("dkrx", rest[:1]) }

var moreLetters = regexp.MustCompile(`^[dfhklorx]*($|\d)`)

// mayFollowLetters tells 4dfkh2 and dn, where n is a name, from words such as def.
func (p *parser) mayFollowLetters(rest string) bool {
	for name := range p.names {
		if after, ok := strings.CutPrefix(rest, name); ok && goesOn(after) {
			return true
		}
	}
	return moreLetters.MatchString(rest)
}
