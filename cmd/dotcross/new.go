package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/atomicfile"
)

type newCommand struct {
	Name string   `arg:"" help:"The file to write: NAME or NAME.md for a problem, NAME.yaml for a sheet."`
	From string   `placeholder:"ID" help:"Copy this problem of the bank, or this built-in sheet, instead of the starter."`
	Lang []string `enum:"${languages}" help:"Keep only these languages of a problem (${languages}). Default: English for the starter, all for a copy."`
}

func (c *newCommand) Help() string {
	return `Examples:

    dotcross new treasure --lang ja
    dotcross new my-rotation --from rotate-2d
    dotcross new week3.yaml`
}

func (c *newCommand) Run(con console) error {
	path := c.Name
	var text string
	var err error
	if ext := strings.ToLower(filepath.Ext(path)); ext == ".yaml" || ext == ".yml" {
		text, err = gen.StarterSheet(c.From)
	} else {
		if ext != ".md" {
			path += ".md"
		}
		if len(c.Lang) == 0 && c.From == "" {
			c.Lang = []string{"en"}
		}
		text, err = gen.StarterProblem(c.From, c.Lang...)
	}
	if err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and is left as it is; choose another name", path)
	}
	if err := atomicfile.Write(path, []byte(text)); err != nil {
		return err
	}
	fmt.Fprintln(con.out, path)
	fmt.Fprintf(con.err, "Open it in a text editor, and watch it change with: dotcross preview \"%s\"\n", path)
	return nil
}
