package chrome

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// Until waits for a JavaScript condition to be true in the tab, and ends the test if it never is.
// A condition that throws, or whose page is replaced meanwhile, is asked again.
//
// It stands in for chromedp.Poll, which just after a navigation may still address the page before.
func Until(t testing.TB, tab context.Context, condition string) {
	t.Helper()
	if err := wait(tab, condition, 2*time.Minute); err != nil {
		t.Fatal(err)
	}
}

func wait(tab context.Context, condition string, limit time.Duration) error {
	deadline := time.Now().Add(limit)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		holds, err := chromedp.Run(tab, chromedp.Evaluate[bool]("!!("+condition+")"))
		if holds {
			return nil
		}
		if time.Now().After(deadline) || tab.Err() != nil {
			page, _ := chromedp.Run(tab, chromedp.Evaluate[string]("document.body.innerText"))
			never := fmt.Errorf("it never came true that %s\nThe page says: %s", condition, strings.Join(strings.Fields(page), " "))
			if err != nil {
				return fmt.Errorf("%w\nThe last try failed: %w", never, err)
			}
			return never
		}
		time.Sleep(pause)
	}
}
