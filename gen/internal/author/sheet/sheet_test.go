package sheet

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
)

const twoVariants = "```starlark\na = pick([1, 2])\nanswer(\"x\", a)\n```\n# en: T\nCopy @{a}.\n"

// load reads a sheet that has some files beside it.
func load(t *testing.T, text string) (*Sheet, error) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{
		"s.yaml": text, "two.md": twoVariants, "ask-1.md": twoVariants, "move-2d.md": twoVariants, "empty.md": "\n",
		"notes.md": "\ufeff---\r\ntags: a\r\n---\r\n# Notes\r\n", "bad.md": "---\ntags: a\n---\nFine.\n$\\nope$\n", "sjis.md": "\x82\xa0\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(filepath.Join(dir, "s.yaml"))
}

func TestEachFaultHasItsLineAndARemedy(t *testing.T) {
	t.Parallel()
	const list = "problems:\n  - "
	for text, want := range map[string]string{
		"layuot: compact\n" + list + "two.md":                               `s.yaml:1: unknown setting "layuot"; did you mean "layout"`,
		"layout: wide\n" + list + "two.md":                                  `s.yaml:1: unknown layout "wide"; .*compact`,
		"convention: unreal\n" + list + "two.md":                            `s.yaml:1: unknown convention "unreal"; .*unity`,
		"title: T\nlogo: gone.png\n" + list + "two.md":                      `s.yaml:2: the logo "gone.png" is not there; put it`,
		"logo: notes.md\n" + list + "two.md":                                `s.yaml:1: the logo "notes.md" is not a PNG`,
		"date: {en: May}\n" + list + "two.md":                               `s.yaml:1: the date is the same in every language; write`,
		list + "{id: two.md, point: 3}":                                     `s.yaml:2: unknown setting "point"; did you mean "points"`,
		list + "{id: move-2d, points: 1}":                                   `s.yaml:2: "move-2d" has 2 answers.*; give it 2 points`,
		list + "{id: two.md, room: -1}":                                     `s.yaml:2: room must be a whole number; write one from 0 to 200`,
		list + "{id: two.md, count: 3}":                                     `s.yaml:2: this puts "two" on a paper 3 times, and its variants are only 2; ask for fewer`,
		list + "two.md\n  - {id: two.md, count: 2}":                         `s.yaml:3: this puts "two" on a paper 3 times`,
		list + "{id: move-2d, count: 201}":                                  `s.yaml:2: count must be a whole number`,
		list + "{id: move-2d, with: {zz: 1}}":                               `s.yaml:2: .*zz.*; `,
		list + "move-2d\n  - {id: move-2d.md}":                              `s.yaml:3: the sheet already has another problem with the id "move-2d"`,
		list + "move-2d: {points: 3}":                                       `s.yaml:2: .*write "- \{id: move-2d`,
		list + "move-2d\n  - points: 3":                                     `s.yaml:3: this item does not say what it is; add`,
		list + "{topic: vision, with: {a: 1}}":                              `s.yaml:2: a pick from the bank cannot have "with"`,
		list + "text: a\n    points: 2":                                     `s.yaml:3: a "text" cannot have "points"`,
		list + "notes.md":                                                   `s.yaml:2: notes.md is not a problem.*"- text: notes.md"`,
		list + "text: two.md":                                               `s.yaml:2: two.md is a problem, whose script and solution would be printed`,
		list + "text: gone.md":                                              `s.yaml:2: .*gone.md: cannot be read`,
		list + "text: theory.txt":                                           `s.yaml:2: only a Markdown file can be a text; save theory.txt as`,
		list + "text: {en: Fine., ja: 理論.DOCX}":                             `s.yaml:2: only a Markdown file can be a text; save 理論.DOCX as`,
		list + "text: empty.md":                                             `s.yaml:2: this text is empty`,
		list + "text: sjis.md":                                              `sjis.md:1: this line is not UTF-8`,
		list + "text: bad.md":                                               `bad.md:5: .*\\nope`,
		list + "text: ### Moving":                                           `s.yaml:2: "text" is empty.*put quotes`,
		list + "text: {ja: '![a](gone.png)', en: Fine.}":                    `s.yaml:2: the picture "gone.png" is not there`,
		list + "{ask: Why, in short?, points: 2}":                           `s.yaml:2: .*a comma ends the text, so "in short\?" is left over`,
		list + "ask: Why is line #3 wrong?":                                 `s.yaml:2: "#3 wrong\?" would be left out`,
		list + `ask: "Find $\theta$."`:                                      `s.yaml:2: within double quotes, \\theta loses its backslash`,
		list + "ask：なぜか":                                                    `s.yaml:2: "ask" needs a half-width colon`,
		list + "ask: |\n      a\n      ## Solution\n":                       `s.yaml:2: an ask cannot hold a # or ## heading`,
		list + "ask: |\n      a\n      $\\nope$\n":                          `s.yaml:4: .*\\nope`,
		list + "ask: a\n    model: |\n      b\n      @{zz}":                 `s.yaml:5: unknown name "zz"`,
		list + "page-break":                                                 `s.yaml:2: the list of problems is empty`,
		list + "page-brake":                                                 `s.yaml:2: .*did you mean "page-break"`,
		list + "page-break: true":                                           `s.yaml:2: a page break takes no value`,
		list + strings.Repeat("text: a\n  - ", quiz.MaxInserts) + "text: b": `s.yaml:202: the sheet has more than 200 texts`,
	} {
		s, err := load(t, text)
		if err == nil {
			err = s.Check()
		}
		if !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
			t.Errorf("%.80q\ngives %v\nwant %s", text, err, want)
		}
	}
}

func TestTasksHaveIDsOfTheirOwn(t *testing.T) {
	t.Parallel()
	s, err := load(t, "problems:\n- ask: A # a note\n- {id: move-2d, count: ２}\n- ask-1.md\n- {id: move-2d, with: {p: [1, 1]}}\n- ask: B\n")
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := s.Tasks("7")
	var ids []string
	for _, task := range tasks {
		ids = append(ids, task.Problem.ID)
	}
	if want := []string{"ask-2", "move-2d", "move-2d~2", "ask-1", "move-2d~3", "ask-3"}; err != nil || !slices.Equal(ids, want) {
		t.Errorf("the ids are %v, %v; want %v", ids, err, want)
	}
	if files, err := s.Problems("7"); err != nil || len(files) != 2 || len(files[0].Pins()) > 0 {
		t.Errorf("the sheet has %d problem files, %v; want move-2d with no pins, and ask-1", len(files), err)
	}
}

func TestTextsAndBreaksKeepTheirPlaces(t *testing.T) {
	t.Parallel()
	s, err := load(t, "layout: Answer Sheet\nconvention: Ｕnity\nproblems:\n- page-break\n- text: notes.md\n- {id: two.md, count: 2}\n- Page Break\n- page-break\n"+
		"- text: |\n    See notes.md\n- {topic: vision, count: 2}\n- page-break\n")
	if err != nil {
		t.Fatal(err)
	}
	const want = "[{0 map[any:# Notes\n] map[]} {2 map[] map[]} {2 map[any:See notes.md\n] map[]}]"
	if got := fmt.Sprint(s.Inserts); got != want {
		t.Errorf("the inserts are %q, want %q", got, want)
	}
	if s.Layout != quiz.AnswerSheet || s.ConventionOr(mathkit.DirectX) != mathkit.Unity || s.ConventionOr(mathkit.Godot) != mathkit.Godot {
		t.Errorf("the layout is %q, and the convention %v", s.Layout, s.Convention)
	}
}
