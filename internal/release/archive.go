package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// An archive is a set of files that unpack into one folder.
type archive struct {
	folder  string
	date    time.Time
	entries []entry
}

type entry struct {
	name string // below the folder, with forward slashes
	mode fs.FileMode
	data []byte
}

func (a archive) writeTarGz(w io.Writer) error {
	compressed := gzip.NewWriter(w)
	files := tar.NewWriter(compressed)
	for _, e := range a.entries {
		header := &tar.Header{Name: path.Join(a.folder, e.name), Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: a.date}
		if err := files.WriteHeader(header); err != nil {
			return err
		}
		if _, err := files.Write(e.data); err != nil {
			return err
		}
	}
	return errors.Join(files.Close(), compressed.Close())
}

func (a archive) writeZip(w io.Writer) error {
	files := zip.NewWriter(w)
	for _, e := range a.entries {
		header := &zip.FileHeader{Name: path.Join(a.folder, e.name), Method: zip.Deflate, Modified: a.date}
		header.SetMode(e.mode)
		file, err := files.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return files.Close()
}
