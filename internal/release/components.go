package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A component is a module, or Go itself, that is linked into the program.
type component struct {
	name, version string
	files         []licenceFile
}

// A licenceFile is a file of terms that a component carries.
type licenceFile struct{ name, text string }

// linked finds the components of the program for any system, Go first.
func linked(root string) ([]component, error) {
	goEnv, err := output(root, nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(goEnv, "\n")
	// Linux distributions move Go's own LICENSE, but the copy beside its vendored packages is the same.
	terms, err := os.ReadFile(filepath.Join(goRoot, "src", "vendor", "golang.org", "x", "net", "LICENSE"))
	if own, ownErr := os.ReadFile(filepath.Join(goRoot, "LICENSE")); ownErr == nil {
		terms = own
	} else if err != nil {
		return nil, ownErr
	}
	components := []component{{"The Go runtime and standard library", goVersion, []licenceFile{{"LICENSE", string(terms)}}}}

	modules, err := linkedModules(root)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files, err := modules[name].licenceFiles(alsoAppliesIn(name))
		if err != nil {
			return nil, err
		}
		c := component{name, modules[name].version, files}
		if len(c.licences()) == 0 {
			return nil, fmt.Errorf("%s has no licence that is known; read its terms, and if they allow it add them to identify", name)
		}
		components = append(components, c)
	}
	return components, nil
}

type module struct {
	version, dir string
	folders      map[string]bool // those of its linked packages, and all above them
}

func linkedModules(root string) (map[string]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	modules := map[string]module{}
	for _, t := range allTargets() {
		list, err := output(root, t.env(), "go", "list", "-deps", "-f", format, "./cmd/dotcross")
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			fields := strings.Split(line, "\t")
			m, ok := modules[fields[0]]
			if !ok {
				m = module{fields[1], fields[2], map[string]bool{}}
				modules[fields[0]] = m
			}
			for dir := fields[3]; strings.HasPrefix(dir, m.dir); dir = filepath.Dir(dir) {
				m.folders[dir] = true
			}
		}
	}
	return modules, nil
}

// alsoAppliesIn gives a pattern for the terms that a module keeps out of the usual places.
func alsoAppliesIn(module string) string {
	return map[string]string{
		"github.com/golang/freetype": "licenses/ftl.txt", // chosen over the GPL
		"golang.org/x/image":         "font/gofont/ttfs/README",
		"gonum.org/v1/gonum":         "THIRD_PARTY_LICENSES/*",
	}[module]
}

// licenceFiles reads the terms beside and above m's linked packages, and those that match extra.
func (m module) licenceFiles(extra string) ([]licenceFile, error) {
	isTerms := regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice|^patents`)
	var paths []string
	for _, dir := range slices.Sorted(maps.Keys(m.folders)) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if !e.IsDir() && isTerms.MatchString(e.Name()) && filepath.Ext(e.Name()) != ".go" {
				paths = append(paths, filepath.Join(dir, e.Name()))
			}
		}
	}
	if extra != "" {
		more, _ := filepath.Glob(filepath.Join(m.dir, extra)) // a bad pattern matches nothing
		if len(more) == 0 {
			return nil, fmt.Errorf("%s no longer has %s; find where its terms have moved", m.dir, extra)
		}
		paths = append(paths, more...)
	}
	var files []licenceFile
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, licenceFile{filepath.ToSlash(path[len(m.dir)+1:]), asUTF8(data)})
	}
	return files, nil
}
