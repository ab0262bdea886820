// Package fleets keeps Battleship secrets on disk.
//
// A file is named after the commitments that its secret opens. So it can be
// written before the game has an ID, is found again from what the chain holds,
// and is never replaced: no crash can leave a commitment without its secret.
package fleets

import (
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha3"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"golang.org/x/crypto/chacha20poly1305"

	"github.com/parlor-chain/parlor/engines/battleship"
	"github.com/parlor-chain/parlor/internal/files"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	version     = 1
	kind        = "battleship-fleet"
	keyPurpose  = "parlor battleship-fleet 1"
	maxFileSize = 64 << 10
)

type file struct {
	Version    int           `json:"version"`
	Kind       string        `json:"kind"`
	Nonce      hexutil.Bytes `json:"nonce"`
	Ciphertext hexutil.Bytes `json:"ciphertext"`
}

// Store is one player's secrets.
type Store struct {
	dir  string
	aead cipher.AEAD
}

// In is the store of key's owner in a home folder, which need not exist yet.
func In(home string, key *zbc.Key) (*Store, error) {
	seed := key.Seed()
	derived, err := hkdf.Key(sha3.New256, seed[:], nil, keyPurpose, chacha20poly1305.KeySize)
	if err != nil {
		return nil, err
	}
	aead, err := chacha20poly1305.NewX(derived)
	return &Store{dir: filepath.Join(home, "fleets"), aead: aead}, err
}

// Hide salts a fleet, or a random one if it is nil. The secret is on disk
// before it is returned.
func (s *Store) Hide(fleet battleship.Fleet) (*battleship.Secret, error) {
	secret, err := salt(fleet)
	if err != nil {
		return nil, err
	}
	if err := s.save(secret); err != nil {
		return nil, fmt.Errorf("cannot save the fleet, so it was not committed: %w", err)
	}
	return secret, nil
}

func salt(fleet battleship.Fleet) (*battleship.Secret, error) {
	if fleet == nil {
		return battleship.RandomSecret(rand.Reader)
	}
	return battleship.NewSecret(fleet, rand.Reader)
}

func (s *Store) save(secret *battleship.Secret) error {
	plaintext, err := secret.MarshalBinary()
	if err != nil {
		return err
	}
	path, digest := s.locate(secret.Commitments())
	nonce := make([]byte, s.aead.NonceSize())
	_, _ = rand.Read(nonce) // documented never to fail
	data, err := json.MarshalIndent(file{version, kind, nonce, s.aead.Seal(nil, nonce, plaintext, digest)}, "", "  ")
	if err != nil {
		return err
	}
	return files.Create(path, append(data, '\n'))
}

// Find loads the secret that opens these commitments.
func (s *Store) Find(commitments []byte) (*battleship.Secret, error) {
	path, digest := s.locate(commitments)
	text, err := files.ReadText(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("this game's fleet is not at %s: give the --home that it was placed from", path)
	} else if err != nil {
		return nil, err
	}
	var f file
	switch err := json.Unmarshal([]byte(text), &f); {
	case err != nil:
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	case f.Kind != kind:
		return nil, fmt.Errorf("%s does not hold a fleet", path)
	case f.Version != version:
		return nil, fmt.Errorf("%s has version %d, and this program reads version %d", path, f.Version, version)
	case len(f.Nonce) != s.aead.NonceSize():
		return nil, fmt.Errorf("%s is damaged: its nonce has the wrong length", path)
	}
	plaintext, err := s.aead.Open(nil, f.Nonce, f.Ciphertext, digest)
	if err != nil {
		return nil, fmt.Errorf("%s was altered, or belongs to another key", path)
	}
	secret := new(battleship.Secret)
	return secret, secret.UnmarshalBinary(plaintext)
}

func (s *Store) locate(commitments []byte) (path string, digest []byte) {
	sum := sha3.Sum256(commitments)
	return filepath.Join(s.dir, fmt.Sprintf("%x.json", sum)), sum[:]
}
