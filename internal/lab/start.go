package lab

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"example.com/dotcross/internal/course"
)

// StartPage returns the path of the address at which JupyterLab opens the working folder dir in a language:
// at the notebook last worked on in that language, or else at the first lesson.
// Each language has a workspace of its own, so that the tabs of another do not come back with it.
func StartPage(dir, lang string, c course.Course) string {
	name := lastWorkedOn(filepath.Join(dir, lang))
	if lessons := c.Names(); name == "" && len(lessons) > 0 {
		name = lessons[0]
	}
	return (&url.URL{Path: path.Join("/lab/workspaces/dotcross-"+lang, "tree", lang, name)}).EscapedPath()
}

// lastWorkedOn names the notebook that was saved last, of those that have been opened, or "" if there is none.
// Jupyter makes a checkpoint when a notebook is first opened, which tells it from a lesson that was only copied.
func lastWorkedOn(folder string) (name string) {
	var latest time.Time
	checkpoints, _ := os.ReadDir(filepath.Join(folder, ".ipynb_checkpoints")) // a newcomer has none
	for _, checkpoint := range checkpoints {
		stem, ok := strings.CutSuffix(checkpoint.Name(), "-checkpoint.ipynb")
		if info, err := os.Stat(filepath.Join(folder, stem+".ipynb")); ok && err == nil && info.ModTime().After(latest) {
			name, latest = info.Name(), info.ModTime()
		}
	}
	return name
}
