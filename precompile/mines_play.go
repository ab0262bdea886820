package precompile

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// minesKind is Mines: one seat against a house. An app's state is a
// mines.Round, and its pot is the round's reserve.
type minesKind struct{ soloKind }

func (minesKind) sound(a *app) bool {
	round, ok := mines.DecodeRound(a.state)
	return ok && a.seats == 1 && a.turn == round.Turn()
}

// sideOfActor is mines.Player or mines.House.
func (c *call) sideOfActor(a *app) (uint8, error) {
	if c.account(a, seatsOffset+uint16(a.turn)) == c.actor.account {
		return a.turn, nil
	}
	return c.seatOfActor(a, mines.House+1)
}

func (minesKind) move(c *call, a *app, move []byte) error {
	side, err := c.sideOfActor(a)
	switch {
	case err != nil:
		return err
	case len(move) == 0:
		return errOneSeatGame.with(a.id)
	case side != a.turn:
		return errNotYourTurn.with(a.id, a.turn)
	}
	round := roundOf(a)
	seed, err := round.Play(move)
	if err != nil {
		return errIllegalMove.with(a.id, err.Error())
	}
	c.emit(eventAppMoved, a.id, c.actor.id, side, a.ply, move)
	a.ply++
	if seed != nil {
		return c.reveal(a, round, *seed)
	}
	c.passTurn(a, round)
	return nil
}

func (c *call) passTurn(a *app, round mines.Round) {
	a.state, a.turn = round.Bytes(), round.Turn()
	a.restartClock(c.Number)
	c.saveApp(a)
}

// reveal refuses a wrong seed and leaves the clock running, so a house that
// cannot open its commitment loses on time.
func (c *call) reveal(a *app, round mines.Round, seed mines.Seed) error {
	commitment, w := c.store.Get(a.key(secretOffset)), c.wager(a)
	clientSeed := c.clientSeed(a, w)
	if c.wantSettlement(a); !c.store.Spend(revealGas) {
		return errIncomplete
	}
	if mines.Commit(seed.Text()) != commitment {
		return errIllegalMove.with(a.id, "the seed does not match the round's commitment")
	}
	c.store.Set(a.key(secretOffset), common.Hash(seed))
	ending := round.Settle(mines.Layout(seed, clientSeed, w.nonce, round.Mines))
	return c.settleRound(a, round, ending)
}

// claim by the house does not end the round: only a reveal shows whether the
// tiles that it called safe were.
func (minesKind) claim(c *call, a *app) error {
	side, err := c.sideOfActor(a)
	if err == nil {
		err = c.checkLate(a, side == a.turn)
	}
	if err != nil {
		return err
	}
	round := roundOf(a)
	if side == mines.Player {
		return c.settleRound(a, round, mines.HouseLate)
	}
	round.Stage = mines.Forced
	c.passTurn(a, round)
	c.emit(eventCashOutForced, a.id, uint64(a.deadline))
	return nil
}

// wantSettlement asks for all that ending a round needs, and reports whether it is here.
func (c *call) wantSettlement(a *app) bool {
	return c.store.Want(a.key(termsOffset), a.key(wagerOffset), a.key(seatsOffset), a.key(houseOffset)) &&
		c.store.Want(houseKey(partyOf(c.account(a, houseOffset))), partyOf(c.account(a, seatsOffset)).key())
}

func (c *call) settleRound(a *app, round mines.Round, ending mines.Ending) (err error) {
	if !c.wantSettlement(a) {
		return errIncomplete
	}
	t, reserve, h := c.terms(a), c.wager(a).reserve, c.house(partyOf(c.account(a, houseOffset)))
	payout := round.Pays(ending, t.stake, reserve)
	a.state, t.result = round.Bytes(), minesResult(ending)
	if err := c.conclude(a, t, division{pot: reserve, payouts: []zbc.Amount{payout}}, ending.String()); err != nil {
		return err
	}
	if h.bankroll, err = add(h.bankroll, reserve-payout); err != nil {
		return err
	}
	h.reserved, h.open, h.rounds = sub(h.reserved, reserve), h.open-1, h.rounds+1
	if ending.HouseAtFault() {
		h.faults++
	}
	c.setHouse(h)
	c.emit(eventRoundSettled, a.id, h.id, reserve-payout)
	return nil
}

func minesResult(ending mines.Ending) result {
	switch ending {
	case mines.HitMine:
		return result{outcome: outcomeLoss, seat: mines.Player, ending: uint8(ending)}
	case mines.Unplayed:
		return result{outcome: outcomeDraw, seat: abi.NoSeat, ending: uint8(ending)}
	case mines.HouseLate:
		return result{outcome: outcomeTimeout, seat: mines.House, ending: uint8(ending)}
	default:
		return result{outcome: outcomeWin, seat: mines.Player, ending: uint8(ending)}
	}
}
