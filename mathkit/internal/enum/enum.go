// Package enum names the values of a list of constants.
package enum

import "fmt"

// Name returns the name of the constant i, given all the names in order.
func Name[T ~int](i T, names ...string) string {
	if i < 0 || int(i) >= len(names) {
		return fmt.Sprintf("unknown (%d)", int(i))
	}
	return names[i]
}
