package home

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlor-chain/parlor/internal/base/files"
)

// stagingDir is inside the folder, so that a rename out of it stays on one disk.
const stagingDir = ".restoring"

// LiveDir holds the socket at which a running node is asked for a snapshot or a backup.
const LiveDir = ".live"

// ErrLocked means that another process has the folder's lock.
var ErrLocked = errors.New("is locked by another running node, backup or restore")

// Lock keeps nodes, backups and restores out of the folder until unlock is
// called or the process ends. It writes nothing.
func (h Home) Lock() (unlock func() error, err error) {
	lock := flock.New(string(h), flock.SetFlag(os.O_RDONLY))
	locked, err := lock.TryLock()
	// InUse holds the lock for a moment, and must not keep a node from starting.
	for tries := 0; err == nil && !locked && tries < 5; tries++ {
		time.Sleep(20 * time.Millisecond)
		locked, err = lock.TryLock()
	}
	if err == nil && !locked {
		err = fmt.Errorf("the data folder %s %w", h, ErrLocked)
	}
	return lock.Unlock, err
}

// Locked does work under Lock.
func (h Home) Locked(work func() error) error {
	unlock, err := h.Lock()
	if err != nil {
		return err
	}
	return errors.Join(work(), unlock())
}

// Staged does work with a scratch folder, out of which it can rename what it has
// checked. The caller holds the lock, so one that is already there is a crash's.
func (h Home) Staged(work func(staging Home) error) error {
	staging := h.Path(stagingDir)
	if err := errors.Join(os.RemoveAll(staging), os.Mkdir(staging, 0o700)); err != nil {
		return err
	}
	return errors.Join(work(Home(staging)), os.RemoveAll(staging), files.Sync(string(h)))
}

// Has reports whether the folder holds a file.
func (h Home) Has(name string) bool {
	_, err := os.Lstat(h.Path(name))
	return err == nil
}
