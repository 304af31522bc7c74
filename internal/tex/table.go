package tex

import (
	"maps"
	"slices"
	"strings"
)

// An environment is a kind of table.
type environment struct {
	open, close string // brackets
	class       string // in CSS
	display     bool   // cells are set as displays
	paired      bool   // every second cell carries on from the one before
	columns     bool   // a column specification comes first
}

var environments = func() map[string]environment {
	aligned := environment{class: "tx-aligned", display: true, paired: true}
	gathered := environment{class: "tx-lines", display: true}
	return map[string]environment{
		"matrix": {}, "pmatrix": {open: "(", close: ")"}, "bmatrix": {open: "[", close: "]"},
		"Bmatrix": {open: "{", close: "}"}, "vmatrix": {open: "|", close: "|"}, "Vmatrix": {open: "‖", close: "‖"},
		"smallmatrix": {class: "tx-small"},
		"array":       {class: "tx-array", columns: true},
		"cases":       {open: "{", class: "tx-cases"},
		"dcases":      {open: "{", class: "tx-cases", display: true},
		"rcases":      {close: "}", class: "tx-cases"},
		"aligned":     aligned, "align": aligned, "align*": aligned, "split": aligned,
		"gathered": gathered, "gather": gathered, "gather*": gathered, "equation": gathered, "equation*": gathered,
	}
}()

func (p *parser) environment(command string, at int) atom {
	name := p.word(command)
	env, ok := environments[name]
	if !ok {
		names := slices.Sorted(maps.Keys(environments))
		if near := nearest(name, names); near != "" {
			return p.fail(at, "unknown environment %q; did you mean %s?", name, near)
		}
		return p.fail(at, "unknown environment %q; use one of %s", name, strings.Join(names, ", "))
	}
	var columns []string
	if env.columns {
		columns = p.columns()
	}
	xml := p.table(env, columns)
	if p.peek() == "" {
		return p.fail(at, `\begin{%s} is never ended; add \end{%[1]s}`, name)
	}
	endAt := p.pos
	if !p.accept(`\end`) {
		return p.stray()
	}
	if end := p.word(`\end`); end != name {
		return p.fail(endAt, `\begin{%s} is ended by \end{%s}; give both the same name`, name, end)
	}
	if env.open == "" && env.close == "" {
		return atom{xml: xml}
	}
	return atom{xml: "<mrow>" + fence(env.open) + xml + fence(env.close) + "</mrow>", class: fenced}
}

// columns reads a specification such as {r|cc}, and returns each column's classes.
func (p *parser) columns() []string {
	at := p.pos
	var columns []string
	ruleFirst := ""
	for _, c := range p.word(`\begin{array}`) {
		switch {
		case c == 'l' || c == 'c' || c == 'r':
			columns, ruleFirst = append(columns, "tx-"+string(c)+ruleFirst), ""
		case c == '|' && columns == nil:
			ruleFirst = " tx-rule-l"
		case c == '|':
			columns[len(columns)-1] = strings.TrimSuffix(columns[len(columns)-1], " tx-rule-r") + " tx-rule-r"
		case c != ' ':
			p.fail(at, "an array's columns cannot hold %q; use l, c, r and |, as in {r|cc}", c)
		}
	}
	if columns == nil {
		p.fail(at, `an array needs its columns; give a letter for each, as in \begin{array}{rcl}`)
	}
	return columns
}

func (p *parser) substack(name string, at int) atom {
	if !p.accept("{") {
		return p.fail(at, `%s needs its lines in braces, as in \substack{a \\ b}`, name)
	}
	xml := p.table(environment{class: "tx-stack"}, nil)
	p.closeBrace(at)
	return atom{xml: xml}
}

// table reads rows of cells, up to whatever cannot continue them.
func (p *parser) table(env environment, columns []string) string {
	outer := p.state
	defer func() { p.state = outer }()
	p.display = env.display
	var b strings.Builder
	b.WriteString("<mtable" + classAttribute(env.class))
	if env.display {
		b.WriteString(` displaystyle="true"`)
	}
	b.WriteString(">")
	ruleAbove := p.rule()
	for more := true; more; {
		cells := p.cells(env, columns)
		var rules []string
		if ruleAbove {
			rules, ruleAbove = append(rules, "tx-rule-t"), false
		}
		gap := ""
		if more = p.accept(`\\`) || p.accept(`\cr`) || p.accept(`\newline`); more {
			gap = p.rowGap()
			if p.rule() {
				rules = append(rules, "tx-rule-b")
			}
			t := p.peek()
			more = t != `\end` && t != "}" && t != ""
		}
		b.WriteString(enclose("<mtr"+classAttribute(strings.Join(rules, " "))+gap+">", cells, "</mtr>"))
	}
	b.WriteString("</mtable>")
	return b.String()
}

func (p *parser) cells(env environment, columns []string) []atom {
	cells := make([]atom, 0, 4)
	for more := true; more; more = p.accept("&") {
		i, open := len(cells), "<mtd>"
		if i == maxColumns {
			p.fail(p.pos, `a row has more than %d columns; end each row with \\`, maxColumns)
		} else if columns != nil && i >= len(columns) {
			p.fail(p.pos, `this row has more than the array's %d columns; add a letter to its {…}, or end the row with \\`, len(columns))
		} else if columns != nil {
			open = "<mtd" + classAttribute(columns[i]) + ">"
		}
		var row []atom
		if env.paired && i%2 == 1 { // so that a leading + or − is not taken for a sign
			row = []atom{{xml: "<mi/>"}}
		}
		cells = append(cells, atom{xml: enclose(open, p.rowAfter(row, ""), "</mtd>")})
	}
	for len(cells) < len(columns) { // so that rules run the whole way
		cells = append(cells, atom{xml: "<mtd" + classAttribute(columns[len(cells)]) + "/>"})
	}
	return cells
}

func (p *parser) rule() (found bool) {
	for p.accept(`\hline`) {
		found = true
	}
	return found
}

// rowGap reads the [4pt] that may follow \\ at once, and returns it as an attribute.
func (p *parser) rowGap() string {
	if rest, ok := strings.CutPrefix(p.src[p.pos:], "["); ok {
		if gap, n := length(rest); n > 0 && strings.HasPrefix(rest[n:], "]") {
			p.pos += n + 2
			return ` style="--tx-gap:` + gap + `"`
		}
	}
	return ""
}

func classAttribute(class string) string {
	if class == "" {
		return ""
	}
	return ` class="` + class + `"`
}
