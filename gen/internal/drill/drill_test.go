package drill_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"image/color"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/picture/picturetest"
	"example.com/dotcross/mathkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func collect(files fstest.MapFS) func(string, []byte) error {
	return func(name string, data []byte) error {
		if files[name] != nil || !fs.ValidPath(name) {
			return fmt.Errorf("%q is written twice, or is no path", name)
		}
		files[name] = &fstest.MapFile{Data: data}
		return nil
	}
}

func write(t *testing.T, d gen.Drill) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	if err := d.Write(t.Context(), collect(files)); err != nil {
		t.Fatal(err)
	}
	return files
}

func unpack[T any](t *testing.T, files fstest.MapFS, name string) (value T) {
	t.Helper()
	data := must(files.ReadFile("practice/" + name))
	if err := json.NewDecoder(must(gzip.NewReader(bytes.NewReader(data)))).Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

type catalogue struct {
	Groups []struct {
		Kind, Name, Title, Preamble string
		Problems                    []string
	}
	Problems []struct {
		Key, Language, File string
		Variants            int
	}
	Preambles  map[string]struct{ HTML string }
	Convention string
}

type variant struct {
	ID, Form, Solution string
	AskedInConvention  bool
}

const coins = "```starlark\nn = pick([2, 3, 4])\nanswer(\"x\", 10 * n)\n```\n# ja: コイン\n![金貨](coin.png) 10 円が @{n} 枚ある。@{blank(\"x\")}\n"

func TestEveryProblemOfTheBankIsInATopic(t *testing.T) {
	t.Parallel()
	var listed []string
	for _, g := range unpack[catalogue](t, write(t, gen.Drill{Bank: true, Languages: []string{"th"}, Variants: 1}), "catalogue/th.bin").Groups {
		listed = append(listed, g.Problems...)
	}
	if slices.Sort(listed); !slices.Equal(listed, problem.BankIDs()) {
		t.Errorf("the topics have %v, and the bank %v", listed, problem.BankIDs())
	}
}

func TestVariantsAreDistinctAndTheSameInEveryLanguageAndEveryRun(t *testing.T) {
	t.Parallel()
	d := gen.Drill{Sheets: []*gen.Sheet{must(gen.LoadSheet("rotate-2d")), must(gen.LoadSheet("rare-drop"))}, Convention: mathkit.OpenGL}
	files := write(t, d)
	if !reflect.DeepEqual(files, write(t, d)) {
		t.Error("a second run wrote other files")
	}
	english, thai := unpack[[]variant](t, files, "problems/en/rotate-2d.bin"), unpack[[]variant](t, files, "problems/th/rotate-2d.bin")
	forms := map[string]bool{}
	for i, v := range english {
		if forms[v.Form] = true; v.ID != thai[i].ID || v.Form == thai[i].Form || !v.AskedInConvention {
			t.Errorf("variant %d is %s in English and %s in Thai; it states the convention: %v", i, v.ID, thai[i].ID, v.AskedInConvention)
		}
	}
	if len(forms) != 24 {
		t.Errorf("there are %d different questions, want 24", len(forms))
	}
	if unpack[[]variant](t, files, "problems/en/rare-drop.bin")[0].AskedInConvention {
		t.Error("a question on chance states the convention")
	}
	if c := unpack[catalogue](t, files, "catalogue/en.bin"); !strings.Contains(c.Convention, "OpenGL") || c.Groups[0].Title != "The turret turns" {
		t.Errorf("the convention is %q, and the first group %q", c.Convention, c.Groups[0].Title)
	}
}

func TestATeachersSheetComesFirstWithItsOwnProblemsAndPictures(t *testing.T) {
	t.Parallel()
	dir := picturetest.Folder(t, map[string][]byte{
		"第3週.yaml": []byte("title: 第3週 <復習>\npreamble: '![校章](crest.svg) 電卓は使わない。'\nproblems: [move-2d.md, scale-2d]\n"),
		// It has the id of one of the bank's.
		"move-2d.md": []byte(coins),
		"coin.png":   picturetest.PNG(picturetest.Flat(40, 40, color.Black)),
		"crest.svg":  picturetest.SVG(color.RGBA{B: 200, A: 255}),
	})
	var warnings []string
	files := write(t, gen.Drill{
		Sheets: []*gen.Sheet{must(gen.LoadSheet(filepath.Join(dir, "第3週.yaml")))}, Bank: true, Languages: []string{"en"}, Variants: 4,
		Warn: func(message string) { warnings = append(warnings, message) },
	})
	c := unpack[catalogue](t, files, "catalogue/en.bin")
	g, own := c.Groups[0], c.Problems[0]
	if g.Kind != "sheet" || g.Title != "第3週 <復習>" || !slices.Equal(g.Problems, []string{"第3週/move-2d", "scale-2d"}) || len(c.Problems) != len(problem.BankIDs())+1 {
		t.Errorf("the first group is %v, and there are %d problems", g, len(c.Problems))
	}
	variants := unpack[[]variant](t, files, own.File)
	if own.Language != "ja" || own.Variants != 3 || len(variants) != 3 {
		t.Errorf("%v has %d variants, want all 3, in Japanese", own, len(variants))
	}
	for _, html := range []string{variants[0].Form, c.Preambles[g.Preamble].HTML} {
		if m := regexp.MustCompile(`<img [^>]*src="\.\./([^"]*)"`).FindStringSubmatch(html); m == nil || files[m[1]] == nil {
			t.Errorf("the picture of %s is not among the files", html)
		}
	}
	for name := range maps.Keys(files) {
		if !regexp.MustCompile(`^[a-z0-9./-]+$`).MatchString(name) {
			t.Errorf("not every host could store %q", name)
		}
	}
	if len(warnings) != 2 || !strings.Contains(warnings[0], `every variant of "move-2d"`) || !strings.Contains(warnings[1], "no text in en") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestWhatCannotBePractisedIsRefused(t *testing.T) {
	t.Parallel()
	affine := must(gen.LoadSheet("affine"))
	broken := must(gen.ParseProblem("broken.md", "```starlark\nanswer(\"x\", 1)\n```\n# en: Broken\n@{blank(\"x\")}\n## Solution\n$\\fraq{1}{2}$\n"))
	for want, d := range map[string]gen.Drill{
		"nothing to practise":               {},
		`unknown language "fr"`:             {Bank: true, Languages: []string{"fr"}},
		"ask for 1 to 200":                  {Bank: true, Variants: 201},
		`two sheets have the name "affine"`: {Sheets: []*gen.Sheet{affine, affine}},
		"broken.md:7":                       {Sheets: []*gen.Sheet{broken.Sheet()}},
	} {
		if err := d.Write(t.Context(), collect(fstest.MapFS{})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
