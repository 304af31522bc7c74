package jupyter

import (
	"context"
	"encoding/json"
	"time"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/wire"
)

// assistLimit bounds the wait for packages that have never been compiled,
// since cells queue behind a completion. What is compiled by then is kept.
const assistLimit = 10 * time.Second

// shellReply answers every request on the shell channel but execute_request.
func (s *server) shellReply(ctx context.Context, m wire.Message) (object, error) {
	var request struct {
		Code   string
		Cursor int `json:"cursor_pos"`
	}
	if err := json.Unmarshal(m.Content, &request); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, assistLimit)
	defer cancel()
	switch m.Header.Type {
	case "complete_request":
		return s.complete(ctx, request.Code, byteOffset(request.Code, request.Cursor)), nil
	case "inspect_request":
		return s.inspect(ctx, request.Code, byteOffset(request.Code, request.Cursor)), nil
	case "is_complete_request":
		readiness, indent := cell.Check(request.Code)
		if readiness == cell.Incomplete {
			return object{"status": readiness, "indent": indent}, nil
		}
		return object{"status": readiness}, nil
	case "history_request":
		var query historyRequest
		err := json.Unmarshal(m.Content, &query)
		return object{"history": s.history.find(query)}, err
	case "comm_info_request":
		return object{"comms": object{}}, nil
	}
	return s.controlReply(m)
}

// byteOffset converts a cursor, which Jupyter counts in code points.
func byteOffset(code string, codePoints int) int {
	for offset := range code {
		if codePoints--; codePoints < 0 {
			return offset
		}
	}
	return len(code)
}

func (s *server) complete(ctx context.Context, code string, cursor int) object {
	found := complete.Completion{Start: cursor, End: cursor}
	if s.session != nil {
		found = s.session.Complete(ctx, code, cursor)
	}
	start, end := utf8.RuneCountInString(code[:found.Start]), utf8.RuneCountInString(code[:found.End])
	texts, details := []string{}, []object{}
	for _, match := range found.Matches {
		texts = append(texts, match.Text)
		details = append(details, object{"start": start, "end": end, "text": match.Text, "type": match.Kind, "signature": match.Signature})
	}
	return object{"matches": texts, "cursor_start": start, "cursor_end": end, "metadata": object{"_jupyter_types_experimental": details}}
}

func (s *server) inspect(ctx context.Context, code string, cursor int) object {
	if s.session != nil {
		if help, ok := s.session.Inspect(ctx, code, cursor); ok {
			return object{"found": true, "data": object{frame.Plain: help.Text(), frame.Markdown: help.Markdown()}, "metadata": object{}}
		}
	}
	return object{"found": false, "data": object{}, "metadata": object{}}
}
