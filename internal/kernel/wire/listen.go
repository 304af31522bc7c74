package wire

import (
	"bytes"
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
	"github.com/go-zeromq/zmq4/transport"
)

// zmq4 shakes hands with one client at a time and sets no deadline, so a connection that says nothing
// would keep out every later one. Our listeners shake hands with all at once, and pass zmq4 only
// those that have finished, with a recording of what they said.

// handshakeTime is how long a client has to introduce itself.
const handshakeTime = 30 * time.Second

// schemePrefix turns the name of one of zmq4's transports into that of ours.
const schemePrefix = "greeted+"

var registerTransports = sync.OnceValue(func() error {
	return errors.Join(
		zmq4.RegisterTransport(schemePrefix+"tcp", greetingTransport{transport.New("tcp")}),
		zmq4.RegisterTransport(schemePrefix+"ipc", greetingTransport{transport.New("unix")}),
	)
})

// kindKey is the key of a socket's type in its context, which is all that a transport is told of it.
type kindKey struct{}

// listen returns a router or a publisher, which must be closed even if it could not listen at the endpoint.
func listen(ctx context.Context, kind zmq4.SocketType, endpoint string, options ...zmq4.Option) (zmq4.Socket, error) {
	newSocket := zmq4.NewRouter
	if kind == zmq4.Pub {
		newSocket = zmq4.NewPub
	}
	socket := newSocket(context.WithValue(ctx, kindKey{}, kind), options...)
	if err := registerTransports(); err != nil {
		return socket, err
	}
	return socket, socket.Listen(schemePrefix + endpoint)
}

type greetingTransport struct{ transport.Transport }

func (t greetingTransport) Listen(ctx context.Context, address string) (net.Listener, error) {
	inner, err := t.Transport.Listen(ctx, address)
	if err != nil {
		return nil, err
	}
	l := &greetingListener{inner, ctx, make(chan net.Conn)}
	go func() {
		for ctx.Err() == nil {
			if conn, err := inner.Accept(); err == nil {
				go l.greet(conn)
			} else {
				time.Sleep(10 * time.Millisecond) // closed, or out of files for now
			}
		}
	}()
	return l, nil
}

// A greetingListener accepts the connections that have shaken hands.
type greetingListener struct {
	net.Listener
	ctx     context.Context // the socket's, which ends when it is closed
	greeted chan net.Conn
}

func (l *greetingListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.greeted:
		return conn, nil
	case <-l.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (l *greetingListener) greet(conn net.Conn) {
	ctx, cancel := context.WithTimeout(l.ctx, handshakeTime)
	defer cancel()
	keep := context.AfterFunc(ctx, func() { _ = conn.Close() })
	recorder := &recordingConn{Conn: conn}
	if _, err := zmq4.Open(recorder, null.Security(), l.ctx.Value(kindKey{}).(zmq4.SocketType), nil, true, nil); err != nil || !keep() {
		return
	}
	select {
	case l.greeted <- &replayingConn{conn, bytes.NewReader(recorder.heard)}:
	case <-l.ctx.Done():
		_ = conn.Close()
	}
}

// A recordingConn keeps what is read from it.
type recordingConn struct {
	net.Conn
	heard []byte
}

func (c *recordingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.heard = append(c.heard, p[:n]...)
	return n, err
}

// A replayingConn repeats a client's side of the handshake, and meanwhile drops ours, which the client has had.
// zmq4 says all of its side before it reads the end of the client's.
type replayingConn struct {
	net.Conn
	handshake *bytes.Reader
}

func (c *replayingConn) Read(p []byte) (int, error) {
	if c.handshake.Len() > 0 {
		return c.handshake.Read(p)
	}
	return c.Conn.Read(p)
}

func (c *replayingConn) Write(p []byte) (int, error) {
	if c.handshake.Len() > 0 {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
