package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A rollProgress is a bar that appears only on a screen, and only on a long run.
// A bar that cannot be drawn is no reason to stop, so it reports no errors.
type rollProgress struct {
	screen   io.Writer // nil when messages go to a file
	name     string
	trials   int64
	showFrom time.Time
	bar      *progressbar.ProgressBar
}

func (p *rollProgress) show(done int64) {
	if p.screen == nil || time.Now().Before(p.showFrom) {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.trials, progressbar.OptionSetWriter(p.screen), progressbar.OptionSetWidth(30),
			progressbar.OptionSetDescription(fmt.Sprintf("%.20s", p.name)))
	}
	_ = p.bar.Set64(done)
	p.showFrom = time.Now().Add(time.Second / 10)
}

func (p *rollProgress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func isScreen(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
