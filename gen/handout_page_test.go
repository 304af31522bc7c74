package gen

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv/chrome"
)

const crest = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" fill="#046"/></svg>`

// everyBlank has a blank of each shape that an answer page sets out in its own way.
const everyBlank = "```starlark\nn = pick(4100, 4199)\n" + `answer("n", n)
answer("M", matrix([[n, 2], [3, 4]]))
answer("rows", table([[n + 100], [n + 200]]))
answer("which", "hit", options=["hit", "miss"])
answer("mark", drawing())
fig = figure(draw.point(vec(1, 2), "P", key=True), x=(-3, 3), y=(-3, 3))
` + "```\n" + `# en: Every blank
@{fig.alt("A grid")}
There are @{n} coins. @{blank("n")} @{blank("M")}

1. Fill it in. @{blank("rows", head=["Day", "Coins"], given=["Monday", "Friday"])}
2. Which? @{blank("which")}
3. Mark it. @{blank("mark")}
`

func twoParts(t *testing.T) *Sheet {
	t.Helper()
	return sheetFrom(t, `title: Week 3
school: Games <department>
date: 20 April
logo: crest.svg
problems:
  - text: "# PartOne\n\nTheoryOne\n\n### Aside\n\n~~~cpp\n# not a heading\nint a;\nint b;\nif (a < b) a = b;\n~~~"
  - every.md
  - page-break
  - text: "## PartTwo\n\n> ### Quoted\n\nTheoryTwo"
  - {ask: WhyAsk, model: ModelAnswer, points: 2}
  - text: "## Closing\n\nLastWords"
`, "crest.svg", crest, "every.md", everyBlank)
}

// inOrder fails unless a text has each of the pieces after the one before it.
func inOrder(t *testing.T, name, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		var found bool
		if _, text, found = strings.Cut(text, piece); !found {
			t.Errorf("%s lacks %q at its place among %q", name, piece, pieces)
			return
		}
	}
}

func TestTextsAreOnPapersAndOnlyTheirHeadingsOnKeys(t *testing.T) {
	t.Parallel()
	for _, layout := range []Layout{Standard, Compact, AnswerSheet} {
		q := drawQuiz(t, twoParts(t), Options{Seed: "7", Papers: 1, Layout: layout})
		for format, ending := range map[Format]string{HTML: ".html", Markdown: ".md"} {
			paper, key := savedFile(t, q, format, "papers"+ending), savedFile(t, q, format, "keys"+ending)
			if format == HTML {
				_, paper, _ = strings.Cut(paper, "<body")
				_, key, _ = strings.Cut(key, "<body")
				inOrder(t, "the head", paper, "Games &lt;department&gt;", "20 April", `<div class="logo"><img class="picture`, "width:max(26mm")
			}
			name := string(layout) + ending
			inOrder(t, "the paper "+name, paper, "20 April", "PartOne", "TheoryOne", "int b;", "Every blank", "page", "PartTwo", "TheoryTwo", "WhyAsk", "LastWords")
			inOrder(t, "the key "+name, key, "PartOne", "Every blank", "PartTwo", "WhyAsk", "ModelAnswer")
			if found := regexp.MustCompile(`Theory|Aside|Quoted|not a heading|Closing|LastWords|page-break|break-after`).FindString(key); found != "" {
				t.Errorf("the key %s has %q", name, found)
			}
			if strings.Contains(paper, "ModelAnswer") {
				t.Errorf("the paper %s has an answer", name)
			}
		}
	}
}

func TestAPageBreakStartsAPageAndCodeHasLineNumbers(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	for _, layout := range []Layout{Standard, Compact} {
		file := printTogether(t, savedFile(t, drawQuiz(t, twoParts(t), Options{Seed: "7", Papers: 1, Layout: layout}), HTML, "papers.html"))
		pages := pdfPages(t, file)
		if len(pages) != 2 || strings.Contains(pages[0], "PartTwo") || !strings.Contains(pages[1], "PartTwo") {
			t.Errorf("%s has the pages %q", layout, pages)
		}
		if text := squeeze(poppler(t, "pdftotext", "-layout", file, "-")); !strings.Contains(text, "3intb;4if(a<b)") {
			t.Errorf("%s has no line numbers: %q", layout, text)
		}
	}
}

