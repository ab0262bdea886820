package precompile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

func fuelOf(frames [][]byte) (fuel uint64) {
	for _, frame := range frames {
		fuel += sol.Args(frame).Uint64(0)
	}
	return fuel
}

func TestABoardGamesMoveTakesTwoRounds(t *testing.T) {
	for _, engine := range engines.All() {
		if info := engine.Info(); !info.Dice {
			c := newChain(t).linked()
			id := c.begin(opening(info.Number, info.MaxSeats))
			c.play(id, someMove(c.app(id), 0)) // in Battleship, the commitments
			require.Equal(t, 2, len(c.frames(func() { c.play(id, someMove(c.app(id), 0)) })), info.Name)
		}
	}
}

func TestARelayedMoveTakesOneRoundOfItsBatch(t *testing.T) {
	const tables = 5
	c := newCrowd(t, 2*tables)
	c.start(tables, opening(chess, 2))
	// One more round asks for the first move's records, and one credits the fees.
	require.Len(t, c.frames(func() { c.applyBatch(c.moves(tables)) }), tables+2)
}

func TestASignatureIsCheckedAndPaidForOnce(t *testing.T) {
	c := newChain(t)
	id := c.begin(opening(tictactoe, 2))
	c.play(id, oneByteMoves(0, 3, 1, 4)...)
	winner, _ := c.turn(id)
	raw := c.sign(winner, zbc.Transaction{Action: zbc.AppMove{App: id, Move: []byte{2}}})
	require.Equal(t, 1, precompile.NewTrial(c.db, c.number, c.time).SignatureChecks(raw))

	for _, do := range []func(){
		func() { c.relayOne(raw).ok() },
		func() { c.link(alice, stranger, zbc.ScopeFull, 0).ok() },
		func() { c.link(bob, stranger, zbc.ScopeFull, 0).ok() },
	} {
		frames := c.frames(do)
		require.GreaterOrEqual(t, len(frames), 2)
		require.EqualValues(t, 1, fuelOf(frames)/precompile.SignatureGas)
	}
}
