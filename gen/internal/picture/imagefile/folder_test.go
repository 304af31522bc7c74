package imagefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/picture/picturetest"
)

func TestAFileIsFoundHoweverItsNameIsSpelt(t *testing.T) {
	t.Parallel()
	dir := picturetest.Folder(t, map[string][]byte{"art/my map.png": []byte("map"), "か\u3099.png": []byte("kana"), "50%.png": []byte("half"), "a_b.png": []byte("ab")})
	for name, want := range map[string]string{
		"art/my map.png": "map", "./art/my%20map.png": "map", `art\my map.png`: "map", "art/../a_b.png": "ab", `a\_b.png`: "ab", "が.png": "kana", "50%.png": "half",
	} {
		if got, err := Read(dir, name); string(got) != want || err != nil {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

func TestOnlyTheFolderAndThoseBelowItAreRead(t *testing.T) {
	t.Parallel()
	top := picturetest.Folder(t, map[string][]byte{"other.png": []byte("other"), "week/art/map.png": []byte("map")})
	dir, other := filepath.Join(top, "week"), filepath.Join(top, "other.png")
	cases := map[string]string{
		"../other.png": "is outside", `..\other.png`: "is outside", other: "is outside", "file://" + other: "is outside", `C:\other.png`: "is outside",
		"%2e%2e/other.png": "is not there", "art": "is a folder", "art/mapp.png": `did you mean "art/map.png"?`,
	}
	if os.Symlink(other, filepath.Join(dir, "link.png")) == nil && os.Symlink("..", filepath.Join(dir, "up")) == nil { // Windows may allow none
		cases["link.png"], cases["up/other.png"] = "is reached by a link", "is reached by a link"
	}
	for name, want := range cases {
		if data, err := Read(dir, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %q and %v, want %q", name, data, err, want)
		}
	}
}
