package deskserver

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/internal/words"
	files "example.com/dotcross/templates/desk"
)

// The server has no desk, so a request that got as far as reading or deciding anything would panic.
func TestOnlyTheDesksOwnPageIsAnswered(t *testing.T) {
	t.Parallel()
	s := New(nil, Options{})
	const host = "127.0.0.1:8123"
	own, asJSON := s.Path(), "Content-Type=application/json "
	for _, c := range []struct {
		name, method, host, path, headers, body string
		want                                    int
	}{
		{"its own page", "GET", host, own + "alive", "Sec-Fetch-Site=same-origin", "", 200},
		{"by name", "GET", "localhost:8123", own + "desk.js", "Origin=http://localhost:8123", "", 200},
		{"no token", "GET", host, "/", "", "", 403},
		{"no token for a view", "GET", host, "/groups", "", "", 403},
		{"another run's token", "GET", host, New(nil, Options{}).Path() + "groups", "", "", 403},
		{"part of the token", "GET", host, own[:len(own)-2] + "/groups", "", "", 403},
		{"a name pointed at loopback", "GET", "school.example:8123", own + "groups", "", "", 403},
		{"another site's script", "GET", host, own + "groups", "Origin=http://school.example", "", 403},
		{"another site's picture", "GET", host, own + "page/1", "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=image", "", 403},
		{"another site's frame", "GET", host, own, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=iframe", "", 403},
		{"a link to a view", "GET", host, own + "groups", "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", "", 403},
		{"another port's page", "POST", host, own + "undo", asJSON + "Origin=http://127.0.0.1:8124", "{}", 403},
		{"another port's page, by its site", "POST", host, own + "undo", asJSON + "Sec-Fetch-Site=same-site", "{}", 403},
		{"a sandboxed page", "POST", host, own + "undo", asJSON + "Origin=null", "{}", 403},
		{"a form", "POST", host, own + "undo", "Content-Type=text/plain Origin=http://" + host, "{}", 415},
		{"a decision by link", "GET", host, own + "undo", "", "", 404},
		{"damaged JSON", "POST", host, own + "read", asJSON, `{"readings": [`, 400},
		{"a misspelt field", "POST", host, own + "mark", asJSON, `{"answer": "a", "point": 1}`, 400},
		{"an enormous decision", "POST", host, own + "comment", asJSON, `{"answer": "` + strings.Repeat("a", maxDecision) + `"}`, 400},
		{"a file beside the scripts", "GET", host, own + "embed.go", "", "", 404},
	} {
		r := httptest.NewRequestWithContext(t.Context(), c.method, "http://"+c.host+c.path, strings.NewReader(c.body))
		for header := range strings.FieldsSeq(c.headers) {
			name, value, _ := strings.Cut(header, "=")
			r.Header.Set(name, value)
		}
		w := httptest.NewRecorder()
		s.ServeHTTP(w, r)
		if w.Code != c.want {
			t.Errorf("%s: status %d, want %d", c.name, w.Code, c.want)
		}
		if w.Code == http.StatusForbidden && strings.Contains(w.Body.String(), s.token) {
			t.Errorf("%s is told the token", c.name)
		}
		h := w.Header()
		if w.Code == http.StatusOK && (h.Get("Cache-Control") != "no-store" || !strings.Contains(h.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';")) {
			t.Errorf("%s: headers %v", c.name, h)
		}
	}
}

func TestEveryWordThatTheDeskAsksForExists(t *testing.T) {
	t.Parallel()
	area := words.Area("en", "desk")
	source := files.Layout
	scripts, _ := fs.Glob(files.Assets, "*.js")
	for _, name := range scripts {
		text, _ := fs.ReadFile(files.Assets, name)
		source += string(text)
	}
	var keys []string
	for _, m := range regexp.MustCompile(`(?:\bword\("|\.Words\.|\.Words ")([a-z-]+)`).FindAllStringSubmatch(source, -1) {
		keys = append(keys, m[1])
	}
	if len(keys) < 50 {
		t.Fatalf("only %d uses of words were found", len(keys))
	}
	for _, reason := range []desk.Reason{desk.Stale, desk.BadReading, desk.BadMark, desk.TypedMark, desk.TooLong, desk.NoSuchStudent, desk.SeveralStudents, desk.OtherPaper, desk.NothingToUndo} {
		keys = append(keys, "refused-"+string(reason))
	}
	for _, key := range keys {
		if area[key] == "" {
			t.Errorf("there is no word desk.%s", key)
		}
	}
	for _, section := range help(area) {
		for _, row := range section.Rows {
			if section.Title == "" || row.Text == "" {
				t.Errorf("the help for %v has no words", row.Keys)
			}
		}
	}
}
