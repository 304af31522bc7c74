package markdown

import (
	"regexp"
	"strings"
)

// GitHub reads a formula as Markdown before it reads it as TeX, so it drops the
// backslash before any punctuation, and takes * _ < | ~ for markup. These tables
// spell the same maths without them. A sign that has no command is given in its
// full-width form.
var (
	inMaths = map[string]string{
		`\\`: `\cr `, `\{`: `\lbrace `, `\}`: `\rbrace `, `\|`: `\Vert `,
		`\,`: `\thinspace `, `\:`: `\mkern4mu `, `\>`: `\mkern4mu `, `\;`: `\mkern5mu `, `\!`: `\negthinspace `,
		`\ `: `\space `, "~": `\space `, "|": `\vert `, "<": `\lt `, ">": `\gt `, "*": `\ast `,
		`\%`: `\text{％}`, `\#`: `\text{＃}`, `\&`: `\text{＆}`, `\_`: `\text{＿}`, `\$`: `\text{＄}`,
		`\bm`: `\boldsymbol`, `\degree`: `{}^\circ `,
	}
	inWords = map[string]string{
		`\%`: "％", `\#`: "＃", `\&`: "＆", `\_`: "＿", `\$`: "＄", `\{`: "｛", `\}`: "｝", `\,`: " ", `\;`: " ", `\ `: " ",
		"|": "∣", "<": "＜", ">": "＞", "*": "∗", "~": " ",
	}
	rowGap = regexp.MustCompile(`^\[-?[\d.]+ *[a-z]{2}\]`)
)

// portableTeX rewrites a formula, on one line, to survive GitHub's Markdown.
func portableTeX(src string) string {
	src = strings.Join(strings.FieldsFunc(src, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' || r == '\r' }), " ") + " "
	var b strings.Builder
	depth, looseLines := 0, false
	for src != "" {
		t := texToken(src)
		src = src[len(t):]
		switch t {
		case `\begin`, `\end`: // the name and an array's columns are not maths
			var name, columns string
			name, src = cutGroup(src)
			if t == `\end` {
				depth--
			} else if depth++; name == "{array}" {
				columns, src = cutGroup(src)
			}
			// Only these environments can be nested, and their names need no star.
			name = strings.NewReplacer("align*}", "aligned}", "gather*}", "gathered}", "equation*}", "gathered}").Replace(name)
			b.WriteString(t + name + columns)
			continue
		case `\text`, `\textrm`, `\textbf`, `\textit`, `\texttt`, `\textsf`, `\mbox`:
			var words string
			words, src = cutGroup(src)
			b.WriteString(strings.Replace(t, "mbox", "text", 1))
			for ; words != ""; words = words[len(t):] {
				t = texToken(words)
				b.WriteString(respell(t, inWords))
			}
			continue
		case `\operatorname`: // which GitHub refuses
			rest, limits := strings.CutPrefix(src, "*")
			if name, rest := cutGroup(rest); name != "" {
				if !limits {
					rest = `\nolimits ` + rest
				}
				src = `\mathop{\mathrm` + name + "}" + rest
				continue
			}
		case "{":
			depth++
		case "}":
			depth--
		case `\\`:
			src = src[len(rowGap.FindString(src)):]
			looseLines = looseLines || depth == 0
		case "_": // after punctuation it could open italics, unless a space follows
			if s := b.String(); s == "" || !isWord(rune(s[len(s)-1])) {
				t, src = "_ ", strings.TrimPrefix(src, " ")
			}
		case "]": // [a](b) would be a link
			if strings.HasPrefix(src, "(") {
				t = "] "
			}
		}
		spelt := respell(t, inMaths)
		if spelt != t && strings.HasSuffix(spelt, " ") {
			src = strings.TrimPrefix(src, " ")
		}
		b.WriteString(spelt)
	}
	tex := strings.TrimSpace(b.String())
	if looseLines {
		return `\begin{gathered}` + tex + `\end{gathered}`
	}
	return tex
}

func respell(token string, table map[string]string) string {
	if s, ok := table[token]; ok {
		return s
	}
	return token
}

// texToken returns the command, or else the byte, with which s begins.
func texToken(s string) string {
	if s[0] != '\\' || len(s) == 1 {
		return s[:1]
	}
	n := 1
	for n < len(s) && ('a' <= s[n] && s[n] <= 'z' || 'A' <= s[n] && s[n] <= 'Z') {
		n++
	}
	return s[:max(n, 2)]
}

// cutGroup cuts {…} from the start of s. If it is not there, group is empty.
func cutGroup(s string) (group, rest string) {
	trimmed := strings.TrimPrefix(s, " ")
	if !strings.HasPrefix(trimmed, "{") {
		return "", s
	}
	for i, depth := 0, 0; i < len(trimmed); i++ {
		switch trimmed[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return trimmed[:i+1], trimmed[i+1:]
			}
		}
	}
	return "", s
}
