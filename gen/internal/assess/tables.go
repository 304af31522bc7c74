package assess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/outfolder"
	"example.com/dotcross/internal/spreadsheet"
)

// Save writes assess.csv and assess.xlsx into dir, and returns their paths.
func (t *Table) Save(dir string) (paths, warnings []string, err error) {
	const labels, noteWidth = 3, 100
	results, notes := t.results(), []spreadsheet.Row{spreadsheet.TextRow("note"), spreadsheet.TextRow(Caveat)}
	for _, notice := range t.Notices {
		notes = append(notes, spreadsheet.TextRow(handin.OneLine(notice)))
	}
	layout := spreadsheet.Layout{Labels: labels, Columns: map[string]spreadsheet.Column{"note": {Wrap: noteWidth}}}
	workbook, err := layout.XLSX(spreadsheet.Sheet{Name: "self-reported", Rows: results}, spreadsheet.Sheet{Name: "notebooks", Rows: t.details()}, spreadsheet.Sheet{Name: "notes", Rows: notes})
	if err != nil {
		return nil, nil, err
	}
	return outfolder.Write(dir, []outfolder.File{{Name: "assess.csv", Data: spreadsheet.CSV(results)}, {Name: "assess.xlsx", Data: workbook}})
}

func number(n int) spreadsheet.Cell { return spreadsheet.Cell{Text: strconv.Itoa(n), Number: true} }

// hasWork reports whether some notebook of the row can be read. If none can, it has no count, rather than 0.
func (r *Row) hasWork() bool {
	return slices.ContainsFunc(r.Notebooks, func(nb *Notebook) bool { return nb.Fault == nil })
}

func (t *Table) results() []spreadsheet.Row {
	header := []string{"class", "id", "name", "passed (self-reported)", "out of"}
	for _, e := range t.Exercises {
		header = append(header, strings.TrimPrefix(e.Notebook+": "+e.Name, ": "))
	}
	rows := []spreadsheet.Row{spreadsheet.TextRow(append(header, "files")...)}
	for _, r := range t.Rows {
		var passed spreadsheet.Cell
		if r.hasWork() {
			passed = number(r.Passed())
		}
		cells := append(spreadsheet.TextRow(r.Class, r.ID, r.Name).Cells, passed, number(len(t.Exercises)))
		for _, result := range r.Results {
			cells = append(cells, spreadsheet.Cell{Text: string(result.State)})
		}
		var files []string
		for _, nb := range r.Notebooks {
			files = append(files, nb.Path)
		}
		rows = append(rows, spreadsheet.Row{Cells: append(cells, spreadsheet.Cell{Text: diagnostic.FirstFew(files, 20)})})
	}
	return rows
}

// details has a row for each exercise of each notebook.
func (t *Table) details() []spreadsheet.Row {
	rows := []spreadsheet.Row{spreadsheet.TextRow("class", "id", "name", "file", "exercise", "result (self-reported)", "detail")}
	for _, r := range t.Rows {
		for _, nb := range r.Notebooks {
			if nb.Fault != nil {
				rows = append(rows, spreadsheet.TextRow(r.Class, r.ID, r.Name, nb.Path, "", string(Unreadable), handin.OneLine(nb.Fault.Error())))
			}
			for _, result := range nb.Results {
				rows = append(rows, spreadsheet.TextRow(r.Class, r.ID, r.Name, nb.Path, result.Exercise, string(result.State), result.Detail))
			}
		}
	}
	return rows
}

// signs are in ASCII, whose width is the same in every terminal.
var signs = map[State]string{Passed: "P", Written: "w", Unfinished: "u", Failed: "F", NotStarted: "o", NotRun: ".", Missing: "m", Unreadable: "!", NotHandedIn: "-"}

// Text returns the table for a terminal: a numbered column for each exercise, and then what the numbers and signs stand for.
func (t *Table) Text() string {
	const widestName, perBlock = 32, 12
	var out strings.Builder
	names, nameWidth, used := make([]string, len(t.Rows)), 0, map[State]bool{}
	for i, r := range t.Rows {
		names[i] = shortened(handin.OneLine(r.Who()), widestName)
		nameWidth = max(nameWidth, columns(names[i]))
	}
	for from := 0; from < max(1, len(t.Exercises)); from += perBlock {
		to := min(from+perBlock, len(t.Exercises))
		fmt.Fprintf(&out, "%*s  passed", nameWidth, "")
		for k := from; k < to; k++ {
			fmt.Fprintf(&out, " %2d", k+1)
		}
		for i, r := range t.Rows {
			count := "-"
			if r.hasWork() {
				count = fmt.Sprint(r.Passed(), "/", len(t.Exercises))
			}
			fmt.Fprintf(&out, "\n%s%*s  %6s", names[i], nameWidth-columns(names[i]), "", count)
			for k, result := range r.Results[from:to] {
				used[result.State] = true
				fmt.Fprintf(&out, " %*s", max(2, len(strconv.Itoa(from+k+1))), signs[result.State])
			}
		}
		out.WriteString("\n\n")
	}
	for k, e := range t.Exercises {
		passed := 0
		for _, r := range t.Rows {
			if r.Results[k].State == Passed {
				passed++
			}
		}
		fmt.Fprintf(&out, "%2d %s, passed by %d\n", k+1, handin.OneLine(strings.TrimPrefix(e.Notebook+": "+e.Name, ": ")), passed)
	}
	var legend []string
	for _, state := range States() {
		if used[state] {
			legend = append(legend, signs[state]+" "+string(state))
		}
	}
	return out.String() + "\n" + strings.Join(legend, "   ") + "\n" + Caveat + "\n"
}

// columns returns how wide a text is in a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n += 2
		} else if !unicode.Is(unicode.Mn, r) {
			n++
		}
	}
	return n
}

// shortened cuts the middle out of a long name, since a path may differ from the next at either end.
func shortened(name string, most int) string {
	if columns(name) <= most {
		return name
	}
	runes := []rune(name)
	for keep := min(most/2, len(runes)/2); ; keep-- {
		if short := string(runes[:keep]) + ".." + string(runes[len(runes)-keep:]); columns(short) <= most {
			return short
		}
	}
}
