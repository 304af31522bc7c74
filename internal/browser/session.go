package browser

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"
)

// patience is how long a browser may take to start, and to open a page. Printing has no limit.
const patience = time.Minute

// refusal is what a browser says, and then carries on unreachable, under the policy RemoteDebuggingAllowed = false.
const refusal = "remote debugging is disallowed"

// A session is a running browser that takes commands through pipes. It listens on no port.
type session struct {
	*devTools
	dir    string
	kill   context.CancelFunc
	exited chan struct{}
}

// startSession starts a browser, which ends when ctx does. The caller must close the session.
func startSession(ctx context.Context) (*session, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	answers, theirAnswers, err := os.Pipe()
	closePipes := func() error {
		return errors.Join(theirCommands.Close(), theirAnswers.Close(), commands.Close(), answers.Close())
	}
	if err != nil {
		return nil, errors.Join(err, closePipes())
	}
	dir, err := scratchDir(program)
	if err != nil {
		return nil, errors.Join(err, closePipes())
	}

	running, kill := context.WithCancel(ctx)
	args := append(commonArgs(dir, os.Geteuid() == 0), "--remote-debugging-pipe",
		// Tabs open in the background, which saves drawing them, and must not be slowed for it.
		"--disable-renderer-backgrounding", "--disable-backgrounding-occluded-windows", "--disable-background-timer-throttling",
		"about:blank")
	cmd := exec.CommandContext(running, program, args...)
	cmd.Env = append(os.Environ(), privateEnv(dir)...)
	log := &printLog{cue: refusal, heard: kill}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = log, log, exitGrace
	s := &session{connect(running, answers, commands), dir, kill, make(chan struct{})}
	go func() {
		defer close(s.exited)
		if passPipes(cmd, theirCommands, theirAnswers) == nil {
			_ = runWithChildren(cmd) // a print that fails is tried again by PrintPDF, which says why
		}
		kill()
		_ = closePipes()
	}()
	return s, nil
}

// close ends the browser and removes its files. Asked to go, it also removes those outside its profile.
func (s *session) close() {
	ctx, cancel := context.WithTimeout(context.Background(), exitGrace)
	defer cancel()
	if s.call(ctx, "", "Browser.close", `{}`, nil) == nil {
		select {
		case <-s.exited:
		case <-ctx.Done():
		}
	}
	s.kill()
	<-s.exited
	removeAll(s.dir)
}
