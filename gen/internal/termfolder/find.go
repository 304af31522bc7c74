package termfolder

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/gen/internal/quiz"
)

// Limits on one term.
const (
	maxFolders  = 1000   // of quizzes and retakes
	maxSearched = 20_000 // other folders that are looked through for them
)

// A finder lists the quizzes' folders that some paths stand for.
type finder struct {
	dirs     []string
	infos    []fs.FileInfo // of the dirs
	searched int
	notes    []term.Note
}

// find takes each path for a quiz's folder, a folder with quizzes somewhere under it, or a pattern, which Windows does not expand.
func (f *finder) find(ctx context.Context, paths []string) error {
	for _, path := range inShellOrNamedOrder(paths) {
		path = strings.TrimSuffix(path, `"`) // PowerShell makes this of 'week 3\'
		matches := []string{path}
		if _, err := os.Stat(path); err != nil {
			if matches, _ = filepath.Glob(filepath.Clean(path)); matches == nil {
				return fmt.Errorf(`%s: there is no such folder; name those that "dotcross quiz" wrote, or one that holds them`, path)
			}
			slices.SortFunc(matches, identity.Compare)
		}
		for _, match := range matches {
			if filepath.Base(match) == quiz.RecordName {
				match = filepath.Dir(match)
			}
			found, err := f.search(ctx, match)
			if err != nil {
				return err
			} else if !found {
				f.notes = append(f.notes, term.NewNote("no-quiz", match))
			}
		}
	}
	if len(f.dirs) == 0 {
		return fmt.Errorf(`there is no %s in or under %s; name the folders that "dotcross quiz" wrote`, quiz.RecordName, strings.Join(paths, ", "))
	}
	return nil
}

// inShellOrNamedOrder keeps the order of the paths, unless it is one that a shell gives for a pattern, with week10 before week2.
func inShellOrNamedOrder(paths []string) []string {
	lettersAndDigits := func(path string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(path), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	}
	for _, form := range []func(string) string{strings.Clone, strings.ToLower, lettersAndDigits} {
		if slices.IsSortedFunc(paths, func(a, b string) int { return strings.Compare(form(a), form(b)) }) {
			return slices.SortedStableFunc(slices.Values(paths), identity.Compare)
		}
	}
	return paths
}

// search adds dir if it is a quiz's folder, and otherwise those under it. It reports whether there was any.
func (f *finder) search(ctx context.Context, dir string) (found bool, err error) {
	if info, _ := os.Stat(dir); info == nil || !info.IsDir() {
		return false, nil
	}
	if holdsQuiz(dir) {
		_, err := f.add(dir)
		return true, err
	}
	if f.searched++; f.searched > maxSearched {
		return false, fmt.Errorf("there are over %d folders to look through, as far as %s; name a folder that is nearer to the quizzes", maxSearched, dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		f.notes = append(f.notes, term.NewNote("closed", dir, err.Error()))
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return identity.Compare(a.Name(), b.Name()) })
	for _, e := range entries {
		// A link is followed only to a quiz itself, since another may lead round in a circle.
		if path := filepath.Join(dir, e.Name()); !handin.IsLitter(e.Name()) && (e.IsDir() || e.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 && holdsQuiz(path)) {
			below, err := f.search(ctx, path)
			if err != nil {
				return false, err
			}
			found = found || below
		}
	}
	return found, ctx.Err()
}

// holdsQuiz reports whether a folder is a quiz's, even one that has lost its record.
func holdsQuiz(dir string) bool {
	has := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	return has(quiz.RecordName) || has("marks.csv") && has("marks.xlsx")
}

// add lists a folder, unless it is listed under this or another name, and returns its place.
func (f *finder) add(dir string) (int, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return 0, err
	}
	if i := slices.IndexFunc(f.infos, func(other fs.FileInfo) bool { return os.SameFile(info, other) }); i >= 0 {
		return i, nil
	}
	if len(f.dirs) == maxFolders {
		return 0, fmt.Errorf("there are over %d quizzes and retakes, as far as %s; name the folders of one term", maxFolders, dir)
	}
	f.dirs, f.infos = append(f.dirs, filepath.Clean(dir)), append(f.infos, info)
	return len(f.dirs) - 1, nil
}

// labels returns the shortest end of each path that no other has. That of a retake is never its last name alone.
func labels(paths []string, isRetake func(i int) bool) []string {
	end := func(path string, names int) string {
		parts := strings.Split(path, "/")
		return strings.Join(parts[max(0, len(parts)-names):], "/")
	}
	var all []string
	for i, path := range paths {
		names := 1
		if isRetake(i) && strings.HasPrefix(end(path, 1), "retake") {
			names = 2
		}
		for end(path, names) != path && slices.ContainsFunc(paths, func(other string) bool { return other != path && end(other, names) == end(path, names) }) {
			names++
		}
		all = append(all, end(path, names))
	}
	return all
}
