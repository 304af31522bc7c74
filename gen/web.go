package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/web"
)

// WebOptions say how homework pages are written. The record remembers the two addresses: nil keeps
// what it has, and an empty one takes that away. Giving either adds Web to the formats.
type WebOptions struct {
	// URL is where the folder web is to be published. Each printed paper then has a QR code for its page.
	URL *string
	// HandInURL is the school's form, with {answers} where a page is to put its hand-in.
	HandInURL *string
	// Reader is called if pages are written. If it is nil or fails, they point out only empty boxes, and Warn says so.
	Reader func(context.Context) (WebReader, error)
}

// A WebReader is the program that shows a student how each entry is read: gen/internal/wasm/reader, built for js/wasm.
type WebReader struct {
	Gzipped  []byte // the WebAssembly module
	Support  []byte // wasm_exec.js, from the Go that built it
	Licences []byte // of all that it links, which are published beside the pages
}

// Check returns the error that Save would for the addresses.
func (o WebOptions) Check() error { return o.internal().Apply(&quiz.Web{}) }

// CheckWebPapers returns the error that Save would for homework of so many papers.
func CheckWebPapers(papers int) error { return folder.CheckWebPapers(papers) }

// WebAddresses returns where the quiz's homework pages are published, and the form that they hand in to. Either may be empty.
func (q *Quiz) WebAddresses() (url, handInURL string) {
	if q.quiz.Web == nil {
		return "", ""
	}
	return q.quiz.Web.URL, q.quiz.Web.HandInURL
}

func (o WebOptions) internal() folder.WebOptions {
	options := folder.WebOptions{URL: o.URL, HandInURL: o.HandInURL}
	if o.Reader != nil {
		options.Reader = func(ctx context.Context) (web.Reader, error) {
			reader, err := o.Reader(ctx)
			return web.Reader(reader), err
		}
	}
	return options
}
