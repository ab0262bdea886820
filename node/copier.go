package node

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/parlor-chain/parlor/internal/network/backup"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/live"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

// The copies that a running node offers.
const (
	snapshotCopy = "snapshot"
	backupCopy   = "backup"
	keysCopy     = "keys"
)

const (
	readerPatience = 30 * time.Second
	// turnPatience lets a copy that was just interrupted wind up.
	turnPatience = 2 * time.Second

	// A copy gives up with this much of the node's disk free, well before the node would stop.
	leastFreeToRead  = 2 * health.LeastFree
	leastFreeToWrite = 4 * health.LeastFree // if the copy may be on that disk
)

var errBusy = errors.New("another snapshot or backup is under way, and a node makes one at a time")

// copier makes snapshots and backups of a running node.
type copier struct {
	consensus.Config
	core   *core.Core
	engine *consensus.Engine
	turn   chan struct{} // full while a copy is under way
}

// offerCopies serves the folder's socket, and starts the schedule if there is one.
func (n *Node) offerCopies(engine *consensus.Engine, config consensus.Config) error {
	c := &copier{Config: config, core: n.core, engine: engine, turn: make(chan struct{}, 1)}
	// The chain stays open until the last copy has ended, and none begins after that.
	n.onClose(func() error {
		c.turn <- struct{}{}
		return nil
	})
	copies := map[string]live.Copy{snapshotCopy: c.snapshot, backupCopy: c.backup, keysCopy: c.keys}
	if stop, err := (live.Server{Copies: copies, Patience: readerPatience, Log: c.Log}).Listen(c.Home); err != nil {
		c.Log.Warn("cannot make a socket in the data folder, so stop the node for parlor snapshot create or parlor backup", "err", err)
	} else {
		n.onClose(stop)
	}
	if c.Settings.Snapshot.Every.Duration == 0 {
		return nil
	}
	schedule, err := newSchedule(c, &n.scheduled)
	if err == nil {
		n.background(schedule.run)
	}
	return err
}

// inTurn does work while no other copy is being made.
func (c *copier) inTurn(ctx context.Context, work func(context.Context) error) error {
	select {
	case c.turn <- struct{}{}:
	case <-time.After(turnPatience):
		return errBusy
	}
	defer func() { <-c.turn }()
	return c.engine.Borrow(ctx, work)
}

// spare gives a copy up if the node's disk runs low, wherever the copy goes: the
// databases cannot drop what it has yet to read.
func (c *copier) spare(file io.Writer) io.Writer {
	return live.Checked(file, func() error {
		if free, known := health.FreeBytes(string(c.Home)); known && free < leastFreeToRead {
			return fmt.Errorf("the disk that holds %s is nearly full: it has %d MiB free, and a running node needs %d MiB to make a copy", c.Home, free>>20, leastFreeToRead>>20)
		}
		return nil
	})
}

func (c *copier) snapshot(ctx context.Context, save live.Save) error {
	return c.inTurn(ctx, func(ctx context.Context) error {
		var source snapshot.Source
		var err error
		c.core.Still(func() { source, err = snapshotSource(c.core.Chain, c.Genesis, c.engine.Tip) })
		if err != nil {
			return err
		}
		err = save(ctx, source.Summary(), func(file io.Writer) error { return source.Write(ctx, c.spare(file)) })
		return errors.Join(err, source.State.Release())
	})
}

func (c *copier) backup(ctx context.Context, save live.Save) error {
	return c.inTurn(ctx, func(ctx context.Context) error {
		var at Snapshot
		var databases []backup.Database
		var release []func()
		c.core.Still(func() {
			blocks, releaseBlocks := c.core.Chain.Dump()
			stores, releaseStores := c.engine.Dump()
			at = snapshot.SummaryOf(c.core.Chain, c.core.Chain.Head())
			databases, release = append(slices.Clip(stores), blocks), []func(){releaseBlocks, releaseStores}
		})
		for _, step := range release {
			defer step()
		}
		// What was last signed is read after the databases were fixed, so it is never behind them.
		return save(ctx, at, func(file io.Writer) error { return backup.WriteLive(ctx, c.Home, databases, c.spare(file)) })
	})
}

func (c *copier) keys(ctx context.Context, save live.Save) error {
	return save(ctx, Snapshot{}, func(file io.Writer) error { return backup.WriteLive(ctx, c.Home, nil, file) })
}
