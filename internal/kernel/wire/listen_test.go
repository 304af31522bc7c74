package wire

import (
	"net"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"
)

func TestASilentConnectionKeepsNobodyOut(t *testing.T) {
	t.Parallel()
	router, err := listen(t.Context(), zmq4.Router, "tcp://127.0.0.1:0")
	t.Cleanup(func() { _ = router.Close() })
	if err != nil {
		t.Fatal(err)
	}
	address := router.Addr().String()

	// Clients that stall: at once, within the greeting of ZMTP 3.0, and after it; and a browser at the wrong port.
	greeting := append([]byte("\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL"), make([]byte, 48)...)
	var stalled []net.Conn
	for _, said := range [][]byte{nil, greeting[:10], greeting, []byte("GET / HTTP/1.1\r\n\r\n")} {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		if _, err := conn.Write(said); err != nil {
			t.Fatal(err)
		}
		stalled = append(stalled, conn)
	}
	// Each is greeted while the others stall. The deadline only ends a test that would hang.
	for _, conn := range stalled {
		_ = conn.SetReadDeadline(time.Now().Add(handshakeTime))
		if _, err := conn.Read(make([]byte, 1)); err != nil {
			t.Fatalf("a connection waited behind a silent one: %v", err)
		}
	}

	client := zmq4.NewDealer(t.Context(), zmq4.WithID(zmq4.SocketIdentity("client")))
	t.Cleanup(func() { _ = client.Close() })
	if err := client.Dial("tcp://" + address); err != nil {
		t.Fatal(err)
	}
	if err := client.Send(zmq4.NewMsgString("ping")); err != nil {
		t.Fatal(err)
	}
	request, err := router.Recv()
	if err != nil || string(request.Frames[0]) != "client" {
		t.Fatalf("the router received %v, %v", request, err)
	}
	if err := router.Send(request); err != nil {
		t.Fatal(err)
	}
	if reply, err := client.Recv(); err != nil || string(reply.Bytes()) != "ping" {
		t.Errorf("the client received %v, %v", reply, err)
	}
}
