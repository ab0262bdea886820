package precompile_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// perBlock is the cap on first seats, and on dice moves, due at one height.
const perBlock = 256

// defers checks that a transaction over its cap leaves no trace.
func (c *chain) defers(raw []byte, due uint64) {
	before := c.storageRoot()
	c.relayOne(raw).fated(precompile.Deferred).refused(abi.AppsQueueFull{Due: due})
	require.Equal(c.t, before, c.storageRoot())
}

func TestAnActionOverItsCapWaitsForALaterBlock(t *testing.T) {
	const tables = 2*perBlock + 1
	c := newCrowd(t, precompile.MaxAllocations)
	joins := c.open(2*perBlock, opening(pig, 2))
	c.relayAll(joins[:perBlock])
	c.defers(joins[perBlock], 3)
	c.mine(1).emits()
	c.relayAll(joins[perBlock:])

	c.create(alice, opening(pig, 2)).ok()
	c.link(bob, bob.address, zbc.ScopeFull, 0).ok()
	c.call(bob.address, apps.PackJoinApp(tables)).refused(abi.AppsQueueFull{Due: 4})
	require.Len(t, c.mine(1).events, perBlock)
	c.call(bob.address, apps.PackJoinApp(tables)).ok()
	require.Len(t, c.mine(1).events, perBlock)
	require.Equal(t, uint64(tables), c.mine(1).events[0].(abi.AppsFirstSeatDrawn).Id)

	moves := c.moves(perBlock + 1)
	c.relayAll(moves[:perBlock])
	c.defers(moves[perBlock], c.number+1)
	require.Len(t, c.mine(1).events, perBlock)
	c.relayAll(moves[perBlock:])
	require.EqualValues(t, perBlock+1, c.mine(1).events[0].(abi.AppsMoveResolved).Id)
}

// lastPassOfATie is a game of Monopoly-lite that one pass will draw, which pays four seats.
func lastPassOfATie(t require.TestingT) game.Position {
	const oneAndThree, pass = 12, 2
	match, err := game.NewMatch(engines.ByNumber(monopoly), 4, 0, nil)
	require.NoError(t, err)
	for {
		before, move := match.Position, []byte{roll}
		before.State = append([]byte(nil), before.State...)
		if len(match.Game.Legal(before)) > 1 {
			move[0] = pass
		}
		require.NoError(t, match.Play(move, oneAndThree))
		if match.Over() {
			require.Equal(t, game.Drawn, match.Result.Verdict)
			require.EqualValues(t, pass, move[0])
			return before
		}
	}
}

// storeTies has every one of the first tables store the pass that ends its game.
func (c crowd) storeTies(tables int) {
	tie := lastPassOfATie(c.t)
	var passes [][]byte
	for table := range tables {
		id := uint64(table + 1)
		c.setPosition(id, tie, 0)
		passes = append(passes, c.sign(at(table, int(tie.Turn), 4), zbc.Transaction{Action: zbc.AppMove{App: id, Move: []byte{2}}}))
	}
	c.relayAll(passes)
}

func TestAFullHeightOfTheDearestItemsFits(t *testing.T) {
	c := newCrowd(t, precompile.MaxAllocations)
	c.start(perBlock, opening(monopoly, 4))
	c.relayAll(c.open(perBlock, opening(gomoku, 2)))
	c.relayAll(c.likelyBets(perBlock))
	c.mine(1)
	c.storeTies(perBlock)

	c.nextBlock()
	require.Equal(t, 6, c.ResolveCalls(c.number))
	var total uint64
	var events []any
	for range 6 {
		r := c.call(producer, apps.PackResolve()).ok()
		require.Less(t, r.peakGas, params.MaxTxGas*2/3)
		total, events = total+r.gas, append(events, r.events...)
	}
	require.Zero(t, c.ResolveCalls(c.number))
	require.Len(t, eventsOf[abi.AppsFirstSeatDrawn](events), perBlock)
	require.Len(t, eventsOf[abi.AppsBetDrawn](events), perBlock)
	require.Greater(t, len(eventsOf[abi.AppsPaid](events)), 4*perBlock+perBlock*9/10)
	require.Less(t, total, uint64(28_000_000))
	t.Log("gas of the dearest height:", total)
}
