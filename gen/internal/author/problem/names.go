package problem

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/script/flow"
	"example.com/dotcross/gen/internal/author/script/literal"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit/exact"
)

// samples is how many variants show what shape a name has, and which words it can be.
const samples = 12

// A Name is one of a script's names that a sheet can pin.
type Name struct {
	Name    string
	About   string // what it is
	Takes   string // the values that it can be given
	Example string // its value in [Problem.Example], as a sheet would give it
}

// A pinnable is a name with the rules for its values.
type pinnable struct {
	declaration
	examples []literal.Value
}

// A survey is what is known of an unpinned problem's names.
type survey struct {
	graph     *flow.Graph
	variants  []*Variant
	pinnables []pinnable
}

// Names returns the names that a sheet can pin: those under the front matter's "pins", or else all that are found to be safe.
func (p *Problem) Names() ([]Name, error) {
	s, err := p.unpinned().survey()
	if err != nil {
		return nil, err
	}
	names := make([]Name, len(s.pinnables))
	for i, n := range s.pinnables {
		if n.drawn {
			if n.examples, err = p.unpinned().drawnValues(n.name); err != nil {
				return nil, err
			}
		}
		names[i] = Name{n.name, n.about, n.takes(), literal.Write(n.examples[0])}
	}
	return names, nil
}

// CheckPins returns the first fault in the front matter's "pins".
func (p *Problem) CheckPins() error {
	if p.declared == nil {
		return nil
	}
	_, err := p.unpinned().survey()
	return err
}

// Example returns the variant that the examples of [Problem.Names] come from.
func (p *Problem) Example() (*Variant, error) {
	variants, err := p.sample(1)
	if err != nil {
		return nil, err
	}
	return variants[0], nil
}

// sample returns the first of the problem's variants, up to most, in a fixed order.
func (p *Problem) sample(most int) ([]*Variant, error) {
	deck := p.Deck("example")
	if _, err := deck.At(context.Background(), most-1); err != nil {
		return nil, err
	}
	variants := make([]*Variant, deck.Distinct())
	for i := range variants {
		var err error
		if variants[i], err = p.Replay(deck.dealt[i].Choices); err != nil {
			return nil, err
		}
	}
	return variants, nil
}

// drawnValues returns the values that a name has in enough variants to show all of a short list.
func (p *Problem) drawnValues(name string) ([]literal.Value, error) {
	variants, err := p.sample(200)
	return valuesOf(variants, name), err
}

// valuesOf returns the name's value in each variant, or nil unless all can be typed.
func valuesOf(variants []*Variant, name string) (values []literal.Value) {
	for _, v := range variants {
		value := v.run.Global(name)
		if value == nil || !literal.Typable(value) {
			return nil
		}
		values = append(values, value)
	}
	return values
}

func (p *Problem) survey() (s survey, err error) {
	if s.graph, err = p.program.Flow(); err != nil {
		return s, err
	}
	if s.variants, err = p.sample(samples); err != nil {
		return s, err
	}
	if p.declared == nil {
		for _, name := range s.graph.Names() {
			if n, refusal := p.infer(s, name); refusal == "" {
				s.pinnables = append(s.pinnables, n)
			}
		}
		return s, nil
	}
	var free []string
	for _, d := range p.declared {
		n := pinnable{d, valuesOf(s.variants, d.name)}
		if !s.graph.Has(d.name) {
			return s, d.at.Errorf("the script sets no top-level name %q; %s", d.name, diagnostic.Suggest(d.name, s.graph.Names()))
		} else if n.examples == nil {
			return s, d.at.Errorf("%s cannot be pinned, since %s; remove it from pins", d.name, untypable)
		}
		if n.drawn = n.drawn || literal.IsWord(n.examples[0]); !n.drawn {
			free = append(free, n.name)
		}
		s.pinnables = append(s.pinnables, n)
	}
	for _, n := range s.pinnables {
		if leak, found := s.graph.Leak(n.name, free); found && !n.drawn {
			return s, n.at.Errorf("%s cannot be pinned, since %s; work the answers out from the names under pins alone, or give it drawn: true", n.name, leakWords(leak))
		}
	}
	return s, nil
}

const untypable = "it is not always an exact number, a vector, a matrix, a word or a list of those"

func leakWords(leak flow.Leak) string {
	if leak.Name == "" {
		return fmt.Sprintf("line %d sets it together with something else that the answers or the text use, and the two could disagree", leak.Line)
	}
	return fmt.Sprintf("it is worked out from %s (line %d), which the answers or the text also use, and the two could disagree", leak.Name, leak.Line)
}

// infer returns the rules for a name of a problem that declares none, or says why it cannot be pinned.
func (p *Problem) infer(s survey, name string) (n pinnable, refusal string) {
	_, line := s.graph.Setter(name)
	n = pinnable{declaration{name: name, about: fmt.Sprintf("line %d: %s", line, p.line(line))}, valuesOf(s.variants, name)}
	if n.examples == nil {
		return n, untypable
	}
	if leak, found := s.graph.Leak(name, []string{name}); found {
		return n, leakWords(leak)
	}
	for _, section := range p.sections {
		if !s.graph.Shows(section.question, name) {
			return n, "the question in " + section.language + " does not depend on it, so the key would change and the paper would not"
		}
	}
	if !s.graph.Decides(name) {
		return n, "no answer depends on it, so the paper would change and the key would not"
	}
	n.drawn = literal.IsWord(n.examples[0])
	return n, ""
}

// line returns a line of the problem's file.
func (p *Problem) line(number int) string {
	lines := strings.Split(p.Source, "\n")
	return strings.TrimSpace(lines[max(1, min(number, len(lines)))-1])
}

// takes words the values that the name can be given.
func (n pinnable) takes() string {
	if !n.drawn {
		return strings.TrimSuffix(literal.Shape(n.examples[0])+", "+n.limitWords(len(literal.Numbers(n.examples[0]))), ", ")
	}
	values := slices.Clone(n.examples)
	slices.SortFunc(values, func(a, b literal.Value) int {
		return cmp.Or(slices.CompareFunc(literal.Numbers(a), literal.Numbers(b), exact.Number.Cmp), cmp.Compare(literal.Write(a), literal.Write(b)))
	})
	var texts []string
	for _, v := range values {
		texts = append(texts, literal.Write(v))
	}
	return "one of " + diagnostic.FirstFew(slices.Compact(texts), 12)
}
