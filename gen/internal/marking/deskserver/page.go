package deskserver

import (
	"bytes"
	"encoding/json"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
	files "example.com/dotcross/templates/desk"
)

var layout = sync.OnceValue(func() *template.Template { return template.Must(template.New("desk").Parse(files.Layout)) })

type pageData struct {
	Language, Title, Command string
	Words                    map[string]string
	WordsJSON                string
	PixelsPerMM              int
	Help                     []helpSection
}

type helpSection struct {
	Title string
	Rows  []helpRow
}

type helpRow struct {
	Keys []string
	Text string
}

// help lists the keys that templates/desk acts on.
func help(word map[string]string) []helpSection {
	row := func(keys, text string) helpRow { return helpRow{strings.Fields(keys), word[text]} }
	return []helpSection{
		{word["step-boxes"], []helpRow{
			row("a…z ⇧A…⇧Z", "help-touch"), row("← ↑ ↓ →", "help-arrows"), row("Space", "help-suggest"),
			row("0…9 - / .", "help-number"), row(`\`, "root"), row("= F2", "help-text"), row("Del Backspace", "empty"),
			row("?", "illegible"), row("Esc", "help-usual"), row("Enter", "help-confirm"),
		}},
		{word["step-answers"], []helpRow{
			row("0…9", "help-mark"), row("⇧0…⇧9", "help-half"), row("=", "help-full"), row("/", "new-comment"), row("a…z", "help-comment"),
		}},
		{word["help-everywhere"], []helpRow{row(";", "see-page"), row("PageUp PageDown [ ]", "help-move"), row("Ctrl+Z", "undo")}},
	}
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	language := s.desk.Language()
	area := words.Area(language, "desk")
	encoded, _ := json.Marshal(area) // strings always encode
	var html bytes.Buffer
	if err := layout().Execute(&html, pageData{language, s.desk.Title(), s.options.Command, area, string(encoded), stack.PixelsPerMM, help(area)}); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = html.WriteTo(w)
}

// servePaperCSS serves the rules for values, problems and model answers.
func servePaperCSS(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, markdown.MathCSS()+page.CSS())
}
