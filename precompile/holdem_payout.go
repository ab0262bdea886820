package precompile

import (
	"slices"

	"github.com/holiman/uint256"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/zbc"
)

// finishTable pays out a game that the actor in this part has ended.
func (c *call) finishTable(a *app, table *holdem.Table, part uint8) error {
	if !c.wantTable(a, dealerOffset) {
		return errIncomplete
	}
	t, ending := c.terms(a), table.Ending()
	shares, err := divideTable(table, t.stake)
	if err != nil {
		return err
	}
	a.state, t.result = table.Bytes(), tableResult(table, part, a.turn)

	d := c.dealer(partyOf(c.account(a, dealerOffset)))
	d.tables, d.hands = d.tables+1, d.hands+table.Deals()
	if err := c.freeBond(a, d, bondOf(a, t), ending.DealerAtFault()); err != nil {
		return err
	}
	return c.conclude(a, t, shares, ending.String())
}

// tableResult is given who ended the game, and who was on the clock.
func tableResult(table *holdem.Table, actor, turn uint8) result {
	r := result{outcome: outcomeWin, seat: holdem.Dealer, ending: uint8(table.Ending())}
	for seat := range table.Seats() {
		if table.Live(seat) {
			r.sharers |= 1 << seat
		}
	}
	switch table.Ending() {
	case holdem.LastSeat:
		r.seat = uint8(slices.IndexFunc(table.Shares(), func(chips int) bool { return chips > 0 }))
	case holdem.OthersResigned, holdem.DealerResigned:
		r.outcome, r.seat = outcomeResign, actor
	case holdem.OthersLate, holdem.DealerLate:
		r.outcome, r.seat = outcomeTimeout, turn
	case holdem.AllLate:
		r.outcome, r.seat = outcomeTimeout, abi.NoSeat
	case holdem.Agreed:
		r.outcome, r.seat, r.sharers = outcomeDraw, abi.NoSeat, 0
	default:
	}
	return r
}

// divideTable shares an ended game's pot by chips. A dealer at fault adds its
// bond, and then there is no rake.
func divideTable(table *holdem.Table, stake zbc.Amount) (division, error) {
	d, err := result{outcome: outcomeDraw}.divide(stake, table.Seats())
	if err != nil || table.Ending() == holdem.Agreed {
		return d, err
	}
	if !table.Ending().DealerAtFault() {
		d.rake = d.pot / rakeDivisor
	} else if d.pot, err = add(d.pot, d.pot); err != nil {
		return division{}, err
	}
	d.payouts = inProportion(d.pot-d.rake, table.Shares())
	return d, nil
}

// inProportion rounds each share down, and gives what is left to the first.
func inProportion(prize zbc.Amount, weights []int) []zbc.Amount {
	var total uint64
	for _, weight := range weights {
		total += uint64(weight)
	}
	shares, left := make([]zbc.Amount, len(weights)), prize
	for i, weight := range weights {
		share := uint256.NewInt(uint64(prize))
		share.Mul(share, uint256.NewInt(uint64(weight))).Div(share, uint256.NewInt(total))
		shares[i] = zbc.Amount(share.Uint64())
		left -= shares[i]
	}
	if first := slices.IndexFunc(weights, func(weight int) bool { return weight > 0 }); first >= 0 {
		shares[first] += left
	}
	return shares
}
