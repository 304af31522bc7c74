//go:build install && unix

package main

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"example.com/dotcross/internal/site/lite/litetest"
	"example.com/dotcross/internal/testenv"
)

// A school is what the users of the test share. Their Go caches start empty.
type school struct {
	dir, goRoot string
	proxy       string // serves the modules that this machine already has
}

func TestInstall(t *testing.T) {
	goEnv, err := output(repository, nil, "go", "env", "GOROOT", "GOMODCACHE")
	must(t, err)
	goRoot, modules, _ := strings.Cut(goEnv, "\n")
	proxy := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(modules, "cache", "download"))))
	defer proxy.Close()
	s := school{scratch(t), goRoot, proxy.URL}
	must(t, os.Mkdir(filepath.Join(s.dir, "go"), 0o755))
	handOver(t, filepath.Join(s.dir, "go"))

	// The archive goes first, so that it has only the modules that it fetches itself.
	t.Run("archive", func(t *testing.T) {
		u := s.newUser(t, "生徒 one")
		program := s.unpackArchive(t, u)
		publishFromArchive(t, u, program)
		s.use(t, u, program)
	})
	t.Run("clone", func(t *testing.T) {
		u := s.newUser(t, "先生 two")
		program := s.installFromClone(t, u)
		s.use(t, u, program)
		s.publishFromClone(t, u, program)
	})
}

func (s school) newUser(t *testing.T, name string) user {
	return newUser(t, filepath.Join(s.dir, name),
		"GOCACHE="+filepath.Join(s.dir, "go", "build"), "GOMODCACHE="+filepath.Join(s.dir, "go", "modules"),
		"GOFLAGS=-modcacherw", "GOTOOLCHAIN=local", "GOPROXY=off")
}

func (s school) withGo(u user) user {
	return u.with("PATH=" + filepath.Join(s.goRoot, "bin") + ":" + os.Getenv("PATH"))
}

func (s school) online(u user) user { return s.withGo(u).with("GOPROXY="+s.proxy, "GOSUMDB=off") }

func (s school) unpackArchive(t *testing.T, u user) (program string) {
	host := target{runtime.GOOS, runtime.GOARCH}
	r, err := describe(repository, "v9.8.7")
	must(t, err)
	_, err = r.write(t.Context(), filepath.Join(u.home, "Downloads"), []target{host}, litetest.App(t), t.Output())
	must(t, err)
	handOver(t, u.home)

	folder := "dotcross-v9.8.7-" + host.label()
	archive := filepath.Join(u.home, "Downloads", folder+".tar.gz")
	data, err := os.ReadFile(archive)
	must(t, err)
	u.has(t, "Downloads/"+checksumFile, fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(data), folder))
	s.withGo(u).run(t, testenv.Program(t, "tar"), "-xzf", archive)
	u.has(t, folder+"/LICENSE", "MIT License")
	u.has(t, folder+"/"+noticeFile, "STIX")
	u.has(t, folder+"/"+licencesFile, "SIL OPEN FONT LICENSE")
	u.has(t, folder+"/docs/teachers.md", "dotcross quiz")
	if _, err := os.Stat(filepath.Join(repository, "README.md")); err == nil {
		u.has(t, folder+"/README.md", "dotcross")
	}
	program = filepath.Join(u.home, folder, "dotcross")
	if got := u.run(t, program, "--version"); !strings.HasPrefix(got, "dotcross v9.8.7 ") {
		t.Errorf("the version is %q", got)
	}
	return program
}

func (s school) installFromClone(t *testing.T, u user) (program string) {
	// A repository of the files as they stand, committed or not, that the user may read.
	git, remote := testenv.Program(t, "git"), filepath.Join(s.dir, "dotcross.git")
	for _, args := range [][]string{
		{"init", "--bare", remote},
		{"--git-dir", remote, "--work-tree", ".", "add", "--all"},
		{"--git-dir", remote, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Test"},
	} {
		_, err := output(repository, []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}, git, args...)
		must(t, err)
	}
	commit, err := output(remote, nil, git, "rev-parse", "--short=12", "HEAD")
	must(t, err)
	handOver(t, remote)

	s.online(u).run(t, git, "clone", "file://"+remote)
	s.online(u).run(t, filepath.Join(s.goRoot, "bin", "go"), "-C", "dotcross", "install", "./cmd/dotcross")
	must(t, os.RemoveAll(filepath.Join(u.home, "dotcross")))
	must(t, os.RemoveAll(remote))
	program = filepath.Join(u.home, "go", "bin", "dotcross")
	if got := u.run(t, program, "--version"); !strings.Contains(got, commit) {
		t.Errorf("the version is %q, which does not name the commit %s", got, commit)
	}
	return program
}

// use does what a teacher and a student do first.
func (s school) use(t *testing.T, u user, program string) {
	report := u.run(t, program, "doctor")
	if !regexp.MustCompile(`(?m)^missing +Go `).MatchString(report) {
		t.Fatalf("Go is still on the PATH:\n%s", report)
	}
	u.run(t, program, "quiz", "affine", "-n", "2", "--seed", "7", "--lang", "ja", "-o", "小テスト 1")
	u.has(t, "小テスト 1/papers.html", `lang="ja"`, "<math", "data:font/")
	u.has(t, "小テスト 1/keys.html", "<math")
	if regexp.MustCompile(`(?m)^ok +Browser `).MatchString(report) {
		u.run(t, program, "quiz", "affine", "-n", "1", "--format", "pdf", "-o", "印刷 1")
		u.has(t, "印刷 1/papers.pdf", "%PDF-", "%%EOF")
	} else {
		t.Log("there is no browser on this PATH, so no PDF was printed")
	}

	// Lessons need neither Go nor the network.
	const lesson = "04-transforms-2d"
	u.run(t, program, "run", lesson, "-o", "講義 1")
	u.has(t, "講義 1/"+lesson+".html", "<svg")
	u.run(t, program, "lab", "--setup-only", "--lang", "ja")
	u.has(t, "dotcross-course/go.mod", u.home)

	// The student's copy has few saved outputs, so these come from running it.
	const copied = "dotcross-course/ja/" + lesson + ".ipynb"
	handIn := func(u user, folder string, flags ...string) {
		u.run(t, program, append([]string{"run", copied, "--format", "html,ipynb", "-o", folder}, flags...)...)
		u.has(t, folder+"/"+lesson+".html", `lang="ja"`, "<svg")
		u.has(t, folder+"/"+lesson+".ipynb", `"execution_count": 5`, "image/svg+xml")
	}
	handIn(u, "提出 1")

	// The compiled engine needs Go, and the network until a folder that uses it has been set up.
	if out, err := u.try(t, program, "run", copied, "--engine", "compiled"); err == nil || !strings.Contains(out, "https://go.dev/dl/") {
		t.Errorf("the compiled engine without Go: %v\n%s", err, out)
	}
	const saved = `{"nbformat": 4, "metadata": {"kernelspec": {"name": "dotcross"}}}`
	must(t, os.WriteFile(filepath.Join(u.home, "dotcross-course", "saved.ipynb"), []byte(saved), 0o644))
	s.online(u).run(t, program, "lab", "--setup-only")
	handIn(s.withGo(u), "提出 2", "--engine", "compiled")
}
