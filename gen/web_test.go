package gen

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv/chrome"
)

func saveHomework(t *testing.T, q *Quiz, dir string, o SaveOptions) (warnings string) {
	t.Helper()
	o.Warn = func(w string) { warnings += w + "\n" }
	if _, err := q.Save(t.Context(), dir, o); err != nil {
		t.Fatal(err)
	}
	return warnings
}

// homeworkLinks returns the last column of links.csv, and fails unless the folder has just those pages.
func homeworkLinks(t *testing.T, dir string) (links []string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, "links.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"index.html"}
	for _, row := range rows[1:] {
		links, want = append(links, row[5]), append(want, path.Base(row[5]))
	}
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(snapshot(t, filepath.Join(dir, "web")))); !slices.Equal(got, want) {
		t.Errorf("the pages are %v, and the links are to %v", got, want)
	}
	return links
}

func TestLinksThatWereGivenOutKeepWorking(t *testing.T) {
	t.Parallel()
	sheet, dir, web := ownSheet(t, "double", doubling), t.TempDir(), SaveOptions{Formats: []Format{Web}}
	draw := func(seed string, papers int) *Quiz { return drawQuiz(t, sheet, Options{Seed: seed, Papers: papers}) }
	loadedEarlier := func() *Quiz { saveQuiz(t, draw("7", 2), dir, HTML); return openQuiz(t, dir) }()
	if warnings := saveHomework(t, draw("7", 2), dir, web); !strings.Contains(warnings, "cannot show how an entry is read") {
		t.Errorf("with no reader, the warnings are %q", warnings)
	}
	if _, err := os.Stat(filepath.Join(dir, "keys.html")); err != nil {
		t.Errorf("adding pages took away keys that still hold: %v", err)
	}
	given := homeworkLinks(t, dir)
	holds := func(after string, papers int) {
		t.Helper()
		if links := homeworkLinks(t, dir); len(links) != papers || !slices.Equal(links[:2], given) {
			t.Errorf("after %s the links are %v, and were %v", after, links, given)
		}
	}
	saveHomework(t, loadedEarlier, dir, web)
	holds("a quiz that was loaded before it had pages", 2)
	saveQuiz(t, draw("7", 3), dir, Markdown)
	holds("a longer run in another format", 3)
	q := openQuiz(t, dir)
	if _, err := q.Add(t.Context(), Student{Name: "Late"}); err != nil {
		t.Fatal(err)
	}
	saveQuiz(t, q, dir)
	holds("a late student", 4)
	if _, err := Void(t.Context(), dir, "double", AmendOptions{}); err != nil {
		t.Fatal(err)
	}
	holds("an amendment", 4)
	if !strings.Contains(snapshot(t, dir)[given[0]], "void: not counted") {
		t.Error("the page lacks the amendment")
	}
	saveHomework(t, draw("7", 2), dir, SaveOptions{Force: true})
	holds("a shorter run", 2)

	elsewhere := t.TempDir()
	saveHomework(t, draw("7", 2), elsewhere, web)
	if slices.Contains(given, homeworkLinks(t, elsewhere)[0]) {
		t.Error("the seed gives a page's name away")
	}
	warnings := saveHomework(t, draw("8", 2), elsewhere, SaveOptions{Force: true, Formats: []Format{HTML}})
	files := snapshot(t, elsewhere)
	if files["links.csv"]+files["web/index.html"] != "" || !strings.Contains(files["quiz.old-1.json"], `"secret"`) || !strings.Contains(warnings, "pages in web") {
		t.Errorf("another quiz leaves %v, and warns: %s", slices.Sorted(maps.Keys(files)), warnings)
	}
}

func TestFilesOfATeachersOwnAreNotTakenForHomework(t *testing.T) {
	t.Parallel()
	sheet, dir := ownSheet(t, "double", doubling), t.TempDir()
	saveQuiz(t, drawQuiz(t, sheet, Options{Papers: 1}), dir)
	if err := os.Mkdir(filepath.Join(dir, "web"), 0o700); err != nil {
		t.Fatal(err)
	}
	own := []string{"links.csv", "web/index.html", "web/homeworkweekfive.html"}
	for _, name := range own {
		writeText(t, filepath.Join(dir, name), "mine")
	}
	saveQuiz(t, drawQuiz(t, sheet, Options{Papers: 2}), dir)
	files := snapshot(t, dir)
	if slices.ContainsFunc(own, func(name string) bool { return files[name] != "mine" }) || strings.Contains(files["quiz.json"], `"web"`) {
		t.Errorf("the folder has become homework: %v", slices.Sorted(maps.Keys(files)))
	}
}

