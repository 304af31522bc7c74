// Package licences finds the terms of all that dotcross's programs link.
package licences

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Component is a module, or Go itself, that is linked into a program.
type Component struct {
	Name, version string
	files         []licenceFile
}

// A licenceFile is a file of terms that a component carries.
type licenceFile struct{ name, text string }

// A Build is a main package, and a way to run the go command for the system that it is built for.
type Build struct {
	Package string
	Go      func(args ...string) (output string, err error)
}

// Linked finds the components of one or more builds, Go first.
func Linked(builds []Build) ([]Component, error) {
	goEnv, err := builds[0].Go("env", "GOVERSION", "GOROOT")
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
	components := []Component{{"The Go runtime and standard library", goVersion, []licenceFile{{"LICENSE", string(terms)}}}}

	modules, err := linkedModules(builds)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files, err := modules[name].licenceFiles(alsoAppliesIn(name))
		if err != nil {
			return nil, err
		}
		c := Component{name, modules[name].version, files}
		if len(c.Licences()) == 0 {
			return nil, fmt.Errorf("%s has no licence that is known; read its terms, and if they allow it add them to identify", name)
		}
		components = append(components, c)
		if name == pdfiumModule {
			components = append(components, pdfium(c.version))
		}
	}
	return components, nil
}

type module struct {
	version, dir string
	folders      map[string]bool // those of its linked packages, and all above them
}

func linkedModules(builds []Build) (map[string]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	modules := map[string]module{}
	for _, b := range builds {
		list, err := b.Go("list", "-deps", "-f", format, b.Package)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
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
