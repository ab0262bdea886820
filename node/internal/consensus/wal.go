package consensus

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// fullPiece is the name that CometBFT gives a piece of its write-ahead log at 10 MB.
var fullPiece = regexp.MustCompile(`^wal\.[0-9]{3,}$`)

// walTrimmer deletes what CometBFT will never read of its write-ahead log, of which
// it would keep 1 GB. After a crash it reads from the mark that ends the last block.
type walTrimmer struct {
	dir  string
	full []string // the pieces that were full at the last call
}

// trim is called as a new block is committed, and never as an old one is replayed. That
// block's mark is later than the last call, and so is in no piece that was full by then.
func (w *walTrimmer) trim() error {
	entries, err := os.ReadDir(w.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // A new node has no log until it has caught up.
	}
	var full []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case slices.Contains(w.full, name):
			err = errors.Join(err, os.Remove(filepath.Join(w.dir, name)))
		case fullPiece.MatchString(name):
			full = append(full, name)
		}
	}
	w.full = full
	return err
}
