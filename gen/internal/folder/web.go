package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/web"
	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/spreadsheet"
)

// MaxWebPapers is the most papers that can be set as homework. A page takes about 3 MB.
const MaxWebPapers = 300

const (
	webFolder   = "web"
	webIndex    = webFolder + "/index.html"
	webLicences = webFolder + "/licences.txt"
	linksName   = "links.csv"
)

// pagePattern matches the file of any paper's page.
var pagePattern = webFolder + "/" + strings.Repeat("[a-z2-7]", quiz.PageNameLength) + ".html"

// WebOptions say how homework pages are written.
type WebOptions struct {
	// URL and HandInURL stay as the record has them if nil, and are taken away if empty. Either asks for pages.
	URL, HandInURL *string
	Reader         func(context.Context) (web.Reader, error)
}

func (o WebOptions) hasAddress() bool { return o.URL != nil || o.HandInURL != nil }

// Apply puts the addresses that are given into a quiz's settings.
func (o WebOptions) Apply(settings *quiz.Web) error {
	set := func(field, given *string, parse func(string) (string, error), what string) (err error) {
		if given == nil {
			return nil
		}
		if *field = ""; *given != "" {
			if *field, err = parse(*given); err != nil {
				return fmt.Errorf("%s: %w", what, err)
			}
		}
		return nil
	}
	return errors.Join(
		set(&settings.URL, o.URL, quiz.ParseURL, "the URL of the pages"),
		set(&settings.HandInURL, o.HandInURL, quiz.ParseHandInURL, "the hand-in URL"),
	)
}

// hasPages reports whether homework pages have been written in a quiz's folder.
func hasPages(dir string) bool {
	index, _ := bounded.ReadFile(filepath.Join(dir, filepath.FromSlash(webIndex)), 1<<20) // without it, there are none
	return bytes.Contains(index, []byte(web.IndexMark))
}

// settleWeb gives the quiz its settings as homework, if it is to have any, and returns the formats to write.
// Once a folder has pages they are always written with the record, since students have links to them.
func (w *writer) settleWeb(formats []Format) ([]Format, error) {
	if w.hadPages = hasPages(w.dir); w.earlier != nil && w.earlier.Web != nil {
		w.quiz.Web = w.earlier.Web
	}
	if !slices.Contains(formats, Web) && !w.options.Web.hasAddress() && (w.quiz.Web == nil || !w.hadPages) {
		return formats, nil
	}
	if err := CheckWebPapers(len(w.papers)); err != nil {
		return nil, err
	}
	settings := *quiz.NewWeb()
	if w.quiz.Web != nil {
		settings = *w.quiz.Web
	} else if w.firstWeb != nil {
		settings.URL, settings.HandInURL = w.firstWeb.URL, w.firstWeb.HandInURL
	}
	if err := w.options.Web.Apply(&settings); err != nil {
		return nil, err
	}
	w.quiz.Web = &settings
	return append(formats, Web), nil
}

// CheckWebPapers fails if there are too many papers to set as homework.
func CheckWebPapers(papers int) error {
	if papers > MaxWebPapers {
		return fmt.Errorf("homework can have %d papers, since each page takes about 3 MB, and this quiz has %d; make a quiz for each class", MaxWebPapers, papers)
	}
	return nil
}

// pages stages a page for each paper, and the index that hides them.
func (w *writer) pages(ctx context.Context) error {
	reader, err := web.Reader{}, errors.New("no reader was given")
	if w.options.Web.Reader != nil {
		reader, err = w.options.Web.Reader(ctx)
	}
	if err != nil {
		reader = web.Reader{}
		w.warn("the pages in %s point out empty boxes, but cannot show how an entry is read or that it is unreadable: %v", w.path(webFolder), err)
	}
	if w.papers[0].Version != "" {
		w.warn("a page cannot tell apart the students who share a version, and grade takes one hand-in for each paper; for homework, give each student a paper with --roster or -n")
	}
	warnings, err := web.WritePages(ctx, w.jobOf(w.papers, "Web"), reader, func(paper quiz.Paper, page io.Reader) error {
		return w.add(w.pageFile(paper), func(out io.Writer) error {
			_, err := io.Copy(out, page)
			return err
		})
	})
	if err != nil {
		return err
	}
	w.warnings = append(w.warnings, warnings...)
	if reader.Licences != nil {
		if err := w.addBytes(webLicences, reader.Licences); err != nil {
			return err
		}
	}
	return w.add(webIndex, func(out io.Writer) error { return web.WriteIndex(out, w.quiz.Language) })
}

func (w *writer) pageFile(p quiz.Paper) string { return webFolder + "/" + w.quiz.Web.PageFile(p) }

// links stages the teacher's list of whose page is which.
func (w *writer) links(context.Context) error {
	last := "link"
	if w.quiz.Web.URL == "" {
		last = "file"
	}
	rows := []spreadsheet.Row{spreadsheet.TextRow("class", "id", "name", "paper", "code", last)}
	for _, p := range w.papers {
		place := w.quiz.Web.Address(p)
		if place == "" {
			place = w.pageFile(p)
		}
		rows = append(rows, spreadsheet.TextRow(p.Student.Class, p.Student.ID, p.Student.Name, strconv.Itoa(p.Number), p.Code, place))
	}
	return w.addBytes(linksName, spreadsheet.CSV(rows))
}

// isPage reports whether the named file is a paper's homework page.
func isPage(name string) bool {
	matched, _ := path.Match(pagePattern, path.Base(path.Dir(name))+"/"+path.Base(name)) // the pattern is valid
	return matched
}

// addresses returns a quiz's settings without their secret. The quiz need not be homework.
func addresses(settings *quiz.Web) quiz.Web {
	if settings == nil {
		return quiz.Web{}
	}
	return quiz.Web{URL: settings.URL, HandInURL: settings.HandInURL}
}

// changesOnlyPages reports whether the record differs from the earlier one in nothing that papers and keys show.
func (w *writer) changesOnlyPages() bool {
	if w.earlier == nil || w.quiz.Web == nil || addresses(w.earlier.Web).URL != w.quiz.Web.URL {
		return false
	}
	same := w.earlier.Record
	same.Web = w.quiz.Web
	was, _ := same.Bytes()
	is, _ := w.quiz.Bytes() // it has just been written
	return bytes.Equal(was, is)
}

// setAsHomework writes the pages of the quiz in dir, and stores their settings. The folder's
// papers are written again only if they are to have other QR codes.
func (q *Quiz) setAsHomework(ctx context.Context, dir string, o Options) ([]string, error) {
	after := addresses(q.Web)
	if err := o.Web.Apply(&after); err != nil {
		return nil, err
	}
	if o.Formats = nil; after.URL == addresses(q.Web).URL {
		o.Formats = []Format{Web}
	}
	return q.Save(ctx, dir, o)
}
