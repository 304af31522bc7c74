package imagefile

import (
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/diagnostic"
)

var (
	// ErrMissing is wrapped by the error for a picture that is not there.
	ErrMissing = errors.New("is not there")
	errOutside = errors.New("is outside this file's folder; copy it into that folder or one below it, and give its path from there, as in pictures/map.png")

	markdownEscape = regexp.MustCompile(`\\([[:punct:]])`)
	// driveOrScheme matches the start of C:\map.png and of file:///map.png, on any system.
	driveOrScheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:`)
)

// Paths returns the paths, with slashes, that a name in Markdown may stand for, the likeliest first. It may be written
// as a web address is, or pasted from Windows; and a Mac may store が as two characters where others store one.
func Paths(name string) (paths []string) {
	unescaped := html.UnescapeString(markdownEscape.ReplaceAllString(name, "$1"))
	spellings := []string{name, unescaped}
	for _, spelling := range spellings {
		if decoded, err := url.PathUnescape(spelling); err == nil {
			spellings = append(spellings, decoded)
		}
	}
	for _, spelling := range spellings {
		spelling = path.Clean(strings.ReplaceAll(strings.Trim(spelling, `"`), `\`, "/"))
		for _, p := range []string{spelling, norm.NFC.String(spelling), norm.NFD.String(spelling)} {
			if !slices.Contains(paths, p) && fs.ValidPath(p) && !driveOrScheme.MatchString(p) {
				paths = append(paths, p)
			}
		}
		if len(paths) == 0 {
			return nil // as it is typed, it leads outside
		}
	}
	return paths
}

// Read returns the content of the named file, which must be in dir or below it, as must any link on the way.
// An error completes a sentence that starts with the picture's name.
func Read(dir, name string) ([]byte, error) {
	paths := Paths(name)
	if len(paths) == 0 {
		return nil, errOutside
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("%w, nor is the folder %s; put it beside this file", ErrMissing, dir)
	}
	defer func() { _ = root.Close() }()
	for _, p := range paths {
		switch info, err := root.Stat(p); {
		case err == nil && info.Mode().IsRegular():
			return readFile(root, p)
		case err == nil:
			return nil, errors.New("is a folder or a device; give the name of a PNG, JPEG or SVG file")
		case errors.Is(err, fs.ErrPermission):
			return nil, unreadable(err)
		case !errors.Is(err, fs.ErrNotExist) && leadsThroughLink(root, p):
			return nil, errors.New("is reached by a link that does not stay within this file's folder; put the picture itself there")
		}
	}
	return nil, fmt.Errorf("%w; %s", ErrMissing, remedy(root, paths[0]))
}

func leadsThroughLink(root *os.Root, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if _, err := root.Readlink(name); err == nil {
			return true
		}
	}
	return false
}

func readFile(root *os.Root, name string) ([]byte, error) {
	f, err := root.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	if err = errors.Join(err, f.Close()); err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(cause error) error {
	return fmt.Errorf("cannot be read (%w); check that you may open it, and that no program holds it", cause)
}

// remedy says where a missing picture belongs, and which file there has nearly its name.
func remedy(root *os.Root, missing string) string {
	folder := path.Dir(missing)
	entries, _ := fs.ReadDir(root.FS(), folder)
	var names []string
	for _, e := range entries {
		if ext := strings.ToLower(path.Ext(e.Name())); slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg"}, ext) {
			names = append(names, e.Name())
		}
	}
	text := "put it at " + filepath.Join(root.Name(), filepath.FromSlash(missing)) + ", or correct the name"
	if near, ok := diagnostic.Nearest(path.Base(missing), names); ok {
		text += fmt.Sprintf(" (did you mean %q?)", path.Join(folder, near))
	}
	return text
}
