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
	// Only the first kind of environment can be nested, and only the second can have tags. Neither needs a star.
	names, lines := strings.NewReplacer("align*}", "aligned}", "gather*}", "gathered}", "equation*}", "gathered}"), "{gathered}"
	if strings.Contains(src, `\tag`) {
		names, lines = strings.NewReplacer("align*}", "align}", "gather*}", "gather}", "equation*}", "equation}"), "{gather}"
	}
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
			b.WriteString(t + names.Replace(name) + columns)
			continue
		case `\hspace`:
			src = strings.TrimPrefix(src, "*")
		case `\tag`, `\text`, `\textrm`, `\textbf`, `\textit`, `\texttt`, `\textsf`, `\mbox`:
			if rest, starred := strings.CutPrefix(src, "*"); starred && t == `\tag` { // a tag without brackets
				t, src = `\qquad\text`, rest
			}
			var words string
			words, src = cutGroup(src)
			b.WriteString(portableWords(strings.Replace(t, "mbox", "text", 1), words))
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
		return `\begin` + lines + tex + `\end` + lines
	}
	return tex
}

// portableWords rewrites a command such as \text with its group of words.
// A formula among them comes out between two such commands, since GitHub would end the outer one at its dollar.
func portableWords(command, words string) string {
	var b strings.Builder
	b.WriteString(command)
	for depth := 0; words != ""; {
		t := texToken(words)
		words = words[len(t):]
		depth += strings.Count(t[:1], "{") - strings.Count(t[:1], "}")
		if (t == "$" || t == `\(`) && depth == 1 && command != `\tag` {
			if inner, rest, closed := strings.Cut(words, strings.Replace(t, "(", ")", 1)); closed {
				b.WriteString("}{" + portableTeX(inner) + "}" + command + "{")
				words = rest
				continue
			}
		}
		b.WriteString(respell(t, inWords))
	}
	return b.String()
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
