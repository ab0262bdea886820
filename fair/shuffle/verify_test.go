package shuffle_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/fair/shuffle/internal/dealt"
)

func honest() shuffle.Hand { return dealt.Hand(shuffle.Parlor, dealt.Deck(), dealt.Seeds()) }

func verified(t require.TestingT, hand shuffle.Hand, own ...common.Hash) *shuffle.Proof {
	proof, err := shuffle.Verify(hand, own...)
	require.NoError(t, err)
	return proof
}

func TestAnHonestHandHoldsUntilOneBitChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seeds := rapid.SliceOfNDistinct(anyHash, 2, 10, rapid.ID).Draw(t, "seeds")
		hand := dealt.Hand(anyScheme.Draw(t, "scheme"), shuffle.NewDeck(anyHash.Draw(t, "secret")), seeds)
		hand.Seeds = rapid.Permutation(hand.Seeds).Draw(t, "listed")
		require.Equal(t, fair.Holds, verified(t, hand).Verdict)

		place, seed := rapid.IntRange(0, 51).Draw(t, "place"), &hand.Seeds[0]
		fields := [][]byte{hand.InitialDeck[place][:], hand.FinalDeck[place][:], hand.Openings[place].Opening[:], hand.Aggregate[:], seed.Seed[:]}
		if seed.Commitment != nil {
			fields = append(fields, seed.Commitment[:])
		}
		field := rapid.SampledFrom(fields).Draw(t, "field")
		field[rapid.IntRange(0, len(field)-1).Draw(t, "byte")] ^= 1 << rapid.IntRange(0, 7).Draw(t, "bit")
		require.Equal(t, fair.Fails, verified(t, hand).Verdict)
	})
}

func TestTheFirstFailureIsNamed(t *testing.T) {
	redeal := func(hand *shuffle.Hand, change func(deck []shuffle.Opening, seeds []common.Hash)) {
		deck, seeds := dealt.Deck(), dealt.Seeds()
		change(deck, seeds)
		*hand = dealt.Hand(shuffle.Parlor, deck, seeds)
	}
	for want, forge := range map[string]func(h *shuffle.Hand){
		"the seed of the dealer does not hash to its commitment": func(h *shuffle.Hand) {
			committed := h.Seeds[0].Commitment
			redeal(h, func(_ []shuffle.Opening, seeds []common.Hash) { seeds[0][0]++ })
			h.Seeds[0].Commitment = committed
		},
		"the seed of seat 2 does not hash": func(h *shuffle.Hand) { h.Seeds[2].Seed[0]++ },
		"seat 4 has the same commitment as seat 0": func(h *shuffle.Hand) {
			redeal(h, func(_ []shuffle.Opening, seeds []common.Hash) { seeds[3] = seeds[1] })
		},
		"not to the aggregate": func(h *shuffle.Hand) { h.Seeds = h.Seeds[:3] },
		"places 1 and 9 of the initial deck have the same hash": func(h *shuffle.Hand) {
			redeal(h, func(deck []shuffle.Opening, _ []common.Hash) { deck[8] = deck[0] })
		},
		"place 3 of the final deck has the hash that the seeds put at place 7": func(h *shuffle.Hand) {
			h.FinalDeck[2], h.FinalDeck[6] = h.FinalDeck[6], h.FinalDeck[2]
		},
		"place 5 of the final deck is not the hash":  func(h *shuffle.Hand) { h.FinalDeck[4][0]++ },
		"the opening at place 2 does not hash to th": func(h *shuffle.Hand) { h.FinalDeck, h.Openings[1].Opening = nil, h.Openings[0].Opening },
		"holds no card": func(h *shuffle.Hand) {
			redeal(h, func(deck []shuffle.Opening, _ []common.Hash) { deck[0][32] = 1 })
		},
		"is dealt twice": func(h *shuffle.Hand) {
			redeal(h, func(deck []shuffle.Opening, _ []common.Hash) { copy(deck[1][32:], deck[0][32:]) })
		},
	} {
		hand := honest()
		forge(&hand)
		proof := verified(t, hand)
		require.Equal(t, fair.Fails, proof.Verdict, want)
		require.Contains(t, proof.Failure, want)
	}
}

