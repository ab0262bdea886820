// Package zbc holds ZooBC's accounts, keys, amounts and native transactions,
// byte for byte. Integers are little-endian and SHA3 is FIPS 202, not Keccak.
package zbc

import (
	"encoding/binary"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// AccountType is the u32 that opens an account's bytes.
type AccountType uint32

// The account types. All can act on Parlor but TypeBitcoinP2SH, which names a script and no key.
const (
	TypeZBC           AccountType = 0
	TypeBitcoin       AccountType = 1
	TypeEthereum      AccountType = 4
	TypeBitcoinP2PKH  AccountType = 5
	TypeBitcoinP2SH   AccountType = 6
	TypeBitcoinP2WPKH AccountType = 7

	// typeNone stands where a transaction has no recipient or no escrow.
	typeNone AccountType = 2
)

const (
	typeSize = 4
	keySize  = 32
)

// payloadSize is 0 for a type that names no account.
func (t AccountType) payloadSize() int {
	switch t {
	case TypeZBC:
		return keySize
	case TypeEthereum, TypeBitcoin, TypeBitcoinP2PKH, TypeBitcoinP2SH, TypeBitcoinP2WPKH:
		return common.AddressLength
	default:
		return 0
	}
}

func (t AccountType) isBitcoinKey() bool {
	return t == TypeBitcoin || t == TypeBitcoinP2PKH || t == TypeBitcoinP2WPKH
}

// Account is a type and a payload. It is comparable, and its zero value is no
// account at all.
type Account struct {
	size  uint8
	bytes [typeSize + keySize]byte
}

// KeyAccount is the ZBC account of an Ed25519 public key.
func KeyAccount(publicKey [32]byte) Account { return newAccount(TypeZBC, publicKey[:]) }

// EVMAccount is the type 4 account of an EVM address.
func EVMAccount(address common.Address) Account { return newAccount(TypeEthereum, address[:]) }

// HashAccount is the Ethereum or Bitcoin account with this hash of a key. For any other type it is no account.
func HashAccount(kind AccountType, hash [20]byte) Account {
	if kind.payloadSize() != len(hash) {
		return Account{}
	}
	return newAccount(kind, hash[:])
}

func newAccount(kind AccountType, payload []byte) (a Account) {
	binary.LittleEndian.PutUint32(a.bytes[:], uint32(kind))
	a.size = uint8(typeSize + copy(a.bytes[typeSize:], payload))
	return a
}

// DecodeAccount reads an account that fills data exactly.
func DecodeAccount(data []byte) (Account, error) {
	if len(data) < typeSize {
		return Account{}, fmt.Errorf("an account takes 24 or 36 bytes, not %d", len(data))
	}
	kind := AccountType(binary.LittleEndian.Uint32(data))
	switch size := kind.payloadSize(); {
	case size == 0:
		return Account{}, fmt.Errorf("unknown account type %d", kind)
	case len(data) != typeSize+size:
		return Account{}, fmt.Errorf("a type %d account takes %d bytes, not %d", kind, typeSize+size, len(data))
	}
	return newAccount(kind, data[typeSize:]), nil
}

// Bytes is the type followed by the payload; it is empty for no account.
func (a Account) Bytes() []byte { return a.bytes[:a.size] }

// IsZero reports whether a is no account.
func (a Account) IsZero() bool { return a.size == 0 }

// Type is the type of an account that is not zero.
func (a Account) Type() AccountType { return AccountType(le.Uint32(a.bytes[:])) }

// CanSign reports whether a is of a type that signs native transactions, and so can spend what it is paid.
func (a Account) CanSign() bool {
	return a.IsZBC() || a.Type() == TypeEthereum || a.Type().isBitcoinKey()
}

// IsZBC reports whether a is a 36-byte account, the kind that may take a seat.
func (a Account) IsZBC() bool { return a.size == typeSize+keySize }

// PublicKey is the Ed25519 key of an account that IsZBC.
func (a Account) PublicKey() [32]byte { return [32]byte(a.bytes[typeSize:]) }

// Address is the EVM address of a type 4 account, and whether a is one.
func (a Account) Address() (common.Address, bool) {
	return common.Address(a.bytes[typeSize:]), a.Type() == TypeEthereum
}
