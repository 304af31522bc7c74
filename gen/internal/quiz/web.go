package quiz

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"
)

// Web says how a quiz is set as homework pages.
type Web struct {
	// Secret names the pages. It is not made from the seed, which teachers choose to be easy to remember.
	Secret    string `json:"secret"`
	URL       string `json:"url,omitempty"`       // where the pages are published
	HandInURL string `json:"handInURL,omitempty"` // the school's form, with {answers} in it
}

// NewWeb returns settings with a new secret.
func NewWeb() *Web { return &Web{Secret: rand.Text()} }

// PageNameLength is the length of what PageName returns.
const PageNameLength = 16

// PageName returns the name of a paper's page: 16 lower-case letters and digits, which hold 80 bits.
// A hand-in carries it too, and so names both its quiz and its paper.
func (w *Web) PageName(p Paper) string {
	mac := hmac.New(sha256.New, []byte(w.Secret))
	fmt.Fprintf(mac, "%d/%s", p.Number, p.Code)
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:10]))
}

// PageFile returns the name of the file that holds a paper's page.
func (w *Web) PageFile(p Paper) string { return w.PageName(p) + ".html" }

// Address returns where a paper's page is published, or "" if that is not known. The quiz need not be homework.
func (w *Web) Address(p Paper) string {
	if w == nil || w.URL == "" {
		return ""
	}
	return w.URL + w.PageFile(p)
}

// sound reports whether the settings, if there are any, are fit to write pages with.
func (w *Web) sound() bool {
	unchanged := func(address string, parse func(string) (string, error)) bool {
		parsed, _ := parse(address) // which is empty for a bad address
		return parsed == address
	}
	return w == nil || w.Secret != "" && unchanged(w.URL, ParseURL) && unchanged(w.HandInURL, ParseHandInURL)
}
