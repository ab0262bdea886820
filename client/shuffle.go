package client

import (
	"context"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/shuffle/handfile"
)

// VerifyShuffle has the node check a CoinPoker log or Parlor's JSON, and that one of
// the own seeds, hex or phrases, took part. handfile.Verify does the same with no node to trust.
func (c *Client) VerifyShuffle(ctx context.Context, text string, ownSeeds ...string) (handfile.Report, error) {
	return call[handfile.Report](ctx, c, "zbc_verifyShuffle", text, ownSeeds)
}

// ShuffleOrder is the aggregate of some seeds, and the order that it gives a deck.
func (c *Client) ShuffleOrder(ctx context.Context, seeds api.ShuffleSeeds) (api.ShuffleOrder, error) {
	return call[api.ShuffleOrder](ctx, c, "zbc_shuffleOrder", seeds)
}

// OpenCard is the hash and the card of an opening, given as 70 hex digits.
func (c *Client) OpenCard(ctx context.Context, opening string) (api.OpenedCard, error) {
	return call[api.OpenedCard](ctx, c, "zbc_openCard", opening)
}
