package gen

import (
	"net/http"

	"example.com/dotcross/gen/internal/author/preview"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
)

// Preview returns a web page that shows a paper beside its key, for anything
// that LoadSheet takes. It follows each save of the files, shows a fault at its
// line, and has controls for the variant, language, convention and layout. Since it
// shows keys, it answers only requests that are addressed to a loopback name.
func Preview(name string) http.Handler { return preview.New(name) }

// PreviewOptions win over what a sheet says. What is empty or nil is left to the sheet.
type PreviewOptions struct {
	Layout     Layout
	Convention *mathkit.Convention
}

// PreviewWith is Preview with options.
func PreviewWith(name string, o PreviewOptions) http.Handler {
	return preview.Options{Layout: quiz.Arrangement(o.Layout), Convention: o.Convention}.New(name)
}
