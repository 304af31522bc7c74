package tab

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// subPath is where a Host publishes its files. Nothing else is there.
const subPath = "/school/games maths"

// A Host is a plain file server on loopback. It compresses nothing, and adds no headers.
type Host struct {
	URL string // of the files, with a slash at its end

	mu       sync.Mutex
	requests []Request
}

// A Request is one that a Host has answered.
type Request struct {
	Path   string // from the server's root
	Status int
	Bytes  int // of the body
}

// Serve publishes files under a sub-path until the test ends.
func Serve(t testing.TB, files fs.FS) *Host { return ServeBy(t, http.FileServerFS(files)) }

// ServeBy is Serve with a handler in the place of the plain file server.
func ServeBy(t testing.TB, files http.Handler) *Host {
	h := &Host{}
	handler := http.StripPrefix(subPath, files)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		counted := &counter{w, Request{Path: r.URL.Path, Status: http.StatusOK}}
		handler.ServeHTTP(counted, r)
		h.mu.Lock()
		defer h.mu.Unlock()
		h.requests = append(h.requests, counted.request)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.URL = server.URL + "/school/games%20maths/"
	return h
}

// Requests returns those answered so far.
func (h *Host) Requests() []Request {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

// Transferred returns the size of all the bodies sent so far.
func (h *Host) Transferred() (bytes int) {
	for _, r := range h.Requests() {
		bytes += r.Bytes
	}
	return bytes
}

// Missed returns the paths that were asked for and not found, as any outside the sub-path is.
func (h *Host) Missed() (paths []string) {
	for _, r := range h.Requests() {
		if r.Status >= http.StatusBadRequest {
			paths = append(paths, r.Path)
		}
	}
	return paths
}

type counter struct {
	http.ResponseWriter
	request Request
}

func (c *counter) WriteHeader(status int) {
	c.request.Status = status
	c.ResponseWriter.WriteHeader(status)
}

func (c *counter) Write(data []byte) (int, error) {
	c.request.Bytes += len(data)
	return c.ResponseWriter.Write(data)
}
