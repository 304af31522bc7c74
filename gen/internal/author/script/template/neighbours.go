package template

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/tex"
)

// An item is one thing that a reader sees in a formula. What only changes its
// look, such as braces, \mathbf or \color, is no item, so ${@{n}}^2$ has n next to the power.
type item struct {
	role       tex.Role
	text       string
	start, end int // in the whole text
	depth      int // of brackets
	gap        gap // before it
	numeral    bool
	value      *substitution // if a hole wrote it
	argument   bool          // it is all of a command's argument, and has no braces
}

// A gap is the spacing that the author asked for between two items.
type gap uint8

const (
	noGap   gap = iota
	thinGap     // which leaves two factors a product
	wideGap     // which parts them
)

// A command says how a TeX command that is not a symbol reads.
type command struct {
	role      tex.Role // Space if it only changes the look of what follows
	hidden    int      // arguments that are not shown as maths
	arguments int      // that are, each set apart from what is round it
}

var commands = func() map[string]command {
	table := map[string]command{}
	for names, c := range map[string]command{
		`frac dfrac tfrac cfrac binom dbinom tbinom`:                                                    {tex.Operand, 0, 2},
		`sqrt overline overrightarrow overleftarrow vec hat bar dot ddot tilde widehat widetilde boxed`: {tex.Operand, 0, 1},
		`text textrm textbf textit textsf texttt textnormal mbox hbox`:                                  {tex.Separator, 0, 1},
		`xrightarrow xleftarrow mathrel pmod substack`:                                                  {tex.Separator, 0, 1},
		`tag label`:                          {tex.Separator, 1, 0},
		`over choose atop cr hline middle \`: {tex.Separator, 0, 0},
		`mod`:                                {tex.Operator, 0, 0},
		`mathbin`:                            {tex.Operator, 1, 0},
		`operatorname mathop`:                {tex.Function, 1, 0},
		`begin`:                              {tex.Opening, 1, 0},
		`end`:                                {tex.Closing, 1, 0},
		`hspace color textcolor colorbox phantom hphantom vphantom`:                                      {tex.Space, 1, 0},
		`mathbf mathrm mathit mathsf mathtt mathbb mathcal mathord mathnormal boldsymbol bm pmb smash`:   {tex.Space, 0, 0},
		`underline underbrace overbrace cancel bf rm it sf tt limits nolimits`:                           {tex.Space, 0, 0},
		`displaystyle textstyle scriptstyle scriptscriptstyle tiny scriptsize footnotesize small`:        {tex.Space, 0, 0},
		`normalsize large Large LARGE huge Huge big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr`: {tex.Space, 0, 0},
	} {
		for name := range strings.FieldsSeq(names) {
			table[`\`+name] = c
		}
	}
	return table
}()

var degreeSign = regexp.MustCompile(`^\^(\\circ\b|\{\\circ\})`)

// A scanner lists the items of one formula. It accepts any text: faults are the typesetter's to report.
type scanner struct {
	text    string // up to the formula's end
	at      int
	values  []substitution // those not yet reached
	items   []item
	notes   []item // those written over or under another, which are neighbours only of each other
	depth   int
	gap     gap
	barOpen bool
}

// scan returns the items of text[from:], between an opening and a closing one that stand for its ends.
func scan(text string, from int, values []substitution) []item {
	s := scanner{text: text, at: from, values: values, items: make([]item, 0, 32)}
	s.add(tex.Opening, s.at)
	for s.skipSpaces(); s.at < len(text); s.skipSpaces() {
		s.next()
	}
	s.add(tex.Closing, s.at)
	return append(withoutAlignment(s.items), s.notes...)
}

// withoutAlignment drops each & and \\ that stands between an operator and what it works on.
func withoutAlignment(items []item) []item {
	kept := items[:0]
	for _, it := range items {
		if it.isAlignment() && kept[len(kept)-1].role == tex.Operator {
			continue
		}
		for it.role == tex.Operator && !it.isSign() && kept[len(kept)-1].isAlignment() {
			kept = kept[:len(kept)-1]
		}
		kept = append(kept, it)
	}
	return kept
}

func (it item) isAlignment() bool { return it.isOneOf("&", `\\`) }

func (s *scanner) add(role tex.Role, start int) *item {
	if role == tex.Closing {
		s.depth--
	}
	s.items = append(s.items, item{role: role, text: s.text[start:s.at], start: start, end: s.at, depth: s.depth, gap: s.gap})
	if s.gap = noGap; role == tex.Opening {
		s.depth++
	}
	return &s.items[len(s.items)-1]
}

func (s *scanner) skipSpaces() {
	for s.at < len(s.text) && strings.IndexByte(" \t\n", s.text[s.at]) >= 0 {
		s.at++
	}
}

func (s *scanner) atValue() bool {
	for len(s.values) > 0 && s.values[0].start < s.at { // it was in a hidden argument
		s.values = s.values[1:]
	}
	return len(s.values) > 0 && s.values[0].start == s.at
}

func (s *scanner) accept(prefix string) bool {
	s.skipSpaces()
	found := !s.atValue() && strings.HasPrefix(s.text[s.at:], prefix)
	if found {
		s.at += len(prefix)
	}
	return found
}

// token moves past one character or command, and returns it.
func (s *scanner) token() string {
	start := s.at
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	if s.at += size; r == '\\' {
		for s.at < len(s.text) && isLetter(s.text[s.at]) {
			s.at++
		}
		if s.at == start+1 {
			_, size = utf8.DecodeRuneInString(s.text[s.at:])
			s.at += size
		}
	}
	return s.text[start:s.at]
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }

// next reads one value, symbol, group, or command with its arguments.
func (s *scanner) next() {
	start := s.at
	if s.atValue() {
		s.at = s.values[0].end
		it := s.add(tex.Operand, start)
		it.value, it.numeral, s.values = &s.values[0], s.values[0].kind == numberValue, s.values[1:]
		return
	}
	if sign := degreeSign.FindString(s.text[s.at:min(s.at+10, len(s.text))]); sign != "" {
		s.at += len(sign)
		s.add(tex.Operand, start)
		return
	}
	switch token := s.token(); token {
	case "{":
		s.until("}")
	case "^", "_":
		s.add(tex.Operand, start)
		s.argument()
	case "&", "}":
		s.add(tex.Separator, start)
	case "/", "√":
		s.add(tex.Operator, start)
	case `\left`, `\right`:
		s.skipSpaces()
		if s.token() != "." {
			s.add(map[string]tex.Role{`\left`: tex.Opening, `\right`: tex.Closing}[token], start)
		}
	case `\overset`, `\underset`, `\stackrel`:
		s.note()
	default:
		if c, ok := commands[token]; ok {
			s.command(token, c)
		} else {
			s.symbol(token)
		}
	}
}

// note reads an argument that is written over or under the next.
func (s *scanner) note() {
	n, gap := len(s.items), s.gap
	s.depth++
	s.argument()
	s.depth--
	s.items, s.notes, s.gap = s.items[:n], append(s.notes, s.items[n:]...), gap
}

// until reads up to and past the end of a group.
func (s *scanner) until(end string) {
	for !s.accept(end) && s.at < len(s.text) {
		s.next()
	}
}

func (s *scanner) symbol(token string) {
	start := s.at - len(token)
	switch role := tex.RoleOf(token); {
	case role == tex.Space && (token == `\,` || token == `\!` || s.gap == noGap && !strings.HasSuffix(token, "quad")):
		s.gap = max(s.gap, thinGap)
	case role == tex.Space:
		s.gap = wideGap
	case role == tex.Bar && s.barOpen:
		s.add(tex.Closing, start)
		s.barOpen = false
	case role == tex.Bar:
		s.add(tex.Opening, start)
		s.barOpen = true
	case role != tex.Unknown:
		s.add(role, start)
	default:
		s.add(tex.Operand, start).numeral = isDigit(token[0])
		// A macro may do anything with its arguments, so each stands as if between an operator and a power.
		for token[0] == '\\' && s.accept("{") {
			s.add(tex.Operator, s.at)
			s.until("}")
			s.add(tex.Operand, s.at).text = "^"
		}
	}
}

func (s *scanner) command(name string, c command) {
	start := s.at - len(name)
	if s.atTextOfOneValue(c) {
		return
	}
	for range c.hidden {
		s.accept("*")
		if hidden := s.hide("{", "}"); name == `\begin` && (strings.HasSuffix(hidden, "array}") && hidden != "{eqnarray}" || strings.Contains(hidden, "at}")) {
			s.hide("{", "}") // its columns
		}
	}
	if name == `\\` && strings.HasPrefix(s.text[s.at:], "[") {
		s.hide("[", "]")
	}
	if name == `\hspace` {
		s.gap = wideGap
	}
	if c.role == tex.Space {
		return
	}
	s.add(c.role, start)
	if c.arguments > 0 && s.accept("[") {
		s.enclosed("]")
	}
	for range c.arguments {
		s.argument()
	}
	if last := &s.items[len(s.items)-1]; c.arguments > 0 && c.role == tex.Separator {
		s.add(c.role, s.at)
	} else if strings.HasSuffix(name, "frac") || name == `\sqrt` {
		last.numeral = true
	}
}

// atTextOfOneValue reports whether a command such as \text holds a value and nothing else, and so only changes its look.
func (s *scanner) atTextOfOneValue(c command) bool {
	s.atValue()
	return c.role == tex.Separator && strings.Contains(s.text[max(0, s.at-11):s.at], `\text`) && len(s.values) > 0 &&
		s.text[s.at:s.values[0].start] == "{" && strings.HasPrefix(s.text[s.values[0].end:], "}")
}

// hide moves past an argument that is not shown as maths, and returns it.
func (s *scanner) hide(opener, closer string) string {
	start, shown := s.at, *s
	if s.accept(opener) {
		s.until(closer)
	}
	s.items, s.depth, s.gap, s.barOpen = s.items[:len(shown.items)], shown.depth, shown.gap, shown.barOpen
	return strings.TrimSpace(s.text[start:s.at])
}

// enclosed reads the rest of a group that stands apart from what is round it.
func (s *scanner) enclosed(end string) {
	s.add(tex.Opening, s.at)
	s.until(end)
	s.add(tex.Closing, s.at)
}

// argument reads a group, or the one token that TeX takes in its place.
func (s *scanner) argument() {
	if s.accept("{") {
		s.enclosed("}")
		return
	}
	s.add(tex.Opening, s.at)
	first := len(s.items)
	if s.at < len(s.text) && s.text[s.at] != '}' {
		s.next()
	}
	numeral := len(s.items) > first && s.items[first].numeral
	if len(s.items) > first {
		s.items[first].argument = true
	}
	s.add(tex.Closing, s.at).numeral = numeral
}