func TestATableWhoseBoxesTellItsKeyIsWarnedOf(t *testing.T) {
	t.Parallel()
	const mixed = "```starlark\nn = pick(1, 2)\nanswer(\"when\", table([[n if n == 1 else word(\"no\")]]), options=[\"yes\", \"no\"])\n```\n# en: Mixed\nIt is @{n}. @{blank(\"when\")}\n"
	warnings := saveQuiz(t, drawQuiz(t, ownSheet(t, "mixed", mixed), Options{Papers: 2}), t.TempDir(), Web)
	if !strings.Contains(warnings, `table "mixed/when"`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

// scanPage returns what the QR code at the top of a PDF's page says, or "" if it has none.
func scanPage(t *testing.T, file string, page int) string {
	t.Helper()
	n := strconv.Itoa(page)
	image, err := png.Decode(strings.NewReader(poppler(t, "pdftoppm", "-png", "-gray", "-r", "300", "-f", n, "-l", n, "-x", "1500", "-W", "1000", "-H", "600", file)))
	if err != nil {
		t.Fatal(err)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(image)
	if err != nil {
		t.Fatal(err)
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return ""
	}
	return result.GetText()
}

func TestAPrintedPaperLeadsToItsPageAndIsNoLonger(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	dir, url := t.TempDir(), "https://school.example.org/maths-for-games/2027/week3"
	o := Options{Seed: "7", Language: "th", PageSize: B5, Students: []Student{{ID: "1", Name: "สมชาย ใจดี"}, {ID: "2", Name: "山田 太郎"}}}
	_, problems := listings(4, 12, 12)
	saveQuiz(t, drawQuiz(t, ownSheet(t, problems...), o), dir, PDF)
	papers := filepath.Join(dir, "papers.pdf")
	before := pdfPages(t, papers)
	q := openQuiz(t, dir)
	q.quiz.Web = &quiz.Web{Secret: "the same codes at each run"}
	if _, err := q.Reprint(t.Context(), dir, ReprintOptions{Web: WebOptions{URL: &url}}); err != nil {
		t.Fatal(err)
	}
	if after := pdfPages(t, papers); !slices.Equal(after, before) {
		t.Errorf("with QR codes there are %d pages for %d, or other text on one", len(after), len(before))
	}
	for i, link := range homeworkLinks(t, dir) {
		if got := scanPage(t, papers, 1+i*len(before)/2); got != link || !strings.HasPrefix(link, url+"/") {
			t.Errorf("paper %d leads to %q, and its link is %q", i+1, got, link)
		}
	}
	if got := scanPage(t, filepath.Join(dir, "keys.pdf"), 1); got != "" {
		t.Errorf("a key leads to %q", got)
	}
}

func TestAQRCodeMakesNoReadySheetsHeadTaller(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	dir, url := t.TempDir(), "https://school.example.org/maths-for-games/2027/week3"
	saveHomework(t, drawQuiz(t, ownSheet(t, "double", doubling), Options{Papers: 1}), dir, SaveOptions{Formats: []Format{HTML}, Web: WebOptions{URL: &url}})
	var heads [][3]string
	for _, name := range SheetNames() {
		heading := drawQuiz(t, loadSheet(t, name), Options{Papers: 1}).quiz.Sheet
		for _, language := range courselang.All() {
			heads = append(heads, [3]string{language, heading.Title.In(language), heading.Subtitle.In(language)})
		}
	}
	list, _ := json.Marshal(heads)
	const taller = `["182mm", "154mm"].flatMap(width => %s.filter(([lang, title, subtitle]) => {
		const link = document.querySelector(".page-link"), head = link.parentElement;
		document.documentElement.lang = lang;
		head.parentElement.style = "max-width: none; padding: 0; content-visibility: visible; width:" + width;
		head.firstElementChild.innerHTML = "<p>" + subtitle + "</p><h1>" + title + "</h1>";
		const height = head.offsetHeight;
		link.className = "", link.hidden = true;
		const without = head.offsetHeight;
		link.className = "page-link", link.hidden = false;
		return height > without;
	}).map(head => width + head))`
	if got := evaluate[[]string](t, tab, fmt.Sprintf(taller, list), chromedp.Navigate(browser.FileURL(filepath.Join(dir, "papers.html")))); len(got) > 0 {
		t.Errorf("these heads grow: %q", got)
	}
	openPage(t, tab, filepath.Join(dir, "papers.html"))
	if faults := chrome.Clipped(t, tab, chrome.Phone); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAHomeworkPageShowsThePapersPicturesAndHoldsNoneOfTheKeys(t *testing.T) {
	t.Parallel()
	tab, dir := chrome.New(t), t.TempDir()
	saveQuiz(t, drawQuiz(t, illustratedSheet(t), Options{Papers: 2}), dir, Web)
	second := homeworkLinks(t, dir)[1]
	evaluate[bool](t, tab, "true", chrome.Screen{Width: 1280, Height: 900}.Emulate(), chromedp.Navigate(browser.FileURL(filepath.Join(dir, second))))
	shot, err := chromedp.Run(tab, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Fields(widthsIn(t, shot, 96)); got[0] == "0" || got[1] == "0" {
		t.Errorf("the page has pictures of %s mm", got)
	}
	if page, err := os.ReadFile(filepath.Join(dir, second)); err != nil || bytes.Contains(page, []byte("data:image/png")) {
		t.Errorf("the page holds the solution's picture, or %v", err)
	}
}
