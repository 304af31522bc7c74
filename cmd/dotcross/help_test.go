package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryExampleInTheHelpParses(t *testing.T) {
	t.Parallel()
	example := regexp.MustCompile(`(?m)^\s+dotcross (.*?)(?:  .*| \|.*)?$`)
	word := regexp.MustCompile(`"[^"]*"|\S+`)
	root := newParser().Model.Node
	for _, node := range append(root.Leaves(true), root) {
		examples := example.FindAllStringSubmatch(node.Detail, -1)
		if takesInput := len(node.Flags)+len(node.Positional) > 0; takesInput && examples == nil {
			t.Errorf("%s has no example in its help", node.Name)
		}
		for _, e := range examples {
			args := word.FindAllString(e[1], -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `"`)
			}
			if _, err := newParser().Parse(args); err != nil {
				t.Errorf("dotcross %s: %v", e[1], err)
			}
		}
	}
}
