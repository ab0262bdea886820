package precompile

import (
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
)

func (holdemKind) legalMoves(a *app) [][]byte { return tableOf(a).Legal() }

func (holdemKind) describe(c *call, a *app, t terms, described *api.App) error {
	described.Dealer = new(c.account(a, dealerOffset))
	if a.phase != phaseFinished {
		described.Pot, _ = t.stake.Times(uint64(t.joined))
		return nil
	}
	table := tableOf(a)
	d, err := divideTable(table, t.stake)
	described.Pot, described.Rake, described.Payouts, described.Reason = d.pot, d.rake, d.payouts, table.Ending().String()
	return err
}

func (holdemKind) view(c *call, a *app) (any, error) {
	t := c.terms(a)
	view := api.HoldemView{View: tableOf(a).View(c.vault(a.id)), Accepted: t.accepted, Bond: bondOf(a, t)}
	if a.phase != phasePlaying {
		view.Awaiting = []int{}
	}
	return view, nil
}

func (c *call) getTable(sol.Args) ([]byte, error) {
	a, err := c.loadApp(c.app)
	if err != nil {
		return nil, err
	}
	if a.info.Number != holdem.Game {
		return nil, errNotHoldem.with(a.id)
	}
	t, named, err := c.seating(a)
	if err != nil {
		return nil, err
	}
	table, awaiting, chips := tableOf(a), uint8(0), []uint32{}
	for part := range uint8(holdem.Dealer + 1) {
		if a.phase == phasePlaying && table.Awaits(part) {
			awaiting |= 1 << part
		}
	}
	for _, share := range table.Shares() {
		chips = append(chips, uint32(share))
	}
	return sol.Encode(named, t.accepted, awaiting, table.Hand(), chips), nil
}
