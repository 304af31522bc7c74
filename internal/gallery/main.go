// Command gallery writes docs/gallery.md and the pictures in docs/gallery, by
// running the examples of package plots. Run it in the repository's top folder:
//
//	go run ./internal/gallery
//
// An example joins the gallery by calling export.Save with a literal name that
// ends in .svg or .gif, in a file plots/example*_test.go, below a comment such
// as "// Gallery: Chasing". The first paragraph of its own comment is its heading.
package main

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/dotcross/internal/atomicfile"
)

func main() {
	if err := update("."); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
	fmt.Println(filepath.Join("docs", "gallery.md"))
}

// update replaces the gallery, and removes pictures that no example saves any more.
func update(root string) error {
	files, err := build(root)
	if err != nil {
		return err
	}
	docs := filepath.Join(root, "docs")
	var batch atomicfile.Batch
	defer batch.Discard()
	for name, data := range files {
		if err := batch.AddBytes(filepath.Join(docs, name), data); err != nil {
			return err
		}
	}
	if _, err := batch.Commit(); err != nil {
		return err
	}
	old, err := leftovers(docs, files)
	if err != nil {
		return err
	}
	for _, path := range old {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}

// leftovers lists the pictures under docs that are not among files.
func leftovers(docs string, files map[string][]byte) (paths []string, err error) {
	entries, err := os.ReadDir(filepath.Join(docs, "gallery"))
	for _, e := range entries {
		if ext := filepath.Ext(e.Name()); (ext == ".svg" || ext == ".gif") && files["gallery/"+e.Name()] == nil {
			paths = append(paths, filepath.Join(docs, "gallery", e.Name()))
		}
	}
	return paths, err
}

// build returns the gallery's files, by their paths under docs.
func build(root string) (map[string][]byte, error) {
	examples, sources, err := readExamples(root)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "dotcross-gallery")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := run(root, dir, examples, sources); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, e := range examples {
		for _, image := range e.images {
			if files["gallery/"+image], err = os.ReadFile(filepath.Join(dir, image)); err != nil {
				return nil, fmt.Errorf("%s did not save %s: %w", e.name, image, err)
			}
		}
	}
	files["gallery.md"] = page(examples, files)
	return files, nil
}

// run makes a program of the examples, as a reader who copied them would, and runs it in dir.
func run(root, dir string, examples []example, sources []string) error {
	driver := "package main\n\nfunc main() {\n"
	for _, e := range examples {
		driver += "\t" + e.name + "()\n"
	}
	program := map[string][]byte{"main.go": []byte(driver + "}\n")}
	for i, path := range sources {
		src, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		src = bytes.Replace(src, []byte("package plots_test"), []byte("package main"), 1)
		program[fmt.Sprintf("example%d.go", i)] = append([]byte("//line "+filepath.Base(path)+":1\n"), src...)
	}
	exe := filepath.Join(dir, "examples.exe")
	compile := exec.Command("go", "build", "-o", exe)
	compile.Dir = root
	for name, src := range program {
		if err := os.WriteFile(filepath.Join(dir, name), src, 0o644); err != nil {
			return err
		}
		compile.Args = append(compile.Args, filepath.Join(dir, name))
	}
	draw := exec.Command(exe)
	draw.Dir = dir
	for _, cmd := range []*exec.Cmd{compile, draw} {
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("the examples failed: %w\n%s", err, out)
		}
	}
	return nil
}

const intro = `<!-- Written by "go run ./internal/gallery" from plots/example*_test.go. Edit those. -->
# Gallery

Each picture was made by the code under it. In a notebook, put ` + "`display.Show(fig)`" + ` in place of the
` + "`export.Save`" + ` call, and an animation appears as a player. [Animations and files](animations.md) lists the formats.

`

var description = regexp.MustCompile(`aria-label="([^"]+)"`)

func page(examples []example, files map[string][]byte) []byte {
	var contents []string
	var body strings.Builder
	for i, e := range examples {
		if i == 0 || e.section != examples[i-1].section {
			contents = append(contents, fmt.Sprintf("[%s](#%s)", e.section, strings.ToLower(strings.ReplaceAll(e.section, " ", "-"))))
			fmt.Fprintf(&body, "\n## %s\n", e.section)
		}
		fmt.Fprintf(&body, "\n### %s\n\n", e.heading)
		if e.prose != "" {
			fmt.Fprintf(&body, "%s\n\n", e.prose)
		}
		for _, image := range e.images {
			alt := e.heading
			if m := description.FindSubmatch(files["gallery/"+image]); m != nil {
				alt = html.UnescapeString(string(m[1]))
			}
			fmt.Fprintf(&body, "![%s](gallery/%s)\n", strings.NewReplacer("[", `\[`, "]", `\]`, "\n", " ").Replace(alt), image)
		}
		fmt.Fprintf(&body, "\n```go\n%s\n```\n", e.code)
	}
	return []byte(intro + strings.Join(contents, " · ") + "\n" + body.String())
}
