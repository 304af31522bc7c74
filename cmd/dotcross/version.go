package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// stampedVersion is set by the linker in the programs that "make dist" builds.
var stampedVersion string

// programVersion returns the stamp, or else what the go command knew of the
// source: a tag, a commit, or "(devel)".
func programVersion() string {
	if stampedVersion != "" {
		return stampedVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func versionLine() string {
	return fmt.Sprintf("dotcross %s (%s, %s/%s)", programVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
