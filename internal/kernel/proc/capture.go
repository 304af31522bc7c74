package proc

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// pipes carry a command's output to the writers that it was given.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

// capture puts pipes in place of cmd's Stdout and Stderr; one, if they are the same.
func capture(cmd *exec.Cmd) (*pipes, error) {
	p := &pipes{}
	shared := cmd.Stdout == cmd.Stderr
	for _, stream := range []*io.Writer{&cmd.Stdout, &cmd.Stderr} {
		if shared && len(p.writers) > 0 {
			*stream = p.writers[0]
			break
		}
		if *stream == nil {
			continue
		}
		r, w, err := os.Pipe()
		if err != nil {
			p.closeWriters()
			p.wait()
			return nil, err
		}
		to := *stream
		*stream, p.readers, p.writers = w, append(p.readers, r), append(p.writers, w)
		p.copying.Go(func() {
			// A writer that fails has its own way to say so. The rest is drained
			// so that the program does not block.
			if _, err := io.Copy(to, r); err != nil {
				_, _ = io.Copy(io.Discard, r)
			}
		})
	}
	return p, nil
}

func (p *pipes) closeWriters() {
	for _, w := range p.writers {
		_ = w.Close()
	}
}

// wait lets the output drain. Only a daemon that left its process group can still
// hold a pipe open, and it is not waited for long.
func (p *pipes) wait() {
	closeReaders := func() {
		for _, r := range p.readers {
			_ = r.Close()
		}
	}
	timer := time.AfterFunc(5*time.Second, closeReaders)
	p.copying.Wait()
	timer.Stop()
	closeReaders()
}
