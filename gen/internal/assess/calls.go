package assess

import (
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// trials are the functions of package practice that try a student's own. A test keeps the list whole.
var trials = strings.Fields("Bresenham CanSee CirclesHit ClosestPoint DiceWays Distance Intercept KillsNeeded TurnAbout TurnToward WindmillWorld WorldMatrix")

// A call is a place in a cell that checks something.
type call struct {
	target
	blank, filled bool // Check is given "", or another string as it stands
}

// A target is what a call checks.
type target struct {
	exercise string // the trial's name, or the problem's id
	variant  string // the name of the function that is tried, or the variant's number as it is written
	answer   string // the name that Check is given; empty for a trial
}

// A codeReader finds the calls in the cells of one notebook, which it is given in order.
// It reads their tokens, since a cell is no whole Go file, and may not even compile.
type codeReader struct {
	packages []string          // the names that practice is imported by
	problems map[string]target // the problem that each variable was last given
	texts    map[string]string // likewise the string
	revealed map[string]bool   // the problems whose solution some cell shows
}

func newCodeReader() *codeReader {
	return &codeReader{[]string{"practice"}, map[string]target{}, map[string]string{}, map[string]bool{}}
}

// tokens returns the texts of a cell's tokens, without its comments and layout.
func tokens(source string) (texts []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for {
		switch _, tok, literal := s.Scan(); {
		case tok == token.EOF:
			return texts
		case tok == token.SEMICOLON:
		case literal != "":
			texts = append(texts, literal)
		default:
			texts = append(texts, tok.String())
		}
	}
}

func (r *codeReader) calls(code []string) (calls []call) {
	at := func(i int) string {
		if i < 0 || i >= len(code) {
			return ""
		}
		return code[i]
	}
	text := func(i int) string {
		if s, err := strconv.Unquote(at(i)); err == nil {
			return s
		} else if s, ok := r.texts[at(i)]; ok {
			return s
		}
		return at(i)
	}
	assigned := func(i int) bool { return at(i) == ":=" || at(i) == "=" }
	var latest target // the problem that was named last, which a chain of methods is about
	for i, word := range code {
		inPractice, isCall := at(i-1) == "." && slices.Contains(r.packages, at(i-2)), at(i+1) == "(" && at(i-1) == "."
		problem := r.problems[at(i-2)]
		if at(i-2) == ")" {
			problem = latest
		}
		switch {
		case strings.HasSuffix(word, `/gen/practice"`) && token.IsIdentifier(at(i-1)):
			r.packages = append(r.packages, at(i-1))
		case assigned(i-1) && strings.HasPrefix(word, `"`):
			r.texts[at(i-2)] = text(i)
		case !isCall:
		case inPractice && slices.Contains(trials, word):
			calls = append(calls, call{target: target{exercise: word, variant: at(i + 2)}})
		case inPractice && word == "Problem":
			if latest = (target{exercise: problemID(text(i + 2)), variant: at(i + 4)}); assigned(i - 3) {
				r.problems[at(i-4)] = latest
			}
		case word == "In" && problem.exercise != "":
			if latest = problem; assigned(i - 3) {
				r.problems[at(i-4)] = problem
			}
		case word == "Check" && problem.exercise != "":
			typed, err := strconv.Unquote(at(i + 4))
			literal, blank := err == nil && at(i+5) == ")", strings.TrimSpace(typed) == ""
			problem.answer = text(i + 2)
			calls = append(calls, call{problem, literal && blank, literal && !blank})
		case word == "ShowSolution" && problem.exercise != "":
			r.revealed[problem.exercise] = true
		}
	}
	return calls
}

// problemID returns the id of a bank's problem, or of a file's.
func problemID(name string) string {
	return strings.TrimSuffix(name[strings.LastIndexAny(name, `/\`)+1:], ".md")
}
