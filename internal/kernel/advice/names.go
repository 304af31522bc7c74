package advice

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel/complete"
	"example.com/dotcross/internal/spelling"
)

// explainName explains a name that nothing declares.
func explainName(f *fault) Advice {
	match := f.says(`^(?:undefined: (NAME)|use of package (NAME) without selector)$`)
	if match == nil {
		return Advice{}
	}
	name := match[1] + match[2]
	at, ok := f.find(name)
	if !ok {
		return Advice{}
	}
	before, after := f.line[:at], strings.TrimSpace(f.line[at+len(name):])
	// Go reads const double g = 9.8 as a constant called double, of the type g.
	if reversed := compile(`^\s*(const|var)\s+(NAME)\s+$`).FindStringSubmatch(before); reversed != nil && goTypes[reversed[2]] != "" {
		return say("type-after-name", reversed[1]+" "+name+" "+goTypes[reversed[2]]+" = …")
	}
	called, qualifies := strings.HasPrefix(after, "("), strings.HasPrefix(after, ".")
	candidates := slices.DeleteFunc(f.completer(f.code, f.start+at), func(m complete.Match) bool {
		callable := m.Kind == "function" || m.Kind == "class" || strings.HasPrefix(m.Signature, "func(")
		return m.Kind == "module" && !qualifies || m.Kind == "keyword" && (called || qualifies) || called && !callable || qualifies && m.Kind == "function"
	})

	assignment := `(?m)(?:^|[{;]|\bfor\s)[ \t]*((?:NAME\s*,\s*)*` + name + `(?:\s*,\s*NAME)*)\s*=[^=]`
	if left := compile(assignment).FindStringSubmatchIndex(f.line + "\n"); left != nil && left[2] <= at && at < left[3] && !f.declares(name, f.start) {
		declaration := f.line[left[2]:left[3]] + " := …"
		variables := slices.DeleteFunc(candidates, func(m complete.Match) bool { return m.Kind != "variable" || m.Text == "nil" })
		if near := nearest(name, variables); near != "" {
			return say("declare-or-spelling", near, declaration)
		}
		return say("declare", name, declaration)
	}
	switch {
	case f.declaresInBlock(name):
		return say("block", name)
	case f.declares(name, len(f.masked)) || compile(assignment).MatchString(f.masked):
		return Advice{} // It is spelt as the student meant it.
	case isUntypedParameter(before, name, after):
		return say("parameters", exampleFunction)
	}

	foreign := translate(foreignNames, name)
	if called {
		foreign = firstOf(translate(foreignFunctions, name), foreign)
	} else if qualifies {
		foreign = firstOf(translate(foreignQualifiers, name), foreign)
	}
	// The student's own Sum is likelier than Python's sum.
	ownName := slices.ContainsFunc(candidates, func(m complete.Match) bool {
		return strings.EqualFold(m.Text, name) && m.Kind != "module" && m.Text != strings.ToLower(m.Text)
	})
	if foreign.Key != "" && !ownName {
		return foreign
	}
	return suggest(name, "", candidates)
}

// isUntypedParameter reports whether a name that the checker took for a type
// is a parameter, as in func f(x) or func f(int x).
func isUntypedParameter(before, name, after string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	const list = `^\s*func\s+(?:\([^()]*\)\s*)?NAME\((?:(?:\s*NAME\s*,)*|(?:[^()]*,)?\s*(?:int|float|double|float64|string|bool)\s)\s*$`
	return !unicode.IsUpper(first) && goTypes[name] == "" && compile(list).MatchString(before) && compile(`^[,)]`).MatchString(after)
}

