package eval

import (
	"strings"

	"go.starlark.net/starlark"
)

// A Record is a value with named members and nothing else: kit, draw, and
// the results of functions that give several things at once.
type Record struct {
	Immutable
	Name    string
	Members starlark.StringDict
}

func (r Record) String() string                             { return r.Name + "(" + strings.Join(r.MemberNames(), ", ") + ")" }
func (r Record) Type() string                               { return r.Name }
func (r Record) Member(_ *Call, name string) starlark.Value { return r.Members[name] }
func (r Record) MemberNames() []string                      { return r.Members.Keys() }
