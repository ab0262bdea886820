package zbc

import (
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha3"
	"fmt"
	"slices"

	"github.com/decred/dcrd/dcrec/secp256k1/v4"
	"github.com/ethereum/go-ethereum/common"
	"github.com/oasisprotocol/curve25519-voi/primitives/ed25519"
)

// SignatureSize is the length of a ZBC account's signatures.
const SignatureSize = ed25519.SignatureSize

// Key is the private key of an account: a ZBC one, unless it is from NewSecp256k1Key.
type Key struct {
	// One is set. They are pointers, so that printing a Key, or a struct that
	// holds one, cannot show the secret.
	private *ed25519.PrivateKey
	secp    *secp256k1.PrivateKey

	account Account
}

// NewKey makes the key with this Ed25519 seed.
func NewKey(seed [32]byte) *Key {
	private := ed25519.NewKeyFromSeed(seed[:])
	return &Key{private: &private, account: KeyAccount([32]byte(private[ed25519.SeedSize:]))}
}

// KeyOf makes the key of an account of any type, and refuses a secret that is not that account's.
func KeyOf(account Account, secret [32]byte) (key *Key, err error) {
	if account.IsZBC() {
		key = NewKey(secret)
	} else if key, err = NewSecp256k1Key(account.Type(), secret); err != nil {
		return nil, err
	}
	if key.account != account && account.Type().isBitcoinKey() && account.isHashOf(key.secp.PubKey().SerializeUncompressed()) {
		key.account = account
	}
	if key.account != account {
		return nil, fmt.Errorf("that is the key of %v, not of %v", key.account, account)
	}
	return key, nil
}

// Seed is the secret that the key was made from.
func (k *Key) Seed() [32]byte {
	if k.secp != nil {
		return k.secp.Key.Bytes()
	}
	return [32]byte(k.private.Seed())
}

// Account is the account that the key signs for.
func (k *Key) Account() Account { return k.account }

// Derive is a secret that any holder of the key can make again, and that tells
// nothing of the key or of its other secrets. It is HKDF-SHA-256 of the seed,
// with the purpose as the salt and the context as the info. It must never change.
func (k *Key) Derive(purpose string, context []byte) [32]byte {
	seed := new(k.Seed())[:]
	if k.secp != nil {
		seed = append(seed, k.account.Bytes()...) // Accounts of several types can share such a seed.
	}
	secret, _ := hkdf.Key(sha256.New, seed, []byte(purpose), string(context), 32) // Only other lengths fail.
	return [32]byte(secret)
}

// SignMessage signs text that is not a transaction. Only a ZBC account can, and any other gives nil.
func (k *Key) SignMessage(text string) []byte { return k.sign(messageDigest(text)) }

// SignNetworkMessage is SignMessage in the form of ZooBC's Signer, which names the network.
func (k *Key) SignNetworkMessage(network common.Hash, text string) []byte {
	return k.sign(networkMessageDigest(network, text))
}

func (k *Key) sign(digest common.Hash) []byte {
	if k.private == nil {
		return nil
	}
	return ed25519.Sign(*k.private, digest[:])
}

func (k *Key) signTransaction(digest common.Hash, unique bool) ([]byte, error) {
	if k.secp != nil {
		return k.signSecp256k1(digest, unique)
	}
	return k.private.Sign(rand.Reader, digest[:], &ed25519.Options{AddedRandomness: unique})
}

// VerifyMessage reports whether the account signed text with SignMessage.
func (a Account) VerifyMessage(text string, signature []byte) bool {
	return a.verify(messageDigest(text), signature)
}

// VerifyNetworkMessage reports whether the account signed text with SignNetworkMessage.
func (a Account) VerifyNetworkMessage(network common.Hash, text string, signature []byte) bool {
	return a.verify(networkMessageDigest(network, text), signature)
}

// ZIP-215 gives the same verdict singly and in batches, so nodes never differ.
var zip215 = &ed25519.Options{Verify: ed25519.VerifyOptionsZIP_215}

// smallOrderY holds the y coordinates of the points of order 1, 4 and 8.
var smallOrderY = [...]common.Hash{
	{1}, {},
	common.HexToHash("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"),
	common.HexToHash("c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"),
}

// minusOneY is 2^255 − 20, that of the point of order 2. Any larger y is not canonical.
var minusOneY = common.HexToHash("ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f")

// HasWeakKey reports whether a is a ZBC account whose key has small order, so that
// ZIP-215 would take anybody's signature for it, or is not canonically encoded.
// No seed gives such a key. It compares bytes only, and so adds nothing to a move.
func (a Account) HasWeakKey() bool {
	y := common.Hash(a.PublicKey())
	y[31] &^= 0x80 // the sign of x
	topmost := y[0] >= minusOneY[0] && [31]byte(y[1:]) == [31]byte(minusOneY[1:])
	return a.IsZBC() && (topmost || slices.Contains(smallOrderY[:], y))
}

func (a Account) verify(digest common.Hash, signature []byte) bool {
	if !a.IsZBC() || a.HasWeakKey() || len(signature) != SignatureSize {
		return false
	}
	key := a.PublicKey()
	return ed25519.VerifyWithOptions(key[:], digest[:], signature, zip215)
}

func messageDigest(text string) common.Hash {
	return sha3.Sum256(slices.Concat([]byte("ZBC-MSG"), []byte(text)))
}

func networkMessageDigest(network common.Hash, text string) common.Hash {
	return messageDigest(string(le.AppendUint32(network.Bytes(), uint32(len(text)))) + text)
}
