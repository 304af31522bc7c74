package library_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/mathkit"
)

// TestTheReference runs each "expression  # → result" line of the manual's
// reference pages, and checks that every function has one.
func TestTheReference(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../../../../docs/kit-*.md")
	var examples strings.Builder
	for _, page := range append(pages, "../../../../../docs/script-functions.md") {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```starlark\n(.*?)```").FindAllStringSubmatch(string(data), -1) {
			setUp := ""
			for line := range strings.Lines(block[1]) {
				code, want, isExample := strings.Cut(line, "# → ")
				if examples.WriteString(code + "\n"); !isExample {
					setUp += line
				} else if got, err := evaluate(setUp, strings.TrimSpace(code)); got != strings.TrimSpace(want) || err != nil {
					t.Errorf("%s: %s\n got %s, %v\nwant %s", filepath.Base(page), code, got, err, want)
				}
			}
		}
	}
	for _, name := range script.Functions() {
		if !regexp.MustCompile(`(^|[^.\w])` + regexp.QuoteMeta(name) + `\(`).MatchString(examples.String()) {
			t.Errorf("the reference has no example of %s", name)
		}
	}
}

// evaluate returns an expression as str gives it: from the script, or from a text if it needs one.
func evaluate(setUp, code string) (string, error) {
	setUp += "answer('given', 1)\n"
	p, err := script.Compile("p.md", source.Text{Content: setUp + "result = " + code, Line: 1}, []source.Text{{Content: "@{result}", Line: 100}})
	if err != nil {
		return "", err
	}
	run, err := p.Run(scripttest.Nth(0))
	if err != nil && strings.Contains(err.Error(), "inside @{…}") {
		text, err := scripttest.Fill(setUp, "`@{str("+code+")}`", mathkit.DirectX)
		return strings.Trim(text, "`"), err
	} else if err != nil {
		return "", err
	}
	result := run.Global("result")
	if result.Type() == "figure" { // it must also draw
		passage, err := run.Fill(0, script.Context{Language: "en"})
		if err == nil {
			_, err = passage.Draw()
		}
		return result.String(), err
	}
	if text, ok := starlark.AsString(result); ok {
		return text, nil
	}
	return result.String(), nil
}
