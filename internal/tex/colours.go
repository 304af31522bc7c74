package tex

import (
	"regexp"
	"strings"
)

var colourPattern = regexp.MustCompile(`^([A-Za-z]+|#[0-9A-Fa-f]{3}|#[0-9A-Fa-f]{6})$`)

func (p *parser) colour(of string) string {
	at := p.pos
	colour := p.word(of)
	if !colourPattern.MatchString(colour) {
		p.fail(at, "%q is not a colour; give a name such as red, or a code such as #0072B2", colour)
	}
	return colour
}

func (p *parser) textColour(name string, _ int) atom {
	style := inColour(p.colour(name))
	if p.peek() == "{" { // a lone operator keeps its place in the row: a \textcolor{red}{+} b
		start := p.pos
		p.next()
		if a := symbols[p.next()]; (a.class == binary || a.class == relation) && p.accept("}") {
			return atom{xml: "<mrow " + style + ">" + a.xml + "</mrow>", class: a.class}
		}
		p.pos = start
	}
	return styledRow(style, p.argumentRow(name))
}

func inColour(colour string) string { return `mathcolor="` + colour + `"` }

// ground reads the colour of a table's cell or row, and returns it as an attribute.
func (p *parser) ground(of string) string {
	return ` style="print-color-adjust:exact;background:` + p.colour(of) + `"`
}

// colourBox reads \colorbox{ground}{words} or \fcolorbox{frame}{ground}{words}.
func (p *parser) colourBox(name string, at int) atom {
	style := "padding:.25em"
	if name == `\fcolorbox` {
		style += ";border:.06em solid " + p.colour(name)
	}
	style += ";background:" + p.colour(name)
	return atom{xml: `<mrow class="tx-ground" style="` + style + `">` + p.text(name, at).xml + "</mrow>"}
}

var borderPattern = regexp.MustCompile(`^border *:[ #.0-9A-Za-z]+$`)

// backgroundBox reads \bbox[yellow, 5px, border: 1px solid red]{…}.
func (p *parser) backgroundBox(name string, at int) atom {
	var styles []string
	for option := range strings.SplitSeq(p.option(), ",") {
		option = strings.TrimSpace(option)
		switch padding, n := length(option); {
		case option == "":
		case n == len(option):
			styles = append(styles, "padding:"+padding)
		case colourPattern.MatchString(option):
			styles = append(styles, "background:"+option)
		case borderPattern.MatchString(option):
			styles = append(styles, option)
		default:
			return p.fail(at, "%s cannot take %q; give a colour, a padding or a border, as in [yellow, 5px, border: 1px solid red]", name, option)
		}
	}
	return atom{xml: enclose(`<mrow class="tx-ground" style="`+strings.Join(styles, ";")+`">`, p.argumentRow(name), "</mrow>")}
}
