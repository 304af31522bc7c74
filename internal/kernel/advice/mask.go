package advice

import "strings"

// mask returns code with spaces in place of its comments and of what is between
// its quotation marks. Offsets and lines stay as they are. Unlike go/scanner, it
// takes a # to start a comment; the # itself is kept.
func mask(code string) string {
	masked := []byte(code)
	blank := func(from, to int) {
		for i := from; i < to; i++ {
			if masked[i] != '\n' {
				masked[i] = ' '
			}
		}
	}
	// until returns the offset of the next closer, or of the end of the code.
	until := func(from int, closer string) int {
		before, _, _ := strings.Cut(code[from:], closer)
		return from + len(before)
	}
	for i := 0; i < len(code); i++ {
		from := i
		switch c := code[i]; {
		case strings.HasPrefix(code[i:], "//"):
			i = until(i, "\n")
			blank(from, i)
		case strings.HasPrefix(code[i:], "/*"):
			i = min(until(i+2, "*/")+1, len(code)-1)
			blank(from, i+1)
		case c == '#':
			i = until(i, "\n")
			blank(from+1, i)
		case c == '`':
			i = until(i+1, "`")
			blank(from+1, i)
		case c == '"' || c == '\'':
			for i++; i < len(code) && code[i] != c && code[i] != '\n'; i++ {
				if code[i] == '\\' && i+1 < len(code) {
					i++
				}
			}
			blank(from+1, i)
		}
	}
	return string(masked)
}
