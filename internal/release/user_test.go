//go:build install && unix

package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// nobody is the user and group that commands run as when the test is root's.
const nobody = 65534

// A user runs commands in a clean home folder, with none of our environment.
type user struct {
	home string
	env  []string
}

// scratch returns a folder that anyone may enter, which t.TempDir's is not.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("", "dotcross-install-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	must(t, os.Chmod(dir, 0o755))
	return dir
}

func newUser(t *testing.T, home string, env ...string) user {
	must(t, os.Mkdir(home, 0o755))
	handOver(t, home)
	return user{home, append([]string{"HOME=" + home, "PATH=" + pathWithoutGo()}, env...)}
}

// handOver makes the user the owner of all that is in dir.
func handOver(t *testing.T, dir string) {
	if os.Geteuid() != 0 {
		return
	}
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Lchown(path, nobody, nobody)
	}))
}

func pathWithoutGo() string {
	return strings.Join(slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "go"))
		return err == nil
	}), ":")
}

func (u user) with(env ...string) user { return user{u.home, slices.Concat(u.env, env)} }

// try runs a program in the home folder, and returns all that it printed.
func (u user) try(t *testing.T, program string, args ...string) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = u.home, u.env
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	start := time.Now()
	out, err := cmd.CombinedOutput()
	t.Logf("%.0f s: %s %s", time.Since(start).Seconds(), filepath.Base(program), strings.Join(args, " "))
	return string(out), err
}

func (u user) run(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := u.try(t, program, args...)
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return out
}

// has checks that a file below the home folder holds each of the texts.
func (u user) has(t *testing.T, name string, texts ...string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(u.home, name))
	must(t, err)
	for _, text := range texts {
		if !bytes.Contains(data, []byte(text)) {
			t.Errorf("%s lacks %q", name, text)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
