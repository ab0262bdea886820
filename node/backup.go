package node

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/backup"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/live"
)

// CreateBackup writes a node's backup to a new file. If the node is running and
// the backup holds its chain, it returns the block that it ends with, and otherwise 0.
func CreateBackup(ctx context.Context, dataDir, path string, keysOnly bool) (block uint64, err error) {
	h, kind := home.Home(dataDir), backupCopy
	if keysOnly {
		kind = keysCopy
	}
	at, err := copyOut(ctx, h, kind, path, func() (Snapshot, error) { return Snapshot{}, backup.Create(ctx, h, path, keysOnly) })
	return at.Number, err
}

// LoadDatabase is the backup.Loader of a node's databases.
func LoadDatabase(into home.Home, database backup.Database) error {
	if database.Name == home.ChainDir {
		return chain.Load(string(into), database)
	}
	return consensus.Load(into, database)
}

// copyOut copies a folder with stopped, which takes its lock. If a node has the lock, it asks the node.
func copyOut(ctx context.Context, h home.Home, kind, path string, stopped func() (Snapshot, error)) (Snapshot, error) {
	if h.Has(home.FormatFile) && !h.Has(home.KeysFile) && !h.Has(home.GenesisFile) {
		return Snapshot{}, fmt.Errorf("%s holds a dev chain, which has no snapshots or backups: stop it, and copy the folder", h)
	}
	made, locked := stopped()
	if !errors.Is(locked, home.ErrLocked) {
		return made, locked
	}
	err := live.Fetch(ctx, h, kind, func(_ context.Context, at Snapshot, write func(io.Writer) error) error {
		made = at
		return saveBeside(h, path, write)
	})
	if errors.Is(err, live.ErrNoNode) {
		err = fmt.Errorf("%w, and %w: if one is starting, try again", locked, err)
	}
	return made, err
}

// saveBeside writes a new file, but not into the room that a running node needs. Two
// file systems can share a disk, so it goes by whether both are short of room.
func saveBeside(h home.Home, path string, write func(io.Writer) error) error {
	short := func(dir string) bool {
		free, known := health.FreeBytes(dir)
		return known && free < leastFreeToWrite
	}
	return files.Stream(path, func(file io.Writer) error {
		return write(live.Checked(file, func() error {
			if short(string(h)) && short(filepath.Dir(path)) {
				return fmt.Errorf("there is no room for %s: a copy leaves a running node %d MiB free. Make room, or write it to another disk", path, leastFreeToWrite>>20)
			}
			return nil
		}))
	})
}
