package chain

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/precompile"
)

const (
	// formatVersion covers the database's engine, its state schemes and our own keys.
	// Format 1 has no line for the rules, which were version 1, and only CometBFT's own keys in its block store.
	formatVersion = 2
	formatLine    = "parlor chain data %d"
	rulesLine     = "rules %d to %d"
	maxFormatSize = 1024
)

// Format is what a folder's FORMAT file says of its chain.
type Format struct {
	Pruned bool
	// FirstRules is the version of block 0, and LastRules the latest that a block was stored for.
	FirstRules, LastRules uint8
}

// ReadFormat refuses a folder from a later release, and gives fs.ErrNotExist if it holds no chain.
func ReadFormat(dir string) (Format, error) {
	path, format := filepath.Join(dir, home.FormatFile), Format{FirstRules: 1, LastRules: 1}
	text, err := files.ReadText(path, maxFormatSize)
	if err != nil {
		return format, err
	}
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	var version int
	if _, err := fmt.Sscanf(first, formatLine, &version); err != nil {
		return format, fmt.Errorf("%s is not Parlor's: it should start with %q", path, fmt.Sprintf(formatLine, formatVersion))
	}
	if version < 1 || version > formatVersion {
		return format, fmt.Errorf("%s holds data in format %d, and this release reads format %d: use a newer parlor", dir, version, formatVersion)
	}
	if version > 1 {
		var rules string
		rules, rest, _ = strings.Cut(rest, "\n")
		if _, err := fmt.Sscanf(rules, rulesLine, &format.FirstRules, &format.LastRules); err != nil || format.FirstRules == 0 || format.FirstRules > format.LastRules {
			return format, fmt.Errorf("%s is damaged: its second line should be like %q", path, fmt.Sprintf(rulesLine, 1, precompile.RulesVersion))
		}
	}
	switch format.Pruned = rest == home.Pruned; {
	case format.LastRules > precompile.RulesVersion:
		return format, fmt.Errorf("%s holds blocks of rules version %d, and this release runs version %d: use a newer parlor", dir, format.LastRules, precompile.RulesVersion)
	case rest != "" && !format.Pruned:
		return format, fmt.Errorf("%s is damaged: its last line can only be %q", path, home.Pruned)
	}
	return format, nil
}

// write keeps a chain of version 1 in format 1, so that the release which runs it can still open it.
func (f Format) write(dir string) error {
	text := fmt.Sprintf(formatLine+"\n", 1)
	if f.LastRules > 1 {
		text = fmt.Sprintf(formatLine+"\n"+rulesLine+"\n", formatVersion, f.FirstRules, f.LastRules)
	}
	if f.Pruned {
		text += home.Pruned + "\n"
	}
	return files.Replace(filepath.Join(dir, home.FormatFile), []byte(text))
}

// format is the folder's, or else the one that its chain will be founded in.
func (c Config) format() (format Format, stored bool, err error) {
	format, err = ReadFormat(c.Dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Format{Pruned: c.Pruned, FirstRules: c.Genesis.Apps.Version(), LastRules: c.Genesis.Apps.Version()}, false, nil
	case err == nil && format.Pruned != c.Pruned:
		names := map[bool]string{false: home.Archive, true: home.Pruned}
		err = fmt.Errorf("%s holds %s storage, not %s: set storage to %[2]s, or convert it with parlor snapshot", c.Dir, names[format.Pruned], names[c.Pruned])
	}
	return format, true, err
}
