package quiz

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// answersPlace is what a page replaces by its hand-in, in the address of the school's form.
const answersPlace = "{answers}"

// The longest addresses, in bytes. The first must make a QR code that fits a paper's head.
const (
	maxURL       = 200
	maxHandInURL = 1000
)

// encodedPlace matches answersPlace as a form writes it in a prefilled link.
var encodedPlace = regexp.MustCompile(`(?i)(?:\{|%7B|%257B)answers(?:\}|%7D|%257D)`)

// ParseURL returns the address of the folder that pages are published in, with a slash at its end.
func ParseURL(text string) (string, error) {
	const example = "https://example.org/week3/"
	u, err := parseAddress(text, example)
	if err != nil {
		return "", err
	}
	text, _ = strings.CutSuffix(u.String(), "/index.html")
	text = strings.TrimSuffix(text, "/") + "/"
	switch {
	case strings.ContainsAny(text, "?#") || strings.HasSuffix(text, ".html/"):
		return "", fmt.Errorf("%.80q is not the address of a folder, so a page's name cannot be added to it; give one such as %s, with no ? or #", u, example)
	case len(text) > maxURL:
		return "", fmt.Errorf("the address has %d characters, and one of over %d makes too large a QR code; publish the pages at a shorter one", len(text), maxURL)
	}
	return text, nil
}

// ParseHandInURL returns the address of the school's form, with {answers} in it.
func ParseHandInURL(text string) (string, error) {
	text = encodedPlace.ReplaceAllString(strings.TrimSpace(text), answersPlace)
	_, err := parseAddress(text, "https://example.org/form?entry=1&text="+answersPlace)
	switch places := strings.Count(text, answersPlace); {
	case err != nil:
		return "", err
	case places == 0:
		return "", fmt.Errorf("%.80q has no %s for the page to fill in; get the form's prefilled link with %[2]s typed as the answer, and give all of it, in quotes", text, answersPlace)
	case places > 1:
		return "", fmt.Errorf("the address has %s %d times; type it as the answer to just one of the form's questions", answersPlace, places)
	case len(text) > maxHandInURL:
		return "", fmt.Errorf("the address has %d characters, and one of over %d leaves no room for the answers; prefill no other question of the form", len(text), maxHandInURL)
	}
	return text, nil
}

func parseAddress(text, example string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		return nil, fmt.Errorf("%.80q is not a web address; give one that starts with https:// or http://, such as %s", text, example)
	case u.User != nil:
		return nil, fmt.Errorf("the address on %s has a user's name or password in it, which every student would get; leave out all from // to @", u.Host)
	}
	return u, nil
}
