package tex

import (
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/internal/spelling"
)

// remedies holds advice for commands that TeX has and we lack, or have only in some places.
var remedies = map[string]string{
	`\`:          `a backslash ends the formula; remove it, or write \backslash for the sign`,
	`\hline`:     `\hline can only start a row of an array; put it straight after \\`,
	`\rowcolor`:  `\rowcolor can only start a row of an array; put it straight after \\`,
	`\cellcolor`: `\cellcolor can only start a cell of an array; put it straight after & or \\`,
	`\ce`:        `\ce is not supported; write a chemical formula as in \mathrm{H_2O}`,
	`\R`:         `unknown command \R; write \mathbb{R}, or define it with \newcommand`,
	`\norm`:      `unknown command \norm; write \lVert v \rVert`,
	`\abs`:       `unknown command \abs; write \lvert x \rvert`,
}

func unknownCommand(name string) string {
	if remedy, ok := remedies[name]; ok {
		return remedy
	}
	known := []string{`\color`, `\right`, `\end`, `\limits`, `\hline`}
	known = slices.AppendSeq(known, maps.Keys(symbols))
	known = slices.AppendSeq(known, maps.Keys(handlers))
	known = slices.AppendSeq(known, maps.Keys(styles))
	known = slices.AppendSeq(known, maps.Keys(sizes))
	known = slices.AppendSeq(known, maps.Keys(infixes))
	known = slices.AppendSeq(known, maps.Keys(fontDeclarations))
	known = slices.AppendSeq(known, maps.Keys(directives))
	known = slices.AppendSeq(known, maps.Keys(builtInMacros))
	if slices.Contains(known, name) {
		return name + " cannot stand here; put braces around it and what it acts on"
	}
	known = slices.DeleteFunc(known, func(s string) bool { return len(s) < 3 || s[0] != '\\' })
	slices.Sort(known)
	message := "unknown command " + name + "; "
	// \sinx and \thetat: a command run into the letter after it.
	stem := name[:len(name)-1]
	runOn := len(stem) > 2 && slices.Contains(known, stem)
	near := nearest(name, known)
	switch {
	case runOn && (near == "" || near == stem):
		return message + "did you mean " + stem + ", or " + stem + " " + name[len(stem):] + " with a space?"
	case runOn:
		return message + "did you mean " + near + ", or " + stem + " " + name[len(stem):] + " with a space?"
	case near != "":
		return message + "did you mean " + near + "?"
	case !isLetter(name[1]):
		return message + "remove the backslash"
	}
	return message + `check its spelling, or write \operatorname{` + name[1:] + "} if it names a function"
}

// nearest returns the first of the candidates that name is most likely a slip for, or "".
func nearest(name string, candidates []string) string {
	if len(name) < 3 || len(name) > 40 {
		return ""
	}
	best, least := "", 2+len(name)/7
	for _, c := range candidates {
		if strings.EqualFold(c, name) {
			return c
		}
		if d := spelling.Distance(name, c); d < least {
			best, least = c, d
		}
	}
	return best
}
