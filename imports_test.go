package dotcross

import (
	"os/exec"
	"strings"
	"testing"
)

const module = "example.com/dotcross"

// TestImportsRunOneWay holds the rules of docs/architecture.md.
func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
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
	for _, tree := range []string{"formula", "answer", "question", "quiz", "render", "intake", "marking"} {
		forbidden["/gen/internal/"+tree] = []string{"go.starlark.net", module + "/gen/internal/author", module + "/gen/internal/folder"}
	}
	forbidden["/gen/internal/folder"] = append(forbidden["/gen/internal/folder"], module+"/gen/internal/marking/term", module+"/gen/internal/assess", module+"/templates/term")
	forbidden["/internal/kernel/live"] = append(forbidden["/internal/kernel/live"], module+"/gen/internal/marking/term", module+"/gen/internal/assess", module+"/templates/term")
	const script = "/gen/internal/author/script"
	forbidden[script+"/eval"] = []string{module + script + "/template", module + script + "/library", module + "/plots", "gonum.org/v1/plot"}
	forbidden[script+"/template"] = []string{module + script + "/library"}
	for _, shared := range []string{"advice", "cell", "complete", "jupyter", "relay", "shell", "support", "wire"} {
		forbidden["/internal/kernel/"+shared] = []string{module + "/internal/kernel/compiled", module + "/internal/kernel/live"}
	}
	forbidden["/internal/site/roller"] = append([]string{module + "/plots", module + "/gen", "gonum.org/v1/plot"}, heavy...)
	forbidden["/internal/kernel/compiled"] = []string{module + "/internal/kernel/live", "github.com/goplus"}
	seen := map[string]bool{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], module)
		for _, dep := range fields[1:] {
			if dep == module && !strings.HasPrefix(pkg, "/cmd/") {
				t.Errorf("%s imports the embedded source, which only the command may", pkg)
			}
			for _, reader := range []string{"github.com/klippa-app", "github.com/tetratelabs", module + "/gen/internal/intake/register", module + "/gen/internal/intake/scanfile", module + "/gen/internal/marking/deskserver", module + "/templates/desk"} {
				if pkg == "/gen" && strings.HasPrefix(dep, reader) {
					t.Errorf("gen links %s, which the browser's kernel would carry", dep)
				}
			}
			if pkg == "/plots" && strings.HasPrefix(dep, "github.com/go-text/") {
				t.Errorf("plots links text shaping, which every cell would pay for")
			}
			for tree, prefixes := range forbidden {
				for _, prefix := range prefixes {
					// The live engine alone of the kernel links the kit, since its cells call it.
					within := strings.HasPrefix(pkg+"/", tree+"/") && (tree != "/internal/kernel" || !strings.HasPrefix(pkg, "/internal/kernel/live"))
					if seen[tree] = seen[tree] || within; within && strings.HasPrefix(dep, prefix) {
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

// A browser marks one answer with these packages, so all that they link is downloaded by every student.
func TestMarkingOneAnswerBuildsForABrowser(t *testing.T) {
	t.Parallel()
	goForBrowser := func(args ...string) string {
		cmd := exec.Command("go", append(args, "./gen/internal/answer", "./gen/internal/question", "./gen/internal/marking/mark")...)
		cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, out)
		}
		return string(out)
	}
	goForBrowser("build")
	deps := goForBrowser("list", "-deps")
	if !strings.Contains(deps, module+"/mathkit/exact\n") {
		t.Fatalf("these are not the dependencies:\n%s", deps)
	}
	for dep := range strings.FieldsSeq(deps) {
		for _, heavy := range []string{"go.starlark.net", "gonum.org/v1/plot", "github.com/xuri", "github.com/yuin/goldmark", module + "/plots", module + "/templates", module + "/gen/internal/intake"} {
			if strings.HasPrefix(dep, heavy) && dep != module+"/templates/words" {
				t.Errorf("marking one answer links %s", dep)
			}
		}
	}
}
