package precompile

import (
	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

func (c *call) getApp(sol.Args) ([]byte, error) {
	a, err := c.loadApp(c.app)
	if err != nil {
		return nil, err
	}
	t := c.terms(a)
	if !c.store.Spend(viewGas) {
		return nil, errIncomplete
	}
	d, err := c.describe(a)
	if err != nil {
		return nil, err
	}
	return sol.Encode(sol.Tuple{
		d.Game, a.status(), t.result.outcome, a.seats, seatOrNone(d.First), seatOrNone(d.Turn), d.Pending, d.Hosted,
		a.offers, t.keepAlives, a.clock, a.ply, t.started, uint64(a.deadline), t.stake, d.Seats, d.Invited, a.state, d.Variant,
	}), nil
}

func seatOrNone(seat *int) uint8 {
	if seat == nil {
		return abi.NoSeat
	}
	return uint8(*seat)
}

func (c *call) resultOf(sol.Args) ([]byte, error) {
	status, outcome, winners := statusNone, outcomeNone, []zbc.Account{}
	if a, err := c.loadApp(c.app); err == nil {
		r := c.terms(a).result
		status, outcome = a.status(), r.outcome
		for _, seat := range r.winners(a.seats) {
			winners = append(winners, c.account(a, seatsOffset+uint16(seat)))
		}
	}
	return sol.Encode(status, outcome, winners), nil
}

func (c *call) legalMoves(sol.Args) ([]byte, error) {
	a, err := c.loadApp(c.app)
	if err != nil {
		return nil, err
	}
	if !c.store.Spend(legalMovesGas) {
		return nil, errIncomplete
	}
	return sol.Encode(a.legalMoves()), nil
}

func (a *app) legalMoves() [][]byte {
	if a.phase != phasePlaying {
		return nil
	}
	return a.kind.legalMoves(a)
}
