package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/literal"
	"example.com/dotcross/gen/internal/diagnostic"
)

// pinning is what a pinned problem adds to its file.
type pinning struct {
	pins     Pins
	original *script.Program
	names    []string // that can be pinned, whose values tell variants apart
	still    bool     // no draw reaches the answers or the texts
	waiver   script.Waiver
	notices  []*diagnostic.Error
}

// Pinned returns a copy of the problem in which the pins replace any that it had. With none it returns the problem.
func (p *Problem) Pinned(pins Pins) (*Problem, error) {
	if len(pins) == 0 {
		return p, nil
	}
	p = p.unpinned()
	s, err := p.survey()
	if err != nil {
		return nil, err
	}
	return p.pinnedAfter(s, pins)
}

func (p *Problem) pinnedAfter(s survey, pins Pins) (_ *Problem, err error) {
	pinned := *p
	pinned.pinning = pinning{pins: pins, original: p.program}
	for _, n := range s.pinnables {
		pinned.pinning.names = append(pinned.pinning.names, n.name)
	}
	var values []script.Pin
	var replaced, kept []string
	for _, pin := range pins {
		value, err := p.readPin(s, pin)
		if err != nil {
			return nil, err
		}
		if values = append(values, value); value.Drawn {
			kept = append(kept, pin.Name)
		} else {
			replaced = append(replaced, pin.Name)
		}
	}
	pinned.pinning.still = !s.graph.Varies(replaced)
	if pinned.program, err = p.program.Pinned(values, s.graph.Idle(replaced, kept)); err != nil {
		return nil, err
	}
	if err := pinned.settleWaiver(s); err != nil {
		return nil, err
	}
	return pinned.WithAlbum(p.Album()), nil
}

func (p *Problem) unpinned() *Problem {
	if !p.isPinned() {
		return p
	}
	plain := *p
	plain.program, plain.pinning = p.pinning.original, pinning{}
	return &plain
}

func (p *Problem) isPinned() bool { return len(p.pinning.pins) > 0 }

// Pins returns what the problem was pinned with.
func (p *Problem) Pins() Pins { return p.pinning.pins }

// Notices says what was passed over for the sake of the pins.
func (p *Problem) Notices() []*diagnostic.Error { return p.pinning.notices }

// Varies reports whether the problem has more than one variant.
func (p *Problem) Varies(ctx context.Context) (bool, error) {
	deck := p.Deck("")
	_, err := deck.At(ctx, 1)
	return deck.Distinct() > 1, err
}

// listCommand is the command that shows the problem's names.
func (p *Problem) listCommand() string {
	if strings.HasPrefix(p.File, "templates/problems/") {
		return `"dotcross list ` + ID(p.File) + `"`
	}
	return `"dotcross list ` + p.File + `"`
}

func (p *Problem) readPin(s survey, pin Pin) (script.Pin, error) {
	i := slices.IndexFunc(s.pinnables, func(n pinnable) bool { return n.name == pin.Name })
	if i < 0 {
		return script.Pin{}, p.refuseName(s, pin)
	}
	n := s.pinnables[i]
	value, err := literal.Read(pin.Value, n.examples)
	if err != nil { // a few variants may not have shown every word or length
		if more, _ := p.drawnValues(n.name); more != nil {
			n.examples = more
			value, err = literal.Read(pin.Value, more)
		}
	}
	if err == nil && n.allows(literal.Numbers(value)) {
		statement, _ := s.graph.Setter(n.name)
		return script.Pin{Name: n.name, Value: value, Statement: statement, Drawn: n.drawn}, nil
	}
	cause := ""
	if err != nil && !errors.Is(err, literal.ErrShape) && !literal.IsWord(n.examples[0]) {
		cause = " (" + err.Error() + ")"
	}
	return script.Pin{}, p.refuseValue(pin, n, cause)
}

func (p *Problem) refuseValue(pin Pin, n pinnable, cause string) error {
	return pin.errorf(p, "%s of %s cannot be %s%s; give it %s, as in %[1]s: %[6]s",
		pin.Name, p.ID, cmp.Or(eval.Abridge(pin.Value), "empty"), cause, n.takes(), literal.Write(n.examples[0]))
}

func (p *Problem) refuseName(s survey, pin Pin) error {
	var names []string
	for _, n := range s.pinnables {
		names = append(names, n.name)
	}
	remedy := "pin " + strings.Join(names, ", ")
	if near, ok := diagnostic.Nearest(pin.Name, names); ok && (!s.graph.Has(pin.Name) || strings.EqualFold(near, pin.Name)) {
		remedy = fmt.Sprintf("did you mean %q?", near)
	} else if len(names) > 1 {
		remedy = "use one of " + strings.Join(names, ", ")
	}
	if remedy += " (" + p.listCommand() + " says what each is)"; len(names) == 0 {
		remedy = "it has no name that can be, so remove the with, or declare its names under pins: in its front matter"
	}
	if p.declared != nil || !s.graph.Has(pin.Name) {
		return pin.errorf(p, "%s has no name %q that can be pinned; %s", p.ID, pin.Name, remedy)
	}
	_, refusal := p.infer(s, pin.Name)
	return pin.errorf(p, "%s of %s cannot be pinned, since %s; %s", pin.Name, p.ID, refusal, remedy)
}
