package gen

import (
	"net/http"

	"example.com/dotcross/gen/internal/author/preview"
)

// Preview returns a web page that shows a paper beside its key, for anything
// that LoadSheet takes. It follows each save of the files, shows a fault at its
// line, and has controls for the variant, language and convention. Since it
// shows keys, it answers only requests that are addressed to a loopback name.
func Preview(name string) http.Handler { return preview.New(name) }
