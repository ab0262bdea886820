package home

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha3"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"

	"github.com/drand/kyber"
	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/keys/encfile"
	"github.com/parlor-chain/parlor/internal/network/beacon"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

const (
	keysKind  = "node-keys"
	shareKind = "seed-share"
)

// Keys is a node's unlocked secrets. All but its shares come from one.
type Keys struct {
	home   Home
	master *[32]byte // behind a pointer, so that printing Keys cannot show it
}

func newKeys(h Home) *Keys {
	keys := &Keys{home: h, master: new([32]byte)}
	_, _ = rand.Read(keys.master[:]) // documented never to fail
	return keys
}

// Unlock decrypts the folder's keys.
func (h Home) Unlock(password string) (*Keys, error) {
	box, err := encfile.Read(h.Path(KeysFile), keysKind)
	if err != nil {
		return nil, err
	}
	master, err := box.Open(password)
	if err != nil || len(master) != 32 {
		return nil, fmt.Errorf("%s: %w", h.Path(KeysFile), encfile.ErrPassword)
	}
	return &Keys{home: h, master: (*[32]byte)(master)}, nil
}

// Derive is a secret for one purpose.
func (k *Keys) Derive(purpose string) []byte {
	secret := sha3.Sum256(append([]byte("parlor node key: "+purpose+"\x00"), k.master[:]...))
	return secret[:]
}

// Consensus signs votes, proposals and handovers.
func (k *Keys) Consensus() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(k.Derive("consensus")) }

// ConsensusPublic is the key by which a committee knows this node.
func (k *Keys) ConsensusPublic() []byte { return k.Consensus()[ed25519.SeedSize:] }

// Peer names the node to other nodes.
func (k *Keys) Peer() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(k.Derive("peer")) }

// Producer signs a block's own transactions, and collects its tips and fees.
func (k *Keys) Producer() *ecdsa.PrivateKey { return crypto.ToECDSAUnsafe(k.Derive("producer")) }

// ExportProducer writes the producer's key to a new file that wallets can import.
func (k *Keys) ExportProducer(path, password string) (common.Address, error) {
	key := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(k.Producer().PublicKey), PrivateKey: k.Producer()}
	encrypted, err := keystore.EncryptKey(key, password, keystore.StandardScryptN, keystore.StandardScryptP)
	if err != nil {
		return common.Address{}, err
	}
	return key.Address, files.Create(path, encrypted)
}

// Ceremony signs and receives deals.
func (k *Keys) Ceremony() kyber.Scalar { return beacon.Keys().Scalar().SetBytes(k.Derive("ceremony")) }

// identity is published, so that of a hidden node has its ID and no address.
func (k *Keys) identity(name string, settings P2PSettings) (Identity, error) {
	peerID := sha256.Sum256(k.Peer()[ed25519.SeedSize:]) // as CometBFT makes it
	peer := hex.EncodeToString(peerID[:20])
	if !settings.Hidden() {
		address, err := settings.Reachable()
		peer += "@" + address
		if err = cmp.Or(err, committee.CheckPeer(peer)); err != nil {
			return Identity{}, err
		}
	}
	ceremonyKey, err := beacon.Keys().Point().Mul(k.Ceremony(), nil).MarshalBinary()
	return Identity{
		Version: identityVersion,
		Member: committee.Member{
			Name: name, ConsensusKey: hexutil.Bytes(k.ConsensusPublic()), CeremonyKey: ceremonyKey, Peer: peer,
		},
		Producer: crypto.PubkeyToAddress(k.Producer().PublicKey),
	}, err
}

func (k *Keys) shareFile(c committee.Committee) (safe *encfile.Safe, path string, name []byte, err error) {
	name = c.Fingerprint().Bytes()
	safe, err = encfile.NewSafe(*k.master, shareKind)
	return safe, k.home.Path(SharesDir, fmt.Sprintf("%x.json", name)), name, err
}

// SaveShare keeps this node's share of a committee's key, unless it has it already.
func (k *Keys) SaveShare(c committee.Committee, share []byte) error {
	safe, path, name, err := k.shareFile(c)
	if err != nil {
		return err
	}
	if err = safe.Create(path, name, share); errors.Is(err, fs.ErrExist) {
		_, err = k.Share(c)
	}
	return err
}

// Share loads this node's share of a committee's key. It reads the disk each
// time, since a ceremony can add one while the node runs.
func (k *Keys) Share(c committee.Committee) (beacon.Member, error) {
	group, err := c.Group()
	if err != nil {
		return beacon.Member{}, err
	}
	safe, path, name, err := k.shareFile(c)
	if err != nil {
		return beacon.Member{}, err
	}
	share, err := safe.Open(path, name)
	if errors.Is(err, fs.ErrNotExist) {
		return beacon.Member{}, fmt.Errorf("this validator's share of the seed key, %s, is missing: run parlor dkg finish again, or restore it", path)
	} else if err != nil {
		return beacon.Member{}, err
	}
	return group.Member(c.Members.Index(k.ConsensusPublic()), share)
}
