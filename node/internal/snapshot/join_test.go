package snapshot_test

import (
	"flag"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/base/wait"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node"
)

var joinBlocks = flag.Uint64("blocks", 20_000, "the length of BenchmarkJoin's chain")

func nodeConfig(tb testing.TB, h home.Home) node.Config {
	settings, err := h.Settings()
	require.NoError(tb, err)
	password, err := os.ReadFile(h.Path(settings.PasswordFile))
	require.NoError(tb, err)
	return node.Config{DataDir: string(h), Settings: settings, Password: strings.TrimSpace(string(password))}
}

func restore(tb testing.TB, h home.Home, path string, trusted common.Hash) error {
	file, err := os.Open(path)
	require.NoError(tb, err)
	defer file.Close() //nolint:errcheck // It is only read.
	_, err = node.RestoreSnapshot(tb.Context(), string(h), nodeConfig(tb, h).Settings, file, trusted)
	return err
}

// startPast starts a node, and waits until it has a block after this one.
func startPast(tb testing.TB, h home.Home, number uint64) *node.Node {
	running, err := node.Start(nodeConfig(tb, h))
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, running.Close()) })
	eth, err := ethclient.Dial(running.URL())
	require.NoError(tb, err)
	defer eth.Close()
	for deadline := time.Now().Add(10 * time.Minute); ; require.NoError(tb, wait.Sleep(tb.Context(), 50*time.Millisecond)) {
		head, err := eth.BlockNumber(tb.Context())
		require.NoError(tb, err)
		if head > number {
			return running
		}
		require.True(tb, time.Now().Before(deadline), "%s never passed block %d", h, number)
	}
}

func cpuTime(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	require.NoError(tb, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkJoin times a full node from the start of its restore until it has a new block from its peer.
func BenchmarkJoin(b *testing.B) {
	var cpu time.Duration
	timed := func(what string, work func()) {
		began, used := time.Now(), cpuTime(b)
		b.StartTimer()
		work()
		b.StopTimer()
		cpu += cpuTime(b) - used
		b.Logf("%s: %s, and %s of CPU", what, time.Since(began), cpuTime(b)-used)
	}
	b.StopTimer()
	for range b.N {
		used := cpuTime(b)
		long := newLongChain(b, *joinBlocks)
		path, hash := long.write(nil)
		b.Logf("making %d blocks: %s of CPU", long.length, cpuTime(b)-used)

		timed("restoring", func() { require.NoError(b, restore(b, long.follower, path, hash)) })
		// The peer gets the same chain by a copy, which is quicker than a second restore.
		for _, dir := range []string{home.ChainDir, home.ConsensusDir} {
			require.NoError(b, os.CopyFS(long.validator.Path(dir), os.DirFS(long.follower.Path(dir))))
		}
		require.NoError(b, os.Link(long.follower.Path(home.FormatFile), long.validator.Path(home.FormatFile)))
		peer := startPast(b, long.validator, long.length)
		var joined *node.Node
		timed("starting", func() { joined = startPast(b, long.follower, long.length) })

		c, err := client.Dial(b.Context(), joined.URL())
		require.NoError(b, err)
		page, err := c.ListApps(b.Context(), api.AppQuery{})
		require.NoError(b, err)
		require.NotEmpty(b, page.Apps, "the index is whole")
		c.Close()
		require.NoError(b, joined.Close())
		require.NoError(b, peer.Close())
	}
	b.ReportMetric(float64(cpu.Microseconds())/float64(*joinBlocks)/float64(b.N), "CPU-µs/block")
}

// No hash covers what a seed's signature is of, so only the batches can find it forged.
func TestEveryBatchOfSeedsIsChecked(t *testing.T) {
	long := newLongChain(t, 1030)
	for _, forged := range []string{"2", "1026"} { // the first of a full batch, and of the rest
		path, hash := long.write(func(record *heading) {
			if record.Header.Number.String() == forged {
				record.Proof.ParentConsensusHash[0] ^= 1
			}
		})
		require.ErrorContains(t, restore(t, long.follower, path, hash), "the seed of block "+forged+":")
	}
}
