package tex

// A Role is the part that a symbol plays among its neighbours.
type Role uint8

// The roles.
const (
	Unknown   Role = iota // not a symbol that stands alone
	Operand               // x, π
	Function              // sin, ∑
	Operator              // +, ×
	Separator             // =, →, a comma
	Opening               // (
	Closing               // )
	Bar                   // |, which opens and closes by turns
	Space
)

var roles = map[class]Role{
	ordinary: Operand, function: Function, large: Function, binary: Operator, relation: Separator,
	punctuation: Separator, opening: Opening, closing: Closing, bar: Bar, space: Space,
}

// RoleOf returns the role of a symbol, given as its character or its command.
func RoleOf(symbol string) Role {
	a, ok := symbols[symbol]
	if !ok {
		return Unknown
	}
	return roles[a.class]
}
