package page

import (
	"html/template"

	"example.com/dotcross/gen/internal/quiz"
)

// A link leads from a paper to its homework page.
type link struct {
	Address string
	QR      template.HTML
}

// address returns that of a paper's homework page, or "" if papers are to have no link.
func (j Job) address(p quiz.Paper) string {
	if j.QR == nil {
		return ""
	}
	return j.Quiz.Web.Address(p)
}

// link returns nil if papers are to have none.
func (j Job) link(p quiz.Paper) (*link, error) {
	address := j.address(p)
	if address == "" {
		return nil, nil
	}
	svg, err := j.QR(address)
	return &link{address, template.HTML(svg)}, err
}
