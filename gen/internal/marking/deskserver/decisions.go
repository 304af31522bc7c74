package deskserver

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"example.com/dotcross/gen/internal/marking/desk"
)

const maxDecision = 1 << 20 // bytes

// An outcome is what the page hears of a decision. Unless it was refused, the decision is on disk.
type outcome struct {
	Refused    *Refusal     `json:"refused,omitempty"`
	Unreadable []string     `json:"unreadable,omitempty"` // the boxes whose readings are no values, and were kept as notes
	Undone     *desk.Undone `json:"undone,omitempty"`
}

// A Refusal says why a decision was not kept.
type Refusal struct {
	Reason   string `json:"reason"` // its words are "desk.refused-" and this
	Text     string `json:"text"`   // in English, for a reason that has no words
	Forcible bool   `json:"forcible,omitempty"`
}

type (
	readRequest struct{ Readings []desk.Reading }
	markRequest struct {
		Answer string
		Points *float64
	}
	commentRequest struct {
		Answer   string
		Comments []string
	}
	pagesRequest struct {
		Pages []string
		Who   string
	}
	assignRequest struct {
		Page          string
		Paper, Number int
		Force         bool
	}
)

func (s *Server) routeDecisions(mux *http.ServeMux) {
	d := s.desk
	mux.HandleFunc("POST /read", decision(s.read))
	mux.HandleFunc("POST /mark", decision(func(_ context.Context, r markRequest) (outcome, error) {
		if r.Points == nil {
			return outcome{Refused: &Refusal{Reason: string(desk.BadMark), Text: "no mark was given"}}, nil
		}
		return outcome{}, d.Mark(r.Answer, *r.Points)
	}))
	mux.HandleFunc("POST /comment", decision(func(_ context.Context, r commentRequest) (outcome, error) {
		return outcome{}, d.Comment(r.Answer, r.Comments)
	}))
	mux.HandleFunc("POST /own", decision(func(_ context.Context, r pagesRequest) (outcome, error) { return outcome{}, d.Own(r.Pages, r.Who) }))
	mux.HandleFunc("POST /aside", decision(func(_ context.Context, r pagesRequest) (outcome, error) { return outcome{}, d.SetAside(r.Pages) }))
	mux.HandleFunc("POST /restore", decision(func(_ context.Context, r pagesRequest) (outcome, error) { return outcome{}, d.Restore(r.Pages) }))
	mux.HandleFunc("POST /assign", decision(s.assign))
	mux.HandleFunc("POST /undo", decision(func(context.Context, struct{}) (outcome, error) {
		undone, err := d.Undo()
		if err != nil {
			return outcome{}, err
		}
		return outcome{Undone: &undone}, nil
	}))
}

// decision returns the handler of one kind of decision. It takes only JSON, which no form on another page can send.
func decision[Request any](decide func(context.Context, Request) (outcome, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Content-Type") != "application/json" {
			http.Error(w, "a decision must be application/json", http.StatusUnsupportedMediaType)
			return
		}
		var request Request
		decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxDecision))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil {
			http.Error(w, "that is no decision: "+err.Error(), http.StatusBadRequest)
			return
		}
		// A decision stands even if its page is closed before the reply.
		result, err := decide(context.WithoutCancel(r.Context()), request)
		if refused, ok := errors.AsType[*desk.Refusal](err); ok {
			result, err = outcome{Refused: &Refusal{Reason: string(refused.Reason), Text: refused.Text}}, nil
		}
		reply(w, result, err)
	}
}

// read stores readings. One that is no value is kept as a note, so that its answer is marked by eye and the rest are not lost.
func (s *Server) read(_ context.Context, r readRequest) (result outcome, err error) {
	err = s.desk.Read(r.Readings)
	if refused, ok := errors.AsType[*desk.Refusal](err); !ok || refused.Reason != desk.BadReading {
		return result, err
	}
	for i, reading := range r.Readings {
		if reading.Unreadable || reading.Text == "" {
			continue
		}
		check, err := s.desk.Check(reading.Box, reading.Text)
		if err != nil {
			return result, err
		}
		if !check.OK {
			r.Readings[i].Unreadable = true
			result.Unreadable = append(result.Unreadable, reading.Box)
		}
	}
	return result, s.desk.Read(r.Readings)
}

func (s *Server) assign(ctx context.Context, r assignRequest) (outcome, error) {
	if refused := s.options.Assign(ctx, r.Page, r.Paper, r.Number, r.Force); refused != nil {
		return outcome{Refused: refused}, nil
	}
	return outcome{}, s.desk.Refresh(ctx)
}
