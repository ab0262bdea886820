package bot

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/internal/seat"
)

// playTable does a hold'em seat's chores, and bets if it is to.
func (p *Player) playTable(ctx context.Context, app *api.App) error {
	sight, err := p.table.Tend(ctx, app)
	// A seat that cannot see its cards can still fold, and be dealt the next hand.
	blind := errors.Is(err, seat.ErrNoSecret) || errors.Is(err, holdem.ErrWrongSecret)
	if !sight.ToBet || err != nil && !blind {
		return err
	}
	if blind && p.Failed != nil {
		p.Failed(err)
	}
	return p.send(ctx, app, func() []byte { return seat.Choose(sight, rand.Uint64()) })
}

// standsNoBetter reports whether a seat has no more chips than it began with.
func standsNoBetter(app *api.App, seat int) bool {
	table, ok := holdem.Decode(app.State)
	return ok && table.Shares()[seat] <= holdem.StartingChips
}
