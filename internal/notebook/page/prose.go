package page

import (
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

var (
	linkPattern      = regexp.MustCompile(`(?is)(<a\s[^>]*?href=)["']([^"]*?)["']((?:\s[^>]*)?>)(.*?)</a>`)
	imagePattern     = regexp.MustCompile(`(<img\s[^>]*?src=")([^"]*)"`)
	headingPattern   = regexp.MustCompile(`(?s)<h([1-6])>(.*?)</h[1-6]>`)
	paragraphPattern = regexp.MustCompile(`(?s)<p>(.*?)</p>`)
	tagPattern       = regexp.MustCompile(`<[^>]*>`)
	anchorPattern    = regexp.MustCompile(`</?(a|img)\b[^>]*>`)
)

func (r *renderer) markdown(src string) string {
	options := markdown.Options{RawHTML: true, Math: r.maths, Macros: &r.macros, Fault: r.badFormula, Code: highlight}
	out, err := markdown.HTML(src, options)
	if err != nil {
		r.warn(err.Error())
		return pre("nb-fault", src)
	}
	for _, doubt := range markdown.StrayDollars(src, options) {
		r.warn(doubt.Error())
	}
	out = imagePattern.ReplaceAllStringFunc(out, func(tag string) string {
		m := imagePattern.FindStringSubmatch(tag)
		return m[1] + html.EscapeString(r.inline(html.UnescapeString(m[2]))) + `"`
	})
	return linkPattern.ReplaceAllStringFunc(out, r.link)
}

// link points a link to a notebook at that notebook's page. If there is no such page, only the link's words are left.
func (r *renderer) link(anchor string) string {
	m := linkPattern.FindStringSubmatch(anchor)
	u, err := url.Parse(html.UnescapeString(m[2]))
	if err != nil || u.Scheme != "" || u.Host != "" || !strings.EqualFold(path.Ext(u.Path), ".ipynb") {
		return anchor
	}
	name, exported := r.sibling(u.Path)
	if !exported {
		return m[4]
	}
	address := url.PathEscape(name) + ".html"
	if strings.Contains(address, ":") {
		address = "./" + address
	}
	if u.Fragment != "" {
		address += "#" + u.EscapedFragment()
	}
	return m[1] + `"` + html.EscapeString(address) + `"` + m[3] + m[4] + "</a>"
}

// sibling returns the name of the page that was made of the notebook at a path from this one's folder.
func (r *renderer) sibling(file string) (name string, ok bool) {
	name = strings.TrimSuffix(path.Base(file), path.Ext(file))
	dir, ok := r.siblings[name]
	return name, ok && (path.Dir(path.Clean(file)) == "." || filepath.Join(r.Dir, filepath.FromSlash(path.Dir(file))) == filepath.Clean(dir))
}

func (r *renderer) maths(src string, display bool) (string, error) {
	out, err := tex.MathML(src, display)
	r.page.hasMaths = r.page.hasMaths || err == nil
	return out, err
}

// badFormula shows a formula as it was written. One that we cannot read costs a warning, and nothing else on the page.
func (r *renderer) badFormula(fault *markdown.Error, source string) string {
	r.warn(fmt.Sprintf("line %d: in %s: %s", fault.Line, excerpt(source), fault.Msg))
	return `<code class="nb-fault">` + html.EscapeString(strings.TrimSpace(source)) + "</code>"
}

func excerpt(source string) string {
	const most = 60
	line := []rune(strings.Join(strings.Fields(source), " "))
	if len(line) > most {
		return string(line[:most]) + "…"
	}
	return string(line)
}

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp", ".svg": svgType,
}

// inline returns a data address for a picture that is attached to the cell or
// lies in the notebook's folder. Other addresses stay as they are.
func (r *renderer) inline(address string) string {
	u, err := url.Parse(address)
	switch {
	case err == nil && u.Scheme == "attachment":
		name, _ := url.PathUnescape(u.Opaque) // a bad name is reported below
		if data := picture(r.Notebook.Cells[r.current].Attachment(name)); data != "" {
			return data
		}
	case err == nil && (u.Scheme != "" || u.Host != ""):
		return address
	case err == nil && r.Files != nil:
		if mime, ok := imageTypes[strings.ToLower(path.Ext(u.Path))]; ok {
			if data, err := fs.ReadFile(r.Files, path.Clean(u.Path)); err == nil {
				return dataAddress(mime, data)
			}
		}
	}
	r.warn(fmt.Sprintf("the picture %s cannot be put into the page; keep it as PNG, JPEG, GIF, WebP or SVG in or below the notebook's folder", address))
	return address
}

// outline gives the headings the ids that Jupyter does, and notes the page's
// title, summary and sections.
func (r *renderer) outline(prose string) string {
	if m := paragraphPattern.FindStringSubmatch(prose); m != nil && r.page.Summary == "" {
		r.page.Summary = template.HTML(anchorPattern.ReplaceAllString(m[1], ""))
	}
	return headingPattern.ReplaceAllStringFunc(prose, func(heading string) string {
		m := headingPattern.FindStringSubmatch(heading)
		level, text := m[1], plainText(m[2])
		id := strings.ReplaceAll(text, " ", "-")
		for id == "" || r.ids[id] {
			id += "_"
		}
		r.ids[id] = true
		if level == "1" && r.page.Title == "" {
			r.page.Title = text
		} else if level <= "2" {
			r.page.Sections = append(r.page.Sections, section{id, template.HTML(anchorPattern.ReplaceAllString(m[2], ""))})
		}
		return fmt.Sprintf(`<h%s id="%s">%s</h%[1]s>`, level, html.EscapeString(id), m[2])
	})
}

func plainText(markup string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tagPattern.ReplaceAllString(markup, ""))), " ")
}
