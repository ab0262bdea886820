package tests

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// startTemporaryNode returns once a dev node, whose temporary files go in dir, has answered a call.
func startTemporaryNode(tb testing.TB, dir string) *exec.Cmd {
	cmd := harness.NewShell(tb).Command("node", "--dev", "--http.port", "0")
	cmd.Env = append(cmd.Env, "TMPDIR="+dir)
	stdout, err := cmd.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, cmd.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(tb, err)
	c, err := client.Dial(tb.Context(), regexp.MustCompile(`http://\S+`).FindString(line))
	require.NoError(tb, err)
	defer c.Close()
	_, err = c.ChainInfo(tb.Context())
	require.NoError(tb, err)
	return cmd
}

func interruptNode(tb testing.TB, cmd *exec.Cmd) {
	require.NoError(tb, cmd.Process.Signal(os.Interrupt))
	require.NoError(tb, cmd.Wait())
}

func TestATemporaryChainLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	cmd := startTemporaryNode(t, dir)
	during, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, during, 1)
	interruptNode(t, cmd)
	after, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, after)
}

// BenchmarkDevNodeStart times a start up to the first answer, and reads the memory held five seconds later.
func BenchmarkDevNodeStart(b *testing.B) {
	harness.Binary(b)
	for b.Loop() {
		cmd := startTemporaryNode(b, b.TempDir())
		b.StopTimer()
		time.Sleep(5 * time.Second)
		output, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(cmd.Process.Pid)).Output()
		require.NoError(b, err)
		var kilobytes float64
		_, err = fmt.Sscan(string(output), &kilobytes)
		require.NoError(b, err)
		b.ReportMetric(kilobytes/1024, "idle-MB")
		interruptNode(b, cmd)
		b.StartTimer()
	}
}
