package main

import (
	"fmt"
	"slices"
)

// A target is a system that the program is built for, in Go's names.
type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

func allTargets() []target {
	return []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
	}
}

// parseTargets reads names such as linux/amd64. No names mean every target.
func parseTargets(names []string) ([]target, error) {
	all := allTargets()
	for _, name := range names {
		if !slices.ContainsFunc(all, func(t target) bool { return t.String() == name }) {
			return nil, fmt.Errorf("%q is not a target; choose from %v", name, all)
		}
	}
	return slices.DeleteFunc(all, func(t target) bool {
		return len(names) > 0 && !slices.Contains(names, t.String())
	}), nil
}

// env makes the go command build for t, whatever the developer has set.
func (t target) env() []string {
	return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0", "GOWORK=off"}
}

// label names t as its users do.
func (t target) label() string {
	if t.os == "darwin" {
		return "macos-" + t.arch
	}
	return t.os + "-" + t.arch
}

func (t target) program() string {
	if t.os == "windows" {
		return "dotcross.exe"
	}
	return "dotcross"
}
