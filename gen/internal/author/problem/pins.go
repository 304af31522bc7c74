package problem

import (
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/fold"
)

// A Pin is the value that a sheet gives to one of a script's names.
type Pin struct {
	Name  string
	Value string // as it was typed, such as "[2, 3]" or "sqrt(3)/2"
	File  string // where it was typed; empty for a pin from a record
	Line  int
}

// Pins are what one "with" holds.
type Pins []Pin

// ReadPins reads the value of a sheet's "with". Only [Problem.Pinned] can tell whether the pins suit a problem.
func ReadPins(with source.Node) (Pins, error) {
	const example = "with: {p: [2, 3], angle: 90}"
	pairs, err := with.Pairs(example)
	if err != nil {
		return nil, err
	}
	var pins Pins
	for _, pair := range pairs {
		pin := Pin{Name: strings.TrimSpace(strings.Map(fold.Narrow, pair.Name))}
		pin.File, pin.Line = pair.Key.Position()
		if strings.ContainsAny(pin.Name, ":=") {
			return nil, pair.Key.Errorf("%q is not a name and a value; put a half-width colon and a space between them, as in %s", pair.Name, example)
		}
		if pin.Value, err = pair.Value.Flat(); err != nil {
			return nil, pair.Key.Errorf("%q has no value that can be pinned; give a number, a word or a list in square brackets, as in %s", pair.Name, example)
		}
		if slices.ContainsFunc(pins, func(other Pin) bool { return other.Name == pin.Name }) {
			return nil, pair.Key.Errorf("%s is pinned twice; remove one of the two", pin.Name)
		}
		pins = append(pins, pin)
	}
	return pins, nil
}

// Values returns the pins as a record stores them, or nil if there are none.
func (pins Pins) Values() map[string]string {
	if len(pins) == 0 {
		return nil
	}
	values := map[string]string{}
	for _, pin := range pins {
		values[pin.Name] = pin.Value
	}
	return values
}

// PinsOf is the reverse of [Pins.Values].
func PinsOf(values map[string]string) Pins {
	var pins Pins
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pins = append(pins, Pin{Name: name, Value: values[name]})
	}
	return pins
}

// errorf returns a fault at the pin's line, or in p's file if the pin has none.
func (pin Pin) errorf(p *Problem, format string, args ...any) *diagnostic.Error {
	if pin.File == "" {
		return diagnostic.Errorf(p.File, 0, format, args...)
	}
	return diagnostic.Errorf(pin.File, pin.Line, format, args...)
}
