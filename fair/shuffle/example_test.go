package shuffle_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/fair/shuffle"
)

func random() (seed common.Hash) {
	_, _ = rand.Read(seed[:]) // it never returns an error
	return seed
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A dealer and two players shuffle, and the dealer opens the top card.
func Example() {
	deck := shuffle.NewDeck(random())
	hand := shuffle.Hand{Scheme: shuffle.Parlor, InitialDeck: shuffle.Hashes(deck)}

	// Each party makes its own seed, and shows it only when every commitment is in.
	var commitments shuffle.Commitments
	seats, seeds := []int{shuffle.Dealer, 0, 1}, []common.Hash{random(), random(), random()}
	for i, seat := range seats {
		check(commitments.Add(seat, shuffle.Commit(seeds[i])))
	}
	for i, seat := range seats {
		check(commitments.Check(seat, seeds[i]))
		hand.Seeds = append(hand.Seeds, shuffle.Contribution{Seat: seat, Commitment: new(shuffle.Commit(seeds[i])), Seed: seeds[i]})
	}

	aggregate := shuffle.Aggregate(seeds...)
	order, err := shuffle.Parlor.Order(aggregate, len(deck))
	check(err)
	final, err := shuffle.Permute(order, deck)
	check(err)
	hand.Aggregate, hand.FinalDeck = &aggregate, shuffle.Hashes(final)
	hand.Openings = []shuffle.Opened{{Place: 1, Opening: final[0]}}
	published, err := json.Marshal(hand)
	check(err)

	var received shuffle.Hand
	check(json.Unmarshal(published, &received))
	proof, err := shuffle.Verify(received, seeds[1])
	check(err)
	fmt.Println(proof.Verdict, proof.NotChecked)
	// Output: holds [the cards that were not opened, 51 of 52]
}
