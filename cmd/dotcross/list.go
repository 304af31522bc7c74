package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/spelling"
)

// countedVariants is where list stops counting: more than any class needs.
const countedVariants = 200

type listCommand struct {
	Topics []string `arg:"" optional:"" name:"topic" help:"Show only these topics. Give a problem's id or file instead to see the names that a sheet can pin."`
	Lang   string   `enum:"${languages}" default:"en" help:"Language of the titles and the question: ${language}."`
	JSON   bool     `name:"json" help:"Print an array of objects instead of a table."`
}

// A listed is one problem, as --json gives it.
type listed struct {
	ID           string     `json:"id"`
	Title        string     `json:"title"`
	Topic        string     `json:"topic"`
	Level        int        `json:"level"`
	Languages    []string   `json:"languages"`
	Variants     int        `json:"variants"`
	MoreVariants bool       `json:"moreVariants"`   // than were counted
	Names        []gen.Name `json:"names,omitzero"` // only for a problem that is asked for by itself
}

func (row listed) count() string {
	if row.MoreVariants {
		return fmt.Sprint(row.Variants, "+")
	}
	return fmt.Sprint(row.Variants)
}

func (*listCommand) Help() string {
	return `Examples:

    dotcross list
    dotcross list transforms --lang ja
    dotcross list move-2d`
}

func (c *listCommand) Run(ctx context.Context, con console) error {
	bank, named, err := c.problems()
	if err != nil {
		return err
	}
	var rows []listed
	err = parallel.InOrder(ctx, len(bank), func(i int) (listed, error) {
		p := bank[i]
		n, more, err := p.Variants(countedVariants)
		row := listed{p.ID(), p.Title(c.Lang), p.Topic(), p.Level(), p.Languages(), n, more, nil}
		if named && err == nil {
			row.Names, err = p.Names()
		}
		return row, err
	}, func(_ int, row listed) error {
		rows = append(rows, row)
		return nil
	})
	if err != nil {
		return err
	}
	if c.JSON {
		encoder := json.NewEncoder(con.out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(rows)
	}
	if named {
		for i, row := range rows {
			if i > 0 {
				fmt.Fprintln(con.out)
			}
			if err := printNames(con.out, c.Topics[i], bank[i], row, c.Lang); err != nil {
				return err
			}
		}
		return nil
	}
	table := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "TOPIC\tLEVEL\tID\tVARIANTS\tTITLE")
	for _, row := range rows {
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", row.Topic, row.Level, row.ID, row.count(), row.Title)
	}
	fmt.Fprintf(table, "\nReady sheets: %s\n", strings.Join(gen.SheetNames(), ", "))
	return table.Flush()
}

// problems returns the problems that are named, or else the bank's on the chosen topics, by topic and then level.
func (c *listCommand) problems() (problems []*gen.Problem, named bool, err error) {
	bank, err := gen.Bank()
	if err != nil {
		return nil, false, err
	}
	slices.SortStableFunc(bank, func(a, b *gen.Problem) int { return cmp.Or(cmp.Compare(a.Topic(), b.Topic()), a.Level()-b.Level()) })
	var topics []string
	for _, p := range bank {
		topics = append(topics, p.Topic())
	}
	for _, name := range c.Topics {
		if slices.Contains(topics, name) {
			continue
		}
		p, err := gen.LoadProblem(name)
		if err != nil && filepath.Ext(name) == "" {
			return nil, false, fmt.Errorf("the bank has no topic %q; use one of %s, or a problem's id%s", name, strings.Join(slices.Compact(topics), ", "), nearestID(name, bank))
		} else if err != nil {
			return nil, false, err
		}
		problems = append(problems, p)
	}
	if len(problems) == 0 {
		return slices.DeleteFunc(bank, func(p *gen.Problem) bool { return len(c.Topics) > 0 && !slices.Contains(c.Topics, p.Topic()) }), false, nil
	}
	if len(problems) < len(c.Topics) {
		return nil, false, errors.New("topics and problems are listed in different ways; give only topics, or only problems")
	}
	return problems, true, nil
}

// nearestID suggests the id that name may be a slip for.
func nearestID(name string, bank []*gen.Problem) string {
	distance := func(p *gen.Problem) int { return spelling.Distance(strings.ToLower(name), p.ID()) }
	if nearest := slices.MinFunc(bank, func(a, b *gen.Problem) int { return distance(a) - distance(b) }); distance(nearest) <= 2 {
		return fmt.Sprintf(" (did you mean %q?)", nearest.ID())
	}
	return ""
}
