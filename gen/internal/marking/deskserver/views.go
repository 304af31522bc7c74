package deskserver

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/render/page"
)

func (s *Server) routeViews(mux *http.ServeMux) {
	mux.HandleFunc("GET /alive", func(w http.ResponseWriter, _ *http.Request) { reply(w, true, nil) })
	mux.HandleFunc("GET /progress", refreshed(s.desk, s.desk.Progress))
	mux.HandleFunc("GET /pages", refreshed(s.desk, s.pages))
	mux.HandleFunc("GET /groups", refreshed(s.desk, s.groups))
	mux.HandleFunc("GET /questions", refreshed(s.desk, s.desk.Questions))
	mux.HandleFunc("GET /suggestions", s.serveSuggestions)
	mux.HandleFunc("GET /model", func(w http.ResponseWriter, r *http.Request) {
		model, err := s.desk.Model(r.FormValue("answer"))
		if _, refused := errors.AsType[*desk.Refusal](err); refused {
			err = nil // the answer is out of date, and a mark for it will be refused too
		}
		reply(w, model, err)
	})
}

// refreshed serves a view once the desk has taken in what has changed in its folder.
func refreshed[View any](d *desk.Desk, view func() View) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := d.Refresh(r.Context()); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		reply(w, view(), nil)
	}
}

type group struct {
	desk.Group
	Boxes []box `json:"boxes"`
}

type box struct {
	desk.Box
	Labels map[string]string `json:"labels,omitempty"` // each option as the paper spells it, which may be in Japanese or Thai
}

func (s *Server) groups() (groups []group) {
	type option struct{ where, text string }
	labels := map[option]string{}
	for _, g := range s.desk.Groups() {
		boxes := make([]box, len(g.Boxes))
		for i, b := range g.Boxes {
			boxes[i] = box{b, map[string]string{}}
			for _, text := range b.Options {
				key := option{b.Where, text}
				if _, known := labels[key]; !known {
					check, _ := s.desk.Check(b.ID, text)
					labels[key] = cmp.Or(page.PlainText(check.HTML), text)
				}
				boxes[i].Labels[text] = labels[key]
			}
		}
		groups = append(groups, group{g, boxes})
	}
	return groups
}

type pages struct {
	desk.Pages
	Assigned []assigned `json:"assigned,omitempty"`
}

// An assigned is a page that a teacher has identified, and may identify again.
type assigned struct {
	desk.Scan
	Paper int `json:"paper"`
}

func (s *Server) pages() pages {
	p := pages{Pages: s.desk.Pages()}
	for _, scan := range s.desk.Stack().Pages {
		isThis := func(other desk.Scan) bool { return other.ID == scan.ID }
		if scan.ByHand && !slices.ContainsFunc(p.Aside, isThis) && !slices.ContainsFunc(p.Unknown, isThis) {
			p.Assigned = append(p.Assigned, assigned{desk.Scan{ID: scan.ID, File: scan.File, InFile: scan.InFile, Number: scan.Tag.Page, Why: "assigned"}, scan.Tag.Paper})
		}
	}
	return p
}

func (s *Server) serveSuggestions(w http.ResponseWriter, r *http.Request) {
	wanted := r.URL.Query()["box"]
	suggestions := map[string][]string{}
	for _, group := range s.desk.Groups() {
		for _, box := range group.Boxes {
			if slices.Contains(wanted, box.ID) {
				suggestions[box.ID] = box.Suggest
			}
		}
	}
	reply(w, suggestions, nil)
}

// reply sends a value as JSON, or else the error, at which the page stops.
func reply[T any](w http.ResponseWriter, value T, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}
