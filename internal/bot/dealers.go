package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// acceptanceTime is how long a dealer has to accept the bot's table, and shunTime how long it is passed over if it does not.
	acceptanceTime = time.Minute
	shunTime       = 10 * time.Minute
)

var errNoDealer = errors.New("no dealer that it trusts offers to deal at this stake; see --dealers")

// trusts is not given freely, since a dealer that is its opponent's friend could bleed a bot dry.
func (p Policy) trusts(dealer zbc.Account, chain api.ChainInfo) bool {
	return slices.Contains(p.Dealers, dealer) || len(p.Dealers) == 0 && chain.TestNetwork
}

// findDealer chooses one for a table of the bot's own.
func (b *bot) findDealer(ctx context.Context) (zbc.Account, error) {
	chain, err := b.entrant.Client().ChainInfo(ctx)
	if err != nil {
		return zbc.Account{}, err
	}
	dealers, err := b.entrant.Client().Dealers(ctx)
	if err != nil {
		return zbc.Account{}, err
	}
	for _, d := range dealers {
		fits := d.Offer != nil && b.Stake >= d.Offer.MinStake && b.Stake <= d.Offer.MaxStake && chain.MoveBlocks >= d.Offer.MinClock
		if fits && b.trusts(d.Account, chain) && d.Account != b.entrant.Account() && time.Since(b.shunned[d.Account]) > shunTime {
			return d.Account, nil
		}
	}
	return zbc.Account{}, errNoDealer
}

// leaveUndealt leaves the open tables that have been too long with no dealer's bond, as nobody can join them.
func (b *bot) leaveUndealt(ctx context.Context, seated []*api.App) error {
	undealt := map[uint64]time.Time{}
	defer func() { b.undealt = undealt }()
	for _, app := range seated {
		if view, err := app.Holdem(); err != nil || view.Accepted || app.Status != api.StatusOpen {
			continue
		}
		id := uint64(app.ID)
		if undealt[id] = b.undealt[id]; undealt[id].IsZero() {
			undealt[id] = time.Now()
		}
		if time.Since(undealt[id]) < acceptanceTime {
			continue
		}
		if _, err := b.entrant.Leave(ctx, id); err != nil {
			return err
		}
		b.shunned[*app.Dealer] = time.Now()
		b.say("app %d: left with the stake, since its dealer has no bond at it", id)
	}
	return nil
}
