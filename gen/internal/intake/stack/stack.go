package stack

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
)

// Folder is the name of the folder, in a quiz's, that holds its scans.
const Folder = "scans"

const (
	indexName = "pages.jsonl"
	format    = 1
)

// A Stack is the pages that a quiz's folder held when it was opened. Pictures are never changed
// or removed, so it can be read without the folder's lock while more is scanned.
type Stack struct {
	Pages []Page // in the order read

	dir    string
	used   map[string]bool // every id, also of pages that were replaced
	length int64           // of the index's whole lines
	size   int64           // of the index
}

// An entry is one line of the index. A page is in the stack once its line is whole.
type entry struct {
	Format   int    `json:"format"`
	Replaces string `json:"replaces,omitempty"`
	Page
}

// An id names files, so one that is read from the index must be no path.
var idForm = regexp.MustCompile(`^[0-9a-z_-]{1,32}$`)

// Open reads the stack of the quiz in dir. It is empty if nothing has been scanned.
func Open(dir string) (*Stack, error) {
	s := &Stack{dir: filepath.Join(dir, Folder), used: map[string]bool{}}
	data, err := os.ReadFile(s.indexPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s.size = int64(len(data))
	number := 0
	for line := range bytes.Lines(data) {
		if number++; !bytes.HasSuffix(line, []byte("\n")) {
			break // it is being written, or its writer was killed
		}
		if s.length += int64(len(line)); len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var e entry
		err := json.Unmarshal(line, &e)
		if e.Format > format {
			return nil, fmt.Errorf("%s:%d: a later dotcross wrote this, in format %d; update dotcross to read it", s.indexPath(), number, e.Format)
		}
		if err != nil || e.Format < 1 || !idForm.MatchString(e.ID) {
			return nil, fmt.Errorf("%s:%d: this line is damaged; restore the file from a backup, or delete the line and scan that page again", s.indexPath(), number)
		}
		s.apply(e)
	}
	return s, nil
}

func (s *Stack) indexPath() string { return filepath.Join(s.dir, indexName) }

func (s *Stack) apply(e entry) {
	s.used[e.ID] = true
	if e.Replaces != "" {
		if i := s.indexOf(e.Replaces); i >= 0 {
			s.Pages[i] = e.Page
			return
		}
	}
	s.Pages = append(s.Pages, e.Page)
}

func (s *Stack) indexOf(id string) int {
	return slices.IndexFunc(s.Pages, func(p Page) bool { return p.ID == id })
}

// Page returns the page that has an id.
func (s *Stack) Page(id string) (Page, bool) {
	if i := s.indexOf(id); i >= 0 {
		return s.Pages[i], true
	}
	return Page{}, false
}

// Stale reports whether pages have been added or replaced since the stack was opened. It is cheap.
func (s *Stack) Stale() bool {
	info, err := os.Stat(s.indexPath())
	if err != nil {
		return s.size > 0
	}
	return info.Size() != s.size
}

// Add stores a page at the end of the stack, and returns it with its new id.
// The caller must have held the folder's lock since Open.
func (s *Stack) Add(page Page, pictures Pictures) (Page, error) { return s.Replace("", page, pictures) }

// Replace is [Stack.Add] for a page that takes the place of the one with the old id.
func (s *Stack) Replace(old string, page Page, pictures Pictures) (Page, error) {
	page.ID = s.newID(page, pictures)
	var batch atomicfile.Batch
	defer batch.Discard()
	if err := batch.AddFolder(s.dir); err != nil {
		return Page{}, err
	}
	for path, data := range map[string][]byte{s.PicturePath(page.ID): pictures.page, s.cropsPath(page.ID): pictures.crops} {
		if data == nil {
			continue
		}
		if err := batch.AddDurable(path, data); err != nil {
			return Page{}, err
		}
	}
	if _, err := batch.Commit(); err != nil {
		return Page{}, err
	}
	return page, s.appendEntry(entry{format, old, page})
}

// Holds reports whether a file is one of the stack's own. A teacher may keep the copier's files in the same folder.
func (s *Stack) Holds(path string) bool {
	name := filepath.Base(path)
	if name != indexName && !s.used[strings.TrimSuffix(name, filepath.Ext(name))] {
		return false
	}
	given, _ := os.Stat(path)
	own, _ := os.Stat(filepath.Join(s.dir, name))
	return os.SameFile(given, own)
}

// newID depends on what is stored, so that a stack which is deleted and scanned again keeps the desk's work.
func (s *Stack) newID(page Page, pictures Pictures) string {
	page.ID, page.File = "", ""
	h := sha256.New()
	_ = json.NewEncoder(h).Encode(page) // what cannot be encoded fails in appendEntry
	for h.Write(pictures.page); ; h.Write([]byte{0}) {
		id := base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").EncodeToString(h.Sum(nil))[:7]
		if !s.used[id] {
			return id
		}
	}
}

func (s *Stack) appendEntry(e entry) error {
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	line = append(line, '\n')
	f, err := os.OpenFile(s.indexPath(), os.O_WRONLY|os.O_CREATE, 0o666)
	if err == nil {
		if err = f.Truncate(s.length); err == nil {
			_, err = f.WriteAt(line, s.length)
		}
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		return fmt.Errorf("%w; check that the folder can be written to and that the disk has room", err)
	}
	s.length += int64(len(line))
	s.size = s.length
	s.apply(e)
	return nil
}
