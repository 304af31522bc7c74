package gen_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// classSet saves a quiz as Markdown and HTML, and returns its folder.
func classSet(t *testing.T, sheet string, o gen.Options) string {
	t.Helper()
	s, err := gen.LoadSheet(sheet)
	if err != nil {
		t.Fatal(err)
	}
	q, err := gen.NewQuiz(t.Context(), s, o)
	if err != nil {
		t.Fatal(err)
	}
	if notices := q.Notices(); len(notices) > 0 {
		t.Errorf("notices: %v", notices)
	}
	dir := t.TempDir()
	if _, err := q.Save(t.Context(), dir, gen.SaveOptions{}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contents(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// recorded reads a record as another program would: the rows of each answer,
// under "paper/problem/name". A vector is one row.
func recorded(t *testing.T, dir string) (points, matrices map[string][][]string) {
	t.Helper()
	var record struct {
		Papers []struct {
			Number   int
			Problems []struct {
				ID      string
				Answers []struct {
					Name  string
					Value json.RawMessage
				}
			}
		}
	}
	if err := json.Unmarshal(contents(t, dir, "quiz.json"), &record); err != nil {
		t.Fatal(err)
	}
	points, matrices = map[string][][]string{}, map[string][][]string{}
	for _, paper := range record.Papers {
		for _, p := range paper.Problems {
			for _, a := range p.Answers {
				key := fmt.Sprint(paper.Number, "/", p.ID, "/", a.Name)
				var row []string
				var rows [][]string
				if json.Unmarshal(a.Value, &row) == nil && row != nil {
					points[key] = [][]string{row}
				} else if json.Unmarshal(a.Value, &rows) == nil && rows != nil {
					matrices[key] = rows
				}
			}
		}
	}
	return points, matrices
}

// questions returns the text of each problem on each paper, without the names of its figures.
func questions(t *testing.T, dir string) []string {
	text := regexp.MustCompile(`\(papers-figures/.*?\)`).ReplaceAllString(string(contents(t, dir, "papers.md")), "")
	var all []string
	for paper := range strings.SplitSeq(text, "\n---\n") {
		all = append(all, strings.Split(paper, "\n## ")[1:]...)
	}
	return all
}

// This is not parallel, because it changes GOMAXPROCS.
func TestAClassSetIsDistinctAndStable(t *testing.T) {
	papers := testenv.Size(40, 6)
	o := gen.Options{Seed: "7", Papers: papers, Language: "ja"}
	dir := classSet(t, "affine", o)
	asked := questions(t, dir)
	if distinct := slices.Compact(slices.Sorted(slices.Values(asked))); len(asked) != papers*10 || len(distinct) != papers*10 {
		t.Errorf("%d questions, %d of them distinct; want %d", len(asked), len(distinct), papers*10)
	}

	cores := runtime.GOMAXPROCS(7)
	again := classSet(t, "affine", o)
	runtime.GOMAXPROCS(cores)
	for _, name := range []string{"papers.md", "keys.md", "papers.html", "keys.html", "quiz.json"} {
		if !bytes.Equal(contents(t, dir, name), contents(t, again, name)) {
			t.Errorf("%s differs in a second run", name)
		}
	}

	points, matrices := recorded(t, dir)
	if len(points) != papers*12 || len(matrices) != papers*14 {
		t.Fatalf("the record has %d points and %d matrices", len(points), len(matrices))
	}
	reordered := filepath.Join(t.TempDir(), "other.yaml")
	list := "title: Other\nproblems: [orbit-or-spin, scale-rotate-move-3d, rotate-y, scale-3d, move-3d, move-scale-order, scale-then-move-2d, rotate-2d, scale-2d, move-2d]"
	if err := os.WriteFile(reordered, []byte(list), 0o644); err != nil {
		t.Fatal(err)
	}
	for change, other := range map[string]string{
		"one more paper":    classSet(t, "affine", gen.Options{Seed: "7", Papers: papers + 1, Language: "ja"}),
		"another language":  classSet(t, "affine", gen.Options{Seed: "7", Papers: papers, Language: "th"}),
		"a reordered sheet": classSet(t, reordered, o),
		"OpenGL":            classSet(t, "affine", gen.Options{Seed: "7", Papers: papers, Convention: mathkit.OpenGL}),
	} {
		otherPoints, otherMatrices := recorded(t, other)
		for key, want := range points {
			if !reflect.DeepEqual(otherPoints[key], want) {
				t.Fatalf("%s changed %s from %v to %v", change, key, want, otherPoints[key])
			}
		}
		for key, want := range matrices {
			for i := range want {
				for j := range want {
					got := otherMatrices[key][i][j]
					if change == "OpenGL" {
						got = otherMatrices[key][j][i]
					}
					if got != want[i][j] {
						t.Fatalf("%s changed %s from %v to %v", change, key, want, otherMatrices[key])
					}
				}
			}
		}
	}
}

// This works three of the problems from the numbers printed on the paper, with
// school formulas and none of the kit, and compares with the record's answers.
func TestKeysAnswerThePrintedQuestions(t *testing.T) {
	t.Parallel()
	dir := classSet(t, "affine", gen.Options{Seed: "x", Papers: 25})
	points, _ := recorded(t, dir)
	asked := questions(t, dir)
	number := regexp.MustCompile(`-?\d+`)
	for id, c := range map[string]struct {
		place int
		solve func(n []float64) []float64
	}{
		"scale-then-move-2d": {4, func(n []float64) []float64 { return []float64{n[0]*n[2] + n[4], n[1]*n[3] + n[5]} }},
		"rotate-2d": {3, func(n []float64) []float64 {
			sin, cos := math.Sincos(n[2] * math.Pi / 180)
			return []float64{n[0]*cos - n[1]*sin, n[0]*sin + n[1]*cos}
		}},
		"scale-rotate-move-3d": {9, func(n []float64) []float64 {
			sin, cos := math.Sincos(n[4] * math.Pi / 180) // +z turns toward +x
			return []float64{n[3]*(n[0]*cos+n[2]*sin) + n[5], n[3]*n[1] + n[6], n[3]*(n[2]*cos-n[0]*sin) + n[7]}
		}},
	} {
		for paper := range 25 {
			_, body, _ := strings.Cut(asked[10*paper+c.place-1], "\n")
			var printed []float64
			for _, digits := range number.FindAllString(strings.ReplaceAll(body, "−", "-"), -1) {
				n, _ := strconv.ParseFloat(digits, 64)
				printed = append(printed, n)
			}
			key := points[fmt.Sprint(paper+1, "/", id, "/Q")][0]
			for i, want := range c.solve(printed) {
				if got, err := exact.Parse(key[i]); err != nil || !(math.Abs(got.Float64()-want) < 1e-9) {
					t.Errorf("paper %d, %s: the key has %v, and the paper gives %v", paper+1, id, key, c.solve(printed))
				}
			}
		}
	}
}
