package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/browser"
)

type previewCommand struct {
	Path      string `arg:"" help:"A problem file, a sheet file, or a built-in name."`
	Port      uint16 `help:"The port on 127.0.0.1. Default: any free one."`
	NoBrowser bool   `help:"Print the address, and do not open it."`
}

func (*previewCommand) Help() string {
	return `Examples:

    dotcross preview potion.md
    dotcross preview affine`
}

func (c *previewCommand) Run(ctx context.Context, con console) error {
	// A file that has a fault, or is yet to be saved, is shown with its error. Any other unknown name would never come right.
	if _, err := os.Stat(c.Path); err != nil && slices.Contains([]string{".md", ".markdown", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(c.Path))) {
		fmt.Fprintf(con.err, "There is no file %s yet; the page will show it once it is saved.\n", c.Path)
	} else if err != nil {
		if _, err := gen.LoadSheet(c.Path); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", c.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	address := "http://" + listener.Addr().String() + "/"
	fmt.Fprintln(con.out, address)
	fmt.Fprintln(con.err, "The page follows each save. Press Ctrl+C to stop.")
	if !c.NoBrowser && browser.Open(address) != nil {
		fmt.Fprintln(con.err, "No browser could be started; open that address in one.")
	}
	server := &http.Server{Handler: gen.Preview(c.Path), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
