package dotcross

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("docs/*.md")
	code := regexp.MustCompile("(?s)````.*?````|```.*?```|`[^`\n]*`")
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)"]*))?[)"]`)
	linked := map[string]bool{}
	for _, page := range append(pages, "README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range link.FindAllStringSubmatch(code.ReplaceAllString(string(text), ""), -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
				linked[target] = true
			}
			if _, err := os.Stat(target); err != nil || m[2] != "" && !hasHeading(target, m[2]) {
				t.Errorf("%s links to %s#%s, which is not there", page, target, m[2])
			}
		}
	}
	for _, page := range pages {
		if !linked[page] {
			t.Errorf("nothing links to %s", page)
		}
	}
}

// hasHeading reports whether a Markdown file has a heading to which GitHub gives the anchor.
func hasHeading(file, anchor string) bool {
	text, _ := os.ReadFile(file)
	dropped := regexp.MustCompile(`[^\p{L}\p{N} _-]`)
	for _, m := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(string(text), -1) {
		if strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
