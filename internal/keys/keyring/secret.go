package keyring

import (
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/btcsuite/btcd/btcutil/base58"
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/zbc"
)

var (
	// No mnemonic is hex digits alone once it is this long.
	hexPattern = regexp.MustCompile(`^(?i:(?:0x)?([0-9a-f]{32,}))$`)
	// Bitcoin's wallet import format. Electrum puts the kind of address in front.
	wifPattern = regexp.MustCompile(`^(?:[a-z0-9-]+:)?([5KL][0-9A-Za-z]{50,51})$`)
)

// squeeze drops the spaces and quotes that come with a saved secret.
func squeeze(text string) string { return strings.Trim(strings.Join(strings.Fields(text), ""), `"'`) }

// ParseSecret reads a BIP-39 mnemonic, or an Ed25519 seed of 64 hex digits.
// Errors never repeat the secret.
func ParseSecret(text, passphrase string, index uint32) (*zbc.Key, error) {
	squeezed := squeeze(text)
	digits := hexPattern.FindStringSubmatch(squeezed)
	switch {
	case squeezed == "":
		return nil, errors.New("no mnemonic or seed was given")
	case digits == nil && len(strings.Fields(text)) == 1 && wifPattern.MatchString(squeezed):
		return nil, errors.New("that looks like a Bitcoin key: give its address with --address")
	case digits == nil && len(strings.Fields(text)) == 1 && strings.ContainsAny(squeezed, "0123456789") && !strings.Contains(squeezed, ","):
		return nil, errors.New("a seed is 64 hex digits: 0 to 9 and a to f")
	case digits == nil:
		return zbc.KeyFromMnemonic(text, passphrase, index)
	case len(digits[1]) != 64:
		return nil, fmt.Errorf("a seed is 64 hex digits, not %d", len(digits[1]))
	case passphrase != "" || index != 0:
		return nil, errors.New("a passphrase or an index goes with a mnemonic, not with a seed")
	}
	seed, err := hex.DecodeString(digits[1])
	if err != nil {
		return nil, err
	}
	return zbc.NewKey([32]byte(seed)), nil
}

// ParsePrivateKey reads an Ethereum or Bitcoin account's secret, as 64 hex digits or in
// Bitcoin's wallet import format. Errors never repeat it.
func ParsePrivateKey(text string) ([32]byte, error) {
	const wifVersion = 0x80
	squeezed := squeeze(text)
	if digits := hexPattern.FindStringSubmatch(squeezed); digits != nil && len(digits[1]) == 64 {
		return common.HexToHash(digits[1]), nil
	}
	wif := wifPattern.FindStringSubmatch(squeezed)
	if wif == nil {
		return [32]byte{}, errors.New("a private key is 64 hex digits, or Bitcoin's 51 or 52 characters that start with 5, K or L")
	}
	// A byte may follow the secret, to say which form of its public key has the address.
	secret, version, err := base58.CheckDecode(wif[1])
	if err != nil || version != wifVersion || len(secret) < 32 {
		return [32]byte{}, errors.New("a character of that Bitcoin key is mistyped: its letter case counts")
	}
	return [32]byte(secret), nil
}

// AsWritten is the account of a mnemonic's words with their numbers left out,
// if they are valid in that order.
func AsWritten(text, passphrase string, index uint32) (zbc.Account, bool) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	key, err := zbc.KeyFromMnemonic(strings.Join(words, " "), passphrase, index)
	if err != nil {
		return zbc.Account{}, false
	}
	return key.Account(), true
}
