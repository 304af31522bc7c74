package answersheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// An owner is what a row's labels say, trimmed.
type owner map[Label]string

func (t *table) owner(row spreadsheet.Row) owner {
	o := owner{}
	for label, i := range t.labels {
		o[label] = strings.TrimSpace(row.Cell(i).Text)
	}
	return o
}

func (o owner) student() quiz.Student {
	return quiz.Student{ID: o[idLabel], Name: o[nameLabel], Class: o[classLabel]}
}

// Who names a student in a message, or else the paper.
func Who(p *quiz.Paper, s quiz.Student) string {
	if who := spaced(s.ID + " " + s.Name); who != "" {
		return who
	}
	return "paper " + paperLabel.Of(p, s)
}

// An index finds the papers that a label's text fits.
type index struct {
	papers  map[Label]map[string][]*quiz.Paper
	bare    map[string][]*quiz.Paper // by id without its leading zeros
	unnamed bool                     // some paper is printed for no student
}

func newIndex(q *quiz.Record) index {
	x := index{map[Label]map[string][]*quiz.Paper{}, map[string][]*quiz.Paper{}, Labels(q)[0] == paperLabel}
	for _, label := range []Label{paperLabel, codeLabel, classLabel, idLabel, nameLabel} {
		x.papers[label] = map[string][]*quiz.Paper{}
		for i := range q.Papers {
			p := &q.Papers[i]
			k := key(label.Of(p, p.Student))
			x.papers[label][k] = append(x.papers[label][k], p)
			if label == idLabel {
				x.bare[withoutZeros(k)] = append(x.bare[withoutZeros(k)], p)
			}
		}
	}
	return x
}

func key(text string) string { return norm.NFC.String(fold.Key(text)) }

var wholeNumber = regexp.MustCompile(`^'?0*(\d+)(?:[.,]0+)?$`)

func withoutZeros(id string) string { return wholeNumber.ReplaceAllString(id, "$1") }

// fits returns every paper that the text could stand for. An id of 7 could be that of 7 or of 007.
func (x index) fits(label Label, text string) []*quiz.Paper {
	k := key(text)
	if exact := x.papers[label][k]; label != idLabel || len(exact) > 0 && k != withoutZeros(k) {
		return exact
	}
	return x.bare[withoutZeros(k)]
}

var errOtherQuiz = errors.New("so the row may be from another quiz or retake; check the folder, or mend the code")

// match returns the one paper that all of a row's labels agree on, and a
// doubt if one of them fits no paper but the others leave no room for a mix-up.
func (x index) match(o owner) (paper *quiz.Paper, doubt string, err error) {
	var fit []*quiz.Paper
	var agreed, strange []Label
	for _, label := range []Label{codeLabel, paperLabel, idLabel, nameLabel} {
		if o[label] == "" {
			continue
		}
		personal := label == idLabel || label == nameLabel
		if personal && len(fit) == 1 && !named(fit[0]) {
			return fit[0], "", nil // the row says who sat it
		}
		papers := x.fits(label, o[label])
		switch {
		case len(papers) == 0 && label == codeLabel:
			return nil, "", fmt.Errorf("no paper has the code %q, %w", o[label], errOtherQuiz)
		case len(papers) == 0 && label == paperLabel:
			return nil, "", fmt.Errorf("the quiz has no paper %q; type the number or version that is printed on it", o[label])
		case len(papers) == 0:
			strange = append(strange, label)
		case fit == nil:
			fit, agreed = papers, append(agreed, label)
		case len(both(fit, papers)) == 0:
			return nil, "", fmt.Errorf("the %s %q belongs to %s, but the %s %q to %s; if only some columns were sorted, undo that, or else mend the row",
				agreed[0], o[agreed[0]], Who(fit[0], fit[0].Student), label, o[label], Who(papers[0], papers[0].Student))
		default:
			fit, agreed = both(fit, papers), append(agreed, label)
		}
	}
	if inClass := both(fit, x.fits(classLabel, o[classLabel])); len(inClass) > 0 {
		fit = inClass
	}
	switch {
	case fit == nil && len(strange) == 0:
		return nil, "", errors.New("the row has answers but no code, id or name; say whose they are, or delete the row")
	case fit == nil && x.unnamed:
		return nil, "", fmt.Errorf(`the row of %q does not say which paper was sat; fill in its "paper" or "code"`, spaced(o[idLabel]+" "+o[nameLabel]))
	case fit == nil:
		return nil, "", unknown(o)
	case len(fit) > 1:
		return nil, "", fmt.Errorf("the %s %q fits both %s and %s; fill in the row's code and id", agreed[0], o[agreed[0]], Who(fit[0], fit[0].Student), Who(fit[1], fit[1].Student))
	}
	paper = fit[0]
	for _, label := range strange {
		printed := label.Of(paper, paper.Student)
		switch {
		case printed == "" || mangled(label, o[label]):
		case len(agreed) > 1 || agreed[0] == idLabel:
			doubt = fmt.Sprintf("the %s %q is not %q, as printed; the row is marked as that of %s, by its %s", label, o[label], printed, Who(paper, paper.Student), agreed[0])
		default:
			return nil, "", unknown(o)
		}
	}
	return paper, doubt, nil
}

func unknown(o owner) error {
	return fmt.Errorf(`%q is not a student of this quiz; mend the id or name, or add a late student with "dotcross reprint"`, spaced(o[idLabel]+" "+o[nameLabel]))
}

func both(a, b []*quiz.Paper) []*quiz.Paper {
	return slices.DeleteFunc(slices.Clone(a), func(p *quiz.Paper) bool { return !slices.Contains(b, p) })
}

var scientific = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)

// mangled reports whether a spreadsheet has spoilt a label: an id as 2.03E+11
// or a date, or a name with ? for what its encoding lacks.
func mangled(label Label, text string) bool {
	if label == nameLabel {
		return strings.ContainsAny(text, "?\ufffd")
	}
	_, err := typed.Number(text)
	_, isDate := errors.AsType[*typed.DateError](err)
	return isDate || scientific.MatchString(text)
}
