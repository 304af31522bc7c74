package vision

import "example.com/dotcross/mathkit/internal/enum"

// A State is what a guard is doing.
type State int

// The guard's states.
const (
	Idle   State = iota // standing at its post
	Patrol              // walking its route, or back to it
	Chase               // running at a target that it sees
	Search              // going to where it last saw the target, and looking round
	Attack              // next to a target that it sees
)

// String returns the state in lower case, such as "patrol".
func (s State) String() string { return enum.Name(s, "idle", "patrol", "chase", "search", "attack") }

// Decide is the simplest guard, which remembers nothing: attack a target that is seen and at most
// attackRange away, else chase one that is seen, else stay idle. Asking about sight first is what
// stops it attacking through a wall.
func Decide(seen bool, distance, attackRange float64) State {
	switch {
	case seen && distance <= attackRange*(1+slack):
		return Attack
	case seen:
		return Chase
	}
	return Idle
}