// explainMember explains a name that a package or a type does not have.
func explainMember(f *fault) Advice {
	var name, packageName, typeName string
	if match := f.says(`^undefined: (NAME)\.(NAME)`); match != nil {
		packageName, name = match[1], match[2]
	} else if match := f.says(`^name (NAME) not exported by package (NAME)`); match != nil {
		name, packageName = match[1], match[2]
	} else if match := f.says(`\.(NAME) undefined \((?:type (?:untyped )?(.*) has no field or method|cannot refer to unexported)`); match != nil {
		name, typeName = match[1], match[2]
	} else if match := f.says(`^unknown field (NAME) in struct literal`); match != nil {
		name = match[1]
	}
	at, ok := f.find(name)
	if !ok {
		return Advice{}
	}
	if a := translate(foreignPackageMembers, packageName+"."+name); a.Key != "" {
		return a
	}
	for prefix, members := range foreignMembers {
		if typeName == prefix || prefix != "string" && strings.HasPrefix(typeName, prefix) {
			member := strings.ToLower(name)
			if name == "Count" { // C#'s is the length, but Python's count is not.
				member = "length"
			}
			return translate(map[string]Advice{name: members[member]}, name)
		}
	}
	candidates := f.completer(f.code, f.start+at)
	if strings.HasPrefix(f.message, "unknown field") {
		// The fields come first, before all else that is in scope.
		candidates = f.completer(f.code[:f.start+at]+"x: ", f.start+at)
		others := f.completer(f.code[:f.start+at]+"x: ", f.start+at+len("x: "))
		candidates = slices.DeleteFunc(candidates, func(m complete.Match) bool { return slices.Contains(others, m) })
	}
	if packageName != "" {
		return suggest(name, packageName+".", candidates)
	}
	synonym := synonyms[strings.ToLower(name)]
	if nearest(name, candidates) == "" && slices.ContainsFunc(candidates, func(m complete.Match) bool { return m.Text == synonym && m.Kind == "function" }) {
		return say("spelling", synonym)
	}
	return suggest(name, "", candidates)
}

// find returns the offset in the line of a name that the message is about: the
// first that is not before the error's column.
func (f *fault) find(name string) (at int, ok bool) {
	if name == "" {
		return 0, false
	}
	span := compile(`(?:^|[^\pL\pN_])(` + regexp.QuoteMeta(name) + `)AFTER`).FindStringSubmatchIndex(f.line[f.column:])
	if span == nil {
		return 0, false
	}
	return f.column + span[2], true
}

// declaration is the pattern of a := or a var that declares name.
func declaration(name string) string {
	return `BEFORE` + name + `(?:\s*,\s*NAME)*\s*:=|\b(?:var|const)\s+(?:NAME\s*,\s*)*` + name + `AFTER`
}

// declares reports whether the cell declares a variable before an offset, in any scope.
func (f *fault) declares(name string, end int) bool {
	return compile(declaration(name)).MatchString(f.masked[:end])
}

// declaresInBlock reports whether an earlier line declares a variable inside braces, or in the header before them.
func (f *fault) declaresInBlock(name string) bool {
	span := compile(declaration(name)).FindStringIndex(f.masked[:f.start])
	if span == nil {
		return false
	}
	before := f.masked[:span[0]+1]
	inHeader := compile(`^\s*(?:for|if|switch)\b`).MatchString(before[strings.LastIndexByte(before, '\n')+1:])
	return inHeader || strings.Count(before, "{") > strings.Count(before, "}")
}

// suggest offers the candidate that name is a misspelling of, if there is one.
func suggest(name, qualifier string, candidates []complete.Match) Advice {
	switch near := nearest(name, candidates); {
	case near == "":
		return Advice{}
	case strings.EqualFold(near, name):
		return say("case", qualifier+near)
	default:
		return say("spelling", qualifier+near)
	}
}

// nearest returns the one candidate that is a slip of the keyboard away from
// name. If there is none, or several are as near, it returns "".
func nearest(name string, candidates []complete.Match) string {
	// Most short names are one letter from another, so only their case is forgiven.
	allowed := 0
	if letters := utf8.RuneCountInString(name); letters >= 8 {
		allowed = 2
	} else if letters >= 4 {
		allowed = 1
	}
	const digits = "0123456789"
	lower := strings.ToLower(name)
	var best []string
	least := [2]int{allowed + 1}
	for _, m := range candidates {
		other := strings.ToLower(m.Text)
		if m.Text == name {
			return ""
		}
		distance := [2]int{spelling.Distance(lower, other), spelling.Distance(name, m.Text)}
		if len(lower) == 3 && isShuffle(lower, other) && distance[0] == 1 {
			distance[0] = 0 // fmt as fnt is a guess, but ftm is not.
		}
		// enemy2 is another enemy, not a misspelling of enemy1.
		numbered := lower != other && strings.TrimRight(lower, digits) == strings.TrimRight(other, digits) && m.Kind == "variable"
		switch order := slices.Compare(distance[:], least[:]); {
		case numbered:
		case order < 0:
			best, least = []string{m.Text}, distance
		case order == 0 && best != nil:
			best = append(best, m.Text)
		}
	}
	if len(best) != 1 {
		return ""
	}
	return best[0]
}

// isShuffle reports whether a and b have the same bytes.
func isShuffle(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// firstOf returns a, unless it says nothing.
func firstOf(a, b Advice) Advice {
	if a.Key != "" {
		return a
	}
	return b
}
