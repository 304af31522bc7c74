package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
)

// Connection is the content of the file in which Jupyter tells a kernel where to listen.
type Connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Shell     int    `json:"shell_port"`
	Control   int    `json:"control_port"`
	Stdin     int    `json:"stdin_port"`
	IOPub     int    `json:"iopub_port"`
	Heartbeat int    `json:"hb_port"`
	Scheme    string `json:"signature_scheme"`
	Key       string `json:"key"`
}

// ReadConnection reads a connection file.
func ReadConnection(path string) (Connection, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Connection{}, err
	}
	var c Connection
	switch err := json.Unmarshal(data, &c); {
	case err != nil || c.IP == "" || c.Transport != "tcp" && c.Transport != "ipc":
		return c, fmt.Errorf("%s is not a connection file; this command is for Jupyter to run", path)
	case c.Key != "" && c.Scheme != "hmac-sha256":
		return c, fmt.Errorf("%s asks for signatures by %q; set Jupyter's Session.signature_scheme to hmac-sha256", path, c.Scheme)
	}
	return c, nil
}

// Endpoint returns the address of one of the connection's ports.
func (c Connection) Endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return "tcp://" + net.JoinHostPort(c.IP, strconv.Itoa(port))
}

// Sockets are a kernel's channels. Its heartbeat looks after itself.
type Sockets struct {
	Shell, Control, Stdin, IOPub *Channel

	heartbeat *Channel
	stop      context.CancelFunc
}

// A Channel is a socket that carries messages.
type Channel struct {
	// Received gives the messages that arrive with a good signature.
	Received <-chan Message

	mu     sync.Mutex
	socket zmq4.Socket
	codec  Codec
	log    *log.Logger
}

// Listen opens a kernel's sockets. Messages that are dropped are noted in logger.
func Listen(c Connection, logger *log.Logger) (*Sockets, error) {
	ctx, stop := context.WithCancel(context.Background())
	codec := NewCodec(c.Key)
	var failures []error
	open := func(kind zmq4.SocketType, port int) *Channel {
		socket, err := listen(ctx, kind, c.Endpoint(port), zmq4.WithLogger(logger), zmq4.WithTimeout(5*time.Second))
		failures = append(failures, err)
		return &Channel{socket: socket, codec: codec, log: logger}
	}
	s := &Sockets{
		Shell: open(zmq4.Router, c.Shell), Control: open(zmq4.Router, c.Control), Stdin: open(zmq4.Router, c.Stdin),
		IOPub: open(zmq4.Pub, c.IOPub), heartbeat: open(zmq4.Router, c.Heartbeat), stop: stop,
	}
	if err := errors.Join(failures...); err != nil {
		s.Close()
		return nil, err
	}
	for _, channel := range []*Channel{s.Shell, s.Control, s.Stdin} {
		received := make(chan Message)
		channel.Received = received
		go channel.receive(ctx, received)
	}
	go func() {
		for ctx.Err() == nil {
			if beat, err := s.heartbeat.socket.Recv(); err == nil && len(beat.Frames) > 1 {
				_ = s.heartbeat.socket.Send(beat) // a missed beat is the client's to notice
			}
		}
	}()
	return s, nil
}

// AwaitSubscriber waits, for limit at most, until somebody listens to IOPub.
// What is broadcast before that is lost.
func (s *Sockets) AwaitSubscriber(limit time.Duration) {
	for deadline := time.Now().Add(limit); len(s.IOPub.socket.(zmq4.Topics).Topics()) == 0 && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
}

// Close closes the sockets.
func (s *Sockets) Close() {
	// IOPub sends from a queue that can be neither seen nor flushed.
	time.Sleep(50 * time.Millisecond)
	s.stop()
	for _, channel := range []*Channel{s.Shell, s.Control, s.Stdin, s.IOPub, s.heartbeat} {
		_ = channel.socket.Close() // it complains of peers that have already left
	}
}

func (c *Channel) receive(ctx context.Context, received chan<- Message) {
	for ctx.Err() == nil {
		raw, err := c.socket.Recv()
		if err != nil {
			continue
		}
		m, err := c.codec.Decode(raw.Frames)
		if err != nil {
			c.log.Println("dropped a message:", err)
			continue
		}
		select {
		case received <- m:
		case <-ctx.Done():
		}
	}
}

// Send sends a message in answer to parent. A failure, which means that the
// peer has gone, is only logged.
func (c *Channel) Send(parent Message, messageType string, content any) {
	m, err := c.codec.New(parent, messageType, content)
	if c.socket.Type() == zmq4.Pub {
		m.Route = [][]byte{[]byte(messageType)}
	}
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		err = c.socket.Send(zmq4.NewMsgFrom(c.codec.Encode(m)...))
	}
	if err != nil {
		c.log.Printf("could not send %s: %v", messageType, err)
	}
}
