package cell

import (
	"maps"
	"slices"
)

// Gonum lists the packages of gonum that import themselves.
var Gonum = []string{
	"gonum.org/v1/gonum/mat", "gonum.org/v1/gonum/stat", "gonum.org/v1/gonum/stat/distuv", "gonum.org/v1/gonum/stat/combin",
	"gonum.org/v1/gonum/floats", "gonum.org/v1/plot", "gonum.org/v1/plot/plotter", "gonum.org/v1/plot/vg",
}

// likeliest lists the standard packages that come before others of the same name.
var likeliest = []string{"math/rand/v2", "math/rand", "text/template", "encoding/json", "runtime/pprof", "text/scanner"}

// An Index holds the paths of the packages that import themselves, by name and likeliest first.
type Index map[string][]string

// NewIndex returns the index of the kit's packages, then Go's own, then gonum's.
func NewIndex(kit, standard []string) Index {
	first := slices.DeleteFunc(slices.Clone(likeliest), func(path string) bool { return !slices.Contains(standard, path) })
	index := Index{}
	for _, path := range slices.Concat(kit, first, standard, Gonum) {
		if name := AssumedName(path); !slices.Contains(index[name], path) {
			index[name] = append(index[name], path)
		}
	}
	return index
}

// Names returns the packages' names, in order.
func (index Index) Names() []string { return slices.Sorted(maps.Keys(index)) }
