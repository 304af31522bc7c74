package projector

import (
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/dotcross/internal/markdown"
)

// stepTexts returns the text of each step of a solution, without its spaces, between bars.
func stepTexts(t *testing.T, solution string) string {
	t.Helper()
	rendered, err := markdown.HTML(markLineEnds(solution), markdown.Options{})
	if err != nil {
		t.Fatal(err)
	}
	numbered, count, err := numberSteps(rendered)
	if err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(strings.NewReader(numbered))
	if err != nil {
		t.Fatal(err)
	}
	texts := make([]string, count+1)
	for n := range root.Descendants() {
		if n.Type != html.TextNode || !isInk(n) {
			continue
		}
		step := 0
		for a := range n.Ancestors() {
			number, _ := strconv.Atoi(attribute(a, "data-step"))
			step = max(step, number)
		}
		texts[step] += strings.Join(strings.Fields(n.Data), "")
	}
	if texts[0] != "" {
		t.Errorf("%q is in no step", texts[0])
	}
	return strings.Join(texts[1:], "|")
}

func TestStepsComeFromStructure(t *testing.T) {
	t.Parallel()
	const term = `100000 + 200000 + 300000 + 400000`
	for _, c := range []struct{ name, solution, want string }{
		{"paragraphs", "One. Two.\n\nThree.", "One. Two.|Three."},
		{"Thai paragraphs", "หนึ่ง สอง\n\nสาม", "หนึ่ง สอง|สาม"},
		{"lines", "One.\nTwo\nThree", "One.|Two|Three"},
		{"Japanese lines", "一つ。\n**二つ**\n三つ", "一つ。|二つ|三つ"},
		{"Thai lines", "หนึ่ง\nสอง\nสาม", "หนึ่ง|สอง|สาม"},
		{"a hard break", "one  \ntwo\\\nthree", "one|two|three"},
		{"a sentence wrapped by an editor", "Move the\npost,\nthen turn.\nDone.", "Move the post, then turn.|Done."},
		{"nested items", "1. a\n   - b\n   - c\n2. d", "a|b|c|d"},
		{"a quotation", "> a\n>\n> b", "a|b"},
		{"rows", "| あ | い |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |", "あい12|34"},
		{"a heading", "### Head\nOne\n\nTwo", "Head One|Two"},
		{"code", "```\n// あ\n// い\n```\nOne", "//あ//い|One"},
		{"displays", "So\n$$a$$\n$$b$$ and $$c$$", "So|a|b|and|c"},
		{"Japanese over two lines of a formula", "$$\\text{あ}　\n\\text{い}$$\nう", "あい|う"},
		{"aligned lines", `$$\begin{aligned} 1 &= 2 \\ 3 &= 4 \end{aligned}$$`, "1=2|3=4"},
		{"a long chain", "$$x = " + term + " = " + term + " = 7$$", "x=" + term + "|=" + term + "|=7"},
		{"equations", "It is $a = 1$ long. Next, $b = 2$, so $c = 3$. Done.", "It is a=1 long.|Next, b=2,|so c=3. Done."},
		{"Japanese equations", "長さは $a = 1$ である。次に、$b = 2$ より $c = 3$。以上。", "長さは a=1 である。|次に、b=2|より c=3。以上。"},
		{"Thai equations", "ยาว $a = 1$ ต่อมา $b = 2$ ดังนั้น $c = 3$ จบ", "ยาว a=1|ต่อมา b=2|ดังนั้น c=3 จบ"},
		{"a long equation within a line", "$x = " + term + " = " + term + "$, $y = 1$", "x=" + term + "=" + term + ",|y=1"},
		{"conditions", "If $a < 0$ and $b > 1$, stop.\n\nDone.", "If a<0 and b>1, stop.|Done."},
		{"prose alone", "It sees her. It runs. It loses her. It waits.", "It sees her. It runs.|It loses her. It waits."},
		{"Japanese prose alone", "見える。走る。見失う。待つ。", "見える。走る。|見失う。待つ。"},
		{"Thai prose alone", "ยามมองเห็นในวินาทีที่ 3 แล้ววิ่งตาม จากนั้นคลาดสายตาในวินาทีที่ 5 แล้วรอ", "ยามมองเห็นในวินาทีที่ 3 แล้ววิ่งตาม|จากนั้นคลาดสายตาในวินาทีที่ 5 แล้วรอ"},
		{"a short remark", "So, it is 1.5 m.", "So, it is 1.5 m."},
		{"a short Thai remark", "คำตอบคือ 5 เมตร", "คำตอบคือ 5 เมตร"},
		{"markup as text", "<b>&amp;</b>\n\n`</span>`", "<b>&</b>|</span>"},
		{"nothing", "", ""},
	} {
		if got, want := stepTexts(t, c.solution), strings.ReplaceAll(c.want, " ", ""); got != want {
			t.Errorf("%s: the steps are %s, want %s", c.name, got, want)
		}
	}
}
