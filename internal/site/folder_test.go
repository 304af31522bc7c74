package site

import (
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

type texts = map[string]string

func saveTexts(dir string, files texts) error {
	f, err := OpenFolder(dir)
	if err != nil {
		return err
	}
	defer f.Discard()
	for name, text := range files {
		if err := f.Add(name, []byte(text)); err != nil {
			return err
		}
	}
	return f.Commit()
}

func folderOf(t *testing.T, files texts) string {
	t.Helper()
	dir, content := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, content); err != nil {
		t.Fatal(err)
	}
	return dir
}

func wantFolder(t *testing.T, dir string, want texts) {
	t.Helper()
	got := texts{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(data)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %q (%v), want %q", got, err, want)
	}
}

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	dir := folderOf(t, texts{"CNAME": "mine", "week3/abc.html": "homework", "ja/notes.txt": "mine"})
	for _, files := range []texts{{"index.html": "1", "ja/a.html": "1", "th/lessons/a.html": "1"}, {"index.html": "2", "en/a.html": "2"}} {
		if err := saveTexts(dir, files); err != nil {
			t.Fatal(err)
		}
	}
	wantFolder(t, dir, texts{
		"CNAME": "mine", "week3/abc.html": "homework", "ja/notes.txt": "mine",
		"index.html": "2", "en/a.html": "2", listName: "en/a.html\nindex.html\n",
	})
	if _, err := os.Stat(filepath.Join(dir, "th")); err == nil {
		t.Error("the emptied folder is still there")
	}
}

func TestARefusedSiteChangesNothing(t *testing.T) {
	t.Parallel()
	before := texts{"index.html": "1", "ja/a.html": "mine", listName: "index.html\n"}
	for want, files := range map[string]texts{
		"a.html was not written by": {"index.html": "2", "en/a.html": "2", "ja/a.html": "2"},
		"would hold 25 MB":          {"index.html": "2", "big.html": strings.Repeat("x", MaxFileSize+1)},
	} {
		dir := folderOf(t, before)
		if err := saveTexts(dir, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		wantFolder(t, dir, before)
	}
}

func TestTheListIsReadAsGitOnWindowsSavesItAndNamesNothingOutside(t *testing.T) {
	t.Parallel()
	top := folderOf(t, texts{"roster.csv": "mine", "site/index.html": "1", "site/old.html": "1", "site/" + listName: "\ufeffindex.html\r\nold.html\r\n../roster.csv\r\n\r\n"})
	if err := saveTexts(filepath.Join(top, "site"), texts{"index.html": "2"}); err != nil {
		t.Fatal(err)
	}
	wantFolder(t, top, texts{"roster.csv": "mine", "site/index.html": "2", "site/" + listName: "index.html\n"})
}

func TestTheSiteIsServedOnlyByALoopbackName(t *testing.T) {
	t.Parallel()
	handler := Handler(folderOf(t, texts{"index.html": "home"}))
	for host, want := range map[string]int{"127.0.0.1:8000": http.StatusOK, "localhost": http.StatusOK, "school.example": http.StatusForbidden} {
		got := httptest.NewRecorder()
		handler.ServeHTTP(got, httptest.NewRequest(http.MethodGet, "http://"+host+"/", nil))
		if got.Code != want || (got.Body.String() == "home") != (want == http.StatusOK) {
			t.Errorf("%s: %d %q, want %d", host, got.Code, got.Body, want)
		}
	}
}
