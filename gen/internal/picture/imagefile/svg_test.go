package imagefile

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/picture"
)

func svgOf(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="9" height="9">` + body + `<circle r="4"/></svg>`)
}

// In each, UNWANTED is what would be run or fetched.
var activeParts = map[string]string{
	`<script>UNWANTED()</script>`:                                                                  scripts,
	`<h:script xmlns:h="http://www.w3.org/1999/xhtml">UNWANTED()</h:script>`:                       scripts,
	`<rect onclick="UNWANTED()"/>`:                                                                 scripts,
	`<a xlink:href="javascript:UNWANTED()"><rect/></a>`:                                            "",
	`<a><set attributeName="href" to="UNWANTED"/></a>`:                                             "its <set>",
	`<image href="UNWANTED.png"/>`:                                                                 otherFiles,
	`<use xlink:href="UNWANTED.svg#a"/>`:                                                           otherFiles,
	`<rect fill="url(UNWANTED.svg#a)"/>`:                                                           otherFiles,
	`<style>@import "UNWANTED.css";</style>`:                                                       otherFiles,
	`<style>a{fill:u<!-- -->r\6c(UNWANTED.svg#a)}</style>`:                                         otherFiles,
	`<?xml-stylesheet href="UNWANTED.css"?><!--UNWANTED-->`:                                        "",
	`<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="UNWANTED"/></foreignObject>`: "its <iframe>",
}

func TestAnSVGKeepsNothingThatRunsOrFetches(t *testing.T) {
	t.Parallel()
	for part, want := range activeParts {
		p, omitted, err := Decode(svgOf(part))
		if err != nil {
			t.Fatalf("%s: %v", part, err)
		}
		// A record is a file too, and anybody may have edited it.
		stored, err := Restore(p.ID, &picture.Picture{Format: picture.SVG, Data: svgOf(part)})
		if err != nil || !bytes.Equal(stored.Data, p.Data) {
			t.Errorf("%s is another picture in a record: %v", part, err)
		}
		if text := string(p.Data); strings.Contains(text, "UNWANTED") || !strings.Contains(text, `<circle r="4">`) || strings.Join(omitted, "") != want {
			t.Errorf("%s became %s without %q, want %q", part, text, omitted, want)
		}
	}
}

func TestAnSVGKeepsWhatEditorsDraw(t *testing.T) {
	t.Parallel()
	for file, wanted := range map[string][]string{
		string(svgOf(`<linearGradient id="g"/><rect style="fill:url(#g)"/><use xlink:href="#g"/>`)): {`style="fill:url(#g)"`, `<use href="#g">`},
		string(svgOf(`<image xlink:href="data:image/png;base64,AAAA"/>`)):                           {`href="data:image/png;base64,AAAA"`},
		string(svgOf(`<style><![CDATA[g > text{fill:red}]]></style><text xml:space="preserve">a &lt; 地図&nbsp;ไทย</text>`)): {
			"g &gt; text{fill:red}", `xml:space="preserve">a &lt; 地図` + "\u00a0ไทย",
		},
		string(svgOf(`<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">A<br/>label</div></foreignObject>`)):                           {`<div xmlns="http://www.w3.org/1999/xhtml">A<br></br>label`},
		string(svgOf(`<n:view xmlns:n="urn:editor"/><metadata>notes</metadata><g xmlns:n="urn:editor" n:layer="1" id="a"/>`)):                 {`<g id="a">`},
		"\ufeff" + `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;"/>`: {`<svg xmlns="http://www.w3.org/2000/svg"`},
	} {
		p, omitted, err := Decode([]byte(file))
		if err != nil || len(omitted) > 0 || slices.ContainsFunc(wanted, func(want string) bool { return !strings.Contains(string(p.Data), want) }) {
			t.Errorf("%s gave %+v without %q: %v", file, p, omitted, err)
		}
	}
}

// Whatever is stored must open again as the same picture.
func FuzzSVG(f *testing.F) {
	for part := range activeParts {
		f.Add(svgOf(part))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, _, err := decodeSVG(data)
		if err != nil {
			return
		}
		if again, omitted, err := decodeSVG(p.Data); err != nil || len(omitted) > 0 || !bytes.Equal(again.Data, p.Data) {
			t.Errorf("%q became %q, which is not its own result: it loses %q (%v)", data, p.Data, omitted, err)
		}
	})
}
