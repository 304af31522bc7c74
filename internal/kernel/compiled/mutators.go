package compiled

import (
	"go/types"
	"regexp"

	"example.com/dotcross/internal/kernel/compiled/kit"
)

// A compiled package does not say what its functions change, so these go by their names.
var (
	changingFunction = regexp.MustCompile(`^(delete|clear|copy|sort\.(Ints|Float64s|Strings|Slice|SliceStable|Sort|Stable)|` +
		`slices\.(Sort(Func|StableFunc)?|Reverse)|maps\.(Copy|Insert|DeleteFunc)|heap\.\w+|atomic\.(Add|Store|Swap)\w+)$`)
	changingMethod = regexp.MustCompile(`^(Add|Sub|Mul|Scale|Set|Reset|Push|Pop|Insert|Remove|Delete|Store|Update|Write|NewChild)([A-Z]|$)`)
	// These hold nothing that a later cell would miss.
	valuelessType = regexp.MustCompile(`^\*(sync\.WaitGroup|(os|bufio|log|time|text/tabwriter)\.\w+)$`)
)

// changesFirstArgument reports whether a built-in or imported function works in place, as sort.Ints does.
func changesFirstArgument(function types.Object) bool {
	name := function.Name()
	if function.Pkg() != nil {
		name = function.Pkg().Name() + "." + name
	}
	return changingFunction.MatchString(name)
}

// changesReceiver reports whether a call of an imported method changes its receiver.
func changesReceiver(method *types.Func, isStatement bool) bool {
	receiver := method.Signature().Recv().Type()
	if _, isPointer := receiver.(*types.Pointer); !isPointer || valuelessType.MatchString(receiver.String()) {
		return false
	}
	// In display.Show(fig.Title("Before")), the title is for this showing.
	return changingMethod.MatchString(method.Name()) || isStatement && returnsItsFigure(method)
}

// returnsItsFigure reports whether method is one of those in plots that change
// their receiver and return it, so that calls can be chained.
func returnsItsFigure(method *types.Func) bool {
	s := method.Signature()
	return s.Recv() != nil && method.Pkg() != nil && method.Pkg().Path() == kit.Module+"/plots" && method.Name() != "Clone" &&
		s.Results().Len() == 1 && isReference(s.Recv().Type()) && types.Identical(s.Results().At(0).Type(), s.Recv().Type())
}
