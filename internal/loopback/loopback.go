// Package loopback guards the pages that dotcross serves to its own user.
package loopback

import (
	"net"
	"net/http"
	"net/url"
)

// Only returns a handler that answers requests made to this machine by a loopback name, and lets nothing be cached.
// Another site can point a name of its own at 127.0.0.1; its requests carry that name.
func Only(what string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if host != "localhost" && !net.ParseIP(host).IsLoopback() {
			http.Error(w, what+" answers only at 127.0.0.1 or localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
