package precompile

import (
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/zbc"
)

// poolShares makes the largest prize 1% of the unreserved pool.
const poolShares = 100

// betKind is the bets against the app pool. An app's state is its params, and
// its result's ending is the roll. It has no clock, and no pot: the stake is in the pool.
type betKind struct{ soloKind }

func (betKind) sound(a *app) bool {
	_, err := bets.New(a.info.Number, a.state)
	return err == nil && a.seats == 1
}

// betOf reads a sound app.
func betOf(a *app) bets.Bet {
	bet, _ := bets.New(a.info.Number, a.state)
	return bet
}

func (betKind) open(c *call, o opening) error {
	if err := checkSolo(o); err != nil {
		return err
	}
	if len(o.invited) > 0 {
		return errOpponentNeedsTwoSeats.with(uint8(1))
	}
	bet, err := bets.New(o.game, o.params)
	if err != nil {
		return errBadParams.with(o.game, err.Error())
	}
	if !c.store.Want(totalsKey, c.actor.key(), betLane.queueKey()) {
		return errIncomplete
	}
	prize := bet.Prize(o.stake)
	if err := c.reserveFromPool(prize); err != nil {
		return err
	}
	a := c.newApp(o)
	a.phase, a.clock, a.state = phaseDrawing, 0, slices.Clone(o.params)
	if err := c.startSolo(a, o); err != nil {
		return err
	}
	c.emit(eventBetPlaced, a.id, o.stake, prize)
	if err := c.addToPool(o.stake); err != nil {
		return err
	}
	c.store.Prepay(betGas)
	return c.enqueue(betLane, entry{app: a.id})
}

func (c *call) reserveFromPool(prize zbc.Amount) (err error) {
	t := c.totals()
	if most := sub(t.pool, t.reserved) / poolShares; prize > most {
		return errPoolCannotCover.with(prize, most)
	}
	if t.reserved, err = add(t.reserved, prize); err == nil {
		c.setTotals(t)
	}
	return err
}

// drawBet settles a bet. Its prize is reserved, so nothing can stop it being paid.
func (c *call) drawBet(a *app, _ entry) {
	if _, isBet := a.kind.(betKind); !isBet || a.phase != phaseDrawing || !c.wantTable(a) {
		return
	}
	t, bet, draw := c.terms(a), betOf(a), fair.Draw(c.Seed, a.id, 0)
	t.result = result{outcome: outcomeLoss, ending: bet.Roll(draw)}
	if bet.Wins(t.result.ending) {
		t.result.outcome = outcomeWin
	}
	payout, totals := betPayout(bet, t), c.totals()
	totals.pool, totals.reserved = sub(totals.pool, payout), sub(totals.reserved, bet.Prize(t.stake))
	c.setTotals(totals)
	c.emit(eventBetDrawn, a.id, c.Seed, draw, t.result.ending, payout)
	// Only a forged balance can overflow.
	_ = c.conclude(a, t, division{payouts: []zbc.Amount{payout}}, bets.Reason(t.result.ending))
}

func betPayout(bet bets.Bet, t terms) zbc.Amount {
	if t.result.outcome != outcomeWin {
		return 0
	}
	return bet.Prize(t.stake)
}

func (betKind) move(_ *call, a *app, move []byte) error {
	if len(move) == 0 {
		return errOneSeatGame.with(a.id)
	}
	return errTurnPending.with(a.id)
}

func (betKind) claim(_ *call, a *app) error { return errTurnPending.with(a.id) }

func (betKind) legalMoves(*app) [][]byte { return nil }

func (betKind) describe(_ *call, a *app, t terms, described *api.App) error {
	if described.Outcome != nil {
		described.Payouts, described.Reason = []zbc.Amount{betPayout(betOf(a), t)}, bets.Reason(t.result.ending)
	}
	return nil
}

func (betKind) view(c *call, a *app) (any, error) {
	t, bet := c.terms(a), betOf(a)
	view := api.BetView{Params: a.state, Bet: bet.String(), Prize: bet.Prize(t.stake), DrawBlock: hexutil.Uint64(t.started + betLane.delay)}
	if a.phase == phaseFinished {
		view.Roll = new(int(t.result.ending))
	}
	return view, nil
}
