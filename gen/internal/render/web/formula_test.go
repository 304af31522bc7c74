package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv/tab"
)

func TestAFormulaIsTypedWithItsKeysAndShownBack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "every.md")
	const problem = "```starlark\nθ = symbol('theta')\nanswer('P', vec(pick(2, 9) * cos(θ), θ))\nanswer('n', 1)\n```\n# en: A turn\nText\n"
	check(t, os.WriteFile(file, []byte(problem), 0o600))
	pages := setHomework(t, file, gen.Options{Papers: 1}, withReader(t, gen.WebOptions{}))
	s := student{tab.Chromium(t), t}
	s.Resize(390, 700)
	s.open(browser.FileURL(pages[0]))

	s.Click(box("P", 0))
	s.Type("２")
	for _, selector := range []string{`.letters [title="cos"]`, `.letters [title="θ"]`, key(")"), key("^")} {
		s.Click(selector)
	}
	s.Type("2")
	s.sees(box("P", 0)+" + .reading", "2cos²(θ)")
	s.finds(`[...document.querySelectorAll(".form-keys button")].filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).length`, "0")

	s.Press(tab.Enter)
	s.Type("1/2theta")
	s.sees(".form-keys p", "(1/2)t^2")
	s.Press(tab.Enter)
	s.sees(box("P", 1)+" + .reading", "unclear")
	s.finds(find(".form-keys .letters")+".checkVisibility()", "false")
}
