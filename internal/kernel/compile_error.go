package kernel

import (
	"regexp"
	"slices"
	"strings"
)

// maxFaults is how many of a cell's faults are shown.
const maxFaults = 10

// CompileError reports what the compiler or the type checker found in a cell.
func (e *Execution) CompileError(faults []Fault) *Error {
	// A final expression counts as unused only because another fault kept it from being shown.
	if others := slices.DeleteFunc(slices.Clone(faults), func(f Fault) bool { return strings.HasSuffix(f.Message, " is not used") }); len(others) > 0 {
		faults = others
	}
	faults = faults[:min(len(faults), maxFaults)]
	for i, f := range faults {
		faults[i].Message = e.NamePlaces(f.Message)
	}
	return e.Report("Compile error", faults...)
}

var undefinedName = regexp.MustCompile(`^undefined: ([\pL\pN_]+)|^name \S+ not exported by package (\S+)|^use of package (\S+) without selector`)

// UndefinedName returns the name of the variable that a fault's message finds missing, or "".
func UndefinedName(message string) string {
	if match := undefinedName.FindStringSubmatch(message); match != nil {
		return strings.Join(match[1:], "")
	}
	return ""
}
