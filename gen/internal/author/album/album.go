// Package album finds the pictures that a problem or a sheet names, beside its file or in a record.
package album

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/picture/imagefile"
)

// Limits on the pictures of one quiz, as they are stored.
const (
	MaxPictures = 500
	MaxBytes    = 50 << 20
)

// An Album has the pictures of one file, by the names that its text gives them. It is safe for concurrent use.
type Album struct {
	dir    string                      // of the file; empty for a text from a record
	stored map[string]*picture.Picture // for the names that dir lacks

	mu    sync.Mutex
	found map[string]entry
	bytes int // of those found
}

// An entry is what came of looking for a picture.
type entry struct {
	picture *picture.Picture
	err     error
	warning string
}

// Beside returns the album of the file at a path.
func Beside(file string) *Album { return &Album{dir: filepath.Dir(file), found: map[string]entry{}} }

// Stored returns the album of a text in a record, which gives each name the id of one of the pictures.
// No name is a fault in it: a picture that it lacks is shown as its description, with a warning.
func Stored(ids map[string]string, pictures picture.Set) *Album {
	return (&Album{}).Or(ids, pictures)
}

// Or returns an album that takes from a record each picture that a lacks.
func (a *Album) Or(ids map[string]string, pictures picture.Set) *Album {
	both := &Album{dir: a.dir, stored: map[string]*picture.Picture{}, found: map[string]entry{}}
	for name, id := range ids {
		if p := pictures[id]; p != nil && p.ID == id { // a damaged one has not been given its id
			both.stored[name] = p
		}
	}
	maps.Copy(both.stored, a.stored)
	return both
}

var (
	webAddress = regexp.MustCompile(`(?i)^https?://`)
	dataURL    = regexp.MustCompile(`(?i)^data:image/(png|jpeg|svg\+xml);base64,`)
)

// key returns the name under which a picture is kept. That of a data URL is a short stand-in.
func key(name string) string {
	if strings.HasPrefix(name, "data:") && strings.Contains(name, ",") {
		return fmt.Sprintf("data:%.8x", sha256.Sum256([]byte(name)))
	}
	return name
}

// isURL reports whether a browser can show the named picture with no file of ours.
func isURL(name string) bool {
	return webAddress.MatchString(name) || strings.HasPrefix(name, "data:image/")
}

// find looks for a picture once.
func (a *Album) find(name string) entry {
	a.mu.Lock()
	defer a.mu.Unlock()
	e, ok := a.found[key(name)]
	if ok {
		return e
	}
	if e = a.load(name); e.picture != nil {
		if a.bytes += len(e.picture.Data); a.dir != "" && (a.bytes > MaxBytes || len(a.found) >= MaxPictures) {
			e = entry{err: fmt.Errorf("takes this file past the %d pictures and %d MB that a quiz can have; use fewer, or smaller ones", MaxPictures, MaxBytes>>20)}
		}
	}
	a.found[key(name)] = e
	return e
}

func (a *Album) load(name string) entry {
	stored := a.stored[key(name)]
	var data []byte
	var err error
	switch {
	case webAddress.MatchString(name):
		return entry{warning: "is on the web, so the record cannot keep it, and it shows only while that address can be reached; save it beside the file, and give its name"}
	case dataURL.MatchString(name) && a.dir != "":
		data, _ = base64.StdEncoding.DecodeString(dataURL.ReplaceAllString(name, "")) // Decode refuses what is left of a damaged one
	case isURL(name) || a.dir == "" && stored != nil:
		return entry{picture: stored}
	case a.dir == "":
		return entry{warning: `is not in the record, so its description stands in its place; to add it, run "dotcross quiz" again as before, or give the problem's file to "dotcross amend"`}
	case name == "":
		err = errors.New(`has no name; write it as in ![A map](map.png)`)
	default:
		data, err = imagefile.Read(a.dir, name)
	}
	if stored != nil && errors.Is(err, imagefile.ErrMissing) {
		return entry{picture: stored}
	} else if err != nil {
		return entry{err: err}
	}
	p, omitted, err := imagefile.Decode(data)
	if len(omitted) > 0 {
		return entry{picture: p, warning: "is shown without " + strings.Join(omitted, " and ") + "; if it looks wrong, export it as PNG"}
	}
	return entry{picture: p, err: err}
}

// Contents returns the id of each picture that has been found so far, by its name, and the pictures. Both are nil if there are none.
func (a *Album) Contents() (ids map[string]string, pictures picture.Set) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for name, e := range a.found {
		if e.picture == nil {
			continue
		}
		if ids == nil {
			ids, pictures = map[string]string{}, picture.Set{}
		}
		ids[name], pictures[e.picture.ID] = e.picture.ID, e.picture
	}
	return ids, pictures
}

// Warnings returns what a teacher should know about the pictures that have been looked for so far in the named file.
func (a *Album) Warnings(file string) (warnings []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(a.found)) {
		if warning := a.found[name].warning; warning != "" {
			warnings = append(warnings, file+": "+sentence(name, warning))
		}
	}
	return warnings
}

func sentence(name, predicate string) string { return `the picture "` + key(name) + `" ` + predicate }

// Files returns each path at which a picture has been looked for so far, whether or not it was there.
func (a *Album) Files() (files []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for name := range a.found {
		for _, path := range imagefile.Paths(name) {
			files = append(files, filepath.Join(a.dir, filepath.FromSlash(path)))
		}
	}
	slices.Sort(files)
	return files
}
