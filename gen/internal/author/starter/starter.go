// Package starter gives working problem and sheet files for a teacher to change.
package starter

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/templates"
)

// Problem returns the text of a working problem file to change: the
// bank's problem with the id from, or a short starter if from is empty. Given
// languages, it keeps only those.
func Problem(from string, languages ...string) (string, error) {
	data, _ := templates.FS.ReadFile("starter/problem.md")
	text := string(data)
	if from != "" {
		p, err := problem.FromBank(from)
		if err != nil {
			return "", err
		}
		text = p.Source
	}
	if len(languages) == 0 {
		return text, nil
	}
	starts := regexp.MustCompile(`(?m)^# (`+strings.Join(courselang.All(), "|")+`):`).FindAllStringSubmatchIndex(text, -1)
	kept := text[:starts[0][0]]
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		if slices.Contains(languages, text[start[2]:start[3]]) {
			kept += text[start[0]:end]
		}
	}
	if len(kept) == starts[0][0] {
		return "", fmt.Errorf("the problem has no text in %s; use %s", strings.Join(languages, ", "), courselang.Choices())
	}
	return strings.TrimRight(kept, "\n") + "\n", nil
}

// Sheet returns the text of a working sheet file to change: the
// built-in sheet named from, or a short starter if from is empty.
func Sheet(from string) (string, error) {
	file := "starter/sheet.yaml"
	if from != "" {
		file = "sheets/" + from + ".yaml"
	}
	data, err := templates.FS.ReadFile(file)
	if err != nil {
		return "", fmt.Errorf("there is no built-in sheet %q; %s", from, diagnostic.Suggest(from, sheet.Names()))
	}
	return string(data), nil
}
