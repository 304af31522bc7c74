package answer

// PartMarks says which parts of an answer each earn an equal share of its points.
type PartMarks string

// The ways of giving part marks. A vector in a table is one cell.
const (
	AllOrNothing PartMarks = ""
	ByRow        PartMarks = "row"
	ByCell       PartMarks = "cell"
)

// Suits reports whether an answer has the parts that p gives marks for.
func (p PartMarks) Suits(a Answer) bool {
	if p == AllOrNothing || a.IsChoice() {
		return p == AllOrNothing
	}
	kind := a.Value.Kind()
	return (p == ByRow || p == ByCell) && (kind == KindTable || kind == KindMatrix) || p == ByCell && kind == KindVector
}
