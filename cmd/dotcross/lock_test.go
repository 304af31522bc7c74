package main

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/testenv"
)

func TestCommandsInOneFolderTakeTurns(t *testing.T) {
	w := satWithWrongKey(t, 2)
	w.run("retake q q/answers.csv")
	_, unlock, err := gen.LockFolder(t.Context(), filepath.Join(w.dir, "q"), nil)
	w.check(err)
	var waits []func() error
	for _, line := range []string{
		"reprint q --add A --id 003", "reprint q --add B --id 004", "reprint q --add C --id 005",
		"grade q", "amend q/retake " + mendedKey, "reprint q 1",
	} {
		cmd := w.command(line)
		pipe, err := cmd.StderrPipe()
		w.check(err)
		w.check(cmd.Start())
		messages := bufio.NewReader(pipe)
		first, _ := messages.ReadString('\n')
		w.says(first, "waiting for it to finish")
		waits = append(waits, func() error {
			rest, _ := io.ReadAll(messages)
			if err := cmd.Wait(); err != nil {
				return fmt.Errorf("%s: %w\n%s", line, err, rest)
			}
			return nil
		})
	}
	unlock()
	for _, wait := range waits {
		w.check(wait())
	}
	if papers, rows := len(w.papers("q")), len(w.table("q/answers.csv"))-1; papers != 5 || rows != 5 {
		t.Errorf("five students have %d papers and %d rows", papers, rows)
	}
	w.run("grade q")
	w.scores("q", map[string]int{"1/1": 2, "/1+": 3})
	if hidden := w.glob("q/.*"); len(hidden) > 0 {
		t.Errorf("%v are left behind", hidden)
	}
}

func (w teacher) glob(pattern string) []string {
	names, err := fs.Glob(os.DirFS(w.dir), pattern)
	w.check(err)
	return names
}

func TestAKilledCommandLeavesNoLockAndTheNextClearsUp(t *testing.T) {
	w := satWithWrongKey(t, 2)
	record := w.read("q/quiz.json")
	w.write("q/.notes.tmp", "the teacher's own")
	cmd := w.command("quiz affine -n 600 --format md,html,moodle --force -o q")
	w.check(cmd.Start())
	for len(w.glob("q/papers-figures/.*.tmp")) == 0 {
		if w.has("q/papers.html") {
			t.Fatal("the command finished with no temporary file seen")
		}
		time.Sleep(5 * time.Millisecond)
	}
	w.check(cmd.Process.Kill())
	_ = cmd.Wait()
	if len(w.glob("q/.*.tmp")) < 2 || w.read("q/quiz.json") != record {
		t.Fatal("the command was not killed while it was writing")
	}
	w.omits(w.run("grade q"), "waiting")
	if left := append(w.glob("q/.*"), w.glob("q/*/.*")...); fmt.Sprint(left) != "[q/.notes.tmp]" {
		t.Errorf("the hidden files are %v", left)
	}
}

func TestTheRecordAndAFilledSheetAreSyncedBeforeTheyAreRenamed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has strace")
	}
	if exec.Command(testenv.Program(t, "strace"), "-o", "/dev/null", "true").Run() != nil {
		testenv.Missing(t, "an strace that may trace")
	}
	w := satWithWrongKey(t, 2)
	cmd := exec.CommandContext(t.Context(), "strace", strings.Fields("-f -y -o trace -e trace=fsync,/^rename dotcross reprint q --add Late --id 003")...)
	cmd.Dir = w.dir
	w.check(cmd.Run())
	trace := w.read("trace")
	for _, name := range []string{"quiz.json", "answers.csv"} {
		m := regexp.MustCompile(`rename.*"q/(\.\w+\.tmp)".*"q/` + name + `"`).FindStringSubmatchIndex(trace)
		if m == nil || !regexp.MustCompile(`fsync\(.*`+trace[m[2]:m[3]]).MatchString(trace[:m[0]]) {
			t.Errorf("%s is not synced and then renamed:\n%s", name, trace)
		}
	}
}