func TestWhatIsLeftOutIsNotChecked(t *testing.T) {
	steps := func(p *shuffle.Proof) []fair.Check {
		return []fair.Check{p.CommitmentsCheck, p.AggregateCheck, p.DeckCheck, p.CardsCheck}
	}
	whole := verified(t, honest())
	require.Equal(t, slices.Repeat([]fair.Check{fair.Holds}, 4), steps(whole))
	require.Empty(t, whole.NotChecked)

	hand := dealt.Hand(shuffle.CoinPoker, dealt.Deck(), dealt.Seeds())
	hand.Aggregate, hand.FinalDeck, hand.Openings = nil, nil, hand.Openings[:5]
	bare := verified(t, hand)
	require.Equal(t, []fair.Check{fair.NotChecked, fair.NotChecked, fair.NotChecked, fair.Holds}, steps(bare))
	require.Len(t, bare.NotChecked, 4)
}

func TestAPlayerFindsItsOwnSeed(t *testing.T) {
	proof := verified(t, honest(), dealt.Phrase("plum"), dealt.Phrase("Lets go"))
	require.Equal(t, fair.Holds, proof.OwnSeedCheck)
	for _, seed := range proof.Seeds {
		require.Equal(t, seed.Seat == 4, seed.Own)
	}
	require.Equal(t, "your seed is not among the hand's seeds", verified(t, honest(), dealt.Phrase("plum")).Failure)
}

func TestASenselessHandIsAnError(t *testing.T) {
	for want, spoil := range map[string]func(h *shuffle.Hand){
		"should have 52 hashes, but has 36": func(h *shuffle.Hand) { h.InitialDeck = h.InitialDeck[:36] },
		"final deck has 53":                 func(h *shuffle.Hand) { h.FinalDeck = append(h.FinalDeck, common.Hash{}) },
		"has place 0":                       func(h *shuffle.Hand) { h.Openings[0].Place = 0 },
		"has place 53":                      func(h *shuffle.Hand) { h.Openings[0].Place = 53 },
		"place 2 is opened twice":           func(h *shuffle.Hand) { h.Openings[0].Place = 2 },
		"dealer's seed is missing":          func(h *shuffle.Hand) { h.Seeds = h.Seeds[1:] },
		"players' seeds are missing":        func(h *shuffle.Hand) { h.Seeds = h.Seeds[:1] },
		"at most 52 players":                func(h *shuffle.Hand) { h.Seeds = slices.Repeat(h.Seeds, 14) },
		"seat 0 has two seeds":              func(h *shuffle.Hand) { h.Seeds[2].Seat = 0 },
		"no seat -2":                        func(h *shuffle.Hand) { h.Seeds[2].Seat = -2 },
		"commitment of the dealer is miss":  func(h *shuffle.Hand) { h.Seeds[0].Commitment = nil },
		"the scheme is":                     func(h *shuffle.Hand) { h.Scheme = "" },
		"are all missing":                   func(h *shuffle.Hand) { h.Aggregate, h.FinalDeck, h.Openings = nil, nil, nil },
	} {
		hand := honest()
		spoil(&hand)
		_, err := shuffle.Verify(hand)
		require.ErrorContains(t, err, want)
	}
}

func TestTheJSONForm(t *testing.T) {
	data, err := json.Marshal(honest())
	require.NoError(t, err)
	require.True(t, strings.HasPrefix(string(data), `{"format":"parlor-shuffle","version":1,"id":"42","scheme":"parlor","initialDeck":["0x`))
	var read shuffle.Hand
	require.NoError(t, json.Unmarshal(data, &read))
	require.Equal(t, honest(), read)

	for _, c := range []struct{ old, changed, want string }{
		{`"version":1`, `"version":2`, "has version 2"},
		{`"parlor-shuffle"`, `"other"`, `not "other"`},
		{`"seat":0,`, ``, "a seed has no seat"},
		{`"seed":`, `"sead":`, "the seed of the dealer is missing"},
		{`"salt":`, `"slat":`, "place 1 has no salt"},
		{`"card":"`, `"card":"X`, "is not a card"},
	} {
		require.ErrorContains(t, json.Unmarshal([]byte(strings.Replace(string(data), c.old, c.changed, 1)), &read), c.want)
	}
}
