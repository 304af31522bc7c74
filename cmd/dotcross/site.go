package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross"
	"example.com/dotcross/gen"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/site"
	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/mathkit"
)

const defaultSiteFolder = "site"

type siteCommand struct {
	Own        []string            `arg:"" optional:"" name:"sheet|notebook" help:"Your own sheets and problems, to practise; your own notebooks, or folders of them, to read and run."`
	Out        string              `short:"o" placeholder:"DIR" help:"Folder to write to (default: site)."`
	Lang       []string            `enum:"${languages}" default:"${languages}" placeholder:"${language}" help:"The site's languages, parted by commas (default: all). The first is for a browser that asks for none of them."`
	Convention *mathkit.Convention `placeholder:"NAME" help:"Of the practice problems: ${conventions}. Default: a sheet's own, or directx."`
	Yes        bool                `short:"y" help:"If there is no JupyterLite, download it without asking."`
	Serve      bool                `help:"Then show the site on this machine."`
	serveFlags
}

func (*siteCommand) Help() string {
	return `Examples:

    dotcross site --serve
    dotcross site -o public --lang ja,en
    dotcross site week3.yaml my-lesson.ipynb

The site always has the built-in lessons, the whole bank and the experiments page. Copy its folder to any static host.
Practice shows its answers; for homework, which does not, see "dotcross quiz --format web".`
}

func (c *siteCommand) Run(ctx context.Context, con console) error {
	if !c.Serve && c.serveFlags != (serveFlags{}) {
		return usageError{errors.New("--port and --no-browser are for showing the site; add --serve")}
	}
	dir := cmp.Or(c.Out, defaultSiteFolder)
	folder, err := site.OpenFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Discard()
	s, own, err := c.load(con)
	if err != nil {
		return err
	}
	whyNotRunning, err := c.getPrograms(ctx, &s, con)
	if err != nil {
		return err
	}
	if s.Notebooks, err = siteNotebooks(ctx, s.Languages, own, con.err); err != nil {
		return err
	}
	fmt.Fprintln(con.err, "Writing the pages, and dealing problems to practise.")
	warnings, err := s.Write(ctx, folder.Add)
	if err = cmp.Or(err, ctx.Err()); err == nil {
		err = folder.Commit()
	}
	if err != nil {
		return err
	}
	if whyNotRunning != "" {
		warnings = append(warnings, "the lessons can be read but not run, since "+whyNotRunning)
	}
	for _, warning := range warnings {
		fmt.Fprintln(con.err, "warning:", warning)
	}
	fmt.Fprintf(con.err, "Wrote the site (%d MB). To publish it, copy the whole of %s to any static host.\n", folder.Bytes/1e6, dir)
	if c.Serve {
		return c.serve(ctx, con, site.Handler(dir), "Only this machine can open that address.")
	}
	fmt.Fprintln(con.err, "It needs a host, and does not open as a file. To see it here, add --serve.")
	_, err = fmt.Fprintln(con.out, filepath.Join(dir, "index.html"))
	return err
}

// load reads the teacher's own files, so that their faults are found before anything slow is begun.
func (c *siteCommand) load(con console) (s site.Site, own []ownNotebook, err error) {
	s.Practice = gen.Drill{Bank: true, Convention: given(c.Convention)}
	for _, language := range c.Lang {
		if language, _ = courselang.Parse(language); !slices.Contains(s.Languages, language) {
			s.Languages = append(s.Languages, language)
		}
	}
	if len(s.Languages) == 0 {
		return s, nil, usageError{fmt.Errorf("--lang names no language; use %s", courselang.Choices())}
	}
	var notebooks []string
	for _, arg := range c.Own {
		if strings.EqualFold(filepath.Ext(arg), ".ipynb") || isFolder(arg) && !slices.Contains(gen.SheetNames(), arg) {
			notebooks = append(notebooks, arg)
			continue
		}
		sheet, err := gen.LoadSheet(arg)
		if err != nil {
			return s, nil, err
		}
		if c.Convention != nil {
			sheet = sheet.WithConvention(*c.Convention)
		}
		s.Practice.Sheets = append(s.Practice.Sheets, sheet)
	}
	own, err = readOwnNotebooks(notebooks, con.err)
	return s, own, err
}

// getPrograms gives the site what browsers run. If that cannot include notebooks, it says why, and the remedy.
func (c *siteCommand) getPrograms(ctx context.Context, s *site.Site, con console) (whyNotRunning string, err error) {
	if s.Licences, err = wasm.Licences(ctx, dotcross.Source()); err != nil {
		return "", err
	}
	if s.Roller, err = wasm.Get(ctx, dotcross.Source(), wasm.Roller, con.err); err != nil {
		return "", err
	}
	app, err := c.findOrInstallLite(ctx, con)
	if err != nil {
		whyNotRunning = err.Error()
	}
	if s.Marker, err = wasm.Get(ctx, dotcross.Source(), wasm.Marker, con.err); err != nil || whyNotRunning != "" {
		return whyNotRunning, err
	}
	kernel, err := wasm.Get(ctx, dotcross.Source(), wasm.Kernel, con.err)
	s.Running = &site.Running{App: app, Kernel: kernel}
	return "", err
}

func (c *siteCommand) findOrInstallLite(ctx context.Context, con console) (lite.App, error) {
	if err := checkLive(); err != nil {
		return lite.App{}, err
	}
	app, err := lite.Find()
	if !errors.Is(err, lite.ErrMissing) {
		return app, err
	}
	installers := lite.Installers()
	if len(installers) == 0 {
		return app, fmt.Errorf("%w, and there is no uv, Python or conda to get it with; install one, or use a release archive of dotcross, which carries it", err)
	}
	fmt.Fprintf(con.err, "JupyterLite runs the lessons in a browser, and is not installed. %s can download it once, into dotcross's cache.\n", installers[0].Name)
	if !c.Yes && !agreesToInstall(ctx, con) {
		fmt.Fprintln(con.err)
		return app, fmt.Errorf("%w; add --yes to download it", err)
	}
	return lite.Install(ctx, installers, con.err)
}
