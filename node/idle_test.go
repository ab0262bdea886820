package node

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	cmtconfig "github.com/cometbft/cometbft/config"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/ethdb/pebble"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

func TestANodeDeletesItsOldWriteAheadLog(t *testing.T) {
	t.Parallel()
	validator := newMembers(t, 0)[0]
	old := consensus.CometConfig(validator.loaded.Home, validator.loaded.Genesis).Consensus.WalFile() + ".007"
	require.NoError(t, os.MkdirAll(filepath.Dir(old), 0o700))
	require.NoError(t, os.WriteFile(old, nil, 0o600))
	validator.run()
	validator.reaches(3)
	require.NoFileExists(t, old)
}

// BenchmarkIdle gives the MB a day by which the first validator's folder grows on an
// idle network, and that each writes. It needs Linux, and five minutes for each size.
//
//	go test ./node -run '^$' -bench Idle -benchtime 1x -timeout 20m
func BenchmarkIdle(b *testing.B) {
	const blocks, blocksADay = 256, 86_400 // One block in 256 saves the others' hashes.
	for _, validators := range []int{4, 7} {
		b.Run(fmt.Sprint("validators=", validators), func(b *testing.B) {
			for range b.N {
				network, err := testnet.Init(b.TempDir(), validators, 0, time.Second)
				require.NoError(b, err)
				var homes []home.Home
				for _, node := range network {
					homes = append(homes, node.Home)
				}
				first, _ := runIdle(b, homes, 3)
				chainBefore, consensusBefore := settle(b, homes[0])
				last, written := runIdle(b, homes, first+blocks)
				chainAfter, consensusAfter := settle(b, homes[0])

				daily := func(size int64) float64 { return float64(size) / float64(last-first) * blocksADay / 1e6 }
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(daily(chainAfter-chainBefore), "chain-MB/day")
				b.ReportMetric(daily(consensusAfter-consensusBefore), "consensus-MB/day")
				b.ReportMetric(daily(chainAfter-chainBefore+consensusAfter-consensusBefore), "growth-MB/day")
				b.ReportMetric(daily(written)/float64(validators), "written-MB/day")
			}
		})
	}
}

// runIdle runs a network up to a block. It returns the first node's head, and what all wrote while they ran.
func runIdle(b *testing.B, homes []home.Home, until uint64) (head uint64, written int64) {
	var nodes []*Node
	for _, h := range homes {
		settings, err := h.Settings()
		require.NoError(b, err)
		password, err := os.ReadFile(h.Path(settings.PasswordFile))
		require.NoError(b, err)
		n, err := Start(Config{DataDir: string(h), Settings: settings, Password: string(bytes.TrimSpace(password)), Log: slog.New(slog.DiscardHandler)})
		require.NoError(b, err)
		nodes = append(nodes, n)
	}
	before, first := bytesWritten(b), nodes[0].core.Chain
	require.Eventually(b, func() bool { return first.Head().Number.Uint64() >= until }, 15*time.Minute, 50*time.Millisecond)
	written = bytesWritten(b) - before
	for _, n := range nodes {
		require.NoError(b, n.Close())
	}
	return first.Head().Number.Uint64(), written
}

// bytesWritten is what this process has sent to the disk, which Linux counts in whole pages.
func bytesWritten(b *testing.B) (written int64) {
	counts, err := os.ReadFile("/proc/self/io")
	require.NoError(b, err)
	_, line, _ := bytes.Cut(counts, []byte("\nwrite_bytes:"))
	_, err = fmt.Sscan(string(line), &written)
	require.NoError(b, err)
	return written
}

// settle does to a stopped node's databases what they do by themselves over some hours, and then measures them.
func settle(b *testing.B, h home.Home) (chainBytes, consensusBytes int64) {
	dir := filepath.Join(h.Path(home.ChainDir), "chaindata")
	// The second opening deletes any tables that the first has replaced.
	for range 2 {
		entries, err := pebble.New(dir, 0, 0, "", false)
		require.NoError(b, err)
		db, err := rawdb.Open(entries, rawdb.OpenOptions{Ancient: filepath.Join(dir, "ancient")})
		require.NoError(b, err)
		require.NoError(b, db.(interface{ Freeze() error }).Freeze())
		require.NoError(b, db.Compact(nil, nil))
		require.NoError(b, db.Close())
		for _, name := range []string{"blockstore", "state", "evidence"} {
			db, err := consensus.OpenDatabase(&cmtconfig.DBContext{ID: name, Config: cmtconfig.DefaultConfig().SetRoot(h.Path(home.ConsensusDir))})
			require.NoError(b, err)
			require.NoError(b, db.Compact(nil, nil))
			require.NoError(b, db.Close())
		}
	}
	consensusBytes = lastingBytes(b, h.Path(home.ConsensusDir))
	return lastingBytes(b, string(h)) - consensusBytes, consensusBytes
}

// lastingBytes adds up a folder's files, but for the logs, which are emptied as they fill.
func lastingBytes(b *testing.B, dir string) (total int64) {
	require.NoError(b, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) == ".log" || slices.Contains([]string{"wal", "LOG", "LOG.old"}, entry.Name()) {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			total += info.Size()
		}
		return err
	}))
	return total
}
