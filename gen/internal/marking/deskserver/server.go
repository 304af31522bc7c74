// Package deskserver serves the marking desk to the teacher's browser, and to nothing else.
package deskserver

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strings"

	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/internal/loopback"
	files "example.com/dotcross/templates/desk"
)

// Options are what the pages need beside the desk.
type Options struct {
	// Command is what the teacher is told to run at the end.
	Command string
	// Assign says which printed page a scanned one is. With force it overrules a Forcible refusal.
	Assign func(ctx context.Context, pageID string, paper, page int, force bool) *Refusal
}

// A Server is the handler of one desk.
type Server struct {
	desk    *desk.Desk
	options Options
	token   string
	handler http.Handler
}

// New returns a server with a fresh token.
func New(d *desk.Desk, o Options) *Server {
	s := &Server{desk: d, options: o, token: strings.ToLower(rand.Text())}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.servePage)
	mux.HandleFunc("GET /paper.css", servePaperCSS)
	mux.Handle("GET /{file}", http.FileServerFS(files.Assets))
	s.routeViews(mux)
	s.routeDecisions(mux)
	s.routePictures(mux)
	s.handler = loopback.Only("the marking desk", s.guard(http.StripPrefix("/"+s.token, mux)))
	return s
}

// Path returns where the desk's page is. It holds the token, which a cookie would show to every other port.
func (s *Server) Path() string { return "/" + s.token + "/" }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// contentPolicy lets the page reach this server alone, and run only its own files.
// Typeset problems have styles, fonts and pictures inside them.
const contentPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; " +
	"img-src 'self' data:; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard turns away requests that lack the token, and those that another site's page makes even with it.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		path := s.Path()
		switch {
		case len(r.URL.Path) < len(path) || subtle.ConstantTimeCompare([]byte(r.URL.Path[:len(path)]), []byte(path)) != 1:
			http.Error(w, "Open the whole address that dotcross mark printed. Each run has a new one.", http.StatusForbidden)
		case fromElsewhere(r, path):
			http.Error(w, "The marking desk answers only its own page.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// fromElsewhere reports whether a browser says that another origin made a request.
// A link to the desk's own page may be followed from anywhere, such as a terminal in a browser.
func fromElsewhere(r *http.Request, home string) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return false
	}
	return r.Method != http.MethodGet || r.URL.Path != home || r.Header.Get("Sec-Fetch-Dest") != "document"
}
