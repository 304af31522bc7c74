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
// cell has run, by what stands before the first dot. The test of the lessons names any that is missing.
//
//go:embed startup.txt
var startupChunks string

// schemasPath is the file that describes all of the app's settings.
const schemasPath = "build/schemas/all.json"

// siteFiles returns the app as a site has it. The start-up chunks become one gzipped file,
// a quarter of their size on a host that compresses nothing. The page runs that first,
// and webpack does not fetch a chunk that it finds already there.
func (a App) siteFiles() ([]File, error) {
	all, err := readAll(a.files)
	if err != nil {
		return nil, err
	}
	files := []File{{"api/workspaces/all.json", []byte("{}")}}
	chunks := strings.Fields(startupChunks)
	var startup []byte
	for _, file := range all {
		switch chunk, _, _ := strings.Cut(strings.TrimPrefix(file.Path, "build/"), "."); {
		case path.Ext(file.Path) == ".js" && slices.Contains(chunks, chunk):
			startup = append(append(startup, file.Data...), "\n;"...)
		case file.Path == schemasPath:
			files = append(files, File{"build/schemas.bin", gzipped(file.Data)})
		default:
			files = append(files, file)
		}
	}
	return append(files, File{"build/startup.bin", gzipped(startup)}), nil
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid, and a Buffer takes every write
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
