package printed

import (
	"encoding/base32"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Tag is what the QR code at the head of a page holds.
type Tag struct {
	Printing string `json:"printing"` // its ID
	Paper    int    `json:"paper"`    // its number in the record; 0 for the copier's master
	Page     int    `json:"page"`     // from 1
}

// MaxPages is the most pages of one paper that a tag can number.
const MaxPages = 36*36 - 1

const (
	idLength  = 10 // of five bits each
	idPattern = `[0-9A-V]{10}`
)

var tagPattern = regexp.MustCompile(`^\*(` + idPattern + `)([0-9A-Z]{3})([0-9A-Z]{2})$`)

// NewID returns the ID of the printing that has the given digest.
func NewID(digest [32]byte) string { return base32.HexEncoding.EncodeToString(digest[:])[:idLength] }

// String returns the text of the QR code: a star, the ID, and the paper and page in base 36, as in
// *4T0Q9KJ2MA01402 for page 2 of paper 40. Sixteen such letters fill the smallest code at level Q.
func (t Tag) String() string {
	return strings.ToUpper(fmt.Sprintf("*%s%03s%02s", t.Printing, strconv.FormatInt(int64(t.Paper), 36), strconv.FormatInt(int64(t.Page), 36)))
}

// ParseTag reads what [Tag.String] wrote. It is false for any other code, such as the address of a homework page.
func ParseTag(text string) (Tag, bool) {
	m := tagPattern.FindStringSubmatch(text)
	if m == nil || m[3] == "00" {
		return Tag{}, false
	}
	paper, _ := strconv.ParseInt(m[2], 36, 0)
	page, _ := strconv.ParseInt(m[3], 36, 0)
	return Tag{m[1], int(paper), int(page)}, true
}
