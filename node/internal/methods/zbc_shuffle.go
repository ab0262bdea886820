package methods

import (
	"cmp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/fair/shuffle/handfile"
)

// VerifyShuffle serves zbc_verifyShuffle.
func (z *ZBC) VerifyShuffle(text string, ownSeeds *[]string) (*handfile.Report, error) {
	if len(text) > api.MaxShuffleText {
		return nil, api.Errorf(api.CodeLimit, "the text is over %d KiB: send fewer hands, or use parlor verify shuffle", api.MaxShuffleText>>10)
	}
	own, err := parseSeeds(*cmp.Or(ownSeeds, new([]string)))
	if err != nil {
		return nil, err
	}
	report, err := handfile.Verify(strings.NewReader(text), own...)
	if err != nil {
		return nil, api.Errorf(api.CodeInvalidParams, "%v", err)
	}
	return report, nil
}

// ShuffleOrder serves zbc_shuffleOrder.
func (z *ZBC) ShuffleOrder(given api.ShuffleSeeds) (*api.ShuffleOrder, error) {
	seeds, err := parseSeeds(given.Seeds)
	if err != nil {
		return nil, err
	}
	if len(seeds) < 2 {
		return nil, api.Errorf(api.CodeInvalidParams, "give the dealer's seed and at least one player's")
	}
	scheme := cmp.Or(shuffle.Scheme(strings.ToLower(strings.TrimSpace(given.Scheme))), shuffle.Parlor)
	aggregate := shuffle.Aggregate(seeds...)
	order, err := scheme.Order(aggregate, cmp.Or(given.Cards, shuffle.FullDeck))
	if err != nil {
		return nil, api.Errorf(api.CodeInvalidParams, "%v", err)
	}
	return &api.ShuffleOrder{Aggregate: aggregate, Order: order.Places()}, nil
}

// OpenCard serves zbc_openCard.
func (z *ZBC) OpenCard(text string) (*api.OpenedCard, error) {
	opening, err := shuffle.ParseOpening(text)
	if err != nil {
		return nil, api.Errorf(api.CodeInvalidParams, "%v", err)
	}
	return &api.OpenedCard{Hash: opening.Hash(), Card: opening.Card(), Salt: opening.Salt()}, nil
}

func parseSeeds(texts []string) ([]common.Hash, error) {
	if len(texts) > api.MaxShuffleSeeds {
		return nil, api.Errorf(api.CodeLimit, "a call takes at most %d seeds, not %d", api.MaxShuffleSeeds, len(texts))
	}
	seeds := make([]common.Hash, len(texts))
	for i, text := range texts {
		var err error
		if seeds[i], err = shuffle.ParseSeed(text); err != nil {
			return nil, api.Errorf(api.CodeInvalidParams, "seed %d: %v", i+1, err)
		}
	}
	return seeds, nil
}
