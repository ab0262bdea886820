package precompile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/zbc"
)

const roll, hold = 0, 1

func TestADiceMoveWaitsForTheNextBlocksSeed(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		id := c.begin(opening(pig, 2))
		mover, other := c.turn(id)
		before := c.app(id)

		var moved *receipt
		var txID uint64
		if c.viaEVM {
			moved, txID = c.move(mover, id, roll), first8(mover.bytes, le.AppendUint64(nil, id), le.AppendUint32(nil, 0))
		} else {
			raw := c.sign(mover, zbc.Transaction{Action: zbc.AppMove{App: id, Move: []byte{roll}}})
			moved, txID = c.relayOne(raw), first8(raw)
		}
		moved.emits(abi.AppsMoveStored{Id: id, AccountId: mover.id, Seat: seatOf(mover), Ply: 0, TxId: txID, Move: []byte{roll}})

		c.call(stranger, apps.PackResolve()).emits()
		c.move(mover, id, roll).refused(abi.AppsTurnPending{Id: id})
		c.move(mover, id).refused(abi.AppsTurnPending{Id: id})
		c.claim(other, id).refused(abi.AppsTurnPending{Id: id})
		require.Equal(t, before.State, c.app(id).State)
		require.Empty(t, view(c, apps.PackLegalMoves(id), apps.UnpackLegalMoves))

		resolved := c.mine(1)
		draw := drawOf(c.seed, id, txID)
		resolved.emits(abi.AppsMoveResolved{Id: id, Seed: c.seed, Draw: draw})
		after := c.app(id)
		require.EqualValues(t, draw%6+1, after.State[6], "the face that Pig last rolled")
		require.EqualValues(t, c.number+240, after.Deadline)
		require.EqualValues(t, 1, after.Ply)
	})
}

func TestAnIllegalDiceMoveIsRefusedAtOnce(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		id := c.begin(opening(pig, 2))
		mover, _ := c.turn(id)
		c.move(mover, id, hold).refused(abi.AppsIllegalMove{Id: id, Reason: "there are no points to hold: roll first"})
		c.mine(1).emits()
	})
}

func TestAStoredMoveIsDiscardedIfTheGameEndsFirst(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		id := c.begin(opening(pig, 2))
		mover, other := c.turn(id)
		c.move(mover, id, roll).ok()
		c.resign(other, id).ok()
		ended := c.app(id)
		c.mine(1).emits(abi.AppsMoveDiscarded{Id: id})
		require.Equal(t, ended, c.app(id))
	})
}

// No play leads here, but resolve() must not stop the chain if an engine ever changes its mind.
func TestAStoredMoveThatTheEngineRefusesGivesTheTurnBack(t *testing.T) {
	c := newChain(t)
	id := c.begin(opening(pig, 2))
	start := position(c.app(id))
	withPoints := position(c.app(id))
	_, err := engines.ByNumber(pig).Apply(withPoints, []byte{roll}, 5)
	require.NoError(t, err)

	c.setPosition(id, withPoints, 0)
	c.play(id, []byte{hold})
	c.setPosition(id, start, 0)
	c.mine(1).emits(abi.AppsMoveDiscarded{Id: id})
	require.Equal(t, start, position(c.app(id)))
	require.EqualValues(t, c.number+240, c.app(id).Deadline)
	c.play(id, []byte{roll})
}

func TestADrawOfferLapsesWhenAStoredMoveIsApplied(t *testing.T) {
	c := newChain(t)
	id := c.begin(opening(pig, 2))
	mover, other := c.turn(id)
	c.do(other, apps.PackOfferDraw(id)).ok()
	c.move(mover, id, roll).ok()
	require.Equal(t, []int{int(seatOf(other))}, c.app(id).DrawOffers)
	c.mine(1)
	require.Empty(t, c.app(id).DrawOffers)
}
