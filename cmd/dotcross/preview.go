package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/mathkit"
)

type previewCommand struct {
	Path       string              `arg:"" help:"A problem file, a sheet file, or a built-in name."`
	Convention *mathkit.Convention `placeholder:"NAME" help:"${conventions}. Default: the sheet's, or directx."`
	Layout     *gen.Layout         `enum:"standard,compact,answer-sheet" placeholder:"NAME" help:"standard, compact or answer-sheet. Default: the sheet's, or standard."`
	serveFlags
}

func (*previewCommand) Help() string {
	return `Examples:

    dotcross preview potion.md
    dotcross preview affine`
}

func (c *previewCommand) Run(ctx context.Context, con console) error {
	// A file that has a fault, or is yet to be saved, is shown with its error. Any other unknown name would never come right.
	if _, err := os.Stat(c.Path); err != nil && slices.Contains([]string{".md", ".markdown", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(c.Path))) {
		fmt.Fprintf(con.err, "There is no file %s yet; the page will show it once it is saved.\n", c.Path)
	} else if err != nil {
		if _, err := gen.LoadSheet(c.Path); err != nil {
			return err
		}
	}
	return c.serve(ctx, con, gen.PreviewWith(c.Path, gen.PreviewOptions{Layout: given(c.Layout), Convention: c.Convention}), "The page follows each save.")
}
