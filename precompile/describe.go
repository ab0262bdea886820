package precompile

import (
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

// describe gathers all that is stored about an app, less its View.
func (c *call) describe(a *app) (*api.App, error) {
	t := c.terms(a)
	described := &api.App{
		ID: hexutil.Uint64(a.id), Game: a.info.Number, Name: a.info.Name, Variant: "standard",
		Status: api.Statuses()[a.status()-1], SeatCount: int(a.seats), Hosted: t.hosted,
		Seats: c.accounts(a, seatsOffset, t.joined), Invited: c.accounts(a, invitedOffset, t.invited),
		Stake: t.stake, Payouts: []zbc.Amount{},
		Clock: hexutil.Uint64(a.clock), Started: hexutil.Uint64(t.started), Deadline: hexutil.Uint64(a.deadline),
		Pending: a.pending(), Ply: a.ply, DrawOffers: []int{},
		Winners: t.result.winners(t.joined),
		State:   a.state, Mover: int(a.turn),
	}
	for seat := range a.seats {
		described.KeepAlivesUsed = append(described.KeepAlivesUsed, int(t.keepAlivesUsed[seat]))
		if a.offers&(1<<seat) != 0 {
			described.DrawOffers = append(described.DrawOffers, int(seat))
		}
	}
	if t.keepAlives != abi.NoKeepAliveLimit {
		described.KeepAlives = new(int(t.keepAlives))
	}
	if a.first != noFirst {
		described.First = new(int(a.first))
	}
	if a.phase == phasePlaying {
		described.Turn = new(int(a.turn))
	}
	if outcomes := api.Outcomes(); t.result.outcome != outcomeNone && int(t.result.outcome) <= len(outcomes) {
		described.Outcome = &outcomes[t.result.outcome-1]
	}
	return described, a.kind.describe(c, a, t, described)
}

func (engineKind) describe(_ *call, a *app, t terms, described *api.App) error {
	d, err := t.result.divide(t.stake, t.joined)
	described.Variant, described.Reason = game.Variant(a.engine, a.position(nil)), t.result.reason(a.info.Endings)
	if described.Pot, described.Rake = d.pot, d.rake; described.Outcome != nil {
		described.Payouts = d.payouts
	}
	return err
}

func (engineKind) view(_ *call, a *app) (any, error) { return a.engine.View(a.position(nil)) }

func (engineKind) legalMoves(a *app) [][]byte { return a.engine.Legal(a.position(nil)) }
