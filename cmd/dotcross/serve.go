package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"example.com/dotcross/internal/browser"
)

// serveFlags are the flags of the commands that show pages on this machine.
type serveFlags struct {
	Port      uint16 `help:"The port on 127.0.0.1. Default: any free one."`
	NoBrowser bool   `help:"Print the address, and do not open it."`
}

// serve shows pages on loopback, with a remark on them, until the user presses Ctrl+C.
func (f serveFlags) serve(ctx context.Context, con console, pages http.Handler, remark string) error {
	return f.serveAt(ctx, con, pages, "/", remark)
}

// serveAt is serve for pages whose first is at a path.
func (f serveFlags) serveAt(ctx context.Context, con console, pages http.Handler, path, remark string) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", f.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	address := "http://" + listener.Addr().String() + path
	fmt.Fprintln(con.out, address)
	fmt.Fprintln(con.err, remark, "Press Ctrl+C to stop.")
	if !f.NoBrowser && browser.Open(address) != nil {
		fmt.Fprintln(con.err, "No browser could be started; open that address in one.")
	}
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
