package kit

import (
	"io/fs"
	"path/filepath"
)

// A Copy is the kit's source on the disk.
type Copy struct {
	Dir    string
	source fs.FS // what was unpacked there; nil for a checkout
}

// Open returns the copy of the kit that [Locate] finds.
func Open(source fs.FS, workDir string) (Copy, error) {
	dir, err := filepath.Abs(workDir)
	if err != nil {
		return Copy{}, err
	}
	if checkout, ok := enclosingCheckout(dir); ok {
		return Copy{Dir: checkout}, nil
	}
	dir, err = Extract(source)
	return Copy{dir, source}, err
}

// Mend unpacks again whatever has been deleted or changed. A checkout is left untouched.
func (c Copy) Mend() error {
	if c.source == nil {
		return nil
	}
	files, err := read(c.source)
	if err != nil {
		return err
	}
	return unpack(files, c.Dir)
}
