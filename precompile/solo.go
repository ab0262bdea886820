package precompile

// soloKind is what the games of one seat share. They start as they are created,
// and their player has no way out but to play.
type soloKind struct{}

func (soloKind) join(_ *call, a *app) error {
	return errWrongStatus.with(a.id, statusActive, statusOpen)
}

func (k soloKind) leave(c *call, a *app) error { return k.join(c, a) }

func (soloKind) gasAhead(*app) uint64 { return 0 }

func (soloKind) begin(*call, *app, uint8) {}

func (soloKind) since(a *app, _ []byte) uint32 { return a.ply }

func (soloKind) isOut(*app, uint8) bool { return false }

func (soloKind) resign(_ *call, a *app) error { return errOneSeatGame.with(a.id) }

func (soloKind) offerDraw(_ *call, a *app) error { return errOneSeatGame.with(a.id) }

func checkSolo(o opening) error {
	switch {
	case o.hosted:
		return errNotHostable.with(o.game)
	case o.seats != 1:
		return errBadSeatCount.with(o.game, o.seats, uint8(1), uint8(1))
	}
	return nil
}

// startSolo seats the actor in a new app, whose phase, clock and state are set.
func (c *call) startSolo(a *app, o opening) error {
	a.first, o.keepAlives = 0, 0
	c.announce(a, o)
	t := terms{stake: o.stake, started: c.Number}
	if err := c.takeSeat(a, &t); err != nil {
		return err
	}
	c.saveApp(a)
	c.setTerms(a, t)
	c.emit(eventAppStarted, a.id, uint64(a.deadline))
	return nil
}
