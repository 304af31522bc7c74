package promise

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/mathkit"
)

// A frozenRecord is the part of a quiz.json that holds inputs and results.
// Codes and fields that a later release adds are left out.
type frozenRecord struct {
	Seed       string
	Convention mathkit.Convention
	Sheet      struct{ Name string }
	Problems   []struct{ ID, Source string }
	Papers     []struct {
		Problems []struct {
			ID      string
			Choices []int
			Answers []struct {
				Name, Kind, Option string
				Points, Value      any
			}
		}
	}
}

func readText(t *testing.T, path ...string) string {
	t.Helper()
	return string(must(os.ReadFile(filepath.Join(path...)))(t))
}

func readFrozenRecord(t *testing.T, dir string) (record frozenRecord) {
	t.Helper()
	if err := json.Unmarshal([]byte(readText(t, dir, "quiz.json")), &record); err != nil || len(record.Papers) == 0 {
		t.Fatalf("%s has no papers: %v", dir, err)
	}
	return record
}

// frozenFolders returns the folders of frozen quizzes that hold the named file.
func frozenFolders(t *testing.T, file string) []string {
	t.Helper()
	dirs := must(filepath.Glob("testdata/*/functions*/*/" + file))(t)
	if len(dirs) == 0 {
		t.Fatalf("no frozen quiz has a %s", file)
	}
	for i, path := range dirs {
		dirs[i] = filepath.Dir(path)
	}
	return dirs
}

// resultPattern matches "- label: `value`", both in a problem file and on a printed page.
var resultPattern = regexp.MustCompile("(?m)^- ([\\w. ]+): `([^`\n]*)`")

// A resultLine is a line of a problem's text that shows a result.
type resultLine struct {
	label, text string
	place       string // as file:line
	script      string // of its problem
}

func (r frozenRecord) resultLines() (lines []resultLine) {
	for _, p := range r.Problems {
		script, _, _ := strings.Cut(p.Source, "\n# ")
		for i, text := range strings.Split(p.Source, "\n") {
			if m := resultPattern.FindStringSubmatch(text); m != nil {
				lines = append(lines, resultLine{m[1], text, fmt.Sprintf("%s.md:%d", p.ID, i+1), script})
			}
		}
	}
	return lines
}

// A result is a printed resultLine: its value, and the text from there to the next result.
type result struct{ value, after string }

// readResults returns the results in papers.md or keys.md by label, one for each paper.
func readResults(t *testing.T, dir, file string) map[string][]result {
	t.Helper()
	text := readText(t, dir, file)
	results := map[string][]result{}
	found := resultPattern.FindAllStringSubmatchIndex(text, -1)
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		label := text[at[2]:at[3]]
		results[label] = append(results[label], result{text[at[4]:at[5]], text[at[1]:end]})
	}
	return results
}

func TestEveryScriptFunctionHasAFrozenResult(t *testing.T) {
	t.Parallel()
	var lines []resultLine
	for _, dir := range frozenFolders(t, "quiz.json") {
		lines = append(lines, readFrozenRecord(t, dir).resultLines()...)
	}
	// A text cannot call these, so their lines show what the script got from them.
	scriptOnly := []string{"answer", "nonzero", "pick", "require", "sample", "shuffled"}
	for _, name := range strings.Fields(readText(t, "testdata/script-functions.txt")) {
		call := regexp.MustCompile(`[^\w.]` + regexp.QuoteMeta(name) + `\(`)
		if !slices.ContainsFunc(lines, func(l resultLine) bool {
			return l.label == name && (call.MatchString(l.text) || slices.Contains(scriptOnly, name) && call.MatchString(l.script))
		}) {
			t.Errorf("no frozen problem has a line that is labelled %s and calls it; %sREADME.md says how to add one", name, released)
		}
	}
}

