package chrome

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserRunsScripts(t *testing.T) {
	if got, err := chromedp.Run(New(t), chromedp.Evaluate[int]("6 * 7")); got != 42 {
		t.Errorf("6 * 7 = %v, %v", got, err)
	}
}
