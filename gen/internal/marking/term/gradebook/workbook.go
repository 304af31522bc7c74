package gradebook

import (
	"slices"

	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/words"
)

// Workbook returns the gradebook, each student's mastery of each topic, every paper that was sat, and in a language the rules and notes.
func Workbook(b *term.Book, language string) ([]byte, error) {
	const noteWidth = 100
	layout := spreadsheet.Layout{Labels: len(studentHeadings), Columns: map[string]spreadsheet.Column{"note": {Wrap: noteWidth}}}
	return layout.XLSX(
		spreadsheet.Sheet{Name: "term", Rows: marks(b)}, spreadsheet.Sheet{Name: "topics", Rows: mastery(b, language)},
		spreadsheet.Sheet{Name: "papers", Rows: papers(b)}, spreadsheet.Sheet{Name: "notes", Rows: notes(b, language)})
}

// marks has one column for each quiz, with a word where there is no final mark. A spreadsheet's sums and means pass over words.
func marks(b *term.Book) []spreadsheet.Row {
	header := spreadsheet.TextRow(slices.Concat(studentHeadings, totalHeadings)...)
	for _, q := range b.Quizzes {
		if header.Cells = append(header.Cells, text(heading(q))); q.Uneven {
			header.Cells = append(header.Cells, text(q.Label+" out of"))
		}
	}
	rows := []spreadsheet.Row{header}
	for _, s := range b.Students {
		cells := append(who(s), totals(b.Totals(s))...)
		for i, c := range s.Cells {
			cell := final(c)
			if c.State != term.Marked {
				cell = text(string(c.State))
			}
			if cells = append(cells, cell); b.Quizzes[i].Uneven {
				cells = append(cells, outOf(c))
			}
		}
		rows = append(rows, spreadsheet.Row{Cells: cells})
	}
	return rows
}

func mastery(b *term.Book, language string) []spreadsheet.Row {
	header, topics := spreadsheet.TextRow(studentHeadings...), b.Topics()
	for _, topic := range topics {
		header.Cells = append(header.Cells, text(term.TopicName(topic, language)+" (%)"))
	}
	rows := []spreadsheet.Row{header}
	for _, s := range b.Students {
		cells := who(s)
		for _, topic := range topics {
			cells = append(cells, percent(s.Curve(topic).Now()))
		}
		rows = append(rows, spreadsheet.Row{Cells: cells})
	}
	return rows
}

// papers shows what each cell was made from.
func papers(b *term.Book) []spreadsheet.Row {
	rows := []spreadsheet.Row{spreadsheet.TextRow(slices.Concat(studentHeadings, []string{"quiz", "folder", "code", "status", "total", "out of", "pending"})...)}
	for _, s := range b.Students {
		for i, c := range s.Cells {
			for _, r := range c.Rows {
				score := r.Score()
				var total, pending spreadsheet.Cell
				if r.State.Sat() {
					pending = number(score.Pending)
				}
				if r.State.Sat() && (score.Pending < score.Max || score.Max == 0) {
					total = number(score.Earned)
				}
				cells := append(who(s), text(b.Quizzes[i].Label), text(r.Sitting.Label), text(r.Paper.Code), text(string(r.State)), total, number(score.Max), pending)
				rows = append(rows, spreadsheet.Row{Cells: cells})
			}
		}
	}
	return rows
}

func notes(b *term.Book, language string) []spreadsheet.Row {
	rows := []spreadsheet.Row{spreadsheet.TextRow("class", "id", "name", "note")}
	add := func(note string) { rows = append(rows, spreadsheet.TextRow("", "", "", note)) }
	for _, note := range b.Notes {
		add(note.Text(language))
	}
	for _, u := range b.Unmatched {
		rows = append(rows, spreadsheet.Row{Cells: append(who(u.Student), text(u.Why.Text(language)))})
	}
	if len(b.Unmatched) > 0 {
		add(words.Get(language, "term.unmatched-remedy"))
	}
	for _, rule := range b.Rules(language) {
		add(rule)
	}
	return rows
}
