package node

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethdb"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

// Snapshot says which block a snapshot ends with.
type Snapshot = snapshot.Summary

var errNoBlocks = errors.New("the data folder holds no blocks yet")

// CreateSnapshot writes a node's chain to a new file, whether or not the node is running.
func CreateSnapshot(ctx context.Context, dataDir, path string) (Snapshot, error) {
	h := home.Home(dataDir)
	return copyOut(ctx, h, snapshotCopy, path, func() (made Snapshot, err error) {
		err = h.Locked(func() error {
			made, err = snapshotStopped(ctx, h, path)
			return err
		})
		return made, err
	})
}

func snapshotStopped(ctx context.Context, h home.Home, path string) (made Snapshot, err error) {
	g, err := h.Genesis()
	if err != nil {
		return made, err
	}
	format, err := chain.ReadFormat(string(h))
	if errors.Is(err, fs.ErrNotExist) {
		return made, errNoBlocks
	} else if err != nil {
		return made, err
	}
	opened, err := chain.Open(chain.Config{Dir: string(h), Genesis: chainGenesis(g), LeastTip: 1, Pruned: format.Pruned})
	if err != nil {
		return made, err
	}
	defer func() { err = errors.Join(err, opened.Close()) }()
	source, err := snapshotSource(opened, g, func(height uint64) (consensus.Tip, error) { return consensus.ReadTip(h, g, height) })
	if err != nil {
		return made, err
	}
	err = files.Stream(path, func(file io.Writer) error { return source.Write(ctx, file) })
	return source.Summary(), errors.Join(err, source.State.Release())
}

// snapshotSource fixes a snapshot at the head, which must not move during the call. The caller releases its state.
func snapshotSource(c *chain.Chain, g *genesis.Genesis, tip func(height uint64) (consensus.Tip, error)) (source snapshot.Source, err error) {
	head := c.Head().Number.Uint64()
	if head == 0 {
		return source, errNoBlocks
	}
	if source.Schedule, err = consensus.ReadSchedule(c.DB, g, head); err != nil {
		return source, err
	}
	if source.Tip, err = tip(head); err != nil {
		return source, err
	}
	source.Chain, source.State = c, c.Hold()
	return source, nil
}

// RestoreSnapshot fills a folder that has a genesis and no chain, with the
// storage that the settings name. The folder changes only once all of the
// snapshot has been checked against the genesis and its last block's trusted hash.
func RestoreSnapshot(ctx context.Context, dataDir string, settings Settings, file io.Reader, trusted common.Hash) (restored Snapshot, err error) {
	if err := settings.Check(); err != nil {
		return restored, err
	}
	h := home.Home(dataDir)
	err = h.Locked(func() error {
		g, err := h.Genesis()
		if err != nil {
			return err
		}
		for _, name := range home.ChainData {
			if h.Has(name) {
				return fmt.Errorf("%s already holds a chain: to replace it, first move %v out of it", h, home.ChainData)
			}
		}
		return h.Staged(func(staging home.Home) error {
			if restored, err = importSnapshot(ctx, staging, settings, file, snapshot.Trust{Genesis: g, Hash: trusted}); err != nil {
				return fmt.Errorf("cannot restore the snapshot: %w", err)
			}
			return adoptChain(h, staging, g)
		})
	})
	return restored, err
}

func importSnapshot(ctx context.Context, h home.Home, settings Settings, file io.Reader, trust snapshot.Trust) (Snapshot, error) {
	reader, err := snapshot.Open(file, trust)
	if err != nil {
		return Snapshot{}, err
	}
	config := chain.Config{Dir: string(h), Genesis: chainGenesis(trust.Genesis), LeastTip: settings.Fees.Tip, Pruned: settings.Pruned()}
	err = chain.Import(config, func(db ethdb.Database) error {
		resumption, err := reader.Import(ctx, db, config)
		if err != nil {
			return err
		}
		return resumption.Write(h, trust.Genesis)
	})
	if err != nil {
		return Snapshot{}, err
	}
	// Opening the chain builds its index. If that fails, the node tries again and says why.
	opened, err := core.Open(core.Config{Chain: config, Pool: pool.DefaultLimits, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return Snapshot{}, err
	}
	return reader.Summary, opened.Chain.Close()
}

func adoptChain(h, staging home.Home, g *genesis.Genesis) error {
	if err := h.Pin(g); err != nil {
		return err
	}
	for _, name := range home.ChainData {
		if err := os.Rename(staging.Path(name), h.Path(name)); err != nil {
			return err
		}
	}
	return nil
}
