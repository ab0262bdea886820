package zbc

import (
	"bytes"
	stdecdsa "crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/decred/dcrd/dcrec/secp256k1/v4"
	"github.com/decred/dcrd/dcrec/secp256k1/v4/ecdsa"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/crypto/ripemd160" //nolint:staticcheck // Bitcoin's addresses are made with it.
)

// Ethereum and Bitcoin accounts sign a transaction's digest D with ECDSA:
//
//	Ethereum  r, s, v                    of Keccak-256(D)
//	Bitcoin   key length u16, key, r, s  of SHA-256(SHA-256(D))
//
// go-ethereum's own functions change library with cgo. These use one, in Go, so that all builds agree.
const (
	scalarSize = 32
	pairSize   = 2 * scalarSize // r and s
	evenV      = 27
	oddV       = 28
)

// NewSecp256k1Key makes the key of an Ethereum or Bitcoin account, which signs transactions and nothing else.
// One secret has a separate account of each type. A Bitcoin account is that of the compressed public key.
func NewSecp256k1Key(kind AccountType, secret [32]byte) (*Key, error) {
	var scalar secp256k1.ModNScalar
	if scalar.SetBytes(&secret) != 0 || scalar.IsZero() {
		return nil, errors.New("a secp256k1 secret is a number from 1 to just under the curve's order")
	}
	private := secp256k1.NewPrivateKey(&scalar)
	switch {
	case kind == TypeEthereum:
		return &Key{secp: private, account: ethereumAccount(private.PubKey())}, nil
	case kind.isBitcoinKey():
		return &Key{secp: private, account: HashAccount(kind, hash160(private.PubKey().SerializeCompressed()))}, nil
	default:
		return nil, fmt.Errorf("a secp256k1 key signs for account types 1, 4, 5 and 7, not %d", kind)
	}
}

func ethereumAccount(key *secp256k1.PublicKey) Account {
	return EVMAccount(common.BytesToAddress(crypto.Keccak256(key.SerializeUncompressed()[1:])))
}

func hash160(key []byte) [20]byte {
	inner, outer := sha256.Sum256(key), ripemd160.New()
	outer.Write(inner[:])
	return [20]byte(outer.Sum(nil))
}

// isHashOf reports whether a Bitcoin account is that of a public key, in this form.
func (a Account) isHashOf(key []byte) bool {
	return bytes.Equal(new(hash160(key))[:], a.Bytes()[typeSize:])
}

// signedHash is what the account's kind of wallet makes of a digest before it signs.
func (a Account) signedHash(digest common.Hash) []byte {
	if a.Type() == TypeEthereum {
		return crypto.Keccak256(digest[:])
	}
	once := sha256.Sum256(digest[:])
	twice := sha256.Sum256(once[:])
	return twice[:]
}

func (k *Key) signSecp256k1(digest common.Hash, unique bool) ([]byte, error) {
	pair, err := signPair(k.secp, k.account.signedHash(digest), unique)
	if err != nil {
		return nil, err
	}
	if k.account.Type() != TypeEthereum {
		public := k.secp.PubKey().SerializeCompressed()
		if !k.account.isHashOf(public) {
			public = k.secp.PubKey().SerializeUncompressed()
		}
		return slices.Concat(le.AppendUint16(nil, uint16(len(public))), public, pair), nil
	}
	signature := slices.Concat(pair, []byte{evenV})
	if !k.account.verifySecp256k1(digest, signature) {
		signature[pairSize] = oddV
	}
	return signature, nil
}

// signPair gives r and the low s. Only the standard library's signer adds randomness.
func signPair(private *secp256k1.PrivateKey, hash []byte, unique bool) ([]byte, error) {
	if !unique {
		return ecdsa.SignCompact(private, hash, false)[1:], nil
	}
	der, err := stdecdsa.SignASN1(rand.Reader, private.ToECDSA(), hash)
	if err != nil {
		return nil, err
	}
	signature, err := ecdsa.ParseDERSignature(der)
	if err != nil {
		return nil, err
	}
	r, s := signature.R(), signature.S()
	if s.IsOverHalfOrder() {
		s.Negate()
	}
	return slices.Concat(new(r.Bytes())[:], new(s.Bytes())[:]), nil
}

// secpSignature is a signature in its one allowed form.
type secpSignature struct {
	r, s secp256k1.ModNScalar
	key  []byte // a Bitcoin account's
}

// readSignature makes every check that needs no arithmetic on the curve. Its errors are part of consensus.
func (a Account) readSignature(signature []byte) (read secpSignature, err error) {
	pair := signature
	switch {
	case a.Type().isBitcoinKey():
		if read.key, pair, err = a.cutKey(signature); err != nil {
			return read, err
		}
	case a.Type() != TypeEthereum:
		return read, fmt.Errorf("a type %d account has no secp256k1 key", a.Type())
	case len(signature) != pairSize+1:
		return read, fmt.Errorf("its signature is %d bytes, not %d", len(signature), pairSize+1)
	case signature[pairSize] != evenV && signature[pairSize] != oddV:
		return read, fmt.Errorf("its signature's v is %d, not %d or %d", signature[pairSize], evenV, oddV)
	}
	switch {
	case read.r.SetByteSlice(pair[:scalarSize]) || read.s.SetByteSlice(pair[scalarSize:pairSize]) || read.r.IsZero() || read.s.IsZero():
		return read, errors.New("its signature's r or s is out of range")
	case read.s.IsOverHalfOrder():
		return read, errors.New("its signature has a high s: use the curve's order minus s")
	}
	return read, nil
}

// cutKey parts a Bitcoin signature into the account's public key, and r and s.
func (a Account) cutKey(signature []byte) (key, pair []byte, err error) {
	r := reader{data: signature}
	key = r.take(uint32(r.u16("signature's key length")), "signature's key")
	compressed := len(key) == secp256k1.PubKeyBytesLenCompressed && (key[0] == 2 || key[0] == 3)
	switch {
	case r.err != nil:
		return nil, nil, r.err
	case !compressed && (len(key) != secp256k1.PubKeyBytesLenUncompressed || key[0] != 4):
		return nil, nil, errors.New("its signature's key is neither 33 bytes that start with 02 or 03, nor 65 that start with 04")
	case len(r.data) != pairSize:
		return nil, nil, fmt.Errorf("its signature has %d bytes after the key, not %d", len(r.data), pairSize)
	case !a.isHashOf(key):
		return nil, nil, errors.New("its signature's key does not match its sender's address")
	}
	return key, r.data, nil
}

func (a Account) verifySecp256k1(digest common.Hash, signature []byte) bool {
	read, err := a.readSignature(signature)
	if err != nil {
		return false
	}
	hash := a.signedHash(digest)
	if a.Type() == TypeEthereum {
		key, _, err := ecdsa.RecoverCompact(slices.Concat(signature[pairSize:], signature[:pairSize]), hash)
		return err == nil && ethereumAccount(key) == a
	}
	key, err := secp256k1.ParsePubKey(read.key)
	return err == nil && ecdsa.NewSignature(&read.r, &read.s).Verify(hash, key)
}
