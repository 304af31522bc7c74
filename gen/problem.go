package gen

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen/internal/author/check"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// A Problem is a parsed problem file.
type Problem struct{ problem *problem.Problem }

// LoadProblem returns the problem in a file, or the bank's problem with that id.
func LoadProblem(name string) (*Problem, error) {
	if info, err := os.Stat(name); filepath.Ext(name) == "" && (err != nil || info.IsDir()) {
		return newProblem(problem.FromBank(name))
	}
	return newProblem(problem.Load(name))
}

// ParseProblem parses the text of a problem file. The name gives its id, appears in messages, and is the path that its pictures lie beside.
func ParseProblem(name, text string) (*Problem, error) {
	text, err := source.Decode(name, []byte(text))
	if err != nil {
		return nil, err
	}
	return newProblem(problem.Parse(name, text))
}

func newProblem(p *problem.Problem, err error) (*Problem, error) {
	if err != nil {
		return nil, err
	}
	return &Problem{p}, nil
}

func newProblems(parsed []*problem.Problem, err error) ([]*Problem, error) {
	var problems []*Problem
	for _, p := range parsed {
		problems = append(problems, &Problem{p})
	}
	return problems, err
}

// Bank returns the built-in problems, sorted by id.
func Bank() ([]*Problem, error) { return newProblems(problem.Bank()) }

// ID returns the name of the problem's file, without its folder and extension.
func (p *Problem) ID() string { return p.problem.ID }

// Topic returns the topic that the front matter gives.
func (p *Problem) Topic() string { return p.problem.Topic }

// Level returns the level that the front matter gives; 1 is the easiest.
func (p *Problem) Level() int { return p.problem.Level }

// Languages returns the codes of the languages that the problem is written in.
func (p *Problem) Languages() []string { return p.problem.Languages() }

// Title returns the title in a language, or in the one that stands in for it.
func (p *Problem) Title(language string) string { return p.problem.Title(language) }

// Source returns the text of the problem's file.
func (p *Problem) Source() string { return p.problem.Source }

// Sheet returns a sheet of this problem alone.
func (p *Problem) Sheet() *Sheet { return &Sheet{sheet.Of(p.problem)} }

// Variants counts the problem's distinct variants, and stops at most; more reports whether it stopped.
func (p *Problem) Variants(most int) (n int, more bool, err error) {
	n, err = check.Count(p.problem, max(most, 1))
	return min(n, most), n > most, err
}

// A Report is what Check found.
type Report struct {
	ID       string
	Variants int      // distinct ones that were tried
	More     bool     // the problem has more than that
	Rejected float64  // the share of draws that were thrown away, from 0 to 1
	Faults   []string // each as "file:line: cause; remedy"
	Warnings []string // likewise, for what is not wrong but could be better
}

// Check tries up to the given number of the problem's variants, in each of its
// languages and in every convention. Its only error is the context's.
func (p *Problem) Check(ctx context.Context, variants int) (Report, error) {
	found, err := check.Problem(ctx, p.problem, max(variants, 1))
	r := Report{ID: p.ID(), Variants: found.Variants, More: found.More, Rejected: found.Rejected}
	for _, f := range found.Findings {
		text := diagnostic.Errorf(p.problem.File, f.Line, "%s", f.Msg).Error()
		if f.Fault {
			r.Faults = append(r.Faults, text)
		} else {
			r.Warnings = append(r.Warnings, text)
		}
	}
	if err == nil && len(r.Faults) == 0 {
		if fault := p.problem.FindPictures(); fault != nil { // of a variant beyond those that were tried
			r.Faults = append(r.Faults, fault.Error())
		}
		if fault := p.problem.CheckPins(); fault != nil {
			r.Faults = append(r.Faults, fault.Error())
		}
	}
	r.Warnings = append(r.Warnings, p.problem.Album().Warnings(p.problem.File)...)
	return r, err
}

// String returns a line for the problem, and then one for each fault and warning.
func (r Report) String() string {
	verdict, more := "ok", ""
	if len(r.Faults) > 0 {
		verdict = "FAULT"
	}
	if r.More {
		more = "+"
	}
	lines := []string{fmt.Sprintf("%-5s %-28s %4d%-1s variants, %2.0f %% of draws rejected", verdict, r.ID, r.Variants, more, 100*r.Rejected)}
	lines = append(lines, r.Faults...)
	for _, w := range r.Warnings {
		lines = append(lines, "warning: "+w)
	}
	return strings.Join(lines, "\n      ")
}
