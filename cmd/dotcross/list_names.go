package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"example.com/dotcross/gen"
)

// printNames shows what a sheet can pin in a problem, which the user gave as id.
func printNames(out io.Writer, id string, p *gen.Problem, row listed, language string) error {
	example, err := p.Example(language)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: %s (%s, level %d, variants: %s)\n\n", row.ID, row.Title, row.Topic, row.Level, row.count())
	for line := range strings.Lines(example) {
		if strings.TrimSpace(line) != "" {
			fmt.Fprintln(out, "    "+strings.TrimRight(line, " \n"))
		}
	}
	if len(row.Names) == 0 {
		_, err := fmt.Fprintln(out, "\nIt has no name that a sheet can safely pin. Declare some under pins: in its front matter.")
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nNAME\tWHAT IT IS")
	pins := make([]string, len(row.Names))
	for i, n := range row.Names {
		fmt.Fprintf(table, "%s\t%s\n\t%s; here %s\n", n.Name, n.About, n.Takes, n.Example)
		pins[i] = n.Name + ": " + n.Example
	}
	if strings.ContainsAny(id, ",:#[]{}") {
		id = strconv.Quote(id)
	}
	fmt.Fprintf(table, "\nA sheet can pin any of them, or all:\n\n  - {id: %s, with: {%s}}\n", id, strings.Join(pins, ", "))
	return table.Flush()
}
