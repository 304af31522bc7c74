package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"dotcross": main,
		"dotcross-nolive": func() { // as if built without the live engine
			checkLive = func() error { return errors.New("this build has no interpreter") }
			main()
		},
	})
}

// TestScripts runs each story in testdata/script as a user would type it.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup:               shareGoCaches,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Condition:           condition,
	})
}

// condition gives stories [live], which holds if this build has the live engine,
// and [browser], which holds if there is one to print with. CI must have that.
func condition(name string) (bool, error) {
	switch name {
	case "live":
		return checkLive() == nil, nil
	case "browser":
		_, err := browser.Find()
		return err == nil || os.Getenv("CI") != "", nil
	}
	return false, fmt.Errorf("unknown condition %q", name)
}

// needLiveEngine ends a test in a build that has no live engine.
func needLiveEngine(t *testing.T) {
	t.Helper()
	if err := checkLive(); err != nil {
		testenv.Missing(t, "the live engine ("+err.Error()+")")
	}
}

// shareGoCaches lets a story that builds Go code reuse this machine's caches,
// and gives it a home folder of its own.
func shareGoCaches(env *testscript.Env) error {
	names := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS", "GOTOOLCHAIN"}
	out, err := exec.Command("go", append([]string{"env"}, names...)...).Output()
	if err != nil {
		return err
	}
	for i, value := range strings.Split(string(out), "\n")[:len(names)] {
		env.Setenv(names[i], strings.TrimSpace(value))
	}
	cache, err := sharedCache()
	if err != nil {
		return err
	}
	env.Setenv("SHARED_CACHE", cache)
	env.Setenv("CI", os.Getenv("CI"))
	env.Setenv("DOTCROSS_COUNT_SHEETS", "false") // it starts a browser for each quiz
	env.Setenv("HOME", env.WorkDir+"/.home")
	return os.Mkdir(env.WorkDir+"/.home", 0o755)
}

// sharedCache returns a DOTCROSS_CACHE that outlasts the test. Go compiles the
// kit again for each new folder that it is unpacked in, which only the tests
// of a first run need to wait for.
func sharedCache() (string, error) { return cachedir.Path("tests") }

// exits runs a program and checks its exit code: exits 2 dotcross nonsense.
func exits(ts *testscript.TestScript, neg bool, args []string) {
	if neg || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if want := "exit status " + args[0]; got != want {
		ts.Fatalf("got %s, want %s", got, want)
	}
}
