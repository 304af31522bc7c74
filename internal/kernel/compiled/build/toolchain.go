package build

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// settings are what "go env" says in the cells' module. They join the
// environment, what "go env -w" has saved, and the toolchain that go.mod asks for.
type settings map[string]string

// toolSettings are those that the go command hands on to the compiler and the
// linker. Packages that were compiled with different ones cannot be linked.
var toolSettings = []string{
	"GOROOT", "GOEXPERIMENT", "GOFIPS140", "GO386", "GOAMD64", "GOARM", "GOARM64", "GOMIPS", "GOMIPS64", "GOPPC64", "GORISCV64",
}

// tool returns the path of the compiler or the linker.
func (s settings) tool(name string) string { return filepath.Join(s["GOTOOLDIR"], name+exeSuffix()) }

// toolEnv returns the variables for the compiler and the linker.
func (s settings) toolEnv() []string {
	var env []string
	for _, name := range toolSettings {
		if s[name] != "" {
			env = append(env, name+"="+s[name])
		}
	}
	return env
}

// flagWord matches one flag of GOFLAGS, which is in quotes if it has spaces.
var flagWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)

// cellFlags returns the GOFLAGS for cells, given the user's. Most flags are meant for the
// user's own projects: -mod=vendor wants a folder that cells lack, and -race
// changes how a program is linked. So only those that are known to suit are kept.
func cellFlags(userFlags string) string {
	kept := []string{"-buildvcs=false"} // were there none, the go command would use the saved ones
	for _, flag := range flagWord.FindAllString(userFlags, -1) {
		name, _, _ := strings.Cut(strings.Trim(flag, `"'-`), "=")
		if slices.Contains([]string{"modcacherw", "p", "tags", "trimpath"}, name) {
			kept = append(kept, flag)
		}
	}
	return strings.Join(kept, " ")
}

// environ returns the environment for the go command.
func (b *Builder) environ() []string {
	work := filepath.Join(b.Dir(), "go.work")
	if _, err := os.Stat(work); err != nil {
		work = "off"
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	// Whatever the user builds for elsewhere, a cell runs here, and in a module.
	arch := cmp.Or(b.settings["GOHOSTARCH"], runtime.GOARCH)
	return slices.Concat(os.Environ(), []string{"GOWORK=" + work, "GOTMPDIR=" + b.scratch(), "PWD=" + b.Dir()}, b.env,
		[]string{"GOOS=" + runtime.GOOS, "GOARCH=" + arch, "GO111MODULE=on"})
}

// findGo returns the path of the go command. It stays with the one that it
// found before, for as long as that is there.
func (b *Builder) findGo() (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, err := os.Stat(b.goPath); err != nil {
		if b.goPath, err = exec.LookPath("go"); err != nil {
			return "", errors.New("this kernel needs Go, and there is no go command on the PATH; install it from https://go.dev/dl/ and start Jupyter again")
		}
	}
	return b.goPath, nil
}

// readSettings asks the go command for its settings. It also returns the files
// whose change can mean that there are other settings, or another toolchain.
func (b *Builder) readSettings(ctx context.Context) (s settings, files []string, err error) {
	goPath, err := b.findGo()
	if err != nil {
		return nil, nil, err
	}
	names := []string{"GOENV", "GOFLAGS", "GOHOSTARCH", "GOMODCACHE", "GOTOOLDIR", "GOVERSION"}
	cmd := exec.Command(goPath, slices.Concat([]string{"env", "-json"}, names, toolSettings)...)
	var out, messages bytes.Buffer
	cmd.Env, cmd.Stdout, cmd.Stderr = b.environ(), &out, &messages
	if err = b.run(ctx, cmd, &messages); err == nil {
		err = json.Unmarshal(out.Bytes(), &s)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the go command does not work: %w", err)
	}
	return s, []string{goPath, s["GOENV"], s.tool("compile"), s.tool("link")}, nil
}

// currentSettings returns the settings as they were last read.
func (b *Builder) currentSettings() settings {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.settings
}

func exeSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}
