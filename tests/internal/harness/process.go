package harness

import (
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Process is a command that runs beside the test, and is killed when that ends.
type Process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	output transcript
	exited chan struct{}
}

// Start runs a command without waiting for it.
func (s Shell) Start(args ...string) *Process {
	s.tb.Helper()
	p := &Process{tb: s.tb, cmd: s.Command(args...), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = &p.output, &p.output
	// A node that is killed cannot remove its temporary chain.
	p.cmd.Env = append(p.cmd.Env, "TMPDIR="+s.tb.TempDir())
	require.NoError(s.tb, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // Wait reports the exit code
		close(p.exited)
	}()
	s.tb.Cleanup(p.Kill)
	return p
}

// Output is all that the process has printed, on either stream.
func (p *Process) Output() string { return p.output.String() }

// ID is the process ID, as other programs take it.
func (p *Process) ID() string { return strconv.Itoa(p.cmd.Process.Pid) }

// Memory is how much the process holds, in MiB.
func (p *Process) Memory() int {
	p.tb.Helper()
	output, err := exec.Command("ps", "-o", "rss=", "-p", p.ID()).Output()
	require.NoError(p.tb, err)
	kibibytes, err := strconv.Atoi(strings.TrimSpace(string(output)))
	require.NoError(p.tb, err)
	return kibibytes >> 10
}

// Await waits until the output matches a pattern, and returns the match.
func (p *Process) Await(pattern string) string {
	p.tb.Helper()
	wanted := regexp.MustCompile(pattern)
	for running := true; running; {
		select {
		case <-p.exited:
			running = false
		case <-time.After(10 * time.Millisecond):
		}
		if match := wanted.FindString(p.Output()); match != "" {
			return match
		}
	}
	require.FailNow(p.tb, "the process ended without printing "+pattern, p.Output())
	return ""
}

// Wait waits for the process to end, and returns its exit code.
func (p *Process) Wait() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// Interrupt presses Ctrl-C, and returns the exit code.
func (p *Process) Interrupt() int { return p.Signal(os.Interrupt) }

// Signal sends a signal, and returns the exit code.
func (p *Process) Signal(signal os.Signal) int {
	_ = p.cmd.Process.Signal(signal) // it may have ended already
	return p.Wait()
}

// Kill ends the process as kill -9 does.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	p.Wait()
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
