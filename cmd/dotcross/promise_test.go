package main

import (
	"fmt"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/dotcross/internal/promise"
)

func TestReleasedCommandsAndFlagsAreKept(t *testing.T) {
	t.Parallel()
	var offered []string
	var walk func(n *kong.Node)
	walk = func(n *kong.Node) {
		for i := range n.Positional {
			offered = append(offered, fmt.Sprintf("%s argument %d", n.FullPath(), i+1))
		}
		for _, flag := range n.Flags {
			offered = append(offered, n.FullPath()+" --"+flag.Name)
			if flag.Short != 0 {
				offered = append(offered, fmt.Sprintf("%s -%c", n.FullPath(), flag.Short))
			}
		}
		for _, child := range n.Children {
			offered = append(offered, child.FullPath())
			walk(child)
		}
	}
	walk(newParser().Model.Node)
	promise.Keep(t, "../../internal/promise/testdata/commands.txt", offered)
}
