package dotcross

import (
	"os/exec"
	"strings"
	"testing"
)

// TestImportsRunOneWay holds the rules of docs/architecture.md.
func TestImportsRunOneWay(t *testing.T) {
	const module = "example.com/dotcross"
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	heavy := []string{"github.com/xuri/excelize", "github.com/go-text/typesetting", "net/http"}
	forbidden := map[string][]string{
		"/mathkit":         append([]string{module + "/plots", module + "/display", module + "/gen", module + "/internal", "os/exec"}, heavy...),
		"/plots":           {module + "/gen", module + "/display", "go.starlark.net", "github.com/xuri/excelize"},
		"/display":         append([]string{module + "/mathkit", module + "/plots", module + "/gen", "gonum.org"}, heavy...),
		"/gen/practice":    append([]string{module + "/internal/browser"}, heavy...),
		"/internal/kernel": {module + "/mathkit", module + "/plots", module + "/gen"},
	}
	seen := map[string]bool{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], module)
		for _, dep := range fields[1:] {
			if dep == module && !strings.HasPrefix(pkg, "/cmd/") {
				t.Errorf("%s imports the embedded source, which only the command may", pkg)
			}
			if pkg == "/plots" && strings.HasPrefix(dep, "github.com/go-text/") {
				t.Errorf("plots links text shaping, which every cell would pay for")
			}
			for tree, prefixes := range forbidden {
				for _, prefix := range prefixes {
					if seen[tree] = seen[tree] || pkg == tree; strings.HasPrefix(pkg+"/", tree+"/") && strings.HasPrefix(dep, prefix) {
						t.Errorf("%s depends on %s", pkg, dep)
					}
				}
			}
		}
	}
	for tree := range forbidden {
		if !seen[tree] {
			t.Errorf("there is no package %s", tree)
		}
	}
}