func TestAnAnswerPageHasEveryBlankAndTheQuestionsNone(t *testing.T) {
	t.Parallel()
	q := drawQuiz(t, twoParts(t), Options{Seed: "7", Papers: 1, Layout: AnswerSheet})
	_, body, _ := strings.Cut(savedFile(t, q, HTML, "papers.html"), "<body")
	questions, answers, _ := strings.Cut(body, `<div class="answer-page"`)
	want := []string{"1a", "1b", "1c", "1d", "1e", "2"}
	tagsIn := func(pattern, text string) (tags []string) {
		for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			tags = append(tags, m[1])
		}
		return tags
	}
	for _, part := range []string{questions, answers} {
		if got := tagsIn(`class="tag">(\w+)<`, part); !slices.Equal(got, want) {
			t.Errorf("the tags are %q, want %q", got, want)
		}
	}
	for box, count := range map[string]int{`"line`: 1, `"cell"`: 4, `"entry"`: 2, `"ruled"`: 1} {
		if asked, apart := strings.Count(questions, "class="+box), strings.Count(answers, "class="+box); asked != 0 || apart != count {
			t.Errorf("the questions have %d of %s and the answer page %d, want 0 and %d", asked, box, apart, count)
		}
	}
	inOrder(t, "the answer page", answers, "Monday", "Friday", `"letter">A`, `"letter">B`, "<svg")
	if found := regexp.MustCompile(`>4[123]\d\d<|option right|>P<`).FindString(answers); found != "" {
		t.Errorf("the answer page gives away %q", found)
	}
	_, filled, _ := strings.Cut(savedFile(t, q, HTML, "keys.html"), `<div class="answer-page"`)
	n := regexp.MustCompile(`There are 41(\d\d)`).FindStringSubmatch(questions)[1]
	inOrder(t, "the key's answer page", filled, ">41"+n+"<", ">41"+n+"<", ">42"+n+"<", ">43"+n+"<", "option right", ">P<", "ModelAnswer")

	questions, answers, _ = strings.Cut(savedFile(t, q, Markdown, "papers.md"), "## Answer sheet")
	for _, part := range []string{questions, answers} {
		if got := tagsIn(`⟨(\w+)⟩`, part); !slices.Equal(got, want) {
			t.Errorf("the tags in Markdown are %q, want %q", got, want)
		}
	}
	inOrder(t, "the answer page in Markdown", answers, `\underline`, `\square`, "\n| Day", "\n| Friday", "☐ B", "![A grid]", `\_\_`)
	if found := regexp.MustCompile(`\\underline|\\square|☐|\\_`).FindString(questions); found != "" {
		t.Errorf("the questions in Markdown have a blank, %s", found)
	}
}

func TestACopiersPaperAndAPlainTextAreNobodysOwn(t *testing.T) {
	t.Parallel()
	for items, hasFields := range map[string]bool{"[{text: Read this.}]": false, "[{ask: Say why.}]": true} {
		q := drawQuiz(t, sheetFrom(t, "title: Week 3\nproblems: "+items+"\n"), Options{Papers: 3})
		for _, paper := range []string{savedFile(t, q, HTML, "papers.html"), savedFile(t, q, Markdown, "papers.md")} {
			paper = regexp.MustCompile(`base64,[^)]*`).ReplaceAllString(paper, "")
			if strings.Contains(paper, "Paper 1") || strings.Contains(paper, `"Code `) || strings.Contains(paper, "Score") != hasFields {
				t.Errorf("the heading of %s is wrong: %s", items, paper[max(0, len(paper)-1500):])
			}
		}
	}
}

func TestTextsHaveSlidesThatAClickerReaches(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	openSlides(t, tab, saveSlides(t, twoParts(t), "en"))
	readSlides(t, tab, "two parts", wideProjector, 26)
	got := evaluate[[]string](t, tab, `[...document.querySelectorAll("#slide option")].map(option => option.text)`)
	if want := []string{"PartOne", "Aside", "1 / 2", "PartTwo", "2 / 2", "Closing"}; !slices.Equal(got, want) {
		t.Errorf("the slides are %q, want %q", got, want)
	}
}

func TestAHandoutFitsAPhone(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	for _, layout := range []Layout{Standard, AnswerSheet} {
		for _, file := range screenPages(t, drawQuiz(t, twoParts(t), Options{Seed: "7", Papers: 1, Layout: layout})) {
			openPage(t, tab, file)
			if faults := chrome.Clipped(t, tab, chrome.Phone); len(faults) > 0 {
				t.Errorf("%s in %s:\n%s", filepath.Base(file), layout, strings.Join(faults, "\n"))
			}
		}
	}
}
