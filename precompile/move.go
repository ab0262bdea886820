package precompile

import (
	"math"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

func (c *call) appMove(args sol.Args) error { return c.move(args.Bytes(1), nil) }

func (c *call) appMoveAt(args sol.Args) error {
	ply := args.Uint32(1)
	return c.move(args.Bytes(2), &ply)
}

// move plays for the actor, at any ply unless one is given.
func (c *call) move(move []byte, ply *uint32) error {
	a, err := c.loadAppWith(statusActive)
	if err != nil {
		return err
	}
	if err := c.checkPly(a, move, ply); err != nil {
		return err
	}
	return a.kind.move(c, a, move)
}

func (engineKind) move(c *call, a *app, move []byte) error {
	if a.pending() {
		return errTurnPending.with(a.id)
	}
	if c.account(a, seatsOffset+uint16(a.turn)) != c.actor.account {
		if _, err := c.liveSeatOfActor(a); err != nil {
			return err
		}
		return errNotYourTurn.with(a.id, a.turn)
	}
	switch {
	case len(move) == 0:
		return c.keepAlive(a, a.turn)
	case a.ply == maxPly:
		return errCounterFull.with(a.id)
	case a.info.Dice:
		return c.storeMove(a, move)
	}
	result, err := a.engine.Apply(a.position(c.vault(a.id)), move, 0)
	if err != nil {
		return errIllegalMove.with(a.id, err.Error())
	}
	c.emit(eventAppMoved, a.id, c.actor.id, a.turn, a.ply, move)
	return c.advance(a, result)
}

// checkPly holds a move to the ply that it was given, and to the one in its
// native transaction's message.
func (c *call) checkPly(a *app, move []byte, given *uint32) error {
	missed := func(ply uint32) bool { return ply != a.ply && (ply > a.ply || ply < a.kind.since(a, move)) }
	if given != nil && missed(*given) {
		return errWrongPly.with(a.id, a.ply, *given)
	}
	if c.native == nil {
		return nil
	}
	ply, pinned, err := zbc.ParsePly(c.native.message)
	switch {
	case err != nil:
		return errBadPlyMessage.with()
	case pinned && missed(ply):
		return errWrongPly.with(a.id, a.ply, ply)
	}
	return nil
}

// advance records a move that the engine has applied.
func (c *call) advance(a *app, moved game.Result) error {
	a.ply++
	a.offers &= 1 << a.turn
	a.restartClock(c.Number)
	switch moved.Verdict {
	case game.Won:
		return c.finish(a, result{outcome: outcomeWin, seat: moved.Seat, ending: moved.Ending})
	case game.Drawn:
		return c.finish(a, result{outcome: outcomeDraw, seat: abi.NoSeat, ending: moved.Ending})
	default:
		a.phase, a.turn = phasePlaying, moved.Seat
		c.saveApp(a)
		return nil
	}
}

func (c *call) keepAlive(a *app, seat uint8) error {
	if t := c.terms(a); t.keepAlives != abi.NoKeepAliveLimit {
		if t.keepAlivesUsed[seat] >= t.keepAlives {
			return errNoKeepAlivesLeft.with(a.id, t.keepAlives)
		}
		t.keepAlivesUsed[seat]++
		c.setTerms(a, t)
	}
	from := max(uint64(a.deadline), c.Number)
	if from+uint64(a.clock) > math.MaxUint32 {
		return errCounterFull.with(a.id)
	}
	a.restartClock(from)
	c.saveApp(a)
	c.emit(eventKeptAlive, a.id, c.actor.id, seat, uint64(a.deadline))
	return nil
}
