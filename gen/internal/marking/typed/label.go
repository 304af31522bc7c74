package typed

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// moment matches the name of a mean, a variance or a chance: "E[X]", "Var[2X]".
const moment = `(?i:Pr?|E|V|Var)\[[^\[\]=]*\] *`

var (
	label         = regexp.MustCompile(`^(?:(?:Pr?|E)[(\[][^()\[\]]*[)\]] *|` + moment + `|[(|]*\p{L}[\p{L}\p{M}\d₀-₉_'°()|, ]*)?=\s*`)
	axisLabel     = regexp.MustCompile(`(?i)^(?:\p{L}'*[_.]?)??([xyzw])'* *=`)
	entryLabel    = regexp.MustCompile(`(?i)^(?:\p{L}'*[_.]?)??([a-z])'* *[=:]`)
	listLabel     = regexp.MustCompile(`^(?:\p{L}'* ?\(|\()?([^=(),]+(?:,[^=(),]+)+)\)? *=`)
	listedName    = regexp.MustCompile(`(?i)^ *(?:\p{L}'*[_.]?)??([a-z])[\d₀-₉']* *$`)
	axisName      = regexp.MustCompile(`(?i)^(?:.*_)?([xyz])'*$`)
	pointName     = regexp.MustCompile(`^(点|จุด ?|(?i:point) ?)?([A-Za-z]?)(?:_?[\d₀-₉A-Z])?'* ?[(\[]`)
	constructor   = regexp.MustCompile(`^(?:new )?(?:\w+(?:\.|::))?(?i:vec(?:tor)?|float|xmfloat|v)[234](?i:int|[if])? ?[({]|^(?i:vec|vector|vget) ?[({]`)
	transposeMark = regexp.MustCompile(`([)\]])\^?[Tt]$`)
)

// withoutLabel drops the "x =" or "P(A) =" before a value.
func withoutLabel(text string) string { return label.ReplaceAllString(text, "") }

// checkAxisLabel refuses "y = 3" in a blank that asks for an x.
func (r Reader) checkAxisLabel(text string) error {
	want, got := axisName.FindStringSubmatch(r.Name), axisLabel.FindStringSubmatch(text)
	if want != nil && got != nil && !strings.EqualFold(want[1], got[1]) {
		return fmt.Errorf("it gives %s, and the blank is for %s", got[1], want[1])
	}
	return nil
}

// checkListLabel refuses "(y, x) =" or "z, x =" where the blank has other axes.
// Letters that name no axis are only a label, unless the blank's own are such.
func (r Reader) checkListLabel(text string) error {
	m := listLabel.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	given := ""
	for name := range strings.SplitSeq(m[1], ",") {
		letter := listedName.FindStringSubmatch(name)
		if letter == nil {
			return nil
		}
		given += strings.ToLower(letter[1])
	}
	if given != r.Axes && (strings.ContainsAny(given, usualAxes) || strings.Trim(r.Axes, usualAxes) != "") {
		return r.otherAxes()
	}
	return nil
}

const usualAxes = "xyzw"

// withoutName drops the label of a whole vector or matrix, the "P'" of "P'(7, 5)", or an
// engine's constructor. The "x =" of "x = 7, y = 5" belongs to one component, and stays.
func (r Reader) withoutName(text string) (string, error) {
	if err := r.checkListLabel(text); err != nil {
		return "", err
	}
	if rest := withoutLabel(text); strings.Count(text, "=") == 1 && (!axisLabel.MatchString(text) || unwrap(rest) != rest || r.Axes == "") {
		text = rest
	}
	if name := constructor.FindString(text); name != "" {
		return text[len(name)-1:], nil
	}
	m := pointName.FindStringSubmatch(text)
	if m == nil || m[1]+m[2] == "" {
		return text, nil
	}
	// A capital names a point. A small letter may be a factor, unless it is the blank's own.
	if m[1] == "" && m[2] >= "a" && !strings.EqualFold(m[2], strings.TrimRight(r.Name, "'")) {
		return "", fmt.Errorf("%s before the bracket could be a factor; type the numbers alone", m[2])
	}
	return text[len(m[0])-1:], nil
}

func (r Reader) otherAxes() error {
	if r.Axes == "" {
		return errors.New("it names axes, and the blank has none; type the numbers alone")
	}
	return fmt.Errorf("its axes are not the blank's, which are %s in that order", strings.Join(strings.Split(r.Axes, ""), ", "))
}
