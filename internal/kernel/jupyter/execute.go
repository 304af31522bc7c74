package jupyter

import (
	"context"
	"encoding/json"
	"errors"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/content"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/wire"
)

type executeRequest struct {
	Code            string
	Silent          bool
	StoreHistory    bool              `json:"store_history"`
	AllowStdin      bool              `json:"allow_stdin"`
	StopOnError     bool              `json:"stop_on_error"`
	UserExpressions map[string]string `json:"user_expressions"`
}

// execute runs a cell. stopQueue says that the cells behind it must not run.
func (s *server) execute(ctx context.Context, m wire.Message) (reply object, stopQueue bool, err error) {
	request := executeRequest{StoreHistory: true, StopOnError: true}
	if err := json.Unmarshal(m.Content, &request); err != nil {
		return nil, false, err
	}
	publish := func(messageType string, body object) {
		if !request.Silent {
			s.IOPub.Send(m, messageType, body)
		}
	}
	stored := request.StoreHistory && !request.Silent
	if stored {
		s.count++
	}
	publish("execute_input", object{"code": request.Code, "execution_count": s.count})

	cell := kernel.Cell{Code: request.Code, Count: s.count}
	if request.AllowStdin {
		cell.Input = func(ctx context.Context) (string, error) { return s.ask(ctx, m) }
	}
	var result *string
	failure := s.run(ctx, cell, func(out kernel.Output) {
		if text := out.Data[frame.Plain]; out.Kind == kernel.Result {
			result = &text
		}
		publish(content.Output(out, s.count))
	})
	if stored {
		s.history = append(s.history, entry{s.count, request.Code, result})
	}
	if failure != nil {
		reply = content.Error(failure)
		publish("error", reply)
		reply["status"], reply["execution_count"] = "error", s.count
		return reply, request.StopOnError && !request.Silent, nil
	}
	values := object{}
	for name, expression := range request.UserExpressions {
		values[name] = s.evaluate(ctx, expression)
	}
	return object{"execution_count": s.count, "payload": []object{}, "user_expressions": values}, false, nil
}

func (s *server) run(ctx context.Context, cell kernel.Cell, emit func(kernel.Output)) (failure *kernel.Error) {
	err := s.startErr
	if err == nil {
		err = s.session.Execute(ctx, cell, emit)
	}
	if err != nil && !errors.As(err, &failure) {
		return &kernel.Error{Name: "Kernel error", Value: err.Error(), Traceback: []string{"Kernel error: " + err.Error()}}
	}
	return failure
}

// evaluate works out one of a request's user_expressions.
func (s *server) evaluate(ctx context.Context, expression string) object {
	data := map[string]string{}
	failure := s.run(ctx, kernel.Cell{Code: expression, Count: s.count}, func(out kernel.Output) {
		if out.Kind == kernel.Result {
			data = out.Data
		}
	})
	if failure != nil {
		value := content.Error(failure)
		value["status"] = "error"
		return value
	}
	return object{"status": "ok", "data": data, "metadata": object{}}
}

// ask opens an input box under the cell of the request m, and waits for the line.
func (s *server) ask(ctx context.Context, m wire.Message) (string, error) {
	for stale := true; stale; {
		select {
		case <-s.Stdin.Received: // the answer to a cell that was interrupted
		default:
			stale = false
		}
	}
	s.Stdin.Send(m, "input_request", content.InputRequest())
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case answer := <-s.Stdin.Received:
		var reply struct{ Value string }
		err := json.Unmarshal(answer.Content, &reply)
		return reply.Value, err
	}
}
