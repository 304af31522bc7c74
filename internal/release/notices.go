package main

import (
	"bytes"
	"fmt"
	"strings"

	"example.com/dotcross/internal/licences"
)

const (
	noticeFile   = "NOTICE.md"
	licencesFile = "THIRD-PARTY-LICENCES.txt"
)

// linked finds the components of the program, for any system.
func linked(root string) ([]licences.Component, error) {
	var builds []licences.Build
	for _, t := range allTargets() {
		run := func(args ...string) (string, error) { return output(root, t.env(), "go", args...) }
		builds = append(builds, licences.Build{Package: "./cmd/dotcross", Go: run})
	}
	return licences.Linked(builds)
}

// summary lists the components. It leaves out their versions, which change often.
func summary(components []licences.Component) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, `# Third-party notices

dotcross is under the [MIT licence](LICENSE). The program links the components below, on one system or more.
Each archive has their versions and full terms in %s. %s writes this page.

| Component | Licences in its files | Credit |
|---|---|---|
`, "`"+licencesFile+"`", "`make notices`")
	for _, c := range components {
		fmt.Fprintf(&b, "| %s | %s | %s |\n", c.Name, strings.Join(c.Licences(), ", "), c.Credit())
	}
	b.WriteString("\nArchives and the student's site also carry JupyterLite (BSD-3-Clause, © JupyterLite Contributors). The site's `licences.txt` has the terms of its WebAssembly programs, and names the file that has JupyterLite's.\n")
	return b.Bytes()
}

func fullTexts(components []licences.Component) []byte {
	return licences.FullTexts("The dotcross program", components)
}
