package gen

import (
	"cmp"
	"context"

	"example.com/dotcross/gen/internal/drill"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// A Drill is the problems of a site's practice page. Their answers are published with them.
type Drill struct {
	Sheets     []*Sheet // each is a group of its own, before the bank's topics
	Bank       bool
	Languages  []string           // all of the course's if empty
	Convention mathkit.Convention // wins over a sheet's, as in Options
	Variants   int                // the most of each problem; 24 if zero
	// Progress, if set, is told how many of the problems are done.
	Progress func(done, total int)
	// Warn, if set, is told what a teacher should know about the sheets' problems.
	Warn func(message string)
}

// Write deals and renders the variants, and passes add each file with its slash path from the site's root.
// The same Drill always gives the same files.
func (d Drill) Write(ctx context.Context, add func(name string, data []byte) error) error {
	job := drill.Job{Bank: d.Bank, Languages: d.Languages, Convention: d.Convention, Variants: cmp.Or(d.Variants, 24), Progress: d.Progress, Warn: d.Warn}
	for _, s := range d.Sheets {
		job.Sheets = append(job.Sheets, s.sheet)
	}
	if len(job.Languages) == 0 {
		job.Languages = courselang.All()
	}
	return job.Write(ctx, add)
}
