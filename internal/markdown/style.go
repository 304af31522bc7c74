package markdown

import (
	"encoding/base64"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/stix/stix2mathregular"
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"example.com/dotcross/internal/tex"
)

// MathCSS returns the rules that rendered maths and tables need, with the STIX Two Math
// font inlined (1.1 MB). Words inside a formula that the font lacks, such as
// Japanese and Thai, use the families in the CSS variable --text-font.
// A box that scrolls fades at its edge while there is more to see.
func MathCSS() string { return mathCSS() }

var mathCSS = sync.OnceValue(func() string {
	return `@font-face{font-family:"STIX Two Math";src:url(data:font/otf;base64,` +
		base64.StdEncoding.EncodeToString(stix2mathregular.TTF) + `)}
math{font-family:"STIX Two Math",var(--text-font,sans-serif);font-size:1.08em}
.tx-inline{white-space:nowrap}
.tx-inline>wbr{white-space:normal}
.tx-before>:first-child{margin-left:.14em}
.tx-after>:last-child{margin-right:.14em}
@media screen{.tx-inline>span.tx-wide{max-width:calc(100% - 2.2em)}.table-box{overflow-x:auto}}
@keyframes tx-more{0%,96%{mask:linear-gradient(to left,#0002,#000 2em)}to{mask:none}}
@supports(animation-timeline:scroll()){@media screen{.tx-wide,.table-box{animation:tx-more linear both;animation-timeline:scroll(self x)}}}
` + tex.CSS
})

// fitAmongWords sets an inline formula a little apart from Japanese or Thai
// letters, and keeps the punctuation round it on the same line.
func fitAmongWords(n mathNode, src string) {
	f := n.maths()
	class, stop := "", ""
	if r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(src[:f.start], "*")); isUnspaced(r) {
		class += " tx-before"
	}
	r, width := utf8.DecodeRuneInString(strings.TrimLeft(src[f.end:], "*"))
	if isUnspaced(r) {
		class += " tx-after"
	} else if t, ok := n.NextSibling().(*ast.Text); ok && strings.ContainsRune(".,;:?)、。，．）」", r) {
		if i := t.Value.Index(); i.Start == f.end && i.Stop >= f.end+width && strings.HasPrefix(src[f.end:], string(r)) {
			stop = string(r)
			t.Value = text.NewSingleLineValueFromIndex(text.NewIndex(i.Start+width, i.Stop), decoder())
		}
	}
	open := takeOpeningBracket(n, src)
	if class != "" || stop != "" || open != "" {
		f.html = `<span class="tx-inline` + class + `">` + open + f.html + stop + "</span>"
	}
}

// takeOpeningBracket removes a bracket from just before a formula, and returns it.
func takeOpeningBracket(n mathNode, src string) string {
	start := n.maths().start
	r, width := utf8.DecodeLastRuneInString(src[:start])
	t, ok := n.PreviousSibling().(*ast.Text)
	if !ok || !strings.ContainsRune("(（「", r) || strings.HasSuffix(src[:start-width], `\`) {
		return ""
	}
	i := t.Value.Index()
	if i.Stop != start || i.Start > start-width {
		return ""
	}
	t.Value = text.NewSingleLineValueFromIndex(text.NewIndex(i.Start, i.Stop-width), decoder())
	return string(r)
}

var decoder = sync.OnceValue(func() text.Decoder { return text.NewDecoder() })

// isUnspaced reports whether r is a letter of a script written without spaces.
func isUnspaced(r rune) bool {
	return r >= 0xE00 && (r == 'ー' || unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han, unicode.Thai))
}
