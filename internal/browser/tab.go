package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

// Chromium lays a page out for its window when it loads, again to find what printing will need, and only
// then for paper. A page is therefore opened in a window smaller than any paper, in which it hides itself.
// One with pictures hides just its formulas, so that the pictures load.
const (
	tinyWindow = `{"width":16,"height":16,"deviceScaleFactor":0,"mobile":false}`
	inWindow   = `(max-height: 20px)`
	hiding     = `<style>@media ` + inWindow + ` { :root:not(:has(img, image)), math { display: none !important } }</style>`
)

// loaded is true once the page and its fonts are ready. A hidden page does not ask for its fonts itself.
const loaded = `location.protocol === "file:" && document.readyState === "complete" &&
	[...document.fonts].map(font => (font.load().catch(() => {}), font.status)).every(status => status !== "loading")`

// watchShowing makes wasShown true once the page stops hiding.
const watchShowing = `var hidden = matchMedia("` + inWindow + `"), wasShown = !hidden.matches;
	hidden.onchange = event => { wasShown ||= !event.matches }; true`

// errForbidden is for the policy DeveloperToolsAvailability = 2, under which --print-to-pdf waits for ever.
var errForbidden = errors.New("the browser's administrator has turned off the developer tools that it needs to make a PDF unseen " +
	"(the policy DeveloperToolsAvailability); write HTML instead and print that from the browser, or set " + Setting + " to another Chrome, Edge or Chromium")

// print prints a page in a tab of its own. Closing a tab frees its memory at once, and costs less than collecting it.
func (s *session) print(ctx context.Context, html []byte) ([]byte, error) {
	file, err := os.CreateTemp(s.dir, "*.html")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = fmt.Fprintf(file, "%s%s", html, hiding)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}

	opening, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var tab struct{ TargetID, SessionID string }
	if err := s.call(opening, "", "Target.createTarget", `{"url":"about:blank","background":true}`, &tab); err != nil {
		return nil, err
	}
	target := `{"targetId":` + quote(tab.TargetID)
	defer func() { _ = s.call(ctx, "", "Target.closeTarget", target+`}`, nil) }()
	if err := s.call(opening, "", "Target.attachToTarget", target+`,"flatten":true}`, &tab); errors.Is(err, commandError{"Not allowed"}) {
		return nil, errForbidden
	} else if err != nil {
		return nil, err
	}
	if err := s.load(opening, tab.SessionID, FileURL(file.Name())); err != nil {
		return nil, err
	}

	var printed struct{ Data []byte }
	if err := s.call(ctx, tab.SessionID, "Page.printToPDF", `{"preferCSSPageSize":true,"printBackground":true,"generateTaggedPDF":false}`, &printed); err != nil {
		return nil, err
	}
	if shown, err := s.holds(ctx, tab.SessionID, "wasShown"); !shown || !isWhole(printed.Data) {
		return nil, errors.Join(errors.New("the page was not printed whole"), err)
	}
	return printed.Data, nil
}

func (s *session) load(ctx context.Context, tab, address string) error {
	if err := s.call(ctx, tab, "Emulation.setDeviceMetricsOverride", tinyWindow, nil); err != nil {
		return err
	}
	var navigation struct{ ErrorText string }
	if err := s.call(ctx, tab, "Page.navigate", `{"url":`+quote(address)+`}`, &navigation); err != nil {
		return err
	}
	if navigation.ErrorText != "" {
		return errors.New(navigation.ErrorText)
	}
	for {
		ready, err := s.holds(ctx, tab, loaded)
		if err != nil {
			return err
		}
		if ready {
			_, err := s.holds(ctx, tab, watchShowing)
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// holds reports whether a JavaScript expression is true in a tab.
func (s *session) holds(ctx context.Context, tab, expression string) (bool, error) {
	var evaluated struct{ Result struct{ Value bool } }
	err := s.call(ctx, tab, "Runtime.evaluate", `{"expression":`+quote(expression)+`}`, &evaluated)
	return evaluated.Result.Value, err
}
