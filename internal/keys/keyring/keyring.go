// Package keyring stores named keys in a folder, one encrypted file each.
package keyring

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/parlor-chain/parlor/internal/keys/encfile"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	kind      = "zbc-key"
	extension = ".json"
)

// Ring is the folder of keys.
type Ring struct{ dir string }

// In is the Ring of a Parlor home folder.
func In(home string) Ring { return Ring{dir: filepath.Join(home, "keys")} }

// Entry is a stored key, still locked.
type Entry struct {
	Name    string      `json:"name"`
	Account zbc.Account `json:"account"`
	Path    string      `json:"path"`

	box *encfile.Box
}

var namePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,39}$`)

// locate folds a name's case, as some file systems would.
func (r Ring) locate(name string) (Entry, error) {
	folded := strings.ToLower(strings.TrimSpace(name))
	if !namePattern.MatchString(folded) {
		return Entry{}, errors.New(`a key's name is 1 to 40 letters, digits, ".", "_" or "-", and starts with a letter or digit`)
	}
	return Entry{Name: folded, Path: filepath.Join(r.dir, folded+extension)}, nil
}

// CheckFree says why a new key could not have this name.
func (r Ring) CheckFree(name string) error {
	entry, err := r.locate(name)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(entry.Path); err == nil {
		return entry.taken()
	}
	return nil
}

func (e Entry) taken() error {
	return fmt.Errorf("a key named %s already exists at %s, and is never overwritten", e.Name, e.Path)
}

// Add stores a key under a new name.
func (r Ring) Add(name string, key *zbc.Key, password string) (Entry, error) {
	entry, err := r.locate(name)
	if err != nil {
		return Entry{}, err
	}
	seed := key.Seed()
	entry.Account = key.Account()
	if entry.box, err = encfile.Seal(kind, entry.Account.String(), seed[:], password); err != nil {
		return Entry{}, err
	}
	if err = entry.box.Create(entry.Path); errors.Is(err, fs.ErrExist) {
		err = entry.taken()
	}
	return entry, err
}

// Find returns the key with this name.
func (r Ring) Find(name string) (Entry, error) {
	entry, err := r.locate(name)
	if err != nil {
		return Entry{}, err
	}
	entry.box, err = encfile.Read(entry.Path, kind)
	if errors.Is(err, fs.ErrNotExist) {
		return Entry{}, fmt.Errorf("there is no key named %s in %s", entry.Name, r.dir)
	}
	if err != nil {
		return Entry{}, err
	}
	if entry.Account, err = zbc.ParseAccount(entry.box.Label); err != nil {
		return Entry{}, fmt.Errorf("%s is damaged: %w", entry.Path, err)
	}
	return entry, nil
}

// Names lists the stored keys in order.
func (r Ring) Names() ([]string, error) {
	listing, err := os.ReadDir(r.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, file := range listing {
		if name, ok := strings.CutSuffix(file.Name(), extension); ok && namePattern.MatchString(name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// Unlock decrypts the key.
func (e Entry) Unlock(password string) (*zbc.Key, error) {
	seed, err := e.box.Open(password)
	if err != nil {
		return nil, fmt.Errorf("cannot unlock key %s: %w", e.Name, err)
	}
	if len(seed) != 32 {
		return nil, fmt.Errorf("%s holds %d bytes, not a seed of 32", e.Path, len(seed))
	}
	return zbc.KeyOf(e.Account, [32]byte(seed))
}
