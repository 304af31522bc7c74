package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

const repository = "../.."

func TestNoticesAreFreshAndWhole(t *testing.T) {
	t.Parallel()
	components, err := linked(repository)
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile(filepath.Join(repository, noticeFile))
	if want := summary(components); err != nil || strings.ReplaceAll(string(committed), "\r", "") != string(want) {
		t.Errorf("%s is stale (%v); run make notices, which writes\n%s", noticeFile, err, want)
	}
	texts := string(fullTexts(components))
	for _, want := range []string{"The Go Authors", "STIX Two Math", "Reserved Font Name Liberation", "SIL OPEN FONT LICENSE", "--- harfbuzz/LICENSE", "The FreeType Project LICENSE", "The PDFium Authors", "--- libopenjpeg.txt"} {
		if !strings.Contains(texts, want) {
			t.Errorf("the full texts lack %q", want)
		}
	}
	if strings.Contains(texts, "chromedp") || !utf8.ValidString(texts) {
		t.Error("the full texts name a module that only tests use, or are not UTF-8")
	}
}

func TestParseTargets(t *testing.T) {
	t.Parallel()
	if got, err := parseTargets(nil); err != nil || len(got) != 6 {
		t.Errorf("no names: %v, %v", got, err)
	}
	got, err := parseTargets([]string{"windows/arm64", "linux/amd64", "linux/amd64"})
	if want := []target{{"linux", "amd64"}, {"windows", "arm64"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := parseTargets([]string{"macos"}); err == nil || !strings.Contains(err.Error(), "darwin/arm64") {
		t.Errorf("a bad name: %v", err)
	}
}

func TestZipUnpacksIntoOneFolder(t *testing.T) {
	t.Parallel()
	a := archive{"top", time.Unix(1e9, 0).UTC(), []entry{{"dotcross.exe", 0o755, []byte("program")}, {"docs/手引き.md", 0o644, []byte("guide")}}}
	var packed bytes.Buffer
	if err := a.writeZip(&packed); err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for i, e := range a.entries {
		data, err := fs.ReadFile(files, "top/"+e.name)
		if f := files.File[i]; err != nil || !bytes.Equal(data, e.data) || f.Mode() != e.mode || f.NonUTF8 || !f.Modified.Equal(a.date) {
			t.Errorf("%s: %q, %v, %+v", e.name, data, err, f.FileHeader)
		}
	}
}
