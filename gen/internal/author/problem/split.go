package problem

import (
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
)

// parts is a problem file cut at its front matter, script and headings.
type parts struct {
	front, script source.Text
	headings      []heading
}

// A heading is a "# " or "## " line with the text up to the next one.
type heading struct {
	level, line int
	title       string
	body        source.Text
}

var (
	fencePattern     = regexp.MustCompile("^\\s*(```+|~~~+)\\s*([^`\\s]*)[^`]*$")
	headingPattern   = regexp.MustCompile(`^ {0,3}(##?)[\s\p{Zs}]*([^#\s].*?)[\s\p{Zs}#]*$`)
	underlinePattern = regexp.MustCompile(`^\s*(--+|==+)\s*$`)
	entryPattern     = regexp.MustCompile(`^[-*]\p{Zs}+([\p{L}\p{M}\p{N}_-]+)\s*[:：][\s\p{Zs}]*(.*)$`)
)

// A cursor walks through the lines of a file.
type cursor struct {
	file  string
	lines []string
	at    int // index of the next line
}

func (c *cursor) skipEmpty() bool {
	for c.at < len(c.lines) && strings.TrimSpace(c.lines[c.at]) == "" {
		c.at++
	}
	return c.at < len(c.lines)
}

func (c *cursor) text(from, to int) source.Text {
	return source.Text{Content: strings.TrimRight(strings.Join(c.lines[from:to], "\n"), " \n") + "\n", Line: from + 1}
}

// enclosed returns the lines between the current one and the next that starts with mark and holds nothing else.
func (c *cursor) enclosed(mark, what string) (source.Text, error) {
	open := c.at
	for c.at++; c.at < len(c.lines); c.at++ {
		if line := strings.TrimSpace(c.lines[c.at]); strings.HasPrefix(line, mark) && strings.Trim(line, mark[:1]) == "" {
			c.at++
			return c.text(open+1, c.at-1), nil
		}
	}
	return source.Text{}, diagnostic.Errorf(c.file, open+1, "the %s that starts here is never closed; end it with a line of %s", what, mark)
}

func split(file, text string) (p parts, err error) {
	c := &cursor{file: file, lines: strings.Split(text, "\n")}
	p.front.Line, p.script.Line = 1, 1
	if c.skipEmpty() && strings.TrimSpace(c.lines[c.at]) == "---" {
		if p.front, err = c.enclosed("---", "front matter"); err != nil {
			return p, err
		}
	}
	if c.skipEmpty() {
		if m := fencePattern.FindStringSubmatch(c.lines[c.at]); m != nil {
			if p.script, err = c.enclosed(m[1], "script"); err != nil {
				return p, err
			}
		}
	}
	if c.skipEmpty() && !headingPattern.MatchString(c.lines[c.at]) {
		return p, diagnostic.Errorf(file, c.at+1, "this line belongs to no section; a problem has front matter between --- lines, one ```starlark script, and then text under a line such as \"# en: Title\"")
	}
	for c.at < len(c.lines) {
		m := headingPattern.FindStringSubmatch(c.lines[c.at])
		c.at++
		h, from := heading{level: len(m[1]), line: c.at, title: m[2]}, c.at
		if err := c.skipToHeading(h.level == 1); err != nil {
			return p, err
		}
		h.body = c.text(from, c.at)
		p.headings = append(p.headings, h)
	}
	return p, nil
}

// skipToHeading passes over text and fenced code, in which # starts a comment.
func (c *cursor) skipToHeading(inQuestion bool) error {
	for c.at < len(c.lines) && !headingPattern.MatchString(c.lines[c.at]) {
		m := fencePattern.FindStringSubmatch(c.lines[c.at])
		if part := c.miswrittenPart(); part != "" && inQuestion {
			return diagnostic.Errorf(c.file, c.at+1, `under this heading the %s would be printed on the paper; write "## %s", with two half-width # at the start of the line`, strings.ToLower(part), part)
		}
		if m == nil {
			c.at++
		} else if m[2] == "starlark" {
			return diagnostic.Errorf(c.file, c.at+1, "a script here would be printed on the paper; move it above the first heading, into the problem's one script")
		} else if _, err := c.enclosed(m[1], "code"); err != nil {
			return err
		}
	}
	return nil
}

// miswrittenPart returns the part of a section that the current line heads in
// any way but the right one: with other marks, in bold or underlined.
func (c *cursor) miswrittenPart() string {
	line := strings.TrimSpace(c.lines[c.at])
	underlined := c.at+1 < len(c.lines) && underlinePattern.MatchString(c.lines[c.at+1])
	if !underlined && !strings.ContainsAny(line, "#＃*【") {
		return ""
	}
	return partNames[strings.ToLower(strings.Trim(line, "#＃*【】:： 　"))]
}

// entries reads a list of "- key: text" items, each of which may go on over indented lines.
func entries(file string, body source.Text, add func(source.Text) int) (map[string]int, error) {
	found := map[string]int{}
	lines := strings.Split(body.Content, "\n")
	for i := 0; i < len(lines); i++ {
		if strings.TrimSpace(lines[i]) == "" {
			continue
		}
		if d := markdown.Definitions(lines[i]); len(d) > 0 { // a file's definitions may end any of its sections
			add(source.Text{Content: lines[i], Line: body.Line + i})
			continue
		}
		m, line := entryPattern.FindStringSubmatch(lines[i]), body.Line+i
		if m == nil {
			return nil, diagnostic.Errorf(file, line, `this line is not an entry; write "- key: text", and indent any further lines of it`)
		}
		if _, repeated := found[m[1]]; repeated {
			return nil, diagnostic.Errorf(file, line, "%q is already in this list; remove one of the two", m[1])
		}
		text := m[2]
		for ; i+1 < len(lines) && strings.HasPrefix(lines[i+1], " "); i++ {
			text += "\n" + strings.TrimSpace(lines[i+1])
		}
		found[m[1]] = add(source.Text{Content: strings.TrimSpace(text), Line: line})
	}
	return found, nil
}
