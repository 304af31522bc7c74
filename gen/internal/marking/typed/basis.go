package typed

import (
	"errors"
	"regexp"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

var (
	basisSpellings = strings.NewReplacer("î", "i", "ĵ", "j", "\u0302", "", "\u20d7", "", `\hat{i}`, "i", `\hat{j}`, "j", `\hat{k}`, "k", `\vec{i}`, "i", `\vec{j}`, "j", `\vec{k}`, "k")
	basisSum       = regexp.MustCompile(`^[^,;\nijk]*[ijk](?: *[-+][^,;\nijk]*[ijk])*$`)
	basisTerm      = regexp.MustCompile(` *([-+]?) *([^ijk]*?) ?\*? ?([ijk])`)
)

// inBasis reads a vector such as -i + 8j. It returns nil if text has another form.
func (r Reader) inBasis(text string) (exact.Vec, error) {
	if text = basisSpellings.Replace(unwrap(text)); !basisSum.MatchString(text) {
		return nil, nil
	}
	terms := basisTerm.FindAllStringSubmatch(text, -1)
	if len(r.Axes) == 2 && len(terms) == 1 && terms[0][3] == "i" {
		return nil, errors.New("i could be the x axis or the imaginary unit; write it like (3, 0)")
	}
	v, given := make(exact.Vec, len(r.Axes)), map[string]bool{}
	for _, t := range terms {
		sign, coefficient, name := t[1], t[2], t[3]
		axis := strings.IndexByte(r.Axes, "xyz"[name[0]-'i'])
		switch {
		case axis < 0 || strings.Contains(r.Axes, "w"):
			return nil, r.otherAxes()
		case given[name] || len(split(coefficient, "+")) > 1 || len(split(strings.TrimPrefix(coefficient, "-"), "-")) > 1:
			return nil, errors.New("it needs one term for each of i, j and k, with any sum in brackets")
		case coefficient == "" || coefficient == "-":
			coefficient += "1"
		}
		x, err := r.number(coefficient)
		if err != nil {
			return nil, err
		}
		if v[axis], given[name] = x, true; sign == "-" {
			v[axis] = x.Neg()
		}
	}
	return v, nil
}
