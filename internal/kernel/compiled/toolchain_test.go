package compiled_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

// builtDirectly is a cell that prints true unless the engine had to fall back
// on "go build", which alone records how a program was built.
const builtDirectly = "_, recorded := debug.ReadBuildInfo()\nfmt.Print(!recorded)"

// ownGoEnv gives the test its own copy of the file that "go env -w" writes, and
// returns a function that saves a setting in it.
func ownGoEnv(t *testing.T) (save func(setting string)) {
	t.Helper()
	config, err := os.UserConfigDir()
	check(t, err)
	users, _ := os.ReadFile(filepath.Join(config, "go", "env")) // there may be none
	path := filepath.Join(t.TempDir(), "env")
	t.Setenv("GOENV", path)
	save = func(setting string) { check(t, os.WriteFile(path, []byte(string(users)+"\n"+setting+"\n"), 0o600)) }
	save("")
	return save
}

func TestACellAndTab(t *testing.T) {
	t.Parallel()
	n := open(t, nil)
	n.expect(builtDirectly, "true")
	n.expectTab("strings.ToUp", "ToUpper ToUpperSpecial")
	n.expectTab("plots.Plane().Ba", "Bare") // plots reaches a type that has a generic method since Go 1.27
	n.expectTab("rand.New(nil).Shu", "Shuffle")
	n.expectTab("mathkit.V2(3, 4).Do", "Dot")
	n.expectTab("unsafe.Size", "Sizeof")
}

func TestTheUsersGoSettingsDoNotBreakCells(t *testing.T) {
	for _, setting := range testenv.Sample([]string{
		"GOFLAGS=-race", "GO111MODULE=off", "GOFLAGS=-mod=vendor", "GOFLAGS=-cover -n '-modfile=no such.mod' -buildmode=pie", "GOARCH=mips", "GOOS=plan9",
	}, 2) {
		name, value, _ := strings.Cut(setting, "=")
		for _, saved := range []bool{false, true} {
			t.Run(setting, func(t *testing.T) {
				if t.Setenv(name, value); saved {
					t.Setenv(name, "")
					ownGoEnv(t)(setting)
				}
				n := open(t, nil)
				n.expect(builtDirectly, "true")
				n.expectTab("mathkit.V2(3, 4).Do", "Dot")
			})
		}
	}
}

func TestTheUsersBuildTagsAreKept(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	t.Setenv("GOFLAGS", "-race -tags=loaded")
	n, _ := openTiny(t)
	n.expect("fmt.Print(dice.Loaded)", "true")
	n.run("%env GOFLAGS -mod=vendor")
	n.expectPart("fmt.Print(dice.Loaded)", "undefined: dice.Loaded")
}

func TestASavedExperimentReachesTheCompiler(t *testing.T) {
	testenv.Slow(t, "compiles the runtime again")
	t.Setenv("GOEXPERIMENT", "")
	save := ownGoEnv(t)
	n := open(t, nil)
	const code = `fmt.Print(strings.Contains(runtime.Version(), "fieldtrack"))`
	n.expect(code, "false")
	save("GOEXPERIMENT=fieldtrack")
	n.expect(code, "true")
	n.expect(builtDirectly, "true")
}

func TestAToolchainSwitchInMidSession(t *testing.T) {
	other := os.Getenv("DOTCROSS_OTHER_GO")
	if other == "" {
		t.Skip("needs a second toolchain; make test-next-go names one")
	}
	t.Setenv("GOTOOLCHAIN", "")
	save := ownGoEnv(t)
	for name, change := range map[string]func(*notebook){
		"%env":      func(n *notebook) { n.run("%env GOTOOLCHAIN " + other) },
		"go env -w": func(*notebook) { save("GOTOOLCHAIN=" + other) },
		"go.mod":    func(n *notebook) { n.run("!*go mod edit -toolchain " + other) },
	} {
		t.Run(name, func(t *testing.T) {
			save("GOTOOLCHAIN=auto")
			n := open(t, nil)
			first := n.GoVersion()
			if first == other {
				t.Fatalf("both toolchains are %s", other)
			}
			n.expect("fmt.Print(runtime.Version())", first)
			n.expectTab("strings.ToUpperS", "ToUpperSpecial")
			change(n)
			n.expect("fmt.Print(runtime.Version())", other)
			n.expect(builtDirectly, "true")
			n.expectTab("rand.New(nil).Shu", "Shuffle")
		})
	}
}
