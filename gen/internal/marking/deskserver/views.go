package deskserver

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"example.com/dotcross/gen/internal/marking/desk"
)

func (s *Server) routeViews(mux *http.ServeMux) {
	mux.HandleFunc("GET /alive", func(w http.ResponseWriter, _ *http.Request) { reply(w, true, nil) })
	mux.HandleFunc("GET /progress", refreshed(s.desk, s.desk.Progress))
	mux.HandleFunc("GET /pages", refreshed(s.desk, s.desk.Pages))
	mux.HandleFunc("GET /groups", refreshed(s.desk, s.desk.Groups))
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
