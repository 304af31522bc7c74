package answer

import "example.com/dotcross/mathkit/exact"

// The kinds that only a teacher can mark.
const (
	KindWritten Kind = "written"
	KindDrawing Kind = "drawing"
)

// Written is an answer in the student's own words, which a teacher marks against the model.
type Written struct{ Model Word }

// Kind returns KindWritten.
func (Written) Kind() Kind { return KindWritten }

func (Written) plain() string                                              { return string(KindWritten) }
func (w Written) tex() string                                              { return w.plain() }
func (Written) json() string                                               { return "null" }
func (Written) parts() []Value                                             { return nil }
func (w Written) mapped(func(Number) Number) Value                         { return w }
func (w Written) matches(other Value, _ func(x, y exact.Number) bool) bool { return w == other }
func (w Written) entries(Value) []Entry                                    { return []Entry{{Value: w}} }

// A Drawing is made on a figure, and a teacher marks it against the key's.
type Drawing struct{}

// Kind returns KindDrawing.
func (Drawing) Kind() Kind { return KindDrawing }

func (Drawing) plain() string                                    { return string(KindDrawing) }
func (d Drawing) tex() string                                    { return d.plain() }
func (Drawing) json() string                                     { return "null" }
func (Drawing) parts() []Value                                   { return nil }
func (d Drawing) mapped(func(Number) Number) Value               { return d }
func (Drawing) matches(Value, func(x, y exact.Number) bool) bool { return true }
func (d Drawing) entries(Value) []Entry                          { return []Entry{{Value: d}} }
