// Package preview serves a live view of a problem or sheet to its author.
package preview

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/author/check"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/loopback"
	"example.com/dotcross/mathkit"
)

const (
	seed       = "preview"
	maxVariant = 999
	quickCheck = 20 // variants that are checked at each save
)

type server struct {
	name    string
	options Options

	mu      sync.Mutex
	watched []string // every file that the sheet has been seen to name, there or not
}

// Options win over what the sheet says, until the page's menus say otherwise.
type Options struct {
	Layout     quiz.Arrangement
	Convention *mathkit.Convention
}

// New returns the handler of the preview of a problem or sheet.
func New(name string) http.Handler { return Options{}.New(name) }

// New is the package's New, with the options.
func (o Options) New(name string) http.Handler {
	s := &server{name: name, options: o, watched: []string{name}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.servePage)
	mux.HandleFunc("GET /stamp", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, s.stamp()) })
	mux.HandleFunc("GET /view", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(s.view(r.Context(), r.URL.Query()))
	})
	return loopback.Only("the preview", mux)
}

func (s *server) servePage(w http.ResponseWriter, _ *http.Request) {
	var body strings.Builder
	if err := layout().Execute(&body, newMenus()); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, page.Opening("en", filepath.Base(s.name)+" – dotcross preview", "")+body.String()+page.Closing)
}

// stamp changes whenever a watched file does, or comes or goes.
func (s *server) stamp() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	sum := sha256.New()
	for _, file := range s.watched {
		info, err := os.Stat(file)
		if fmt.Fprintln(sum, err); err != nil || !info.Mode().IsRegular() {
			continue
		}
		// A photo is too large to read this often. A text can be saved twice within one tick of a disk's clock.
		if fmt.Fprintln(sum, info.Size(), info.ModTime()); info.Size() <= source.MaxBytes {
			data, err := bounded.ReadFile(file, source.MaxBytes)
			fmt.Fprintf(sum, "%s %v\n", data, err)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func (s *server) watch(files ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, file := range files {
		if !slices.Contains(s.watched, file) {
			s.watched = append(s.watched, file)
		}
	}
}

// A view is what the page shows.
type view struct {
	Language string   `json:"language"`
	CSS      string   `json:"css"` // of the layout
	Paper    string   `json:"paper"`
	Key      string   `json:"key"`
	Notices  []string `json:"notices"`
	Error    string   `json:"error"`
	Excerpt  []line   `json:"excerpt"` // round the error
}

type line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Fault  bool   `json:"fault"`
}

func (s *server) view(ctx context.Context, query url.Values) view {
	v, err := s.render(ctx, query)
	if err == nil {
		return v
	}
	v = view{Error: err.Error()}
	if e, ok := errors.AsType[*diagnostic.Error](err); ok {
		s.watch(e.File)
		text, _ := source.Read(e.File)
		const around = 3
		for i, content := range strings.Split(text, "\n") {
			if n := i + 1; text != "" && e.Line > 0 && n >= e.Line-around && n <= e.Line+around {
				v.Excerpt = append(v.Excerpt, line{n, content, n == e.Line})
			}
		}
	}
	return v
}

func (s *server) render(ctx context.Context, query url.Values) (v view, err error) {
	loaded, err := sheet.Load(s.name)
	if e, ok := errors.AsType[*sheet.ItemError](err); ok {
		s.watch(e.Files...)
	}
	if err != nil {
		return v, err
	}
	s.watch(loaded.Files...)
	defer func() { s.watch(loaded.PictureFiles()...) }()
	variant, _ := strconv.Atoi(query.Get("variant"))
	variant = max(1, min(variant, maxVariant))
	convention := *cmp.Or(s.options.Convention, loaded.Convention, new(mathkit.DirectX))
	if name := query.Get("convention"); name != "" {
		if err := convention.UnmarshalText([]byte(name)); err != nil {
			return v, err
		}
	}
	q, err := deal.New(loaded, seed, "en", convention)
	if err == nil {
		err = q.SetLayout(quiz.Layout{Arrangement: cmp.Or(quiz.Arrangement(query.Get("layout")), s.options.Layout, loaded.Layout)})
	}
	if err == nil {
		err = q.AddPapers(ctx, make([]quiz.Student, variant))
	}
	if err != nil {
		return v, err
	}
	if v.Language = query.Get("language"); !slices.Contains(courselang.All(), v.Language) {
		v.Language = firstLanguage(q)
	}
	job := page.Job{Quiz: &q.Record, Texts: q, Papers: q.Printed(q.Papers[variant-1:]), Language: v.Language}
	v.CSS = job.LayoutCSS()
	err = job.Articles(ctx, func(_ int, sides [2][]byte) error {
		v.Paper, v.Key = string(sides[page.Paper]), string(sides[page.Key])
		if len(q.Problems) == 0 {
			v.Key = ""
		}
		return nil
	})
	v.Notices = q.Notices(v.Language)
	if err != nil {
		return v, err
	}
	v.Notices = append(v.Notices, check.Preamble(loaded)...)
	problems, err := loaded.Problems(seed)
	for _, p := range problems {
		if err == nil && slices.Contains(loaded.Files, p.File) {
			var report check.Report
			report, err = check.Problem(ctx, p, quickCheck)
			for _, f := range report.Findings {
				v.Notices = append(v.Notices, diagnostic.Errorf(p.File, f.Line, "%s", f.Msg).Error())
			}
		}
	}
	return v, err
}

// firstLanguage returns the language to show a quiz in, until the author chooses one.
func firstLanguage(q *deal.Quiz) string {
	for _, s := range q.Problems {
		if !s.Ask {
			return q.Problem(s.ID).Languages()[0]
		}
	}
	if key := q.Sheet.Title.Key(courselang.English); key != quiz.AnyLanguage {
		return key
	}
	return courselang.English
}
