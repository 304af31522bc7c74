package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/wasm"
)

const checksumFile = "SHA256SUMS"

// A release is one version of the repository in root.
type release struct {
	root, version string
	date          time.Time // of every file, so that a commit always gives the same archives
}

// describe dates the release by its commit, and names it so too if version is empty.
func describe(root, version string) (release, error) {
	seconds, err := output(root, nil, "git", "log", "-1", "--format=%ct")
	if err != nil {
		return release{}, fmt.Errorf("%w; build a release in a git clone", err)
	}
	unix, err := strconv.ParseInt(seconds, 10, 64)
	if err != nil {
		return release{}, err
	}
	if version == "" {
		if version, err = output(root, nil, "git", "describe", "--tags", "--match=v[0-9]*", "--always", "--dirty"); err != nil {
			return release{}, err
		}
	}
	if !regexp.MustCompile(`^[0-9A-Za-z.+-]+$`).MatchString(version) {
		return release{}, fmt.Errorf("the version %q cannot be part of a file's name; use one such as v1.2.0", version)
	}
	return release{root, version, time.Unix(unix, 0).UTC()}, nil
}

// write puts an archive for each target in the folder out, with their
// checksums, and returns the paths. It writes all of them or none.
func (r release) write(ctx context.Context, out string, targets []target, app lite.App, progress io.Writer) ([]string, error) {
	documents, err := r.documents()
	if err != nil {
		return nil, err
	}
	forBrowsers, err := r.browserFiles(ctx, app, progress)
	if err != nil {
		return nil, err
	}
	var batch atomicfile.Batch
	defer batch.Discard()
	var sums bytes.Buffer
	for _, t := range targets {
		fmt.Fprintln(progress, "Building", t)
		program, err := r.build(t)
		if err != nil {
			return nil, err
		}
		a := archive{"dotcross-" + r.version + "-" + t.label(), r.date, slices.Concat([]entry{program}, forBrowsers, documents)}
		name, pack := a.folder+".tar.gz", a.writeTarGz
		if t.os == "windows" {
			name, pack = a.folder+".zip", a.writeZip
		}
		sum := sha256.New()
		if err := batch.Add(filepath.Join(out, name), func(w io.Writer) error { return pack(io.MultiWriter(w, sum)) }); err != nil {
			return nil, err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sum.Sum(nil), name)
	}
	if err := batch.AddBytes(filepath.Join(out, checksumFile), sums.Bytes()); err != nil {
		return nil, err
	}
	return batch.Commit()
}

func (r release) build(t target) (entry, error) {
	dir, err := os.MkdirTemp("", "dotcross-release-")
	if err != nil {
		return entry{}, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // only a temporary folder
	path := filepath.Join(dir, t.program())
	_, err = output(r.root, t.env(), "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X main.stampedVersion="+r.version+" -X "+wasm.ReleaseVariable+"="+r.version, "-o", path, "./cmd/dotcross")
	if err != nil {
		return entry{}, err
	}
	data, err := os.ReadFile(path)
	return entry{t.program(), 0o755, data}, err
}

// documents returns what every archive holds to be read.
func (r release) documents() ([]entry, error) {
	components, err := linked(r.root)
	if err != nil {
		return nil, err
	}
	entries := []entry{{noticeFile, 0o644, summary(components)}, {licencesFile, 0o644, fullTexts(components)}}
	repository := os.DirFS(r.root)
	readmes, _ := fs.Glob(repository, "README*.md") // the pattern is valid
	for _, top := range append(readmes, "LICENSE", "docs") {
		err := fs.WalkDir(repository, top, func(name string, d fs.DirEntry, err error) error {
			if err != nil || !d.Type().IsRegular() || d.Name()[0] == '.' {
				return err
			}
			data, err := fs.ReadFile(repository, name)
			entries = append(entries, entry{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}
