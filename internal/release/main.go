// Command release builds the archives that users download, or the list of
// third-party components. Run it in the repository's top folder:
//
//	go run ./internal/release [-o DIR] [-version V] [OS/ARCH…]
//	go run ./internal/release -notices
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"example.com/dotcross/internal/atomicfile"
)

func main() {
	out := flag.String("o", "dist", "the `folder` to write to")
	version := flag.String("version", "", "the `version` to stamp (default: from git describe)")
	onlyNotices := flag.Bool("notices", false, "write "+noticeFile+" and build nothing")
	flag.Parse()
	var err error
	if *onlyNotices {
		err = writeNotices()
	} else {
		err = writeDist(*out, *version, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func writeNotices() error {
	components, err := linked(".")
	if err != nil {
		return err
	}
	return atomicfile.Write(noticeFile, summary(components))
}

func writeDist(out, version string, names []string) error {
	targets, err := parseTargets(names)
	if err != nil {
		return err
	}
	r, err := describe(".", version)
	if err != nil {
		return err
	}
	ctx := context.Background()
	app, err := findApp(ctx, os.Stderr)
	if err != nil {
		return err
	}
	paths, err := r.write(ctx, out, targets, app, os.Stderr)
	for _, path := range paths {
		fmt.Println(path)
	}
	return err
}

// output runs a program in dir, with env added to ours, and returns what it prints.
func output(dir string, env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		return "", fmt.Errorf("%s %s: %w: %s", program, args[0], err, bytes.TrimSpace(exit.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}
