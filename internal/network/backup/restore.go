package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/parlor-chain/parlor/internal/network/home"
)

// Restored is what a restore did.
type Restored struct {
	// SignedThrough is the last height at which the node may have signed.
	SignedThrough uint64 `json:"signedThrough"`
	// Replaced is the folder to which the files that were in the way were moved.
	Replaced string `json:"replaced,omitempty"`
}

// Restore puts a backup in a folder that is new or is the same node's. It deletes
// nothing, and changes nothing until the backup has passed its checks. The floor
// may be nil, unless a validator's folder has lost its last-signed record.
func Restore(ctx context.Context, h home.Home, file io.Reader, floor *Floor, load Loader) (restored Restored, err error) {
	isNew := !h.Has("")
	if err := os.MkdirAll(string(h), 0o700); err != nil {
		return restored, err
	}
	err = h.Locked(func() error {
		return h.Staged(func(staging home.Home) error {
			if err := unpack(ctx, file, staging, load); err != nil {
				return fmt.Errorf("cannot restore the backup: %w", err)
			}
			restored, err = adopt(h, staging, floor)
			return err
		})
	})
	if err != nil && isNew {
		_ = os.Remove(string(h)) // only if it is empty
	}
	return restored, err
}

// RestoreSigned mends a folder that has lost only its last-signed record.
func RestoreSigned(h home.Home, floor *Floor) (restored Restored, err error) {
	if !h.Has(home.KeysFile) {
		return restored, fmt.Errorf("%s has no %s: give a backup to restore", h, home.KeysFile)
	}
	err = h.Locked(func() error {
		restored.SignedThrough, err = advanceSigned(h, h, floor)
		return err
	})
	return restored, err
}

// advanceSigned gives h the latest of its own record, the source's and the floor.
func advanceSigned(h, source home.Home, floor *Floor) (through uint64, err error) {
	own := readSigned(h)
	var least *signed
	if floor != nil {
		if least, err = floor.record(source); err != nil {
			return 0, err
		}
	} else if own == nil && (mayValidate(source) || h.Has(home.SharesDir)) {
		return 0, ErrNoFloor
	}
	record := latest(own, readSigned(source), least)
	if record != own {
		err = renameio.WriteFile(h.Path(home.LastSignedFile), record.text, 0o600)
	}
	return record.through(), err
}

// mayValidate is false only for a node that has joined a network without a share.
func mayValidate(h home.Home) bool {
	g, genesisErr := h.Genesis()
	identity, identityErr := home.ReadIdentity(h.Path(home.IdentityFile))
	return genesisErr != nil || identityErr != nil || h.Has(home.SharesDir) || g.Validators.Members.Index(identity.ConsensusKey) >= 0
}

func adopt(h, staging home.Home, floor *Floor) (restored Restored, err error) {
	if err := checkSameNode(h, staging); err != nil {
		return restored, err
	}
	// Shares go one by one, since the folder may have newer ones.
	names, err := list(staging, ownFiles)
	if err != nil {
		return restored, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == home.LastSignedFile || sameFile(h, staging, name) })
	if staging.Has(home.ChainDir) {
		names = append(names, home.ChainData...)
	}
	// This comes first, so that the keys are never there without it.
	if restored.SignedThrough, err = advanceSigned(h, staging, floor); err != nil {
		return restored, err
	}
	// All are moved aside before any is moved in, so that a crash cannot mix two chains.
	if slices.ContainsFunc(names, h.Has) {
		if restored.Replaced, err = os.MkdirTemp(string(h), "replaced-"); err != nil {
			return restored, err
		}
		if err := move(names, h, home.Home(restored.Replaced)); err != nil {
			return restored, err
		}
	}
	return restored, move(names, staging, h)
}

// checkSameNode refuses a folder whose keys or last-signed record could be another's.
func checkSameNode(h, staging home.Home) error {
	identity, err := home.ReadIdentity(staging.Path(home.IdentityFile))
	if err != nil {
		return errors.New("cannot restore the backup: its " + home.IdentityFile + " is damaged, or from a newer parlor")
	}
	same := !h.Has(home.KeysFile) || sameFile(h, staging, home.KeysFile)
	if own, err := home.ReadIdentity(h.Path(home.IdentityFile)); err == nil {
		same = bytes.Equal(own.ConsensusKey, identity.ConsensusKey)
	}
	if !same {
		return fmt.Errorf("%s holds another node than the backup's, %s: restore into a new folder", h, identity.Name)
	}
	own, ownErr := h.Genesis()
	if g, err := staging.Genesis(); err == nil && ownErr == nil && own.NetworkID() != g.NetworkID() {
		return fmt.Errorf("%s is on network %s, and the backup is of network %s", h, own.NetworkID(), g.NetworkID())
	}
	return nil
}

func sameFile(a, b home.Home, name string) bool {
	first, firstErr := os.Stat(a.Path(name))
	second, secondErr := os.Stat(b.Path(name))
	if firstErr != nil || secondErr != nil || first.Size() != second.Size() {
		return false
	}
	one, firstErr := os.ReadFile(a.Path(name))
	other, secondErr := os.ReadFile(b.Path(name))
	return firstErr == nil && secondErr == nil && bytes.Equal(one, other)
}

func move(names []string, from, to home.Home) error {
	for _, name := range names {
		if !from.Has(name) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(to.Path(name)), 0o700); err != nil {
			return err
		}
		if err := os.Rename(from.Path(name), to.Path(name)); err != nil {
			return err
		}
	}
	return nil
}
