// Package scripttest runs small scripts for the tests of script and its parts.
package scripttest

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/mathkit"
)

// Nth is a Chooser that always takes choice n, or the last if there are fewer.
type Nth int

// Choose implements script.Chooser.
func (n Nth) Choose(among int) (int, error) { return min(int(n), among-1), nil }

// Fill runs a script that starts on line 1 of p.md, and fills a text that starts on line 100.
func Fill(code, text string, c mathkit.Convention) (string, error) {
	p, err := script.Compile("p.md", source.Text{Content: code, Line: 1}, []source.Text{{Content: text, Line: 100}})
	if err != nil {
		return "", err
	}
	run, err := p.Run(Nth(0))
	if err != nil {
		return "", err
	}
	passage, err := run.Fill(0, script.Context{Convention: c, Language: "en", Word: func(w answer.Word) (string, error) { return string(w), nil }})
	if err != nil {
		return "", err
	}
	if _, err := prose.HTML(passage.Passage); err != nil {
		return "", err
	}
	return passage.Markdown, nil
}
