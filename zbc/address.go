package zbc

import (
	"bytes"
	"cmp"
	"crypto/sha3"
	"encoding/base32"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"
)

const (
	accountPrefix = "ZBC"
	// nodePrefix is how ZooBC writes the same key when it belongs to a node.
	nodePrefix   = "ZNK"
	checksumSize = 3
	addressChars = 56
	groupChars   = 8
	// maxAddressText leaves room for generous spacing.
	maxAddressText = 256
)

// ErrChecksum is returned for an address with a mistyped character.
var ErrChecksum = errors.New("the address fails its checksum: a character is mistyped")

// String writes a ZBC account as ZBC_ and seven groups of eight characters, a
// type 4 account as its EVM address, types 5 to 7 as Bitcoin does, and type 1 as 0x and all its bytes.
func (a Account) String() string {
	if address, ok := a.Address(); ok {
		return address.Hex()
	}
	switch {
	case a.IsZero():
		return ""
	case !a.IsZBC():
		return cmp.Or(a.bitcoinAddress(), "0x"+hex.EncodeToString(a.Bytes()))
	}
	key := a.PublicKey()
	encoded := base32.StdEncoding.AppendEncode(nil, append(key[:], checksum(key, accountPrefix)...))
	return accountPrefix + "_" + string(bytes.Join(slices.Collect(slices.Chunk(encoded, groupChars)), []byte("_")))
}

// ParseAccount reads what String writes. It ignores white space, "_" and "-",
// and letter case, except in base58 and that an EVM address in mixed case must fit EIP-55.
func ParseAccount(text string) (Account, error) {
	if len(text) > maxAddressText {
		return Account{}, fmt.Errorf("an address is at most %d characters, not %d", maxAddressText, len(text))
	}
	bare := strings.Map(dropSeparator, text)
	upper := strings.ToUpper(bare)
	switch {
	case strings.HasPrefix(upper, "0X"):
		return parseHexAccount(bare[2:])
	case strings.HasPrefix(upper, accountPrefix), strings.HasPrefix(upper, nodePrefix):
		return parseKeyAccount(upper[:len(accountPrefix)], upper[len(accountPrefix):])
	case strings.HasPrefix(upper, "BC1"):
		return parseSegwit(bare)
	case looksBase58(bare):
		return parseBase58(bare)
	default:
		return Account{}, fmt.Errorf("%q is not an address: one starts with ZBC_ or 0x, or is a Bitcoin address", text)
	}
}

func dropSeparator(r rune) rune {
	if r == '_' || r == '-' || unicode.IsSpace(r) {
		return -1
	}
	return r
}

func parseKeyAccount(prefix, encoded string) (Account, error) {
	for _, r := range encoded {
		if (r < 'A' || r > 'Z') && (r < '2' || r > '7') {
			return Account{}, fmt.Errorf("a ZBC address has only the letters A to Z and the digits 2 to 7, not %q", r)
		}
	}
	if len(encoded) != addressChars {
		return Account{}, fmt.Errorf("a ZBC address has %d characters after %s, not %d", addressChars, prefix, len(encoded))
	}
	decoded, err := base32.StdEncoding.DecodeString(encoded)
	if err != nil {
		return Account{}, err
	}
	key := [32]byte(decoded)
	if !bytes.Equal(decoded[keySize:], checksum(key, prefix)) {
		return Account{}, ErrChecksum
	}
	return KeyAccount(key), nil
}

func parseHexAccount(digits string) (Account, error) {
	const addressDigits = 2 * common.AddressLength
	decoded, err := hex.DecodeString(digits)
	if err != nil || len(digits) < addressDigits {
		return Account{}, fmt.Errorf("an EVM address is 0x and %d hex digits, not %q", addressDigits, "0x"+digits)
	}
	if len(digits) > addressDigits {
		return DecodeAccount(decoded)
	}
	address := common.Address(decoded)
	mixedCase := digits != strings.ToLower(digits) && digits != strings.ToUpper(digits)
	if mixedCase && address.Hex()[2:] != digits {
		return Account{}, ErrChecksum
	}
	return EVMAccount(address), nil
}

func checksum(key [32]byte, prefix string) []byte {
	sum := sha3.Sum256(append(key[:], prefix...))
	return sum[:checksumSize]
}

// MarshalText implements encoding.TextMarshaler.
func (a Account) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Account) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAccount(string(text))
	return err
}
