package lite_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/lite/litetest"
)

func TestFilesThatCannotBePublishedAreRefused(t *testing.T) {
	good := notebookOf("dotcross", "go")
	for want, files := range map[string][]lite.File{
		"en/50%.ipynb: a notebook in the browser cannot open":       {{Path: "en/50%.ipynb", Data: good}},
		"../a.csv: a notebook in the browser cannot open":           {{Path: "../a.csv"}},
		"en/a.ipynb:1: this is not a whole .ipynb file":             {{Path: "en/a.ipynb", Data: good[:20]}},
		"en/a.ipynb: the notebook is written in python":             {{Path: "en/a.ipynb", Data: notebookOf("python3", "python")}},
		"en/big.csv: the file is larger than 25 MB":                 {{Path: "en/big.csv", Data: make([]byte, 25_000_001)}},
		"en/A.csv: the site already has a file or folder called en": {{Path: "en/a.csv"}, {Path: "en/A.csv"}},
		"en/a: the site already has a file or folder called en/a":   {{Path: "en/a"}, {Path: "en/a/b.csv"}},
	} {
		written := fstest.MapFS{}
		err := lite.Write(lite.App{}, lite.Options{Languages: []string{"en"}, Files: files}, adder(written))
		if err == nil || !strings.HasPrefix(err.Error(), want) || len(written) > 0 {
			t.Errorf("got %v and %d files, want %s… and none", err, len(written), want)
		}
	}
}

func TestTheSiteHasLicencesAndNoSourceMaps(t *testing.T) {
	app, files := litetest.App(t), fstest.MapFS{}
	if err := lite.Write(app, lite.Options{Languages: []string{"ja"}}, adder(files)); err != nil {
		t.Fatal(err)
	}
	for name, file := range files {
		if strings.HasSuffix(name, ".map") || len(file.Data) > 25_000_000 || strings.Contains(name, "/lab/") {
			t.Errorf("the site has %s, of %d bytes", name, len(file.Data))
		}
	}
	for name, text := range map[string]string{"lite/LICENSE": "JupyterLite Contributors", "lite/build/third-party-licenses.json": "@lumino/widgets"} {
		if file := files[name]; file == nil || !strings.Contains(string(file.Data), text) {
			t.Errorf("%s does not say %q", name, text)
		}
	}
}
