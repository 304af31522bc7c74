package proc

import (
	"context"
	"errors"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a process and its descendants: here, a job object. Windows ends
// them when its last handle closes, as it does when this process dies.
type group struct {
	mu  sync.Mutex
	job windows.Handle
}

func start(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		if cmd.SysProcAttr == nil {
			cmd.SysProcAttr = &syscall.SysProcAttr{}
		}
		cmd.SysProcAttr.CreationFlags |= windows.CREATE_NO_WINDOW
		err = cmd.Start()
	}
	if err != nil {
		g.release()
		return nil, err
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(process uintptr) {
		joinErr = windows.AssignProcessToJobObject(job, windows.Handle(process))
		// A process that has already ended cannot join, and need not.
		if state, _ := windows.WaitForSingleObject(windows.Handle(process), 0); joinErr != nil && state == windows.WAIT_OBJECT_0 {
			joinErr = nil
		}
	})
	if err = errors.Join(err, joinErr); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		g.release()
		return nil, err
	}
	return g, nil
}

func (g *group) kill() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.job != 0 {
		_ = windows.TerminateJobObject(g.job, 1)
	}
}

func (g *group) release() {
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = windows.CloseHandle(g.job)
	g.job = 0
}

// killOrphans has nothing to do: their jobs closed with the kernel.
func killOrphans(int) {}

// detached keeps the watchdog away from the console's Ctrl+C and closing.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// Shell returns the command that runs line in the system's shell.
func Shell(line string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	// cmd.exe has its own rules for quotes; with /s it strips just the outer pair.
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + line + `"`}
	return cmd
}

// WatchParent calls gone if the Jupyter that started this process ends before
// ctx does. The argument is the value of JPY_PARENT_PID: here, a handle.
func WatchParent(ctx context.Context, parent int, gone func()) {
	for ctx.Err() == nil {
		state, err := windows.WaitForSingleObject(windows.Handle(parent), 1000)
		if err != nil {
			return
		}
		if state == windows.WAIT_OBJECT_0 {
			gone()
			return
		}
	}
}
