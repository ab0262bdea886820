package home

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/parlor-chain/parlor/internal/base/files"
)

const (
	settingsVersion = 1
	maxSettingsSize = 1 << 20
)

// The kinds of storage.
const (
	Archive = "archive"
	Pruned  = "pruned"
)

// Settings is a node's config.toml. Flags of the same names override it.
type Settings struct {
	Version int `toml:"version"`
	// PasswordFile is relative to the data folder. Empty asks at the terminal.
	PasswordFile string `toml:"password-file"`
	// HaltHeight stops the node once it has committed this block; 0 never does.
	HaltHeight uint64 `toml:"halt-height"`
	// Storage is Archive or Pruned, and is fixed once the folder holds a chain.
	Storage string `toml:"storage"`

	P2P     P2PSettings     `toml:"p2p"`
	HTTP    HTTPSettings    `toml:"http"`
	Fees    FeeSettings     `toml:"fees"`
	Log     LogSettings     `toml:"log"`
	Metrics MetricsSettings `toml:"metrics"`

	Snapshot SnapshotSettings `toml:"snapshot"`
}

// HTTPSettings is how a node serves JSON-RPC.
type HTTPSettings struct {
	Addr       string   `toml:"addr"`
	Port       int      `toml:"port"`
	CORSDomain []string `toml:"corsdomain"`
	VHosts     []string `toml:"vhosts"`
	API        []string `toml:"api"`
	// Public holds each client to Rate calls a second, and tightens every limit.
	Public      bool `toml:"public"`
	Rate        int  `toml:"rate"`
	BehindProxy bool `toml:"behind-proxy"`
}

// LogSettings is what a node logs.
type LogSettings struct {
	Level  string `toml:"level"`  // debug, info, warn or error
	Format string `toml:"format"` // text or json
}

// MetricsSettings is where /metrics and /health are served, besides the
// JSON-RPC port. A public node has no /metrics there.
type MetricsSettings struct {
	Listen string `toml:"listen"` // host:port, or empty
}

// FeeSettings is the least that a node takes.
type FeeSettings struct {
	Tip    uint64 `toml:"tip"`    // wei a gas, for EVM transactions
	Native uint64 `toml:"native"` // units of 10^-8 ZBC a gas
}

// DefaultSettings listens on loopback alone.
func DefaultSettings() Settings {
	return Settings{
		Version: settingsVersion,
		Storage: Archive,
		P2P:     P2PSettings{Listen: "127.0.0.1:26656"}.Tidy(),
		HTTP:    HTTPSettings{Addr: "127.0.0.1", Port: 8545, CORSDomain: []string{}, VHosts: []string{}, API: []string{}, Rate: 50},
		Fees:    FeeSettings{Tip: 1_000_000_000, Native: 1},
		Log:     LogSettings{Level: "info", Format: "text"},

		Snapshot: SnapshotSettings{Keep: 2, Dir: "snapshots"},
	}
}

// PasswordSetting is the PasswordFile that names this path from the folder.
// It is "" for what cannot be read again, such as a pipe.
func (h Home) PasswordSetting(path string) (string, error) {
	file, fileErr := filepath.Abs(path)
	dir, dirErr := filepath.Abs(string(h))
	if err := errors.Join(fileErr, dirErr); err != nil {
		return "", err
	}
	// These lead to a regular file if the shell has opened one, but only in this process.
	inherited := file == "/dev/stdin" || strings.HasPrefix(file, "/dev/fd/") || strings.HasPrefix(file, "/proc/")
	if info, err := os.Stat(file); err != nil || inherited || !info.Mode().IsRegular() {
		return "", err
	}
	// A file inside the folder moves with it.
	return strings.TrimPrefix(file, dir+string(filepath.Separator)), nil
}

// Pruned reports whether the node keeps only recent state.
func (s Settings) Pruned() bool { return strings.EqualFold(s.Storage, Pruned) }

// Check says what is wrong with the settings.
func (s Settings) Check() error {
	if !s.Pruned() && !strings.EqualFold(s.Storage, Archive) {
		return fmt.Errorf("storage is %s or %s, not %q", Archive, Pruned, s.Storage)
	}
	if err := s.P2P.check(); err != nil {
		return err
	}
	if err := s.Snapshot.check(); err != nil {
		return err
	}
	if s.HTTP.Rate < 1 || s.HTTP.Rate > 1_000_000 {
		return fmt.Errorf("http.rate is from 1 to 1000000 calls a second, not %d", s.HTTP.Rate)
	}
	// The TOML decoder wraps a negative number round.
	if max(s.HaltHeight, s.Fees.Tip, s.Fees.Native) > math.MaxInt64 {
		return fmt.Errorf("halt-height, fees.tip and fees.native cannot be negative, or more than %d", int64(math.MaxInt64))
	}
	// A transaction at a price of 0 could be mistaken for the producer's own.
	if s.Fees.Tip == 0 {
		return errors.New("fees.tip must be at least 1 wei")
	}
	return nil
}

// Settings loads the folder's config.toml over the defaults.
func (h Home) Settings() (Settings, error) {
	path, settings := h.Path(SettingsFile), DefaultSettings()
	text, err := files.ReadText(path, maxSettingsSize)
	if errors.Is(err, fs.ErrNotExist) {
		return settings, fmt.Errorf("%s is not a node's folder: make one with parlor init, or add --dev for a dev chain", h)
	} else if err != nil {
		return settings, err
	}
	settings.Version = 0
	meta, err := toml.Decode(text, &settings)
	switch {
	case settings.Version != settingsVersion && (err == nil || settings.Version != 0):
		return settings, fmt.Errorf("%s has version %d, and this program reads version %d", path, settings.Version, settingsVersion)
	case err != nil:
		return settings, fmt.Errorf("%s: %w", path, err)
	case len(meta.Undecoded()) > 0:
		return settings, fmt.Errorf("%s: there is no setting %q", path, meta.Undecoded()[0].String())
	}
	// The decoder ignores letter case, and would take either of port and Port.
	seen := map[string]bool{}
	for _, key := range meta.Keys() {
		name := strings.ToLower(key.String())
		if seen[name] {
			return settings, fmt.Errorf("%s: %s is given twice", path, name)
		}
		seen[name] = true
	}
	return settings, nil
}

func (s Settings) create(path string) error {
	encoded, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	const heading = "# Each setting has a flag of the same name, which overrides it: see parlor node --help.\n"
	return files.Create(path, slices.Concat([]byte(heading), encoded))
}
