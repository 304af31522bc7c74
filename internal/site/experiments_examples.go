package site

import (
	"net/url"
	"strings"
)

// An example is an experiment that the page offers. Its words are "name-" and, if it has a title, "title-", each with its id.
type example struct {
	id          string
	Expressions []string
	question    string // as a link has it
}

func one(id, expression, question string) example {
	return example{id, []string{expression}, question}
}

const gacha = "until(0.6%, pity=90, soft=74, step=6%)"

// exampleGroups are the questions from games. The page opens on the first.
var exampleGroups = []struct {
	id       string
	examples []example
}{
	{"loot", []example{
		one("gacha", gacha, "at-most=80"),
		one("rare-drop", "until(5%)", "at-most=20"),
		one("farming", "hits(20, 5%)", "at-least=1"),
		one("chests", "draw(5, good=5, of=10)", "at-least=4"),
		one("gold", "table(0:70, 10:25, 250:5)", "at-least=10"),
		one("full-set", "collect(8)", "at-most=20"),
	}},
	{"battle", []example{
		one("encounters", "10d100//10", "at-most=30"),
		one("critical", "crit = hits(1, 10%); max(1, 2d6 + 3 - 1d4) * (1 + crit)", "at-least=15"),
		one("exploding", "3d6!", "at-least=19"),
		one("advantage", "2d20kh1 + 5 >= 15", ""),
		one("ability", "4d6kh3", "at-least=16"),
	}},
	{"pairs", []example{
		{"pity-or-not", []string{"until(2%, pity=60)", "until(2%)"}, "at-least=61"},
		{"flat-or-bell", []string{"1d100", "10d100//10"}, "at-most=20"},
		{"axe-or-swords", []string{"1d12", "2d6"}, "at-least=10"},
	}},
}

// notation has an example of each form. Its words are "form-" with the id.
var notation = []example{
	one("dice", "3d6 + 2", ""),
	one("keep", "4d6kh3", ""),
	one("explode", "2d6!", ""),
	one("reroll", "2d6r1", ""),
	one("fate", "4dF", ""),
	one("until", "until(5%)", ""),
	one("pity", "until(1%, pity=50, soft=40, step=5%)", ""),
	one("hits", "hits(20, 5%)", ""),
	one("draw", "draw(5, good=5, of=10)", ""),
	one("collect", "collect(8)", ""),
	one("table", "table(0:70, 10:25, 250:5)", ""),
	one("divide", "3d6 // 2", ""),
	one("max", "max(1, 1d6 - 2)", ""),
	one("compare", "2d6 >= 8", ""),
	one("names", "atk = 2d6; atk + (atk > 9) * 5", ""),
}

// Fragment returns the end of the example's link, which templates/experiments/address.js reads.
func (e example) Fragment() string {
	var fields []string
	for i, text := range e.Expressions {
		fields = append(fields, [...]string{"roll=", "versus="}[i]+strings.ReplaceAll(url.QueryEscape(text), "+", "%20"))
	}
	if e.question != "" {
		fields = append(fields, e.question)
	}
	return "#" + strings.Join(fields, "&")
}

// A namedExample is an example in the page's language.
type namedExample struct {
	example
	Name, Title string
}

type namedGroup struct {
	Name     string
	Examples []namedExample
}

// Examples returns the questions from games that have at most so many expressions.
func (p experimentsPage) Examples(expressions int) (groups []namedGroup) {
	for _, g := range exampleGroups {
		group := namedGroup{Name: p.Word("group-" + g.id)}
		for _, e := range g.examples {
			if len(e.Expressions) <= expressions {
				group.Examples = append(group.Examples, namedExample{e, p.Word("name-" + e.id), p.Word("title-" + e.id)})
			}
		}
		if len(group.Examples) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// Notation returns the reference of the notation.
func (p experimentsPage) Notation() (forms []namedExample) {
	for _, e := range notation {
		forms = append(forms, namedExample{example: e, Name: p.Word("form-" + e.id)})
	}
	return forms
}
