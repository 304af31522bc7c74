package tex

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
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
	pairs       bool   // the number of pairs of columns comes first
	relations   bool   // the second column holds relations
	words       bool   // the second column holds words
	sided       bool   // [l], [c] or [r] may come first, for all the columns
}

var environments = func() map[string]environment {
	aligned := environment{class: "tx-aligned", display: true, paired: true}
	gathered := environment{class: "tx-lines", display: true}
	all := map[string]environment{
		"matrix": {}, "pmatrix": {open: "(", close: ")"}, "bmatrix": {open: "[", close: "]"},
		"Bmatrix": {open: "{", close: "}"}, "vmatrix": {open: "|", close: "|"}, "Vmatrix": {open: "‖", close: "‖"},
		"smallmatrix": {class: "tx-small"},
		"array":       {class: "tx-array", columns: true},
		"cases":       {open: "{", class: "tx-cases"},
		"dcases":      {open: "{", class: "tx-cases", display: true},
		"rcases":      {close: "}", class: "tx-cases"},
		"aligned":     aligned, "align": aligned, "align*": aligned, "split": aligned,
		"gathered": gathered, "gather": gathered, "gather*": gathered, "equation": gathered, "equation*": gathered,
		"flalign": aligned, "flalign*": aligned, "multline": gathered, "multline*": gathered,
		"subarray": {class: "tx-stack", columns: true},
		"drcases":  {close: "}", class: "tx-cases", display: true},
	}
	all["lgathered"], all["rgathered"] = environment{class: "tx-lines tx-all-l", display: true}, environment{class: "tx-lines tx-all-r", display: true}
	aligned.pairs, aligned.class = true, "tx-aligned tx-close"
	all["alignat"], all["alignat*"], all["alignedat"] = aligned, aligned, aligned
	gathered.relations, gathered.class = true, "tx-lines tx-rcl"
	all["eqnarray"], all["eqnarray*"] = gathered, gathered
	for name := range strings.FieldsSeq("matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix cases dcases rcases drcases") {
		starred := all[name]
		starred.words = strings.HasSuffix(name, "cases")
		starred.sided = !starred.words
		all[name+"*"] = starred
	}
	return all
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
	if env.columns || strings.HasSuffix(name, "ed") {
		p.pos += len(verticalPosition.FindString(p.src[p.pos:]))
	}
	var columns []string
	switch {
	case env.columns:
		columns = p.columns()
	case env.pairs:
		p.word(command + "{" + name + "}")
	case env.sided:
		env.class = strings.TrimSpace(env.class + map[string]string{"l": " tx-all-l", "r": " tx-all-r"}[p.option()])
	}
	table := p.table(env, columns)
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
	return env.bracket(table)
}

func (env environment) bracket(table atom) atom {
	if env.open == "" && env.close == "" {
		return table
	}
	return atom{xml: "<mrow>" + fence(env.open) + table.xml + fence(env.close) + "</mrow>", class: fenced}
}

var verticalPosition = regexp.MustCompile(`^\[[tcb]\]`)

// bracedTable reads \substack{…} or \cases{…}.
func (p *parser) bracedTable(name string, at int) atom {
	if !p.accept("{") {
		return p.fail(at, `%s needs its lines in braces, as in %[1]s{a \\ b}`, name)
	}
	env := environment{class: "tx-stack"}
	if name == `\cases` {
		env = environments["cases*"]
	}
	table := p.table(env, nil)
	p.closeBrace(at)
	return env.bracket(table)
}

// table reads rows of cells, up to whatever cannot continue them.
func (p *parser) table(env environment, columns []string) atom {
	outer, tag := p.state, p.tag
	defer func() { p.state, p.tag = outer, cmp.Or(tag, p.tag) }()
	p.tag = ""
	var only *innerRow // the content of a table of one cell
	p.display = env.display
	var b strings.Builder
	b.WriteString("<mtable" + classAttribute(env.class))
	if env.display {
		b.WriteString(` displaystyle="true"`)
	}
	b.WriteString(">")
	ruleAbove := p.rule()
	for more, first := true, true; more; first = false {
		cells := p.cells(env, columns)
		if only = nil; first && len(cells) == 1 {
			only = cells[0].inner
		}
		var rules []string
		if ruleAbove {
			rules, ruleAbove = append(rules, "tx-rule-t"), false
		}
		var gap string
		if gap, more = p.lineEnd(); more {
			if p.rule() {
				rules = append(rules, "tx-rule-b")
			}
			t := p.peek()
			more = t != `\end` && t != "}" && t != ""
		}
		b.WriteString(enclose("<mtr"+classAttribute(strings.Join(rules, " "))+gap+">", cells, "</mtr>"))
	}
	b.WriteString("</mtable>")
	if only != nil && env.display { // a long equation can wrap
		return divisible(b.String(), only.atoms, `displaystyle="true"`)
	}
	return atom{xml: b.String()}
}

func (p *parser) cells(env environment, columns []string) []atom {
	cells, rowGround := make([]atom, 0, 4), ""
	for more := true; more; {
		i, open := len(cells), "<mtd>"
		if i == maxColumns {
			p.fail(p.pos, `a row has more than %d columns; end each row with \\`, maxColumns)
		} else if i < len(columns) {
			open = "<mtd" + classAttribute(columns[i]) + ">"
		}
		if t := p.peek(); t == `\rowcolor` && i == 0 {
			rowGround = p.ground(p.next())
		}
		ground := rowGround
		if t := p.peek(); t == `\cellcolor` {
			ground = p.ground(p.next())
		}
		open = strings.TrimSuffix(open, ">") + ground + ">"
		var row []atom
		if env.paired && i%2 == 1 || env.relations && i == 1 { // so that a leading + or − is not taken for a sign
			row = []atom{{xml: "<mi/>"}}
		}
		if env.words && i == 1 {
			row = []atom{p.words("a case", textStyle{}, "")}
		} else {
			row = p.rowAfter(row, "")
		}
		if more = p.accept("&"); !more && env.display {
			row = p.tagged(row)
		}
		// As in MathJax, an array may have more cells than columns. An empty one at the end is dropped.
		if columns == nil || i < len(columns) || len(row) > 0 || more {
			cells = append(cells, divisible(enclose(open, row, "</mtd>"), row, ""))
		}
	}
	for len(cells) < len(columns) && slices.ContainsFunc(columns, isRuled) { // so that rules run the whole way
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

// lineEnd reads \\ or its like if it comes next, and returns the gap after it as an attribute.
func (p *parser) lineEnd() (gap string, found bool) {
	if !p.accept(`\\`) && !p.accept(`\cr`) && !p.accept(`\newline`) {
		return "", false
	}
	return p.rowGap(), true
}

// lines reads a row. If \\ parts it, its lines are centred one above another.
func (p *parser) lines() []atom {
	row := p.row("")
	gap, more := p.lineEnd()
	if !more {
		return row
	}
	var b strings.Builder
	fmt.Fprintf(&b, `<mtable class="tx-lines" displaystyle="%t">`, p.display)
	for more || len(row) > 0 {
		b.WriteString(enclose("<mtr"+gap+"><mtd>", row, "</mtd></mtr>"))
		row = p.row("")
		gap, more = p.lineEnd()
	}
	return []atom{{xml: b.String() + "</mtable>"}}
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