func TestScriptFunctionsGiveTheReleasedResults(t *testing.T) {
	t.Parallel()
	for _, dir := range frozenFolders(t, "quiz.json") {
		name := strings.TrimPrefix(filepath.ToSlash(dir), "testdata/")
		t.Run(name+"/drawn again", func(t *testing.T) {
			t.Parallel()
			record := readFrozenRecord(t, dir)
			sheet := must(gen.LoadSheet(filepath.Join(dir, "..", record.Sheet.Name+".yaml")))(t)
			options := gen.Options{Seed: record.Seed, Papers: len(record.Papers), Convention: record.Convention}
			compareWithFrozen(t, must(gen.NewQuiz(t.Context(), sheet, options))(t), dir)
		})
		t.Run(name+"/reopened", func(t *testing.T) {
			t.Parallel()
			compareWithFrozen(t, must(gen.LoadQuiz(t.Context(), dir))(t), dir)
		})
	}
}

// compareWithFrozen prints q, and compares its draws, answers and results with those in the folder frozen.
func compareWithFrozen(t *testing.T, q *gen.Quiz, frozen string) {
	dir := t.TempDir()
	must(q.Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.Markdown}}))(t)
	record, saved := readFrozenRecord(t, frozen), readFrozenRecord(t, dir)
	for i, paper := range record.Papers {
		for j, want := range paper.Problems {
			if got := saved.Papers[i].Problems[j]; !reflect.DeepEqual(got, want) {
				t.Errorf("%s.md, paper %d: the draws and answers are\n got %+v\nwant %+v", want.ID, i+1, got, want)
			}
		}
	}

	wanted, keys, sheets := readResults(t, frozen, "keys.md"), readResults(t, dir, "keys.md"), readResults(t, dir, "papers.md")
	for _, line := range record.resultLines() {
		want, key, paper := wanted[line.label], keys[line.label], sheets[line.label]
		if n := len(record.Papers); len(want) != n || len(key) != n || len(paper) != n {
			t.Errorf("%s: %q is on %d frozen keys, %d keys and %d papers, want %d of each", line.place, line.label, len(want), len(key), len(paper), n)
			continue
		}
		for i := range want {
			where := fmt.Sprintf("%s, paper %d: %s", line.place, i+1, line.text)
			switch {
			case key[i].value != want[i].value:
				t.Errorf("%s\n got %s\nwant %s", where, key[i].value, want[i].value)
			case paper[i].value != want[i].value:
				t.Errorf("%s\n got %s on the student's paper\nwant %s", where, paper[i].value, want[i].value)
			case strings.HasPrefix(line.label, "blank"):
				// How a blank looks may change. The value lists what the key has to say in it.
				if !containsInOrder(key[i].after, strings.Split(want[i].value, "; ")) {
					t.Errorf("%s\n got %s\nwant a blank with %s", where, key[i].after, want[i].value)
				}
			case strings.Contains(want[i].after, ".svg)"):
				wantPaper, wantKey := drawWithPlots(t, line.label, want[i].value)
				compareFigure(t, where+"\non the paper", dir, paper[i], wantPaper)
				compareFigure(t, where+"\non the key", dir, key[i], wantKey)
			}
		}
	}
}

func containsInOrder(text string, parts []string) bool {
	for _, part := range parts {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return true
}

// A tolerance or a unit given to answer shows only when a paper is marked.
func TestFrozenAnswersEarnTheReleasedMarks(t *testing.T) {
	t.Parallel()
	for _, dir := range frozenFolders(t, "marks.csv") {
		rows := must(csv.NewReader(strings.NewReader(readText(t, dir, "marks.csv"))).ReadAll())(t)
		total := slices.Index(rows[0], "total")
		var got, want []float64
		for _, row := range rows[1:] {
			want = append(want, must(strconv.ParseFloat(row[total], 64))(t))
		}
		for _, score := range must(gen.Grade(t.Context(), dir, filepath.Join(dir, "answers.csv")))(t).Scores() {
			got = append(got, score.Earned)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the totals are %v, want %v", dir, got, want)
		}
	}
}
