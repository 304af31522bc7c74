package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// sections are the gallery's headings, in order.
var sections = []string{"Vectors and shapes", "Transforms", "Three dimensions", "Tiles and lines",
	"Chasing", "Vision", "Probability", "Animation", "Your own figures"}

// An example is an Example function that saves pictures.
type example struct {
	name           string // of the function
	section        string
	heading, prose string // the first paragraph of its comment, and the rest
	code           string // its body
	images         []string
}

var (
	sectionComment = regexp.MustCompile(`(?m)^// Gallery: (.*)$`)
	saveCall       = regexp.MustCompile(`export\.Save\("([\w-]+\.(?:svg|gif))"`)
)

// readExamples returns the gallery's examples in order, and the files they are in.
func readExamples(root string) (examples []example, files []string, err error) {
	entries, err := os.ReadDir(filepath.Join(root, "plots"))
	if err != nil {
		return nil, nil, fmt.Errorf("%w; run this in the repository's top folder", err)
	}
	savedBy := map[string]string{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), "example") || !strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		path := filepath.Join(root, "plots", entry.Name())
		found, err := readFile(path)
		if err != nil {
			return nil, nil, err
		}
		for _, e := range found {
			for _, image := range e.images {
				if other, taken := savedBy[image]; taken {
					return nil, nil, fmt.Errorf("%s: %s and %s both save %s; rename one picture", path, other, e.name, image)
				}
				savedBy[image] = e.name
			}
		}
		if len(found) > 0 {
			examples, files = append(examples, found...), append(files, path)
		}
	}
	slices.SortStableFunc(examples, func(a, b example) int {
		return slices.Index(sections, a.section) - slices.Index(sections, b.section)
	})
	return examples, files, nil
}

// readFile returns the examples in a file that save pictures. Each belongs to
// the section named by the last "// Gallery:" comment above it.
func readFile(path string) ([]example, error) {
	src, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, src, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	var examples []example
	for _, decl := range file.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil || !strings.HasPrefix(fn.Name.Name, "Example") {
			continue
		}
		from, to := fset.Position(fn.Body.Lbrace).Offset+1, fset.Position(fn.Body.Rbrace).Offset
		e := example{name: fn.Name.Name, code: strings.TrimSpace(strings.ReplaceAll(string(src[from:to]), "\n\t", "\n"))}
		for _, m := range saveCall.FindAllStringSubmatch(e.code, -1) {
			e.images = append(e.images, m[1])
		}
		if len(e.images) == 0 {
			continue
		}
		for _, m := range sectionComment.FindAllSubmatch(src[:from], -1) {
			e.section = string(m[1])
		}
		e.heading, e.prose, _ = strings.Cut(strings.TrimSpace(fn.Doc.Text()), "\n\n")
		e.heading = strings.Join(strings.Fields(e.heading), " ")
		switch {
		case !slices.Contains(sections, e.section):
			return nil, fmt.Errorf(`%s: %s is in no known section; put "// Gallery: NAME" above it, with one of %q`, fset.Position(fn.Pos()), e.name, sections)
		case e.heading == "":
			return nil, fmt.Errorf("%s: %s has no comment; its first paragraph is the heading in the gallery", fset.Position(fn.Pos()), e.name)
		}
		examples = append(examples, e)
	}
	return examples, nil
}
