package problem

import (
	"context"

	"example.com/dotcross/gen/internal/diagnostic"
)

// pinning is what a pinned problem adds to its file.
type pinning struct {
	pins    Pins
	notices []*diagnostic.Error
}

// Pinned returns a copy of the problem in which the pins replace any that it had. With none it returns the problem.
func (p *Problem) Pinned(pins Pins) (*Problem, error) {
	if len(pins) == 0 {
		return p, nil
	}
	return nil, pins[0].errorf(p, "%s has no name that can be pinned; remove the with", p.ID)
}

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
