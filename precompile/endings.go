package precompile

import "github.com/parlor-chain/parlor/abi"

// loadAsSeat loads an active app in which the actor still plays.
func (c *call) loadAsSeat() (*app, uint8, error) {
	a, err := c.loadAppWith(statusActive)
	if err != nil {
		return nil, 0, err
	}
	seat, err := c.liveSeatOfActor(a)
	return a, seat, err
}

func (c *call) liveSeatOfActor(a *app) (uint8, error) {
	seat, err := c.seatOfActor(a, a.seats)
	if err == nil && a.isOut(seat) {
		err = errSeatIsOut.with(a.id, seat)
	}
	return seat, err
}

func (c *call) resign() error {
	a, seat, err := c.loadAsSeat()
	if err != nil {
		return err
	}
	return c.finish(a, result{outcome: outcomeResign, seat: seat})
}

func (c *call) claimTimeout() error {
	a, seat, err := c.loadAsSeat()
	switch {
	case err != nil:
		return err
	case a.pending():
		return errTurnPending.with(a.id)
	case seat == a.turn:
		return errOnTheClock.with(a.id)
	case c.Number <= uint64(a.deadline):
		return errNotTimedOut.with(a.id, uint64(a.deadline), c.Number)
	}
	return c.finish(a, result{outcome: outcomeTimeout, seat: a.turn})
}

func (c *call) offerDraw() error {
	a, seat, err := c.loadAsSeat()
	switch {
	case err != nil:
		return err
	case a.phase == phaseDrawing:
		return errTurnPending.with(a.id)
	case a.offers&(1<<seat) != 0:
		return errDrawAlreadyOffered.with(a.id)
	}
	a.offers |= 1 << seat
	c.emit(eventDrawOffered, a.id, c.actor.id, seat)
	for other := range a.seats {
		if a.offers&(1<<other) == 0 && !a.isOut(other) {
			c.saveApp(a)
			return nil
		}
	}
	return c.finish(a, result{outcome: outcomeDraw, seat: abi.NoSeat, ending: endingAgreed})
}
