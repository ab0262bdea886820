package home

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlor-chain/parlor/internal/base/files"
)

// RunFile tells parlor status where the folder's node answers, or why it stopped. No node reads it.
const RunFile = "last-run.json"

const runVersion = 1

// Run is the node's latest run.
type Run struct {
	Version int    `json:"version"`
	URL     string `json:"url"`
	// Token is new in each run, and opens nothing but the private part of /health.
	Token string `json:"token"`
	// Stopped is nil while the node runs, and after a crash.
	Stopped *Stop `json:"stopped"`
}

// Stop is how a run ended.
type Stop struct {
	At     time.Time `json:"at"`
	Height uint64    `json:"height"`
	Cause  string    `json:"cause"` // empty if it was told to stop
}

// SaveRun replaces the record of the latest run.
func (h Home) SaveRun(run Run) error {
	run.Version = runVersion
	data, err := json.Marshal(run)
	if err != nil {
		return err
	}
	return files.Replace(h.Path(RunFile), append(data, '\n'))
}

// LastRun gives fs.ErrNotExist if no node has recorded one.
func (h Home) LastRun() (run Run, err error) {
	err = files.ReadJSON(h.Path(RunFile), runVersion, &run)
	return run, err
}

// InUse reports whether a node, backup or restore holds the folder. A dev chain holds only go-ethereum's lock.
func (h Home) InUse() (bool, error) {
	path := string(h)
	if !h.Has(SettingsFile) {
		path = h.Path(ChainDir, "LOCK")
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil && !free, errors.Join(err, lock.Unlock())
}
