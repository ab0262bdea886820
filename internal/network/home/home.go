// Package home is a network node's data folder: its settings, keys and genesis.
package home

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/keys/encfile"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
)

// What a data folder holds.
const (
	SettingsFile   = "config.toml"
	GenesisFile    = "genesis.json"
	IdentityFile   = "identity.json"
	KeysFile       = "keys.json"
	SharesDir      = "shares"
	LastSignedFile = "last-signed.json"
	NetworkFile    = "NETWORK"
	ConsensusDir   = "consensus"
	FormatFile     = "FORMAT"
	ChainDir       = "chain"
)

// ChainData is the part of a folder that the network can supply again.
var ChainData = []string{FormatFile, ConsensusDir, ChainDir}

const identityVersion = 1

// Home is the path of a data folder.
type Home string

// Path is where a file of the folder is.
func (h Home) Path(name ...string) string {
	return filepath.Join(append([]string{string(h)}, name...)...)
}

// Identity is the public file that a node hands to others.
type Identity struct {
	Version int `json:"version"`
	committee.Member
	// Producer collects this node's tips and fees.
	Producer common.Address `json:"producer"`
}

// ReadIdentity loads an identity file.
func ReadIdentity(path string) (Identity, error) {
	var identity Identity
	if err := files.ReadJSON(path, identityVersion, &identity); err != nil {
		return identity, err
	}
	if err := (committee.Members{identity.Member}).Check(); err != nil {
		return identity, fmt.Errorf("%s: %w", path, err)
	}
	return identity, nil
}

// Init makes a node's keys, settings and identity in a folder that has none.
func (h Home) Init(name, password string, settings Settings) (*Keys, Identity, error) {
	return h.create(name, settings, func(master []byte) (*encfile.Box, error) { return encfile.Seal(keysKind, name, master, password) })
}

// InitUnattended is Init with a random password, which it keeps in the folder.
func (h Home) InitUnattended(name string, settings Settings) (*Keys, Identity, error) {
	settings.PasswordFile = "password"
	return h.create(name, settings, func(master []byte) (*encfile.Box, error) {
		box, password, err := encfile.SealAtRandom(keysKind, name, master)
		if err != nil {
			return nil, err
		}
		return box, files.Create(h.Path(settings.PasswordFile), []byte(password+"\n"))
	})
}

func (h Home) create(name string, settings Settings, seal func(master []byte) (*encfile.Box, error)) (*Keys, Identity, error) {
	settings.P2P = settings.P2P.Tidy()
	if err := errors.Join(committee.CheckName(name), settings.Check()); err != nil {
		return nil, Identity{}, err
	}
	keys := newKeys(h)
	identity, err := keys.identity(name, settings.P2P)
	if err != nil {
		return nil, identity, err
	}
	for _, file := range []string{KeysFile, SettingsFile, IdentityFile, LastSignedFile} {
		if h.Has(file) {
			return nil, identity, fmt.Errorf("%s already holds a node: it has %s", h, file)
		}
	}
	box, err := seal(keys.master[:])
	if err != nil {
		return nil, identity, err
	}
	return keys, identity, errors.Join(
		box.Create(h.Path(KeysFile)),
		settings.create(h.Path(SettingsFile)),
		files.CreateJSON(h.Path(IdentityFile), identity),
		files.Create(h.Path(LastSignedFile), []byte(NothingSigned)),
	)
}

// Genesis loads the folder's genesis, which must be the one that its chain began with.
func (h Home) Genesis() (*genesis.Genesis, error) {
	g, err := genesis.Read(h.Path(GenesisFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s: copy the network's genesis there", h.Path(GenesisFile))
	} else if err != nil {
		return nil, err
	}
	pinned, err := files.ReadText(h.Path(NetworkFile), 1024)
	if errors.Is(err, fs.ErrNotExist) {
		return g, nil
	} else if err != nil {
		return nil, err
	}
	if pinned = strings.TrimSpace(pinned); pinned != g.NetworkID().Hex() {
		return nil, fmt.Errorf("wrong genesis: %s is for network %s, but the folder holds network %s", h.Path(GenesisFile), g.NetworkID(), pinned)
	}
	return g, nil
}

// Pin ties the folder to its genesis, before any chain data is written.
func (h Home) Pin(g *genesis.Genesis) error {
	if err := files.Create(h.Path(NetworkFile), []byte(g.NetworkID().Hex()+"\n")); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
