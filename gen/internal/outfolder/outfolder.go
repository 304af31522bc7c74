// Package outfolder writes tables and pages that are made again at each run, and never loses what a teacher has changed in them.
package outfolder

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/atomicfile"
)

const (
	ledgerName   = ".dotcross-written"
	ledgerFormat = 1
)

// A ledger has the digest of each file as it was last written, by name.
type ledger struct {
	Format  int               `json:"format"`
	Digests map[string]string `json:"sha256"`
}

// A File is one to write.
type File struct {
	Name string
	Data []byte
	// Carries says that Data holds all that the teacher has typed in the file that it replaces.
	Carries bool
}

// Write writes the files into dir, all or none of them, and returns their paths. A file that
// is not as Write left it is first set aside under another name, with a warning.
func Write(dir string, files []File) (paths, warnings []string, err error) {
	if _, err := os.Stat(filepath.Join(dir, quiz.RecordName)); err == nil {
		return nil, nil, fmt.Errorf("%s is a quiz's folder; choose another with -o", dir)
	}
	written, err := readLedger(filepath.Join(dir, ledgerName))
	if err != nil {
		return nil, nil, err
	}
	var batch atomicfile.Batch
	defer batch.Discard()
	for _, f := range files {
		path := filepath.Join(dir, f.Name)
		old, err := readReplaceable(path)
		if err != nil {
			return nil, nil, err
		}
		if len(old) > 0 && !f.Carries && !bytes.Equal(old, f.Data) && digest(old) != written.Digests[f.Name] {
			aside := asidePath(path)
			if err := batch.AddDurable(aside, old); err != nil {
				return nil, nil, err
			}
			warnings = append(warnings, fmt.Sprintf("%s may have been changed by hand, so it is kept as %s; nothing that is typed in it counts", path, aside))
		}
		if err := batch.AddDurable(path, f.Data); err != nil {
			return nil, nil, err
		}
		written.Digests[f.Name], paths = digest(f.Data), append(paths, path)
	}
	data, _ := json.Marshal(written) // of strings alone
	if err := batch.AddBytes(filepath.Join(dir, ledgerName), data); err != nil {
		return nil, nil, err
	}
	if _, err := batch.Commit(); err != nil {
		return nil, nil, err
	}
	return paths, warnings, nil
}

// readLedger returns an empty ledger for one that is missing or damaged, so that every file is then kept.
func readLedger(path string) (ledger, error) {
	var l ledger
	data, _ := os.ReadFile(path)
	if err := json.Unmarshal(data, &l); l.Format > ledgerFormat {
		return l, fmt.Errorf("%s has format %d, and this dotcross reads up to format %d; install a newer dotcross, or choose another folder with -o", path, l.Format, ledgerFormat)
	} else if err != nil || l.Digests == nil {
		l.Digests = map[string]string{}
	}
	l.Format = ledgerFormat
	return l, nil
}

// readReplaceable returns a file, or nil if there is none. It fails on one that Excel has open, which Windows could not replace.
func readReplaceable(path string) ([]byte, error) {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot replace the file: %w; close the program that has it open and check that it is not read-only, or choose another folder with -o", err)
	}
	_ = f.Close()
	return os.ReadFile(path)
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// asidePath returns a free path, such as term.old-1.csv.
func asidePath(path string) string {
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.old-%d%s", strings.TrimSuffix(path, ext), n, ext)
		if _, err := os.Lstat(aside); err != nil {
			return aside
		}
	}
}
