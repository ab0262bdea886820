package network

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// status is what parlor status --json prints.
type status struct {
	Well bool
	health.Report
}

func statusOf(tb testing.TB, shell harness.Shell, flags ...string) (s status) {
	tb.Helper()
	result := shell.Run(append([]string{"status", "--json"}, flags...)...)
	require.NoError(tb, json.Unmarshal([]byte(result.Stdout), &s), result.Stderr)
	require.Equal(tb, map[bool]int{true: 0, false: 1}[s.Well], result.Code, result.Stdout)
	return s
}

// says gives a check as "state: detail: advice", or "" if it was not made.
func (s status) says(topic health.Topic) string {
	for _, check := range s.Checks {
		if check.Topic == topic {
			return fmt.Sprintf("%s: %s", check.State, check)
		}
	}
	return ""
}

func (n *node) status() status { return statusOf(n.tb, n.shell, n.on()...) }

func TestStatusFollowsAValidatorFromBeforeItsStartToItsHalt(t *testing.T) {
	t.Parallel()
	all := newTestnet(t, 1, 1)
	n, full := all[0], all[1]
	before := n.fingerprint()
	require.Equal(t, "bad: not running: start it with parlor node", n.status().says(health.Process))
	require.Equal(t, before, n.fingerprint())
	undo := n.edit("last-signed.json", `"height"`, `height`)
	require.Regexp(t, "^bad: .*last-signed.json is damaged", n.status().says(health.Folder))
	undo()

	full.start()
	require.Contains(t, full.status().says(health.Peers), "bad: no peer is connected")
	full.stop()
	require.Contains(t, full.status().says(health.Process), "bad: not running: it stopped after block 0")

	n.start("--http.port", "0", "--http.public")
	n.until("itself well", func() bool { return n.status().Well })
	require.Regexp(t, `(?s)ok +signing +this is validator node0.*The node is well, as far as it can be checked`, n.shell.OK(n.on("status")...))
	stranger := statusOf(t, n.shell, "--rpc", strings.Replace(n.URL, "http", "ws", 1))
	require.True(t, stranger.Well)
	require.Empty(t, stranger.says(health.Signing)+stranger.says(health.Disk)+stranger.says(health.Halt))

	// Another node now has the port that the folder names.
	n.Kill()
	full.start("--http.port", n.URL[strings.LastIndex(n.URL, ":")+1:])
	require.Contains(t, n.status().says(health.Process), "bad: not running: it was killed")
	full.stop()

	n.start("--halt-height", "5000", "--http.public")
	require.Contains(t, n.status().says(health.Halt), "bad: the node will stop after block 5000")
	require.Contains(t, statusOf(t, n.shell, "--rpc", n.URL).says(health.Private), "bad: ")
	n.stop()

	stoppedAt := n.status().Height
	n.launch(at("--halt-height", stoppedAt+2)...)
	all[:1].halt("Stopped at the halt height")
	require.Regexp(t, fmt.Sprintf("stopped after block %d, .* because the halt height is reached", stoppedAt+2), n.status().says(health.Process))
}

func TestStatusTellsADevChainThatIsNotAnsweringFromOneThatIsNotRunning(t *testing.T) {
	t.Parallel()
	n := devNodeIn(t, t.TempDir())
	require.Contains(t, n.shell.Fails(1, n.on("status")...), "is not a node's folder")
	require.Contains(t, n.shell.Fails(1, "status", "--datadir", ""), "--datadir is empty")
	n.start()
	require.True(t, n.status().Well)
	require.True(t, statusOf(t, n.shell, "--rpc", n.URL).Well)

	mute := httptest.NewServer(http.NotFoundHandler())
	defer mute.Close()
	n.edit("last-run.json", n.URL, mute.URL)
	require.Contains(t, n.status().says(health.Process), "bad: not answering at "+mute.URL)
	require.NoError(t, os.Remove(n.path("last-run.json")))
	require.Equal(t, "busy", n.status().Status)
	n.stop()
	require.Equal(t, "stopped", n.status().Status)
	require.Equal(t, health.Unanswered, statusOf(t, n.shell, "--rpc", n.URL).Status)
}

func TestStatusWarnsOfADiskAndThenSaysThatItStoppedTheNode(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	n := devNodeIn(t, d.dir)
	n.start()
	d.leave(500 << 20)
	require.Contains(t, n.status().says(health.Disk), "bad: the disk is nearly full")
	require.InDelta(t, 500<<20, n.metric("parlor_disk_free_bytes"), 200<<20)
	require.EqualValues(t, 1, n.metric(`parlor_check_failing{check="disk"}`))
	d.leave(100 << 20)
	n.Wait()
	require.Regexp(t, `because the disk that holds \S+ is full`, n.status().says(health.Process))
}

func TestStatusTakesNoOtherAnswerForHealth(t *testing.T) {
	t.Parallel()
	const fine = `{"name":"index","state":"ok","detail":"\u001b[2J\nThe node is well."}`
	for _, body := range []string{
		``, `null`, `<html>ok</html>`,
		`{"status":"ok","height":7,"peers":3}`, // version 1
		`{"status":"stalled","checks":[` + fine + `]}`,
		`{"status":"ok","checks":[` + fine + `,{"name":"new","state":"doubtful"}]}`,
		`{"status":"ok","checks":[{"name":"clock","state":"unchecked"}]}`,
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }))
		result := newShell(t).Run("status", "--rpc", strings.Replace(server.URL, "//", "//me:secret@", 1)+"/secret")
		server.Close()
		require.Equal(t, 1, result.Code, body)
		require.NotRegexp(t, "(?m)\x1b|secret|^The node is well", result.Stdout+result.Stderr)
	}
}

// seesMissing checks that a node names the one validator that is down.
func (n *node) seesMissing(down *node) {
	n.tb.Helper()
	n.until(down.name()+" missing", func() bool {
		return strings.Contains(n.status().says(health.Validators), "bad: "+down.name()+" missed")
	})
	require.Positive(n.tb, n.metric(fmt.Sprintf("parlor_missed_blocks_total{validator=%q}", down.name())))
}
