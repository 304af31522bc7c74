package display

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"example.com/dotcross/internal/kernel/frame"
)

// A sender delivers frames to whatever runs this program.
type sender func(frame.Frame) error

// stdout is the real standard output, even if the program replaces os.Stdout.
var stdout = os.Stdout

// connection is the one link that a process has to its kernel.
var connection = sync.OnceValue(func() sender {
	if token := os.Getenv(frame.TokenEnv); token != "" {
		return fitting(func(f frame.Frame) error {
			_, err := stdout.Write(f.Encode(token))
			return err
		})
	}
	if pipe := os.Getenv("GONB_PIPE"); pipe != "" {
		link, err := dialGoNB(pipe, os.Getenv("GONB_PIPE_BACK"))
		if err == nil {
			return fitting(link.send)
		}
		fmt.Fprintln(os.Stderr, "display: cannot reach GoNB, so showing text:", err)
	}
	return sendToTerminal
})

// sendToTerminal prints a frame's text, and saves what text cannot show.
func sendToTerminal(f frame.Frame) error {
	switch f.Kind {
	case frame.Clear:
		return nil
	case frame.Stderr:
		return printStderr(f.Data)
	}
	text := f.Data[frame.Plain]
	for _, form := range []struct{ mime, suffix, prefix string }{
		{frame.HTML, ".html", "<!doctype html><meta charset=\"utf-8\">\n"},
		{frame.SVG, ".svg", ""},
		{frame.PNG, ".png", ""},
	} {
		if content, ok := f.Data[form.mime]; ok {
			path, err := save(f.ID, form.suffix, form.prefix+content)
			if err != nil {
				return err
			}
			text += "\nsaved as " + path
			break
		}
	}
	_, err := fmt.Println(text)
	return err
}

// save writes content to a temporary file. A slot, which has an id, keeps to
// one file however often it changes.
func save(id, suffix, content string) (path string, err error) {
	if id != "" {
		path = os.TempDir() + string(os.PathSeparator) + id + suffix
		return path, os.WriteFile(path, []byte(content), 0o600)
	}
	file, err := os.CreateTemp("", "dotcross-*"+suffix)
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(content)
	return file.Name(), errors.Join(err, file.Close())
}

func printStderr(data map[string]string) error {
	_, err := os.Stderr.WriteString(data[frame.Plain])
	return err
}
