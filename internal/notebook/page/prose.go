package page

import (
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

var (
	linkPattern      = regexp.MustCompile(`href="(?:\./)?([^"/#]+)\.ipynb([#"])`)
	imagePattern     = regexp.MustCompile(`(<img\s[^>]*?src=")([^"]*)"`)
	headingPattern   = regexp.MustCompile(`(?s)<h([1-6])>(.*?)</h[1-6]>`)
	paragraphPattern = regexp.MustCompile(`(?s)<p>(.*?)</p>`)
	tagPattern       = regexp.MustCompile(`<[^>]*>`)
	anchorPattern    = regexp.MustCompile(`</?(a|img)\b[^>]*>`)
)

func (r *renderer) markdown(src string) string {
	out, err := markdown.HTML(src, markdown.Options{RawHTML: true, Math: r.maths, Code: highlight})
	if err != nil {
		r.warn(err.Error())
		return pre("nb-fault", src)
	}
	out = imagePattern.ReplaceAllStringFunc(out, func(tag string) string {
		m := imagePattern.FindStringSubmatch(tag)
		return m[1] + html.EscapeString(r.inline(html.UnescapeString(m[2]))) + `"`
	})
	return linkPattern.ReplaceAllStringFunc(out, func(link string) string {
		m := linkPattern.FindStringSubmatch(link)
		if name, err := url.PathUnescape(html.UnescapeString(m[1])); err != nil || !r.siblings[name] {
			return link
		}
		return `href="` + m[1] + ".html" + m[2]
	})
}

// maths typesets a formula. Jupyter knows more TeX than we do, so one that we
// cannot read costs a warning and not the whole page.
func (r *renderer) maths(src string, display bool) (string, error) {
	out, err := tex.MathML(src, display)
	if err != nil {
		r.warn(fmt.Sprintf("in $%.60s$: %v", strings.Join(strings.Fields(src), " "), err))
		return `<code class="nb-fault">` + html.EscapeString(src) + "</code>", nil
	}
	r.page.hasMaths = true
	return out, nil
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
