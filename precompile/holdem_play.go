package precompile

import (
	"github.com/parlor-chain/parlor/engines/holdem"
)

// lastTablePly leaves a ply for every seat to resign or be put out.
const lastTablePly = maxPly - holdem.MaxSeats

// gasAhead covers placing the button.
func (holdemKind) gasAhead(*app) uint64 { return stateWordGas }

func (holdemKind) begin(c *call, a *app, first uint8) {
	table := tableOf(a)
	table.PlaceButton(first)
	a.phase, a.first, a.turn, a.state = phasePlaying, first, table.Turn(), table.Bytes()
	c.saveApp(a)
}

func (holdemKind) since(a *app, move []byte) uint32 {
	if len(move) > 0 && move[0] == holdem.Dispute {
		return tableOf(a).DealtAt()
	}
	return tableOf(a).Since()
}

func (holdemKind) isOut(a *app, seat uint8) bool { return !tableOf(a).Live(seat) }

// partOfActor is a live seat or holdem.Dealer. It pays for the action's work.
func (c *call) partOfActor(a *app, gas uint64) (part uint8, err error) {
	switch {
	case a.phase == phasePlaying && c.account(a, seatsOffset+uint16(a.turn)) == c.actor.account:
		part = a.turn
	case !c.wantTable(a, dealerOffset):
	case c.account(a, dealerOffset) == c.actor.account:
		part = holdem.Dealer
	default:
		part, err = c.liveSeatOfActor(a)
	}
	if !c.store.Spend(gas) {
		return 0, errIncomplete
	}
	return part, err
}

func priceOfTableMove(move []byte) uint64 {
	if len(move) == 0 {
		return 0
	}
	switch move[0] {
	case holdem.Fold, holdem.Check, holdem.Call, holdem.Raise:
		return 0 // as in any game, the round's own price covers it
	case holdem.Deck, holdem.Deal:
		return deckGas
	case holdem.Open:
		return openingGas
	case holdem.Dispute:
		return disputeGas
	default:
		return tableGas
	}
}

func (holdemKind) move(c *call, a *app, move []byte) error {
	if a.pending() {
		return errTurnPending.with(a.id)
	}
	part, err := c.partOfActor(a, priceOfTableMove(move))
	if err != nil {
		return err
	}
	table := tableOf(a)
	switch {
	case !table.Awaits(part) && (len(move) == 0 || move[0] != holdem.Dispute):
		return errNotYourTurn.with(a.id, a.turn)
	case len(move) == 0 && part == holdem.Dealer:
		return errNoKeepAlivesLeft.with(a.id, uint8(0))
	case len(move) == 0:
		return c.keepAlive(a, part)
	case a.ply >= lastTablePly:
		return errCounterFull.with(a.id)
	}
	if err := table.Play(part, move, c.vault(a.id)); err != nil {
		return errIllegalMove.with(a.id, err.Error())
	}
	if part != holdem.Dealer {
		a.offers &= 1 << part
	}
	return c.recordAtTable(a, table, part, move)
}

func (holdemKind) resign(c *call, a *app) error {
	part, err := c.partOfActor(a, tableGas)
	if err != nil {
		return err
	}
	return c.putOut(a, part, (*holdem.Table).Resign)
}

func (holdemKind) claim(c *call, a *app) error {
	part, err := c.partOfActor(a, tableGas)
	if err == nil {
		err = c.checkLate(a, tableOf(a).Awaits(part))
	}
	if err != nil {
		return err
	}
	return c.putOut(a, part, (*holdem.Table).Claim)
}

// putOut logs a resignation or a claim as a move, since the game may go on, and
// its moves alone should replay it.
func (c *call) putOut(a *app, part uint8, act func(*holdem.Table, uint8) ([]byte, error)) error {
	table := tableOf(a)
	record, err := act(table, part)
	if err != nil {
		return errIllegalMove.with(a.id, err.Error())
	}
	a.offers = 0 // they were made to other company
	return c.recordAtTable(a, table, part, record)
}

func (c *call) recordAtTable(a *app, table *holdem.Table, part uint8, move []byte) error {
	c.emit(eventAppMoved, a.id, c.actor.id, part, a.ply, move)
	a.ply++
	if table.Ending() != holdem.Ongoing {
		return c.finishTable(a, table, part)
	}
	// Seats that are awaited together share one clock.
	if table.Since() == a.ply {
		a.restartClock(c.Number)
	}
	a.state, a.turn = table.Bytes(), table.Turn()
	c.saveApp(a)
	return nil
}

func (holdemKind) offerDraw(c *call, a *app) error {
	if c.wantTable(a); !c.store.Spend(tableGas) {
		return errIncomplete
	}
	if agreed, err := c.noteDrawOffer(a); !agreed {
		return err
	}
	table := tableOf(a)
	table.Agree()
	return c.finishTable(a, table, 0)
}
