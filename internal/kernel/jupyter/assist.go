package jupyter

import (
	"context"
	"encoding/json"
	"time"

	"example.com/dotcross/internal/kernel/content"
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
		return content.Complete(ctx, s.session, request.Code, request.Cursor), nil
	case "inspect_request":
		return content.Inspect(ctx, s.session, request.Code, request.Cursor), nil
	case "is_complete_request":
		return content.IsComplete(request.Code), nil
	case "history_request":
		var query historyRequest
		err := json.Unmarshal(m.Content, &query)
		return object{"history": s.history.find(query)}, err
	case "comm_info_request":
		return object{"comms": object{}}, nil
	}
	return s.controlReply(m)
}
