// Package content makes the contents of Jupyter's messages from what a session gives.
// It has no sockets, so a kernel in a browser can use it too.
package content

import (
	"context"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
	"example.com/dotcross/internal/kernel/frame"
)

// ProtocolVersion is the version of the messaging protocol that the contents follow.
const ProtocolVersion = "5.3"

// An Object is the content of a message.
type Object = map[string]any

// KernelInfo answers a kernel_info_request. version is this program's. Here and below, s is nil if the kernel could not start one.
func KernelInfo(s *kernel.Session, version string) Object {
	goVersion := ""
	if s != nil {
		goVersion = strings.TrimPrefix(s.GoVersion(), "go")
	}
	return Object{
		"protocol_version":       ProtocolVersion,
		"implementation":         "dotcross",
		"implementation_version": version,
		"language_info": Object{
			"name": "go", "version": goVersion, "mimetype": "text/x-go", "file_extension": ".go",
			"pygments_lexer": "go", "codemirror_mode": "go",
		},
		"banner":     "Go " + goVersion + " with dotcross. Run %help for the commands.",
		"debugger":   false,
		"help_links": []Object{{"text": "A Tour of Go", "url": "https://go.dev/tour/"}},
	}
}

// byteOffset converts a cursor, which Jupyter counts in code points.
func byteOffset(code string, codePoints int) int {
	for offset := range code {
		if codePoints--; codePoints < 0 {
			return offset
		}
	}
	return len(code)
}

// Complete answers a complete_request.
func Complete(ctx context.Context, s *kernel.Session, code string, cursorPos int) Object {
	cursor := byteOffset(code, cursorPos)
	found := complete.Completion{Start: cursor, End: cursor}
	if s != nil {
		found = s.Complete(ctx, code, cursor)
	}
	start, end := utf8.RuneCountInString(code[:found.Start]), utf8.RuneCountInString(code[:found.End])
	texts, details := []string{}, []Object{}
	for _, match := range found.Matches {
		texts = append(texts, match.Text)
		details = append(details, Object{"start": start, "end": end, "text": match.Text, "type": match.Kind, "signature": match.Signature})
	}
	return Object{"matches": texts, "cursor_start": start, "cursor_end": end, "metadata": Object{"_jupyter_types_experimental": details}}
}

// Inspect answers an inspect_request.
func Inspect(ctx context.Context, s *kernel.Session, code string, cursorPos int) Object {
	if s != nil {
		if help, ok := s.Inspect(ctx, code, byteOffset(code, cursorPos)); ok {
			return Object{"found": true, "data": Object{frame.Plain: help.Text(), frame.Markdown: help.Markdown()}, "metadata": Object{}}
		}
	}
	return Object{"found": false, "data": Object{}, "metadata": Object{}}
}

// IsComplete answers an is_complete_request.
func IsComplete(code string) Object {
	readiness, indent := cell.Check(code)
	if readiness == cell.Incomplete {
		return Object{"status": readiness, "indent": indent}
	}
	return Object{"status": readiness}
}

// InputRequest opens an input box.
func InputRequest() Object { return Object{"prompt": "", "password": false} }

// Error tells of a cell's failure.
func Error(failure *kernel.Error) Object {
	return Object{"ename": failure.Name, "evalue": failure.Value, "traceback": failure.Traceback}
}

// Output returns the message that shows an output of the cell with this count.
func Output(out kernel.Output, count int) (messageType string, content Object) {
	content = Object{"data": out.Data, "metadata": Object{}}
	if out.DisplayID != "" {
		content["transient"] = Object{"display_id": out.DisplayID}
	}
	switch out.Kind {
	case kernel.Stdout:
		return "stream", Object{"name": "stdout", "text": out.Text}
	case kernel.Stderr:
		return "stream", Object{"name": "stderr", "text": out.Text}
	case kernel.Clear:
		return "clear_output", Object{"wait": out.Wait}
	case kernel.Update:
		return "update_display_data", content
	case kernel.Result:
		content["execution_count"] = count
		return "execute_result", content
	}
	return "display_data", content
}
