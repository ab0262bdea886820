package precompile

import "github.com/parlor-chain/parlor/abi"

func (c *call) resign() error { return c.onActive(kind.resign) }

func (c *call) claimTimeout() error { return c.onActive(kind.claim) }

func (c *call) offerDraw() error { return c.onActive(kind.offerDraw) }

func (c *call) onActive(act func(kind, *call, *app) error) error {
	a, err := c.loadAppWith(statusActive)
	if err != nil {
		return err
	}
	return act(a.kind, c, a)
}

// checkLate refuses a claim by a side that is on the clock, or that comes too soon.
func (c *call) checkLate(a *app, onTheClock bool) error {
	switch {
	case a.pending():
		return errTurnPending.with(a.id)
	case onTheClock:
		return errOnTheClock.with(a.id)
	case c.Number <= uint64(a.deadline):
		return errNotTimedOut.with(a.id, uint64(a.deadline), c.Number)
	}
	return nil
}

func (c *call) liveSeatOfActor(a *app) (uint8, error) {
	seat, err := c.seatOfActor(a, a.seats)
	if err == nil && a.kind.isOut(a, seat) {
		err = errSeatIsOut.with(a.id, seat)
	}
	return seat, err
}

func (engineKind) resign(c *call, a *app) error {
	seat, err := c.liveSeatOfActor(a)
	if err != nil {
		return err
	}
	return c.finish(a, result{outcome: outcomeResign, seat: seat})
}

func (engineKind) claim(c *call, a *app) error {
	seat, err := c.liveSeatOfActor(a)
	if err == nil {
		err = c.checkLate(a, seat == a.turn)
	}
	if err != nil {
		return err
	}
	return c.finish(a, result{outcome: outcomeTimeout, seat: a.turn})
}

func (engineKind) offerDraw(c *call, a *app) error {
	if agreed, err := c.noteDrawOffer(a); !agreed {
		return err
	}
	return c.finish(a, result{outcome: outcomeDraw, seat: abi.NoSeat, ending: endingAgreed})
}

// noteDrawOffer reports whether every live seat has now offered one.
func (c *call) noteDrawOffer(a *app) (agreed bool, err error) {
	seat, err := c.liveSeatOfActor(a)
	switch {
	case err != nil:
		return false, err
	case a.phase == phaseDrawing:
		return false, errTurnPending.with(a.id)
	case a.offers&(1<<seat) != 0:
		return false, errDrawAlreadyOffered.with(a.id)
	}
	a.offers |= 1 << seat
	c.emit(eventDrawOffered, a.id, c.actor.id, seat)
	for other := range a.seats {
		if a.offers&(1<<other) == 0 && !a.kind.isOut(a, other) {
			c.saveApp(a)
			return false, nil
		}
	}
	return true, nil
}
