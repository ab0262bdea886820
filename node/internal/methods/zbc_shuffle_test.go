package methods_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/node"
)

// exportedHand has the seeds "house" and "apple", and opens its top card.
func exportedHand(t *testing.T) string {
	deck := shuffle.NewDeck(common.Hash{1})
	hand := shuffle.Hand{Scheme: shuffle.Parlor, InitialDeck: shuffle.Hashes(deck)}
	for i, phrase := range []string{"house", "apple"} {
		seed, err := shuffle.ParseSeed(phrase)
		require.NoError(t, err)
		hand.Seeds = append(hand.Seeds, shuffle.Contribution{Seat: i - 1, Seed: seed, Commitment: new(shuffle.Commit(seed))})
	}
	order, err := shuffle.Parlor.Order(shuffle.Aggregate(hand.Seeds[0].Seed, hand.Seeds[1].Seed), len(deck))
	require.NoError(t, err)
	hand.Openings = []shuffle.Opened{{Place: 1, Opening: deck[order.Places()[0]-1]}}
	text, err := json.Marshal(hand)
	require.NoError(t, err)
	return string(text)
}

func TestTheShuffleMethodsThroughTheClient(t *testing.T) {
	n, err := node.StartDev(node.DevConfig{})
	require.NoError(t, err)
	defer func() { require.NoError(t, n.Close()) }()
	ctx, text := t.Context(), exportedHand(t)
	c, err := client.Dial(ctx, n.URL())
	require.NoError(t, err)
	defer c.Close()

	report, err := c.VerifyShuffle(ctx, text+strings.Repeat(" ", api.MaxShuffleText-len(text)))
	require.NoError(t, err)
	require.Equal(t, fair.Holds, report.Verdict)
	proof := report.Hands[0]
	report, err = c.VerifyShuffle(ctx, text, "pear")
	require.NoError(t, err)
	require.Equal(t, "your seed is not among the hand's seeds", report.Hands[0].Failure)

	order, err := c.ShuffleOrder(ctx, api.ShuffleSeeds{Seeds: []string{"house", proof.Seeds[1].Seed.Hex()}})
	require.NoError(t, err)
	require.Equal(t, api.ShuffleOrder{Aggregate: proof.Aggregate, Order: proof.Order}, order)
	opening := shuffle.NewDeck(common.Hash{1})[order.Order[0]-1]
	card, err := c.OpenCard(ctx, fmt.Sprintf("H(%X)", opening))
	require.NoError(t, err)
	require.Equal(t, api.OpenedCard{Hash: proof.Cards[0].Hash, Card: proof.Cards[0].Card, Salt: opening.Salt()}, card)
}

func TestBadShufflesAreRefusedWithTheCause(t *testing.T) {
	s, two := serve(t, "http", node.DevConfig{}), []string{"house", "apple"}
	s.fails(api.CodeLimit, "over 256 KiB", "zbc_verifyShuffle", strings.Repeat(" ", api.MaxShuffleText+1))
	s.fails(api.CodeLimit, "at most 53 seeds", "zbc_verifyShuffle", "", make([]string, 54))
	s.fails(api.CodeInvalidParams, "no hand found", "zbc_verifyShuffle", "a note")
	s.fails(api.CodeInvalidParams, "seed 2: the seed is empty", "zbc_shuffleOrder", api.ShuffleSeeds{Seeds: []string{"house", ""}})
	s.fails(api.CodeInvalidParams, "at least one player's", "zbc_shuffleOrder", api.ShuffleSeeds{Seeds: two[:1]})
	s.fails(api.CodeInvalidParams, "1 to 52 cards", "zbc_shuffleOrder", api.ShuffleSeeds{Seeds: two, Cards: 53})
	s.fails(api.CodeInvalidParams, "parlor or coinpoker", "zbc_shuffleOrder", api.ShuffleSeeds{Seeds: two, Scheme: "riffle"})
	s.fails(api.CodeInvalidParams, "70 hex digits", "zbc_openCard", "Ah")
}
