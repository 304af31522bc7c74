package kernel_test

import (
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel/compiled"
)

// declarations is a cell for the questions below to follow.
const declarations = `import str "strings"

// A Guard walks a route.
type Guard struct {
	*strings.Builder
	sight float64 // how far it sees
}

// Spot reports whether the guard sees that far.
func (g *Guard) Spot(distance float64) bool { return distance <= g.sight }

var sentry Guard
const 体力 = 7`

// cursor removes the ‸ from code and returns where it was.
func cursor(code string) (string, int) {
	return strings.Replace(code, "‸", "", 1), strings.Index(code, "‸")
}

func TestComplete(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		n.expect(declarations, "")
		fieldThenPackage := "sight signal"
		if strings.HasSuffix(t.Name(), "/live") {
			fieldThenPackage = "sight" // it has no os/signal
		}
		for marked, want := range map[string]string{
			"sentry.S‸":                      "Spot String",
			"sentry.s‸":                      "sight",
			"sentry.sp‸":                     "Spot",
			"sentry.b‸":                      "Builder", // not its unexported buf
			"Guard{sig‸":                     fieldThenPackage,
			"Guard{}.Sp‸":                    "",
			"sen‸ + 1":                       "sentry",
			"体‸":                             "体力",
			`x := "追跡" + str.ToUp‸per("a")`:  "ToUpper ToUpperSpecial",
			"%%\nif sentry.Sp‸":              "Spot",
			"for i := 0; i < sentry.Le‸":     "Len",
			"switch {\ncase sentry.Sp‸":      "Spot",
			"fmt.Println(len(sentry.St‸":     "String",
			"func f(g Guard) {\n\tg.Sp‸":     "Spot",
			"x := := 1\nsentry.Sp‸":          "Spot",
			"zebra := 1\nzeb‸\nzebu := 2":    "zebra",
			"{ zebra := 1 }\nzeb‸":           "",
			"time.Now().Add(1).UnixM‸":       "UnixMicro UnixMilli",
			"displ‸":                         "display",
			"display.Sh‸":                    "Show",
			"fallt‸":                         "fallthrough",
			"%re‸":                           "%reset",
			`fmt.Println("sen‸")`:            "",
			"// sen‸":                        "",
			"x := 1‸":                        "",
			"%%writefile a.txt\nsentry.Sp‸x": "",
			"dotcross_‸":                     "",
		} {
			code, at := cursor(marked)
			found := n.Complete(t.Context(), code, at)
			var got []string
			for _, m := range found.Matches {
				got = append(got, m.Text)
				if typed := code[found.Start:found.End]; typed == "" || !strings.HasPrefix(strings.ToLower(m.Text), strings.ToLower(typed)) {
					t.Errorf("%q: %s would replace %q", marked, m.Text, typed)
				}
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%q: got %q, want %q", marked, got, want)
			}
		}
	})
}

func TestInspect(t *testing.T) {
	onBothEngines(t, func(t *testing.T, n *notebook) {
		n.expect(declarations, "")
		for marked, want := range map[string]string{
			"sentry.Sp‸ot(1)":              "func (*Guard).Spot(distance float64) bool\n\nSpot reports whether the guard sees that far.",
			"sentry.Spot(max(1, 2), ‸":     "func (*Guard).Spot(",
			"sentry.sight‸":                "field sight float64\n\nhow far it sees",
			"Guard‸":                       "type Guard struct {\n\tBuilder *strings.Builder\n\tsight float64\n}\n",
			"体力‸":                          "const 体力 untyped int = 7",
			"spee‸d := 1.5":                "var speed float64",
			`_ = "日本語" + str.Repeat‸("a")`: "func strings.Repeat(s string, count int) string\n\nRepeat returns a new string",
			"sentry.Len‸()":                "func (*strings.Builder).Len() int\n\nLen returns the number of accumulated bytes",
			"slices.Max‸([]int{1})":        "func slices.Max[S ~[]E, E cmp.Ordered](x S) E\n\nMax returns the maximal value",
			"append‸":                      "builtin append\n\nThe append built-in function",
			"display‸":                     "package display // import \"example.com/dotcross/display\"\n\nPackage display shows",
			"str‸":                         "package strings",
			"nobody‸":                      "",
			"sentry.display‸":              "",
		} {
			code, at := cursor(marked)
			help, found := n.Inspect(t.Context(), code, at)
			if found != (want != "") || !strings.HasPrefix(help.Text(), want) {
				t.Errorf("%q: got %q, want it to start %q", marked, help.Text(), want)
			}
		}
	})
}

func FuzzAssist(f *testing.F) {
	s, err := compiled.NewSession(f.Context(), nil, ".")
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = s.Close() })
	f.Add("type T struct{ *T; x int }\nvar t T\nfor _, v := range []T{{x: 1}} { v.", uint(66))
	f.Add("%%\nswitch v := any(1).(type) { case int: v }", uint(42))
	f.Fuzz(func(t *testing.T, code string, at uint) {
		code = strings.ToValidUTF8(code, "")
		offset := len(strings.ToValidUTF8(code[:min(at, uint(len(code)))], ""))
		if strings.Contains(code, "import") {
			t.Skip("only what is on this computer may be loaded")
		}
		if found := s.Complete(t.Context(), code, offset); found.Start < 0 || found.Start > found.End || found.End != offset {
			t.Errorf("replaces %d to %d with the cursor at %d", found.Start, found.End, offset)
		}
		s.Inspect(t.Context(), code, offset)
	})
}
