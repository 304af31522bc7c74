package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/parallel"
)

// countedVariants is where list stops counting: more than any class needs.
const countedVariants = 200

type listCommand struct {
	Topics []string `arg:"" optional:"" name:"topic" help:"Show only these topics."`
	Lang   string   `enum:"${languages}" default:"en" help:"Language of the titles: ${language}."`
	JSON   bool     `name:"json" help:"Print an array of objects instead of a table."`
}

// A listed is one problem, as --json gives it.
type listed struct {
	ID           string   `json:"id"`
	Title        string   `json:"title"`
	Topic        string   `json:"topic"`
	Level        int      `json:"level"`
	Languages    []string `json:"languages"`
	Variants     int      `json:"variants"`
	MoreVariants bool     `json:"moreVariants"` // than were counted
}

func (*listCommand) Help() string {
	return `Examples:

    dotcross list
    dotcross list transforms --lang ja`
}

func (c *listCommand) Run(ctx context.Context, con console) error {
	bank, err := c.problems()
	if err != nil {
		return err
	}
	var rows []listed
	err = parallel.InOrder(ctx, len(bank), func(i int) (listed, error) {
		p := bank[i]
		n, more, err := p.Variants(countedVariants)
		return listed{p.ID(), p.Title(c.Lang), p.Topic(), p.Level(), p.Languages(), n, more}, err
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
	table := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "TOPIC\tLEVEL\tID\tVARIANTS\tTITLE")
	for _, row := range rows {
		count := fmt.Sprint(row.Variants)
		if row.MoreVariants {
			count += "+"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", row.Topic, row.Level, row.ID, count, row.Title)
	}
	fmt.Fprintf(table, "\nReady sheets: %s\n", strings.Join(gen.SheetNames(), ", "))
	return table.Flush()
}

// problems returns the bank's problems on the chosen topics, by topic and then level.
func (c *listCommand) problems() ([]*gen.Problem, error) {
	bank, err := gen.Bank()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(bank, func(a, b *gen.Problem) int { return cmp.Or(cmp.Compare(a.Topic(), b.Topic()), a.Level()-b.Level()) })
	var topics []string
	for _, p := range bank {
		topics = append(topics, p.Topic())
	}
	for _, topic := range c.Topics {
		if !slices.Contains(topics, topic) {
			return nil, fmt.Errorf("the bank has no topic %q; use one of %s", topic, strings.Join(slices.Compact(topics), ", "))
		}
	}
	return slices.DeleteFunc(bank, func(p *gen.Problem) bool { return len(c.Topics) > 0 && !slices.Contains(c.Topics, p.Topic()) }), nil
}
