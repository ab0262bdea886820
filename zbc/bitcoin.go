package zbc

import (
	"errors"
	"fmt"
	"strings"

	"github.com/btcsuite/btcd/btcutil/base58"
	"github.com/btcsuite/btcd/btcutil/bech32"
	"github.com/ethereum/go-ethereum/common"
)

// Bitcoin's addresses, as its main network writes them. Type 1 has none of its own.
const (
	p2pkhVersion = 0
	p2shVersion  = 5
	segwitPrefix = "bc"
)

var errBitcoinKind = errors.New("that kind of Bitcoin address has no account here: use one that starts with 1, or with bc1q and has 42 characters")

// bitcoinAddress is "" for a type that has none.
func (a Account) bitcoinAddress() (address string) {
	switch hash := a.bytes[typeSize:][:common.AddressLength]; a.Type() {
	case TypeBitcoinP2PKH:
		address = base58.CheckEncode(hash, p2pkhVersion)
	case TypeBitcoinP2SH:
		address = base58.CheckEncode(hash, p2shVersion)
	case TypeBitcoinP2WPKH:
		// Neither can fail on 20 bytes.
		groups, _ := bech32.ConvertBits(hash, 8, 5, true)
		address, _ = bech32.Encode(segwitPrefix, append([]byte{0}, groups...))
	}
	return address
}

func looksBase58(text string) bool {
	return len(text) >= 26 && len(text) <= 35 && (text[0] == '1' || text[0] == '3') &&
		!strings.ContainsFunc(text, func(r rune) bool { return r > 'z' })
}

func parseBase58(text string) (Account, error) {
	hash, version, err := base58.CheckDecode(text)
	switch {
	case err != nil:
		return Account{}, ErrChecksum
	case len(hash) == common.AddressLength && version == p2pkhVersion:
		return newAccount(TypeBitcoinP2PKH, hash), nil
	case len(hash) == common.AddressLength && version == p2shVersion:
		return newAccount(TypeBitcoinP2SH, hash), nil
	}
	return Account{}, errBitcoinKind
}

func parseSegwit(text string) (Account, error) {
	prefix, groups, checksum, err := bech32.DecodeGeneric(strings.ToLower(text))
	switch {
	case err != nil:
		return Account{}, ErrChecksum
	case prefix != segwitPrefix || len(groups) != 1+common.AddressLength*8/5 || groups[0] != 0:
		return Account{}, errBitcoinKind
	case checksum != bech32.Version0:
		return Account{}, ErrChecksum
	}
	hash, err := bech32.ConvertBits(groups[1:], 5, 8, false)
	if err != nil {
		return Account{}, fmt.Errorf("reading a Bitcoin address: %w", err)
	}
	return newAccount(TypeBitcoinP2WPKH, hash), nil
}
