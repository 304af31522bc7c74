package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/dotcross"
	"example.com/dotcross/gen"
	"example.com/dotcross/internal/site/wasm"
)

// webFlags say where homework is published and handed in.
type webFlags struct {
	URL       *string `name:"url" placeholder:"BASE" help:"Where the homework pages will be published, for links.csv and a QR code on each paper. Adds web to the formats, and is remembered."`
	HandInURL *string `name:"hand-in-url" placeholder:"URL" help:"The school's form, as a prefilled link with {answers} in it, for handing in with one tap. Adds web to the formats, and is remembered."`
}

// set puts the addresses in the options, or says what is wrong with them.
func (f webFlags) set(o *gen.WebOptions) error {
	o.URL, o.HandInURL = f.URL, f.HandInURL
	if err := o.Check(); err != nil {
		return usageError{err}
	}
	return nil
}

// pageReader returns a function that gets the pages' reader.
func pageReader(con console) func(context.Context) (gen.WebReader, error) {
	var got gen.WebReader // for a command that writes several folders
	return func(ctx context.Context) (gen.WebReader, error) {
		if got.Gzipped != nil {
			return got, nil
		}
		built, err := wasm.Get(ctx, dotcross.Source(), wasm.Reader, con.err)
		if err != nil {
			return got, err
		}
		licences, err := wasm.Licences(ctx, dotcross.Source())
		if err == nil {
			got = gen.WebReader{Gzipped: built.Gzipped, Support: built.Support, Licences: licences}
		}
		return got, err
	}
}

// pageFolders returns the folders of homework pages among the paths that were written.
func pageFolders(paths []string) (folders []string) {
	for _, path := range paths {
		if filepath.Base(path) == "index.html" {
			folders = append(folders, filepath.Dir(path))
		}
	}
	return slices.Compact(folders)
}

// describeHomework says what to do with the pages of the quiz in dir, if any were written.
func describeHomework(con console, q *gen.Quiz, dir string, paths []string) {
	url, form := q.WebAddresses()
	own := filepath.Join(dir, "web")
	for _, pages := range pageFolders(paths) {
		if pages != own {
			fmt.Fprintf(con.err, "\nThe pages in %s have the names of those in %s. Publish them in their place, or send them as files.\n", pages, own)
			continue
		}
		publish, give := "on any static host, or send each student their page as a file", "their page, which "+filepath.Join(dir, "links.csv")+" names"
		if url != "" {
			publish, give = "at "+url, "their link from "+filepath.Join(dir, "links.csv")+", or their printed paper with its QR code"
		}
		if !q.HasProblems() {
			fmt.Fprintf(con.err, "\nPublish what is in %s %s. There is nothing to hand in.\n", own, publish)
			continue
		}
		collect := "the files or lines that they hand in"
		if form != "" {
			collect = "the form's responses as a spreadsheet"
		}
		fmt.Fprintf(con.err, `
Publish what is in %s %s. It holds no answers and no names.
Keep the rest of %s private: it has the answers and the class list.
Next, give each student %s.
Then collect %s, and run: dotcross grade %[3]s FILE
`, own, publish, dir, give, collect)
	}
}
