package compiled

import (
	"context"
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
)

func TestWhichVarsACellChanges(t *testing.T) {
	t.Parallel()
	const declarations = `
type Guard struct { hp int; path []int }
func (g *Guard) Hit() { g.hp-- }
func (g *Guard) Alive() bool { return g.hp > 0 }
func (g Guard) Hurt() Guard { g.hp--; return g }
type Stack[T any] []T
func (s *Stack[T]) Push(x T) { *s = append(*s, x) }

var (
	hp = 100
	xs = []int{2, 1}
	bag = map[string]int{}
	guard Guard
	guards []Guard
	squad []*Guard
	stack Stack[int]
	v = mathkit.V2(1, 2)
	fig = plots.Plane()
	table display.Table
	rng = rand.New(rand.NewPCG(1, 2))
	wg sync.WaitGroup
)
func hit(n int) { if n > 0 { hp--; hit(n - 1) } }
func heal(n *int) { *n++ }
func first(xs []int) int { xs = slices.Clone(xs); slices.Sort(xs); return xs[0] }
func init_hp() { hp = 50 }`
	engine, err := New(t.Context(), nil, ".")
	if err != nil {
		t.Fatal(err)
	}
	session := kernel.NewSession(usesPrinter{engine}, t.TempDir())
	defer func() { _ = session.Close() }()
	changed := func(code string) (names string) {
		if err := session.Execute(t.Context(), kernel.Cell{Code: code}, func(o kernel.Output) { names += o.Text }); err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(names)
	}
	changed(declarations)
	// This is the first reading of plots, which reaches a type that has a generic method since Go 1.27.
	if got := changed("fig.Add(plots.Point(v))"); got != "fig" {
		t.Errorf("the first cell changes %q, want fig", got)
	}
	for want, cells := range map[string][]string{
		"hp":     {"hp = 1", "hp++", "n := 0\nn, hp = 1, 2", "for hp = range 3 {}", "hit(2)", "heal(&hp)", "p := &hp\n*p = 1", "func main() { hp-- }", "go func() { hp-- }()"},
		"xs":     {"xs = append(xs, 3)", "xs[0]++", "slices.Sort(xs)", "sort.Ints(xs[1:])", "copy(xs, []int{1})", "ys := xs\nys[0] = 1"},
		"bag":    {`bag["key"]++`, `delete(bag, "key")`, "clear(bag)"},
		"guard":  {"guard.hp = 1", "guard.path[0] = 1", "guard.Hit()", "(*Guard).Hit(&guard)", "guard = guard.Hurt()"},
		"guards": {"guards[0].Hit()", "g := &guards[0]\ng.hp--"},
		"squad":  {"for _, g := range squad { g.Hit() }"},
		"stack":  {"stack.Push(1)"},
		"fig":    {"fig.Add(plots.Point(v))", `fig.Title("A").Bare()`, `display.Show(fig.Bare().Add(plots.Point(v)))`},
		"table":  {"table.Add(1, 2)"},
		"": {
			"hp + 1", "hp := 1\nhp++", "%%\nvar hp int\nhp++", "n := hp\nn++", "guard.Alive()", "guard.Hurt()", "g := guard\ng.Hit()",
			"for _, g := range guards { g.hp = 0 }", "first(xs)", "ys := append([]int{}, xs...)\nys[0] = 1", "v.Add(v)",
			"fig.Clone().Add(plots.Point(v))", `display.Show(fig.Title("A"))`, "rng.IntN(6)", "wg.Add(1)",
			"fmt.Scan(&hp)", `flag.IntVar(&hp, "hp", 1, "")`, "func later() { hp-- }\nhp",
		},
	} {
		for _, code := range cells {
			if got := changed(code); got != want {
				t.Errorf("%q changes %q, want %q", code, got, want)
			}
		}
	}
}

// A usesPrinter prints the vars that a cell changes, in place of building and running it.
type usesPrinter struct{ *Engine }

func (p usesPrinter) Run(ctx context.Context, execution *kernel.Execution, c *cell.Cell) error {
	e := &cellRun{Engine: p.Engine, Execution: execution}
	e.Memory = e.Memory.With(c.Decls...)
	for _, v := range e.varUses(ctx, c) {
		if v.changed {
			e.Say("%s", v.name)
		}
	}
	return nil
}
