// Package dealt makes honest hands, and logs of them, for tests.
package dealt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/fair/shuffle"
)

// Phrase is a seed as a CoinPoker player types it.
func Phrase(text string) (seed common.Hash) {
	copy(seed[:], text)
	return seed
}

// Deck is a first order that is the same in every run.
func Deck() []shuffle.Opening { return shuffle.NewDeck(Phrase("secret")) }

// Seeds are a dealer's and three players'.
func Seeds() []common.Hash {
	return []common.Hash{shuffle.Commit(Phrase("house")), Phrase("apple"), shuffle.Commit(Phrase("pear")), Phrase("Lets go")}
}

// Hand shuffles a deck and opens every card. The first seed is the dealer's, and
// the players take seats 0, 2, 4 and so on. Only a Parlor hand has commitments.
func Hand(scheme shuffle.Scheme, deck []shuffle.Opening, seeds []common.Hash) shuffle.Hand {
	aggregate := shuffle.Aggregate(seeds...)
	final := must(shuffle.Permute(must(scheme.Order(aggregate, len(deck))), deck))
	hand := shuffle.Hand{ID: "42", Scheme: scheme, InitialDeck: shuffle.Hashes(deck), Aggregate: &aggregate, FinalDeck: shuffle.Hashes(final)}
	for i, seed := range seeds {
		contribution := shuffle.Contribution{Seat: shuffle.Dealer, Seed: seed}
		if i > 0 {
			contribution.Seat, contribution.Name = 2*(i-1), fmt.Sprint("player", i)
		}
		if scheme == shuffle.Parlor {
			contribution.Commitment = new(shuffle.Commit(seed))
		}
		hand.Seeds = append(hand.Seeds, contribution)
	}
	for i, opening := range final {
		hand.Openings = append(hand.Openings, shuffle.Opened{Place: i + 1, Opening: opening})
	}
	return hand
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Log lays out a hand as CoinPoker does.
func Log(hand shuffle.Hand) string {
	log, rule := new(strings.Builder), strings.Repeat("-", 64)
	fmt.Fprintf(log, "%s\nHandId: %s\n%[1]s\nInitial hashed deck:\n", rule, hand.ID)
	for i, hash := range hand.InitialDeck {
		fmt.Fprintf(log, "%2d. %x\n", i+1, hash)
	}
	fmt.Fprint(log, "\nSeeds by seat index:\n       Seed Hex Representation    Seed Text Representation\n")
	for _, c := range hand.Seeds {
		label := "Player: " + c.Name
		if c.Seat == shuffle.Dealer {
			label = "operator"
		}
		fmt.Fprintf(log, "%6d %x | ASCII: %s (%s)\n", c.Seat, c.Seed, echo(c.Seed[:]), label)
	}
	fmt.Fprintf(log, "    %s\n    %x (combined)\n", rule, *hand.Aggregate)
	fmt.Fprint(log, "\nShuffled hashed deck:\n    Card Hash    Card Hex Representation (salt + card)    Card Text Representation\n")
	for i, hash := range hand.FinalDeck {
		fmt.Fprintf(log, "%2d. %x", slices.Index(hand.InitialDeck, hash)+1, hash)
		for _, opened := range hand.Openings {
			if opened.Place == i+1 {
				fmt.Fprintf(log, " <- H(%x) | ASCII: %s - ok", opened.Opening, echo(opened.Opening[:]))
			}
		}
		fmt.Fprintln(log)
	}
	return log.String()
}

func echo(data []byte) []byte {
	text := slices.Clone(data)
	for i, c := range text {
		if c < ' ' || c > '~' {
			text[i] = '.'
		}
	}
	return text
}
