// Package lab sets a student up: a working folder with the course in it, and a
// JupyterLab to open it with.
package lab

import (
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/kernel/kernelspec"
)

// Prepare puts the lessons that dir/lang lacks there, and returns their paths.
// It makes dir a Go module that finds the kit in kitDir, and remembers lang for
// next time. New copies ask for kernel; a lesson that is already there is never touched.
func Prepare(dir, kitDir string, c course.Course, lang string, kernel kernelspec.Name) (added []string, err error) {
	var batch atomicfile.Batch
	defer batch.Discard()
	if err := stageModule(&batch, dir, kitDir); err != nil {
		return nil, err
	}
	for _, folder := range []string{dir, filepath.Join(dir, lang)} {
		if err := batch.AddBytes(filepath.Join(folder, courselang.File), []byte(lang+"\n")); err != nil {
			return nil, err
		}
	}
	for _, name := range c.Names() {
		path := filepath.Join(dir, lang, name)
		if _, err := os.Lstat(path); err == nil {
			continue
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		nb, err := c.Lesson(name, lang)
		if err != nil {
			return nil, err
		}
		nb.SetKernel(string(kernel), kernel.DisplayName())
		if err := batch.AddBytes(path, course.StudentsCopy(nb).Bytes()); err != nil {
			return nil, err
		}
		added = append(added, path)
	}
	if err := kit.Keep(kitDir); err != nil {
		return nil, err
	}
	_, err = batch.Commit()
	return added, err
}

// stageModule points dir's go.mod at the kit, keeping what else it holds.
func stageModule(batch *atomicfile.Batch, dir, kitDir string) error {
	theirs, err := readModule(kitDir)
	if err != nil {
		return err
	}
	ours, err := readModule(dir)
	if errors.Is(err, fs.ErrNotExist) {
		ours = &modfile.File{}
		err = ours.AddModuleStmt("course")
	}
	if err != nil {
		return fmt.Errorf("%w; mend that file, or delete it to get a new one", err)
	}
	if ours.Module != nil && ours.Module.Mod.Path == kit.Module {
		return fmt.Errorf("%s is the kit's own source; name another folder for your work", dir)
	}
	if err := require(ours, theirs, kitDir); err != nil {
		return err
	}
	if err := batch.AddBytes(filepath.Join(dir, "go.mod"), modfile.Format(ours.Syntax)); err != nil {
		return err
	}
	var sums []string
	for _, folder := range []string{dir, kitDir} {
		data, err := os.ReadFile(filepath.Join(folder, "go.sum"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for line := range strings.Lines(string(data)) {
			sums = append(sums, strings.TrimSpace(line)+"\n")
		}
	}
	slices.Sort(sums)
	return batch.AddBytes(filepath.Join(dir, "go.sum"), []byte(strings.Join(slices.Compact(sums), "")))
}

// require makes ours need the kit and all that the kit needs, which the go
// command would otherwise refuse to work out for itself.
func require(ours, theirs *modfile.File, kitDir string) error {
	var errs []error
	if ours.Go == nil || version.Compare("go"+ours.Go.Version, "go"+theirs.Go.Version) < 0 {
		errs = append(errs, ours.AddGoStmt(theirs.Go.Version))
	}
	errs = append(errs, ours.AddRequire(kit.Module, "v0.0.0"), ours.AddReplace(kit.Module, "", kitDir, ""))
	for _, need := range theirs.Require {
		satisfied := slices.ContainsFunc(ours.Require, func(r *modfile.Require) bool {
			return r.Mod.Path == need.Mod.Path && semver.Compare(r.Mod.Version, need.Mod.Version) >= 0
		})
		if !satisfied {
			errs = append(errs, ours.AddRequire(need.Mod.Path, need.Mod.Version))
		}
	}
	ours.Cleanup()
	return errors.Join(errs...)
}

func readModule(dir string) (*modfile.File, error) {
	path := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return modfile.Parse(path, data, nil)
}
