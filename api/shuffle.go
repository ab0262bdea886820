package api

import "github.com/ethereum/go-ethereum/common"

// MaxShuffleText is the most bytes that zbc_verifyShuffle reads: some twenty hands.
const MaxShuffleText = 256 << 10

// MaxShuffleSeeds is the most seeds that a call takes: a dealer's, and those of 52 players.
const MaxShuffleSeeds = 53

// ShuffleSeeds is what zbc_shuffleOrder works from.
type ShuffleSeeds struct {
	Seeds  []string `json:"seeds"`            // the dealer's, then the players' by seat: hex or phrases
	Scheme string   `json:"scheme,omitempty"` // "parlor" by default, or "coinpoker"
	Cards  int      `json:"cards,omitempty"`  // 52 by default
}

// ShuffleOrder is how some seeds reorder a deck.
type ShuffleOrder struct {
	Aggregate common.Hash `json:"aggregate"`
	Order     []int       `json:"order"` // from the top of the final deck, each card's place in the initial one
}

// OpenedCard is what an opening holds.
type OpenedCard struct {
	Hash common.Hash `json:"hash"`
	Card string      `json:"card"` // "" if it holds none
	Salt common.Hash `json:"salt"`
}
