//go:build !go1.28 && !nolive

package machine

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/internal/kernel/support"
)

// A setting is what the process was last given of the session's folder and environment.
// Only changes are passed on, so that a cell's own os.Chdir or os.Setenv lasts.
type setting struct {
	dir         string
	env         []string
	memoryLimit uint64
}

func (s *setting) apply(request Request) (err error) {
	if request.Dir != s.dir {
		if err := os.Chdir(request.Dir); err != nil {
			return err
		}
		s.dir = request.Dir
	}
	for i, pair := range request.Env {
		// Windows has variables whose names start with =.
		if name, value, _ := strings.Cut(pair, "="); name != "" && !slices.Equal(request.Env[:i+1], s.env[:min(i+1, len(s.env))]) {
			err = errors.Join(err, os.Setenv(name, value))
		}
	}
	s.env, s.memoryLimit = request.Env, defaultMemoryLimit
	if limit, ok := parseBytes(os.Getenv("GOMEMLIMIT")); ok {
		s.memoryLimit = limit
	}
	limitMemory(s.memoryLimit)
	newFlags(request.Args)
	return err
}

// parseBytes reads a size as the Go runtime does, such as 8GiB.
func parseBytes(text string) (uint64, bool) {
	for power, unit := range slices.Backward([]string{"B", "KiB", "MiB", "GiB", "TiB"}) {
		if number, ok := strings.CutSuffix(text, unit); ok || power == 0 {
			n, err := strconv.ParseUint(number, 10, 62-10*power)
			return n << (10 * power), err == nil
		}
	}
	return 0, false
}

// knownFlags holds the flags that cells have defined, by name.
var knownFlags sync.Map

// newFlags gives a cell its arguments, and a set of flags in which it may define any name again.
func newFlags(args []string) {
	os.Args = append([]string{"cell"}, args...)
	flag.CommandLine = flag.NewFlagSet(os.Args[0], flag.ContinueOnError)
}

// parseFlags is flag.Parse. It knows the flags of earlier cells too, and leaves their names free to be defined again.
func parseFlags() {
	all := flag.NewFlagSet(os.Args[0], flag.ContinueOnError)
	all.SetOutput(support.Stderr())
	flag.VisitAll(func(f *flag.Flag) { knownFlags.Store(f.Name, f) })
	for _, f := range knownFlags.Range {
		f := f.(*flag.Flag)
		all.Var(f.Value, f.Name, f.Usage)
	}
	if err := all.Parse(os.Args[1:]); errors.Is(err, flag.ErrHelp) {
		exit(0)
	} else if err != nil {
		exit(2)
	}
	_ = flag.CommandLine.Parse(append([]string{"--"}, all.Args()...)) // so that flag.Args has them; it cannot fail
}
