package quiz

import (
	"strings"
	"testing"
)

func TestAddresses(t *testing.T) {
	t.Parallel()
	const form = "https://example.org/viewform?usp=pp_url&entry.12="
	for _, c := range []struct {
		parse             func(string) (string, error)
		text, want, fault string
	}{
		{ParseURL, "https://example.org", "https://example.org/", ""},
		{ParseURL, " HTTP://example.org:8080/a/b/ ", "http://example.org:8080/a/b/", ""},
		{ParseURL, "https://example.org/a/index.html", "https://example.org/a/", ""},
		{ParseURL, "https://example.org/週 3", "https://example.org/%E9%80%B1%203/", ""},
		{ParseURL, "example.org/a", "", "starts with https://"},
		{ParseURL, "file:///a/", "", "starts with https://"},
		{ParseURL, "https://example.org/a?usp=sharing", "", "not the address of a folder"},
		{ParseURL, "https://example.org/a/b.html", "", "not the address of a folder"},
		{ParseURL, "https://me:word@example.org/", "", "password"},
		{ParseURL, "https://example.org/" + strings.Repeat("a", 200), "", "shorter"},
		{ParseHandInURL, form + "{answers}", form + "{answers}", ""},
		{ParseHandInURL, form + "%7banswers%7D&x=%7B", form + "{answers}&x=%7B", ""},
		{ParseHandInURL, form + "%257BAnswers%257D", form + "{answers}", ""},
		{ParseHandInURL, form + "answers", "", "has no {answers}"},
		{ParseHandInURL, form + "{answers}&b={answers}", "", "just one"},
		{ParseHandInURL, "javascript:alert('{answers}')", "", "starts with https://"},
		{ParseHandInURL, "https://{answers}.example.org/", "", "not a web address"},
		{ParseHandInURL, form + "{answers}&b=" + strings.Repeat("a", 1000), "", "no room"},
	} {
		got, err := c.parse(c.text)
		if got != c.want || (err != nil) != (c.fault != "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%q gives %q, %v; want %q, %q", c.text, got, err, c.want, c.fault)
		}
		// A record is sound only if what it stores is its own reading.
		if again, _ := c.parse(got); again != got {
			t.Errorf("%q gives %q, and then %q", c.text, got, again)
		}
	}
}
