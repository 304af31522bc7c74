package cell

import (
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// SupportPath is the package that programs call for their [Extras].
const SupportPath = "example.com/dotcross/internal/kernel/support"

// OutOfMemory is what a cell is told when its heap passes the limit.
const OutOfMemory = "out of memory: look for a slice or map that grows without end, or raise the limit as in: %env GOMEMLIMIT 8GiB"

// guards is part of every compiled program. It stops endless recursion in a moment,
// where Go's own limit of 1 GB takes seconds, and an endless append before the
// computer starts to swap. The heap is checked after each collection, not by a
// goroutine with a timer, which would keep Go from noticing a deadlock.
const guards = `
var _, _ = dotcross_debug.SetMaxStack(128 << 20), dotcross_watchHeap()

func dotcross_watchHeap() dotcross_runtime.Cleanup {
	return dotcross_runtime.AddCleanup(&[64]byte{}, func(struct{}) {
		var stats dotcross_runtime.MemStats
		dotcross_runtime.ReadMemStats(&stats)
		limit := dotcross_debug.SetMemoryLimit(-1)
		if limit == 1<<63-1 {
			limit = 2 << 30
		}
		if int64(stats.HeapAlloc) > limit {
			panic("` + OutOfMemory + `")
		}
		dotcross_watchHeap()
	}, struct{}{})
}
`

// Packages knows the packages that a cell can use without importing them.
type Packages interface {
	// Named returns the paths of the packages with this name, likeliest first.
	Named(name string) []string
	// Exports reports whether the package at path has a member of this name.
	Exports(path, member string) bool
}

// Options says how to make a program from a cell.
type Options struct {
	Packages Packages
	Extras   Extras
	Exec     *Command // an %exec, whose function main is to call
	HasArgs  bool     // the program will get arguments
	Guarded  bool     // the program is to watch its own stack and heap
}

// A Program is one file of package main.
type Program struct {
	Source     string
	Imports    []string
	ReadsInput bool
}

// Program joins the cell's statements to memory, which must already hold the
// cell's own declarations.
func (c *Cell) Program(memory Memory, opts Options) Program {
	var code strings.Builder
	var program Program
	free := map[string][]string{}
	write := func(f *fragment, more ...edit) {
		f.write(&code, opts.Extras, more...)
		for name, members := range f.free {
			free[name] = append(free[name], members...)
		}
		program.ReadsInput = program.ReadsInput || f.readsInput && opts.Extras&RouteStreams != 0
	}
	var inits []string
	for _, d := range memory {
		if d.Kind == Import {
			continue
		}
		var blanks []edit
		for _, n := range d.names {
			if n.forgotten {
				blanks = append(blanks, edit{offset: n.offset, length: len(n.key), text: "_"})
			}
		}
		write(d.text, blanks...)
		if key := d.names[0].key; d.Kind == Func && strings.HasPrefix(key, "init_") && token.IsIdentifier(key) {
			inits = append(inits, key+"()")
		}
	}
	slices.Sort(inits)
	fmt.Fprintf(&code, "//line main.go:1:1\nfunc init() { %s }\n", strings.Join(inits, "; "))

	if c.main != nil {
		write(c.main)
	} else {
		code.WriteString("func main() { dotcross_start();")
		if c.body != nil {
			write(c.body)
		}
		if opts.Exec != nil {
			function := strings.Fields(opts.Exec.Text)[0]
			fmt.Fprintf(&code, "\n//line %s%d:%d:1\n%s()\n", FilePrefix, opts.Exec.Pos.Cell, opts.Exec.Pos.Line, function)
		}
		code.WriteString("}\n")
	}

	var head header
	head.importUsed(memory, free, opts.Packages)
	head.addRuntime(opts, strings.Contains(code.String(), support+"."))
	program.Source = "package main\n" + head.imports.String() + "//line main.go:1:1\n" + head.code.String() + code.String()
	program.Imports = head.paths
	return program
}

// A header is what comes before the user's code.
type header struct {
	imports, code strings.Builder
	paths         []string
	hasOS         bool // package os is imported under its own name
}

func (h *header) add(alias, path string) {
	fmt.Fprintf(&h.imports, "import %s %q\n", alias, path)
	h.paths = append(h.paths, path)
	h.hasOS = h.hasOS || path == "os" && (alias == "" || alias == "os")
}

// importUsed imports what the free names need, and nothing else.
func (h *header) importUsed(memory Memory, free map[string][]string, packages Packages) {
	declared := map[string]bool{}
	for _, d := range memory {
		for _, key := range d.Names() {
			declared[key] = true
		}
	}
	names := slices.Sorted(maps.Keys(free))
	for _, d := range memory {
		if d.Kind != Import {
			continue
		}
		members, used := free[d.names[0].key]
		if d.alias == "." {
			used = slices.ContainsFunc(names, func(name string) bool { return !declared[name] && packages.Exports(d.Path, name) })
		} else {
			used = used && len(members) > 0 || d.alias == "_"
		}
		if used {
			fmt.Fprintf(&h.imports, "//line %s%d:%d\n", FilePrefix, d.Pos.Cell, d.Pos.Line)
			h.add(d.alias, d.Path)
		}
	}
	h.imports.WriteString("//line main.go:1:1\n")
	for _, name := range names {
		if !declared[name] && len(free[name]) > 0 {
			if path := bestPackage(packages, name, free[name]); path != "" {
				h.add(name, path)
			}
		}
	}
}

// bestPackage returns the first package called name that has most of the
// members, or "" if no package has that name.
func bestPackage(packages Packages, name string, members []string) string {
	best, most := "", -1
	paths := packages.Named(name)
	if len(paths) == 1 {
		return paths[0]
	}
	for _, path := range paths {
		found := 0
		for _, member := range members {
			if packages.Exports(path, member) {
				found++
			}
		}
		if found > most {
			best, most = path, found
		}
	}
	return best
}

// addRuntime adds what the kernel needs of every program.
func (h *header) addRuntime(opts Options, usesSupport bool) {
	routed := opts.Extras&RouteStreams != 0
	start := ""
	if opts.HasArgs || slices.Contains(h.paths, "flag") {
		h.add("dotcross_flag", "flag")
		start = "dotcross_flag.Parse()"
	}
	if routed && slices.Contains(h.paths, "log") {
		h.add("dotcross_log", "log")
		h.code.WriteString("func init() { dotcross_log.SetOutput(" + support + ".Stderr()) }\n")
		usesSupport = true
	}
	if routed && h.hasOS {
		h.code.WriteString("var _ *os.File\n") // its only use may have been routed away
	}
	if usesSupport {
		h.add(support, SupportPath)
	}
	if opts.Guarded {
		h.add("dotcross_debug", "runtime/debug")
		h.add("dotcross_runtime", "runtime")
		h.code.WriteString(guards)
	}
	h.code.WriteString("func dotcross_start() { " + start + " }\n")
}
