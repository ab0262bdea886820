package shuffle

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// ParseHash reads 64 hex digits in either case, with or without 0x and white space.
func ParseHash(text string) (hash common.Hash, err error) {
	if !decode(hash[:], text) {
		return hash, fmt.Errorf("%.80q is not 64 hex digits", text)
	}
	return hash, nil
}

// ParseSeed reads a seed as ParseHash does, or as a CoinPoker phrase: up to 32
// bytes, taken letter for letter and padded with zeros.
func ParseSeed(text string) (seed common.Hash, err error) {
	switch {
	case text == "":
		return seed, errors.New("the seed is empty")
	case len(text) <= len(seed):
		copy(seed[:], text)
	case !decode(seed[:], text):
		return seed, fmt.Errorf("a seed is 64 hex digits, or a phrase of at most 32 bytes, not %.80q", text)
	}
	return seed, nil
}

// ParseOpening reads 70 hex digits, alone or inside the H( ) of a CoinPoker log.
func ParseOpening(text string) (opening Opening, err error) {
	if !decode(opening[:], strings.Trim(strings.TrimSpace(text), "Hh()")) {
		return opening, fmt.Errorf("an opening is 70 hex digits, not %.80q", text)
	}
	return opening, nil
}

func decode(into []byte, text string) bool {
	digits := strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(text), "")), "0x")
	data, err := hex.DecodeString(digits)
	if err != nil || len(data) != len(into) {
		return false
	}
	copy(into, data)
	return true
}
