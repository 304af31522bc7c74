package chrome

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserRunsScripts(t *testing.T) {
	t.Parallel()
	if got, err := chromedp.Run(New(t), chromedp.Evaluate[int]("6 * 7")); got != 42 {
		t.Errorf("6 * 7 = %v, %v", got, err)
	}
}

func TestAWaitOutlastsThePageThatItBeganOn(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/second" {
			fmt.Fprint(w, `<!DOCTYPE html><h1>arrived</h1>`)
			return
		}
		fmt.Fprint(w, `<!DOCTYPE html><script>const leave = () => { location = "/second" }</script>`)
	}))
	defer server.Close()
	tab := New(t)
	if err := chromedp.Do(tab, chromedp.Navigate(server.URL)); err != nil {
		t.Fatal(err)
	}
	// On the first page the condition starts the navigation, once, and then throws.
	Until(t, tab, `(window.left ??= (typeof leave == "function" && leave(), true), document.querySelector("h1").textContent == "arrived")`)

	for condition, want := range map[string]string{"1 > 2": "The page says: arrived", "absent": "absent is not defined"} {
		if err := wait(tab, condition, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("waiting for %s gave %v, want %q in it", condition, err, want)
		}
	}
}
