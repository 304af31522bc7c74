// Package jupyter serves a kernel.Session over Jupyter's messaging protocol.
package jupyter

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"
	"sync"
	"time"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/content"
	"example.com/dotcross/internal/kernel/wire"
)

// Config is what a kernel needs to start.
type Config struct {
	Connection wire.Connection
	NewSession func(context.Context) (*kernel.Session, error)
	Version    string // of this program
	Log        *log.Logger
	Interrupts <-chan os.Signal // for front ends that interrupt by signal; may be nil
}

// object is the content of a message.
type object = content.Object

type server struct {
	Config
	*wire.Sockets
	shutDown context.CancelFunc
	requests chan wire.Message // of the shell channel, in order, without its interrupts

	session  *kernel.Session
	startErr error // why there is no session

	mu        sync.Mutex
	interrupt context.CancelFunc // of the request being served

	// These belong to the goroutine that serves the shell channel.
	count   int
	history history
}

// Serve runs a kernel until it is told to shut down or ctx is cancelled.
func Serve(ctx context.Context, config Config) error {
	sockets, err := wire.Listen(config.Connection, config.Log)
	if err != nil {
		return err
	}
	defer sockets.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &server{Config: config, Sockets: sockets, shutDown: cancel, requests: make(chan wire.Message), interrupt: func() {}}

	// A kernel that died for want of Go would tell a student nothing, so it
	// lives on to give the reason under each cell.
	if s.session, s.startErr = config.NewSession(ctx); s.startErr != nil {
		s.Log.Println(s.startErr)
	}
	var others sync.WaitGroup
	others.Go(func() { s.serveControl(ctx) })
	others.Go(func() { s.queueShell(ctx) })
	s.serveShell(ctx)
	others.Wait()
	if s.session != nil {
		return s.session.Close()
	}
	return nil
}

func (s *server) serveControl(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.Interrupts:
			s.stopRequest()
		case m := <-s.Control.Received:
			s.whileBusy(m, func() { s.answer(s.Control, m, s.controlReply) })
		}
	}
}

func (s *server) stopRequest() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interrupt()
}

// queueShell keeps reading the shell channel while a cell runs. Some versions of
// VS Code send an interrupt there, behind the cells that are waiting their turn.
func (s *server) queueShell(ctx context.Context) {
	var queue []wire.Message
	for {
		var requests chan<- wire.Message // nil, and so never ready, while the queue is empty
		var first wire.Message
		if len(queue) > 0 {
			requests, first = s.requests, queue[0]
		}
		select {
		case <-ctx.Done():
			return
		case requests <- first:
			queue = queue[1:]
		case m := <-s.Shell.Received:
			if m.Header.Type == "interrupt_request" {
				s.whileBusy(m, func() { s.answer(s.Shell, m, s.controlReply) })
			} else {
				queue = append(queue, m)
			}
		}
	}
}

func (s *server) serveShell(ctx context.Context) {
	var first sync.Once
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case m := <-s.requests:
			first.Do(func() { s.AwaitSubscriber(time.Second) })
			for _, queued := range s.serveRequest(ctx, m) {
				if queued.Header.Type != "execute_request" {
					s.serveRequest(ctx, queued)
					continue
				}
				s.whileBusy(queued, func() {
					s.Shell.Send(queued, "execute_reply", object{"status": "aborted", "execution_count": s.count})
				})
			}
		}
	}
}

// serveRequest answers one request on the shell channel. If that was a cell
// that failed, it returns the requests that were queued behind it.
func (s *server) serveRequest(ctx context.Context, m wire.Message) (queued []wire.Message) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.mu.Lock()
	s.interrupt = cancel
	s.mu.Unlock()

	s.whileBusy(m, func() {
		s.answer(s.Shell, m, func(m wire.Message) (object, error) {
			if m.Header.Type != "execute_request" {
				return s.shellReply(ctx, m)
			}
			reply, stopQueue, err := s.execute(ctx, m)
			if stopQueue {
				queued = s.takeQueue()
			}
			return reply, err
		})
	})
	return queued
}

// takeQueue collects requests until there is a lull. A cell can fail before
// the rest of a Run All has arrived; and since its reply has not gone out
// yet, nothing collected here was sent in knowledge of the failure.
func (s *server) takeQueue() (queued []wire.Message) {
	for {
		select {
		case m := <-s.requests:
			queued = append(queued, m)
		case <-time.After(50 * time.Millisecond):
			return queued
		}
	}
}

func (s *server) whileBusy(m wire.Message, work func()) {
	s.IOPub.Send(m, "status", object{"execution_state": "busy"})
	work()
	s.IOPub.Send(m, "status", object{"execution_state": "idle"})
}

var errUnknownRequest = errors.New("this kernel does not know that request")

// answer replies to m, if it is a request, with what reply makes of it.
func (s *server) answer(channel *wire.Channel, m wire.Message, reply func(wire.Message) (object, error)) {
	name, isRequest := strings.CutSuffix(m.Header.Type, "_request")
	if !isRequest {
		s.refuseComm(m)
		return
	}
	body, err := reply(m)
	if err != nil {
		body = object{"status": "error", "ename": "Bad request", "evalue": err.Error(), "traceback": []string{}}
	} else if body["status"] == nil {
		body["status"] = "ok"
	}
	channel.Send(m, name+"_reply", body)
	if name == "shutdown" && err == nil {
		s.shutDown()
	}
}

// refuseComm closes a comm as soon as it is opened, as a kernel with no targets must.
func (s *server) refuseComm(m wire.Message) {
	var comm struct {
		ID string `json:"comm_id"`
	}
	if m.Header.Type == "comm_open" && json.Unmarshal(m.Content, &comm) == nil {
		s.IOPub.Send(m, "comm_close", object{"comm_id": comm.ID, "data": object{}})
	}
}

// controlReply answers the requests that need not wait for a cell.
func (s *server) controlReply(m wire.Message) (object, error) {
	switch m.Header.Type {
	case "kernel_info_request":
		return content.KernelInfo(s.session, s.Version), nil
	case "interrupt_request":
		s.stopRequest()
		return object{}, nil
	case "shutdown_request":
		var request struct{ Restart bool }
		err := json.Unmarshal(m.Content, &request)
		return object{"restart": request.Restart}, err
	}
	return nil, errUnknownRequest
}
