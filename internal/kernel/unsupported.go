package kernel

import (
	"go/scanner"
	"go/token"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
)

// RefuseEmbed returns an error that explains the first //go:embed in c, the
// running cell, or nil if it has none. A cell is in no folder to embed files from.
func (e *Execution) RefuseEmbed(c *cell.Cell) error {
	const directive = "//go:embed"
	code := e.session.cells[e.ID].Code
	if !strings.Contains(code, directive) {
		return nil
	}
	lines := strings.Split(code, "\n")
	for _, command := range c.Commands {
		lines[command.Pos.Line-1] = "" // its quotes are not Go's
	}
	code = strings.Join(lines, "\n")

	file := token.NewFileSet().AddFile("", -1, len(code))
	var scan scanner.Scanner
	scan.Init(file, []byte(code), nil, scanner.ScanComments)
	for pos, tok, text := scan.Scan(); tok != token.EOF; pos, tok, text = scan.Scan() {
		if tok == token.COMMENT && strings.Fields(text)[0] == directive {
			at := file.PositionFor(pos, false)
			return e.Report("Compile error", Fault{
				Pos:     cell.Pos{Cell: e.ID, Line: at.Line, Column: at.Column},
				Message: e.Word("unsupported.embed"),
				Advice:  e.Word("unsupported.embed-advice"),
			})
		}
	}
	return nil
}

// MissingPackageAdvice says what to use in place of a package that is not to
// be had. name is an import path that failed, or a name that is undefined.
// It returns "" if it has nothing to say.
func (e *Execution) MissingPackageAdvice(name string) string {
	if name == "constraints" || name == "golang.org/x/exp/constraints" {
		return e.Word("unsupported.constraints")
	}
	return ""
}
