package build

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"
)

// stamp returns text that changes when the file at path does, or any file in
// the folder at path.
func stamp(path string) string {
	var text strings.Builder
	for _, info := range filesAt(path) {
		fmt.Fprintln(&text, info.Name(), info.Size(), info.ModTime().UnixNano())
	}
	return text.String()
}

// changedSince reports whether a file in dir was written between start and now.
func changedSince(dir string, start time.Time) bool {
	for _, info := range filesAt(dir) {
		if info.ModTime().After(start) && !info.ModTime().After(time.Now()) {
			return true
		}
	}
	return false
}

func filesAt(path string) []fs.FileInfo {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return []fs.FileInfo{info}
	}
	entries, _ := os.ReadDir(path) // what cannot be read has no files
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !info.IsDir() {
			files = append(files, info)
		}
	}
	return files
}
