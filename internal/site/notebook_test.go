package site

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"example.com/dotcross/internal/notebook"
)

func TestOnlyTheFilesThatANotebookUsesArePublished(t *testing.T) {
	t.Parallel()
	files := texts{"outside.csv": ""}
	for _, name := range []string{"drops.csv", "data/地図.txt", "my map.png", "tag.png", "spaced name.pdf", "roster.csv", "keys.html", "unnamed.csv", "solution.ipynb"} {
		files["class/"+name] = name
	}
	nb := &notebook.Notebook{Cells: []notebook.Cell{
		{Type: notebook.Code, Source: "a, _ := os.ReadFile(\"./drops.csv\")\nb, _ := os.Open(`data/地図.txt`)\nos.Open(\"../outside.csv\"); os.Open(\"data\"); os.Open(\"none.csv\")"},
		{Type: notebook.Markdown, Source: "![map](my%20map.png) <img src=\"tag.png\"> [sheet](<spaced name.pdf>) [answers](solution.ipynb)\n\nI keep `roster.csv` and \"keys.html\" to myself."},
	}}
	got, err := NamedFiles(nb, filepath.Join(folderOf(t, files), "class"))
	want := []string{"data/地図.txt", "drops.csv", "my map.png", "spaced name.pdf", "tag.png"}
	if names := slices.Sorted(maps.Keys(got)); err != nil || !slices.Equal(names, want) {
		t.Errorf("got %q, %v; want %q", names, err, want)
	}
	for name, data := range got {
		if string(data) != name {
			t.Errorf("%s holds %q", name, data)
		}
	}
}
