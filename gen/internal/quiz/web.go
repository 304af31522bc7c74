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

// PageName returns the name of a paper's page: 16 lower-case letters and digits, which hold 80 bits.
// A hand-in carries it too, and so names both its quiz and its paper.
func (w *Web) PageName(p Paper) string {
	mac := hmac.New(sha256.New, []byte(w.Secret))
	fmt.Fprintf(mac, "%d/%s", p.Number, p.Code)
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:10]))
}
