package node

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/parlor-chain/parlor/internal/base/wait"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

// firstRetry doubles with each failure in a row, up to the schedule's own period.
const firstRetry = time.Minute

// scheduled is what a node's schedule has done. Its zero value is that of a node with none.
type scheduled struct {
	height, failures atomic.Uint64
	time             atomic.Int64
	failure          atomic.Pointer[error] // of the latest try
}

func (s *scheduled) check() health.Check {
	if failure := s.failure.Load(); failure != nil {
		return health.Snapshots.Is(health.Bad, "the last scheduled snapshot failed: %v", *failure).So("see to that; the node tries again by itself")
	}
	if height := s.height.Load(); height > 0 {
		return health.Snapshots.Is(health.OK, "the last scheduled snapshot is of block %d", height)
	}
	return health.Snapshots.Is(health.Unknown, "no scheduled snapshot has been made yet").So("ask again once the first is done")
}

func (s *scheduled) metrics() []prometheus.Collector {
	return []prometheus.Collector{
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "parlor_snapshot_height", Help: "The block of the last scheduled snapshot, or 0."},
			func() float64 { return float64(s.height.Load()) }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "parlor_snapshot_timestamp_seconds", Help: "When the last scheduled snapshot was finished, or 0."},
			func() float64 { return float64(s.time.Load()) }),
		prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "parlor_snapshot_failures_total", Help: "Scheduled snapshots that failed."},
			func() float64 { return float64(s.failures.Load()) }),
	}
}

// schedule makes snapshots from time to time. Its files are its only record.
type schedule struct {
	*copier
	done *scheduled
	dir  string
	// name is the format of its files' names, given a block. No other node's have it.
	name string
}

type scheduledFile struct {
	path   string
	height uint64
	time   time.Time
}

func newSchedule(c *copier, done *scheduled) (*schedule, error) {
	dir, err := c.Home.SnapshotDir(c.Settings.Snapshot)
	tag := crypto.Keccak256(c.Genesis.NetworkID().Bytes(), c.Keys.ConsensusPublic())[:4]
	return &schedule{copier: c, done: done, dir: dir, name: fmt.Sprintf("scheduled-%x-%%010d.snapshot", tag)}, err
}

// run goes on until the context ends, whatever fails.
func (s *schedule) run(ctx context.Context) error {
	every, pause := s.Settings.Snapshot.Every.Duration, time.Duration(0)
	// A folder that cannot be listed fails the first snapshot, which says why.
	if made, _ := s.list(); len(made) > 0 {
		s.note(made[0].height, made[0].time)
		pause = min(every, every-time.Since(made[0].time))
	}
	for retry := min(firstRetry, every); wait.Sleep(ctx, pause) == nil; {
		switch err := s.add(ctx); {
		case ctx.Err() != nil, errors.Is(err, errBusy), errors.Is(err, errNoBlocks), errors.Is(err, consensus.ErrStopping):
			pause = time.Second
		case err != nil:
			s.done.failure.Store(&err)
			s.done.failures.Add(1)
			s.Log.Error("a scheduled snapshot failed", "err", err, "retryIn", retry)
			pause, retry = retry, min(2*retry, every)
		default:
			s.done.failure.Store(nil)
			pause, retry = every, min(firstRetry, every)
		}
	}
	return nil
}

func (s *schedule) note(height uint64, at time.Time) {
	s.done.time.Store(at.Unix())
	s.done.height.Store(height)
}

// add makes a snapshot, unless the head has one, and only then removes the oldest.
func (s *schedule) add(ctx context.Context) error {
	var path string
	err := s.snapshot(ctx, func(_ context.Context, at Snapshot, write func(io.Writer) error) error {
		path = filepath.Join(s.dir, fmt.Sprintf(s.name, at.Number))
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
			return nil
		}
		if err := saveBeside(s.Home, path, write); err != nil {
			return err
		}
		s.note(at.Number, time.Now())
		s.Log.Info("made a snapshot", "file", path, "block", at.Number, "hash", at.Hash)
		return nil
	})
	if err != nil {
		return err
	}
	made, err := s.list()
	older := slices.DeleteFunc(made, func(file scheduledFile) bool { return file.path == path })
	for _, file := range older[min(s.Settings.Snapshot.Keep-1, len(older)):] {
		if failure := os.Remove(file.path); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

// list finds the schedule's files, latest block first.
func (s *schedule) list() (made []scheduledFile, err error) {
	entries, err := os.ReadDir(s.dir)
	for _, entry := range slices.Backward(entries) {
		var height uint64
		if _, err := fmt.Sscanf(entry.Name(), s.name, &height); err != nil || entry.Name() != fmt.Sprintf(s.name, height) {
			continue
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			made = append(made, scheduledFile{filepath.Join(s.dir, entry.Name()), height, info.ModTime()})
		}
	}
	return made, err
}
