package chain

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
)

const (
	formatFile = "FORMAT"
	// formatVersion covers the database's engine, its state scheme and our own keys.
	formatVersion = 1
	formatLine    = "parlor chain data %d"
)

// checkFormat stamps a new data folder, and refuses one from a later release
// before anything in it is touched.
func checkFormat(dir string) error {
	path := filepath.Join(dir, formatFile)
	stamp, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		return renameio.WriteFile(path, fmt.Appendf(nil, formatLine+"\n", formatVersion), 0o600)
	}
	if err != nil {
		return err
	}
	var version int
	if _, err := fmt.Sscanf(strings.TrimSpace(string(stamp)), formatLine, &version); err != nil {
		return fmt.Errorf("%s is not Parlor's: it should read %q", path, fmt.Sprintf(formatLine, formatVersion))
	}
	if version != formatVersion {
		return fmt.Errorf("%s holds data in format %d, and this release reads format %d: use a newer parlor", dir, version, formatVersion)
	}
	return nil
}
