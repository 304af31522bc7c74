package relay

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
)

// crashStart matches the first words of the Go runtime's report of a crash.
var crashStart = regexp.MustCompile(`panic: |fatal error: |` +
	`runtime: (goroutine stack exceeds|out of memory: cannot allocate|VirtualAlloc of|memory allocated by OS)`)

// allocationFailed matches the runtime's wordings of memory that it could not get. Which one appears
// depends on the system, and even differs from run to run, since the heap starts at a random address.
var allocationFailed = regexp.MustCompile(`(?m)^fatal error: (((runtime|pageAlloc): )?out of memory( allocating .*| \(stackalloc\))?|` +
	`runtime: cannot allocate memory|memory reservation exceeds address space limit|too many address space collisions for -race mode)$`)

const (
	maxCalls      = 6       // in the longest trace that is shown
	maxCrashBytes = 1 << 20 // of a report that are kept
)

// CrashError cuts the runtime's report down to the cause and the cells' own lines.
func CrashError(e *kernel.Execution, report string) *kernel.Error {
	head := headOf(report)
	lines := []string{cause(head)}
	var seen []cell.Pos
	function := ""
	for line := range strings.Lines(report[len(head):]) {
		if strings.HasPrefix(line, "goroutine ") && len(seen) > 0 {
			break
		}
		pos, _, ok := e.FindPlace(line)
		if !strings.HasPrefix(line, "\t") {
			function = callName(line)
		} else if ok && !slices.Contains(seen, pos) {
			if seen = append(seen, pos); len(seen) > maxCalls {
				lines = append(lines, "…")
				break
			}
			lines = append(lines, fmt.Sprintf("%s%s:", e.Where(pos), function))
			lines = append(lines, e.Excerpt(pos)...)
		}
	}
	return kernel.NewError("Panic", strings.Join(lines, "\n"))
}

// CauseError is [CrashError] for a report that has no lines of cells.
func CauseError(report string) *kernel.Error { return kernel.NewError("Panic", cause(headOf(report))) }

// headOf returns the part of a report that comes before its traces.
func headOf(report string) string {
	head, _, _ := strings.Cut(report, "\n\ngoroutine ")
	head, _, _ = strings.Cut(head, "\n[signal ")
	head, _, _ = strings.Cut(head, "\n\nruntime stack:")
	return head
}

// cause words the head of a report.
func cause(head string) string {
	switch {
	case strings.Contains(head, "fatal error: stack overflow"):
		return "stack overflow: a function calls itself without end; give it a case in which it returns"
	case allocationFailed.MatchString(head):
		return "out of memory: the cell asked for more than this computer can give; check the sizes of its slices and maps"
	}
	return strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(head), "panic: "), "fatal error: ")
}

// callName words a line of a trace such as "main.(*Guard).step(0x1, …)".
func callName(line string) string {
	if strings.HasPrefix(line, "created by ") {
		return ", where the goroutine began"
	}
	name := strings.TrimPrefix(line[:max(strings.LastIndex(line, "("), 0)], "main.")
	if name == "" || name == "main" || strings.HasPrefix(name, "main.") || name == "init" {
		return ""
	}
	return ", in " + strings.NewReplacer("(*", "", ")", "", "[...]", "").Replace(name)
}

// ExitError is the failure of a cell that ended its own program, as with "exit status 3".
func ExitError(status string) *kernel.Error {
	return kernel.NewError("Exit", fmt.Sprintf("the cell's program ended early (%s)", status))
}
