package network

import (
	"flag"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	benchRate    = flag.Int("rate", 500, "moves a second that the benchmark offers")
	benchSeconds = flag.Int("seconds", 30, "how long it offers them, up to 240")
	benchStorage = flag.String("storage", "archive", "the validators' storage")
)

// BenchmarkFourValidators offers native chess moves at a steady rate to four
// validators in turn, and follows the blocks of the first. Each game has two
// accounts of its own.
//
//	go test ./tests/network -run '^$' -bench FourValidators -benchtime 1x
func BenchmarkFourValidators(b *testing.B) {
	require.True(b, *benchRate > 0 && *benchRate <= 5000 && *benchSeconds > 0 && *benchSeconds <= 240, "-rate or -seconds is out of range")
	for range b.N {
		all := newTestnet(b, 4, 0).start("--storage", *benchStorage, "--log.level", "warn")
		all.agree()
		// A game's next move waits for its last, so there are games for three seconds of moves.
		hall := openHall(b, all, 3**benchRate, *benchSeconds/3+8)
		before := all[0].disk()
		run := hall.offer(*benchRate, *benchSeconds)
		after := all[0].disk()

		moves := float64(len(run.latencies))
		slices.Sort(run.latencies)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(run.rate(), "moves/s")
		b.ReportMetric(run.interval().Seconds(), "s/block")
		b.ReportMetric(run.latencies[len(run.latencies)/2].Seconds(), "s-median")
		b.ReportMetric(run.latencies[len(run.latencies)*99/100].Seconds(), "s-p99")
		b.ReportMetric(float64(run.refused), "refused")
		for _, n := range all {
			b.ReportMetric(n.metric("process_resident_memory_bytes")/1e6, "MB-"+n.name())
		}
		// Bytes a move are megabytes a million moves.
		b.ReportMetric(float64(after.chain-before.chain)/moves, "chain-MB/Mmoves")
		b.ReportMetric(float64(after.consensus-before.consensus)/moves, "consensus-MB/Mmoves")
		all.agree()
		all.stop()
	}
}

type diskUse struct{ chain, consensus int64 }

// disk is what a node has written, but for CometBFT's write-ahead log, which is
// deleted as it fills. A short run overstates it, since little is compacted yet.
func (n *node) disk() diskUse {
	size := func(dir string) (total int64) {
		_ = filepath.WalkDir(n.path(dir), func(_ string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Name() == "cs.wal" {
				return fs.SkipDir
			}
			// A file may go while it is counted.
			if info, err := entry.Info(); err == nil {
				total += info.Size()
			}
			return nil
		})
		return total
	}
	return diskUse{size("chain"), size("consensus")}
}

// sighting is a block, when it was first seen.
type sighting struct {
	at    time.Time
	moves int
}

type benchRun struct {
	blocks    []sighting // those seen while moves were offered
	latencies []time.Duration
	refused   int
}

// steady leaves out the first two blocks, which were made partly before the load.
func (r benchRun) steady() (span time.Duration, blocks []sighting) {
	return r.blocks[len(r.blocks)-1].at.Sub(r.blocks[1].at), r.blocks[2:]
}

func (r benchRun) interval() time.Duration {
	span, blocks := r.steady()
	return span / time.Duration(len(blocks))
}

func (r benchRun) rate() float64 {
	span, blocks := r.steady()
	moves := 0
	for _, block := range blocks {
		moves += block.moves
	}
	return float64(moves) / span.Seconds()
}
