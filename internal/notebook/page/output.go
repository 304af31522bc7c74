package page

import (
	"encoding/base64"
	"html"
	"html/template"
	"regexp"
	"strings"

	"example.com/dotcross/internal/notebook"
)

const svgType = "image/svg+xml"

// output shows the richest form of an output, in Jupyter's order of preference.
func (r *renderer) output(o notebook.Output) string {
	address := picture(o.Data)
	if r.page.Picture == "" {
		r.page.Picture = template.URL(address)
	}
	switch {
	case o.Type == notebook.Failure && len(o.Traceback) > 0:
		return pre("nb-stderr", terminal(strings.Join(o.Traceback, "\n")))
	case o.Type == notebook.Failure:
		return pre("nb-stderr", o.Name+": "+o.Text)
	case o.Type == notebook.Stream && o.Name == "stderr":
		return pre("nb-stderr", terminal(o.Text))
	case o.Type == notebook.Stream:
		return pre("", terminal(o.Text))
	case o.Data["text/html"] != "":
		r.page.hasMaths = r.page.hasMaths || strings.Contains(o.Data["text/html"], "<math")
		return o.Data["text/html"]
	case o.Data["text/markdown"] != "":
		return r.markdown(o.Data["text/markdown"])
	case o.Data["text/latex"] != "":
		return r.markdown(o.Data["text/latex"])
	case address != "":
		// As an image, an SVG keeps its ids and styles to itself.
		return `<img src="` + html.EscapeString(address) + `" alt="` + html.EscapeString(o.Data["text/plain"]) + `">`
	}
	return pre("", o.Data["text/plain"])
}

// picture returns a data address for the best picture among forms, or "".
func picture(forms map[string]string) string {
	if svg := forms[svgType]; strings.Contains(svg, "<") {
		return dataAddress(svgType, []byte(svg))
	}
	for _, mime := range []string{svgType, "image/png", "image/jpeg", "image/gif", "image/webp"} {
		if encoded := forms[mime]; encoded != "" {
			return "data:" + mime + ";base64," + strings.Join(strings.Fields(encoded), "")
		}
	}
	return ""
}

func dataAddress(mime string, data []byte) string {
	return "data:" + mime + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func pre(class, text string) string {
	if class != "" {
		class = ` class="` + class + `"`
	}
	// A browser drops one line end straight after <pre>.
	return "<pre" + class + ">\n" + html.EscapeString(text) + "</pre>"
}

var colourCodes = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")

// terminal returns what stays on a screen: no colour codes, and of a line that
// was rewritten after a carriage return, only the last version.
func terminal(text string) string {
	lines := strings.Split(colourCodes.ReplaceAllString(text, ""), "\n")
	for i, line := range lines {
		line = strings.TrimRight(line, "\r")
		lines[i] = line[strings.LastIndexByte(line, '\r')+1:]
	}
	return strings.Join(lines, "\n")
}
