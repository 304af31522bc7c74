package script

import (
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
)

// turnsInSpace lists the functions whose result is a turn about an axis, or is turned by one.
// Which way that goes, as a student pictures it, depends on the handedness of the axes.
func turnsInSpace() []string {
	return strings.Fields(`rotate_x rotate_y rotate_z kit.rotate_x kit.rotate_y kit.rotate_z kit.euler kit.euler_angles kit.gimbal_locked
		kit.axis_angle kit.quat_axis_angle kit.quat_mul kit.quat_rotate kit.slerp kit.look_at kit.perspective kit.project_point`)
}

// notingHandedness makes the functions that depend on handedness say so in the run that calls them.
func notingHandedness(groups []eval.Functions) []eval.Functions {
	notes := map[string]func(*eval.Run, starlark.Value){
		"cross": func(r *eval.Run, result starlark.Value) {
			if _, inSpace := result.(eval.Vector); inSpace {
				r.CrossedInSpace = true
			}
		},
	}
	for _, name := range turnsInSpace() {
		notes[name] = func(r *eval.Run, _ starlark.Value) { r.TurnedInSpace = true }
	}
	for _, group := range groups {
		for signature, body := range group {
			name, _, _ := strings.Cut(signature, "(")
			if note := notes[name]; note != nil {
				group[signature] = func(c *eval.Call) starlark.Value {
					result := body(c)
					note(c.Run, result)
					return result
				}
			}
		}
	}
	return groups
}
