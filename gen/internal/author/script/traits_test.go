package script_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/mathkit"
)

func TestATextAsksForATrait(t *testing.T) {
	t.Parallel()
	const code = "def side(c):\n  return {'directx': 'L', 'opengl': 'R', 'unity': 'L', 'godot': 'R'}[c]\nleft = by_handedness(True, False)"
	// In DirectX, OpenGL, Unity and Godot.
	for text, want := range map[string]string{
		"@{by_layout('r', 'c')}":                        "r c c c",
		"@{by_handedness('L', 'R')}":                    "L R L R",
		"@{by_forward('+', '-')}":                       "+ - + -",
		"@{by_view('+', '-')}":                          "+ - - -",
		"@{by_depth(0, 1)}":                             "0 1 1 1",
		"@{by_code('a', 'b', 'c')}":                     "a a b c",
		"@{by_code('a', 'b', 'c', opengl='glm')}":       "a glm b c",
		"@{by_convention(1, 2, godot=4, unity=3)}":      "1 2 3 4",
		"@{by_handedness(by_view(1, 2), 3)}":            "1 3 2 3",
		"@{if uses('row-vectors')}y@{else}n@{end}":      "y n n n",
		"@{if uses('column-vectors')}y@{else}n@{end}":   "n y y y",
		"@{if uses('left-handed')}y@{else}n@{end}":      "y n y n",
		"@{if uses('right-handed')}y@{else}n@{end}":     "n y n y",
		"@{if uses('cpp')}y@{else}n@{end}":              "y y n n",
		"@{if uses('csharp')}y@{else}n@{end}":           "n n y n",
		"@{if uses('gdscript')}y@{else}n@{end}":         "n n n y",
		"@{if left}y@{else}n@{end}":                     "y n y n",
		"@{'y' if not left and by_view(0, 1) else 'n'}": "n y n y",
		"@{side(convention)}":                           "L R L R",
		"@{if convention == 'unity'}y@{else}n@{end}":    "n n y n",
	} {
		var got []string
		for _, c := range mathkit.Conventions() {
			filled, err := scripttest.Fill(code, text, c)
			if err != nil {
				t.Errorf("%s in %v: %v", text, c, err)
			}
			got = append(got, filled)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gave %q, want %s", text, got, want)
		}
	}
}

func TestMisuseOfATraitIsExplained(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code, text, want string
		unsupported      bool
	}{
		{"n = 1\nif by_layout(True, False):\n  n = 2", "", ":2: the script cannot test a by_layout", false},
		{"x = uses('cpp')", "", "call it inside @{…}", false},
		{"", "@{if uses('rows')}@{end}", "row-vectors", false},
		{"", "@{listing(numbered=True)}", "at least one language", false},
		{"", "@{listing(csharp=3)}", "the code of a listing", false},
		{"", "`@{listing(csharp='a')}`", "cannot stand inside maths or code", false},
		{"", "@{listing(cpp='a')}", ":100: listing has no value for unity; give it cpp=", true},
		{"x = by_convention(True, False)", "@{if x}a@{end}", ":1: by_convention has no value for unity; write the trait", true},
		{"def f(c):\n  return 1 if c == 'directx' else 2", "@{f(convention)}", ":100: this text depends on the convention", true},
	} {
		_, err := scripttest.Fill(c.code, c.text, mathkit.Unity)
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.As(err, new(*script.UnsupportedConvention)) != c.unsupported {
			t.Errorf("%q %q\n got %v\nwant %s", c.code, c.text, err, c.want)
		}
	}
	// A script may still test a value whose cases agree.
	if got, err := scripttest.Fill("m = transpose(translate(1, 2))\nn = 1 if m else 2", "@{n}", mathkit.Unity); got != "1" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAListingIsABlockOfItsOwn(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"@{listing(csharp='''\n    if (a)\n\n        b();\n    ''')}": "```csharp\nif (a)\n\n    b();\n```",
		"1. See @{listing(csharp=['a', by_layout('r', 'c')])}":        "1. See \n   ```csharp\n   a\n   c\n   ```",
		"@{listing(csharp='// ```')}":                                 "````csharp\n// ```\n````",
		"@{listing(csharp='$\"{a}$\"')}":                              "```csharp\n$\"{a}$\"\n```",
		"@{listing(csharp=['x'] * 10, numbered=True)}":                "```csharp\n 1  x\n 2  x\n 3  x\n 4  x\n 5  x\n 6  x\n 7  x\n 8  x\n 9  x\n10  x\n```",
	} {
		if got, err := scripttest.Fill("", text, mathkit.Unity); strings.TrimRight(got, " \n") != want || err != nil {
			t.Errorf("%s\n got %q, %v\nwant %q", text, got, err, want)
		}
	}
}

func runOf(t *testing.T, code string) (*script.Run, error) {
	t.Helper()
	p, err := script.Compile("p.md", source.Text{Content: code, Line: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p.Run(nil)
}

// Conventions share their answers until a value tells them apart.
func TestAnswersAreTheirOwnConventions(t *testing.T) {
	t.Parallel()
	run, err := runOf(t, `
answer("a", 1/3, places=1, mistakes={"m": 2/3})
answer("M", translate(1, 2))
answer("b", by_handedness(1, 2), mistakes={"m": by_code(None, 5, None)})
answer("c", by_convention(1, 2, 3, 4))`)
	if err != nil {
		t.Fatal(err)
	}
	for c, want := range map[mathkit.Convention]string{
		mathkit.DirectX: "0.3 (0.7) [1, 0, 0; 0, 1, 0; 1, 2, 1] 1 1",
		mathkit.OpenGL:  "0.3 (0.7) [1, 0, 1; 0, 1, 2; 0, 0, 1] 2 2",
		mathkit.Unity:   "0.3 (0.7) [1, 0, 1; 0, 1, 2; 0, 0, 1] 1 (5) 3",
		mathkit.Godot:   "0.3 (0.7) [1, 0, 1; 0, 1, 2; 0, 0, 1] 2 4",
	} {
		var got []string
		for _, a := range run.Answers(c) {
			got = append(got, answer.Plain(a.Value))
			for _, m := range a.Mistakes {
				got = append(got, "("+answer.Plain(m.Value)+")")
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%v has %q, want %s", c, got, want)
		}
	}
	if _, err := runOf(t, `answer("a", 1, check=by_convention(1, 1, 1, 2))`); err == nil || !strings.Contains(err.Error(), "disagree in Godot") {
		t.Errorf("a check that fails in Godot alone gave %v", err)
	}
}

func TestEveryConventionHasALanguageAndRoom(t *testing.T) {
	t.Parallel()
	for _, c := range mathkit.Conventions() {
		if eval.CodeLanguageOf(c) == "" || c >= 8 {
			t.Errorf("%v needs a row in codeLanguages, and a place in conventionPairs", c)
		}
	}
}
