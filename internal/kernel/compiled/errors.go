package compiled

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel"
)

// compileError words the compiler's output in terms of cells.
func (e *cellRun) compileError(output string) *kernel.Error {
	var faults []kernel.Fault
	for line := range strings.Lines(strings.TrimSpace(output)) {
		line = strings.TrimRight(line, "\r\n")
		pos, rest, ok := e.FindPlace(line)
		switch {
		case strings.HasPrefix(line, "\t") && len(faults) > 0:
			faults[len(faults)-1].Message += "\n    " + line[1:]
		case ok && !strings.HasSuffix(rest, "too many errors"):
			faults = append(faults, kernel.Fault{Pos: pos, Message: strings.TrimPrefix(rest, ": ")})
		}
	}
	if len(faults) == 0 {
		return kernel.NewError("Build error", strings.TrimSpace(output))
	}
	for i, f := range faults {
		faults[i].Advice = e.undefinedAdvice(f.Message)
	}
	return e.CompileError(faults)
}

// undefinedAdvice explains a name that is, or was, local to a cell, or is that of a missing package.
func (e *cellRun) undefinedAdvice(message string) string {
	if name := kernel.UndefinedName(message); name != "" {
		if slices.Contains(e.locals, name) {
			return e.Word("compiled.local", name)
		}
		if id, ok := e.localTo[name]; ok {
			return e.Word("compiled.gone", name, strconv.Itoa(e.Count(id)), liveKernel)
		}
		return e.MissingPackageAdvice(name)
	}
	return ""
}
