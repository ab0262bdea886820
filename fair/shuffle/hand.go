package shuffle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// maxPlayers is as many as could each be dealt a card.
const maxPlayers = FullDeck

// Hand is what was published about one shuffle. encoding/json writes and reads
// it in a versioned form.
type Hand struct {
	ID          string         `json:"id,omitempty"` // a label, which no hash covers
	Scheme      Scheme         `json:"scheme"`
	InitialDeck []common.Hash  `json:"initialDeck"`
	Seeds       []Contribution `json:"seeds"`               // in any order
	Aggregate   *common.Hash   `json:"aggregate,omitempty"` // nil leaves it unchecked
	FinalDeck   []common.Hash  `json:"finalDeck,omitempty"` // from the top; it may stop short
	Openings    []Opened       `json:"openings,omitempty"`
}

// Contribution is the seed of the dealer or of a player.
type Contribution struct {
	Seat       int          `json:"seat"`
	Name       string       `json:"name,omitempty"`       // a label, which no hash covers
	Commitment *common.Hash `json:"commitment,omitempty"` // only a CoinPoker hand may lack it
	Seed       common.Hash  `json:"seed"`
}

// Opened is a card that was shown, with its place in the final deck.
type Opened struct {
	Place   int
	Opening Opening
}

// checkDecks refuses decks and places that no hand could have.
func (h Hand) checkDecks() error {
	size := len(h.InitialDeck)
	switch {
	case h.Scheme == CoinPoker && size != FullDeck && size != ShortDeck:
		return fmt.Errorf("the initial deck should have %d hashes, or %d if it is a short deck, but has %d", FullDeck, ShortDeck, size)
	case h.Scheme != CoinPoker && size != FullDeck:
		return fmt.Errorf("the initial deck should have %d hashes, but has %d", FullDeck, size)
	case len(h.FinalDeck) > size:
		return fmt.Errorf("the final deck has %d hashes, but the initial deck only %d", len(h.FinalDeck), size)
	}
	var opened [FullDeck + 1]bool
	for _, card := range h.Openings {
		if card.Place < 1 || card.Place > size {
			return fmt.Errorf("an opening has place %d, but places run from 1 to %d", card.Place, size)
		}
		if opened[card.Place] {
			return fmt.Errorf("place %d is opened twice", card.Place)
		}
		opened[card.Place] = true
	}
	return nil
}

// seated lists the seeds in the order that they are hashed.
func (h Hand) seated() ([]Contribution, error) {
	if len(h.Seeds) > maxPlayers+1 {
		return nil, fmt.Errorf("a hand has the seeds of at most %d players", maxPlayers)
	}
	seeds := slices.Clone(h.Seeds)
	slices.SortFunc(seeds, func(a, b Contribution) int { return cmp.Compare(a.Seat, b.Seat) })
	for i, seed := range seeds {
		switch {
		case seed.Seat < Dealer:
			return nil, fmt.Errorf("there is no seat %d: the dealer is %d, and players count from 0", seed.Seat, Dealer)
		case i > 0 && seed.Seat == seeds[i-1].Seat:
			return nil, fmt.Errorf("%s has two seeds", owner(seed.Seat))
		case seed.Commitment == nil && h.Scheme == Parlor:
			return nil, fmt.Errorf("the commitment of %s is missing", owner(seed.Seat))
		}
	}
	switch {
	case len(seeds) == 0:
		return nil, errors.New("the seeds are missing")
	case seeds[0].Seat != Dealer:
		return nil, errors.New("the dealer's seed is missing")
	case len(seeds) == 1:
		return nil, errors.New("the players' seeds are missing")
	}
	return seeds, nil
}
