package precompile

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

func (c *call) join() error {
	if !c.actor.account.IsZBC() {
		return errSeatNeedsZBC
	}
	a, err := c.loadAppWith(statusOpen)
	if err != nil {
		return err
	}
	return a.kind.join(c, a)
}

func (engineKind) join(c *call, a *app) error {
	if !c.store.Want(a.key(termsOffset), c.actor.key()) {
		return errIncomplete
	}
	t := c.terms(a)
	seated, invited := c.accounts(a, seatsOffset, t.joined), c.accounts(a, invitedOffset, t.invited)
	switch {
	case slices.Contains(seated, c.actor.account):
		return errAlreadySeated.with(a.id, c.actor.account)
	case len(invited) > 0 && !slices.Contains(invited, c.actor.account):
		return errNotInvited.with(a.id, c.actor.account)
	}
	return c.sit(a, t)
}

// sit gives the actor the next seat, and starts the game if that was the last.
func (c *call) sit(a *app, t terms) error {
	if err := c.takeSeat(a, &t); err != nil {
		return err
	}
	if t.joined == a.seats {
		t.started = c.Number
		if err := c.start(a); err != nil {
			return err
		}
	}
	c.setTerms(a, t)
	return nil
}

// takeSeat charges the actor the stake. The caller saves the terms.
func (c *call) takeSeat(a *app, t *terms) error {
	if err := c.debit(c.actor, t.stake); err != nil {
		return err
	}
	c.setAccount(a, seatsOffset+uint16(t.joined), c.actor.account)
	c.emit(eventAppJoined, a.id, c.actor.id, t.joined, c.actor.account, t.stake)
	t.joined++
	return nil
}

func (c *call) start(a *app) error {
	a.restartClock(c.Number)
	c.emit(eventAppStarted, a.id, uint64(a.deadline))
	if a.info.JoinerFirst {
		a.kind.begin(c, a, a.turn)
		return nil
	}
	a.phase = phaseDrawing
	c.saveApp(a)
	c.store.Prepay(firstSeatGas + readWordGas*store.BodyWords(len(a.state)) + a.kind.gasAhead(a))
	return c.enqueue(firstSeatLane, entry{app: a.id})
}

// drawFirstSeat passes over a game that was resigned while it waited.
func (c *call) drawFirstSeat(a *app, _ entry) {
	if a.phase != phaseDrawing || a.info.MaxSeats == 1 {
		return
	}
	draw := fair.Draw(c.Seed, a.id, 0)
	a.kind.begin(c, a, uint8(draw%uint64(a.seats)))
	c.emit(eventFirstSeatDrawn, a.id, a.first, c.Seed, draw)
}

func (engineKind) gasAhead(a *app) uint64 {
	if !a.info.Dice {
		return 0
	}
	return payoutGas * uint64(a.seats)
}

func (engineKind) begin(c *call, a *app, seat uint8) {
	a.phase, a.first, a.turn = phasePlaying, seat, seat
	c.saveApp(a)
}

func (c *call) leave() error {
	a, err := c.loadAppWith(statusOpen)
	if err != nil {
		return err
	}
	return a.kind.leave(c, a)
}

func (engineKind) leave(c *call, a *app) error {
	t := c.terms(a)
	seat, err := c.seatOfActor(a, t.joined)
	if err != nil {
		return err
	}
	t.joined--
	for offset := seatsOffset + uint16(seat); offset < seatsOffset+uint16(t.joined); offset++ {
		c.setAccount(a, offset, c.account(a, offset+1))
	}
	c.store.Set(a.key(seatsOffset+uint16(t.joined)), common.Hash{})
	c.setTerms(a, t)
	c.emit(eventAppLeft, a.id, c.actor.id, seat, t.stake)
	if t.joined == 0 && !t.hosted {
		a.phase = phaseClosed
		c.saveApp(a)
		c.emit(eventAppClosed, a.id)
	}
	return c.credit(c.actor, t.stake)
}
