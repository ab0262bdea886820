package home

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// SnapshotSettings is a node's schedule of snapshots.
type SnapshotSettings struct {
	Every Interval `toml:"every"` // 0 makes none
	Keep  int      `toml:"keep"`
	Dir   string   `toml:"dir"` // relative to the data folder
}

// Interval is a length of time that a person wrote, such as 12h or 1h 30m.
type Interval struct{ time.Duration }

// MarshalText implements encoding.TextMarshaler.
func (i Interval) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText passes over spaces and letter case.
func (i *Interval) UnmarshalText(text []byte) (err error) {
	if i.Duration, err = time.ParseDuration(strings.ToLower(strings.Join(strings.Fields(string(text)), ""))); err != nil {
		return fmt.Errorf("%.40q is not a time in h, m or s, such as 12h", text)
	}
	return nil
}

func (s SnapshotSettings) check() error {
	switch {
	case s.Every.Duration != 0 && s.Every.Duration < time.Second:
		return fmt.Errorf("snapshot.every is 0 for none, or at least 1s, not %s", s.Every)
	case s.Keep < 1:
		return fmt.Errorf("snapshot.keep is at least 1, not %d", s.Keep)
	case strings.TrimSpace(s.Dir) == "":
		return errors.New("snapshot.dir cannot be empty")
	}
	return nil
}

// SnapshotDir is where scheduled snapshots go. It refuses a place that a backup
// would take in, or that the node or a restore would clear.
func (h Home) SnapshotDir(s SnapshotSettings) (string, error) {
	dir := strings.TrimSpace(s.Dir)
	if !filepath.IsAbs(dir) {
		dir = h.Path(dir)
	}
	dir, dirErr := filepath.Abs(dir)
	root, rootErr := filepath.Abs(string(h))
	for _, own := range []string{ChainDir, ConsensusDir, SharesDir, LiveDir, stagingDir} {
		if inside, err := filepath.Rel(filepath.Join(root, own), dir); err == nil && filepath.IsLocal(inside) {
			return "", fmt.Errorf("snapshot.dir cannot be in %s, which holds the node's own files", h.Path(own))
		}
	}
	return dir, errors.Join(dirErr, rootErr)
}
