package lite

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"path"
	"slices"
	"strings"
)

// startupChunks names the chunks of the app that a notebook's page loads before its first
// cell has run, by what stands before the first dot. TestFirstCell names any that is missing.
//
//go:embed startup.txt
var startupChunks string

// siteFiles returns the app as a site has it. The start-up chunks become one gzipped file,
// a quarter of their size on a host that compresses nothing. The page runs that first,
// and webpack does not fetch a chunk that it finds already there.
func (a App) siteFiles() ([]File, error) {
	all, err := readAll(a.files)
	if err != nil {
		return nil, err
	}
	var (
		files   []File
		startup bytes.Buffer
		chunks  = strings.Fields(startupChunks)
		zipper  = gzip.NewWriter(&startup)
	)
	for _, file := range all {
		chunk, _, _ := strings.Cut(strings.TrimPrefix(file.Path, "build/"), ".")
		if path.Ext(file.Path) != ".js" || !slices.Contains(chunks, chunk) {
			files = append(files, file)
		} else if _, err := zipper.Write(append(file.Data, "\n;"...)); err != nil {
			return nil, err
		}
	}
	err = zipper.Close()
	return append(files, File{"build/startup.bin", startup.Bytes()}), err
}
