package precompile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

func TestGetAppFollowsAGame(t *testing.T) {
	c := newChain(t)
	c.call(stranger, apps.PackGetApp(1)).refused(abi.AppsNoSuchApp{Id: 1})
	c.do(alice, apps.PackCreateAppWithClock(tictactoe, 2, oneZBC, bob.bytes, nil, 30, 2)).ok()
	want := abi.IAppsApp{
		Game: tictactoe, Status: open, SeatCount: 2, First: abi.NoSeat, Turn: abi.NoSeat, KeepAlives: 2, Clock: 30,
		Stake: oneZBC, Seats: [][]byte{alice.bytes}, Invited: [][]byte{bob.bytes}, Variant: "standard",
	}
	check := func() {
		t.Helper()
		want.State = c.app(1).State
		require.Equal(t, want, view(c, apps.PackGetApp(1), apps.UnpackGetApp))
		requireCanonical(t, abi.Parsed().Methods["getApp"].Outputs, c.call(stranger, apps.PackGetApp(1)).output)
	}
	check()

	c.fill()
	want.Status, want.Pending, want.Started, want.Deadline, want.Seats = active, true, 1, 31, [][]byte{alice.bytes, bob.bytes}
	check()

	c.mine(2)
	mover, other := c.turn(1)
	c.move(mover, 1, 4).ok()
	c.do(bob, apps.PackOfferDraw(1)).ok()
	want.Pending, want.First, want.Turn, want.Ply, want.Deadline, want.DrawOffers = false, seatOf(mover), seatOf(other), 1, 33, 0b10
	check()

	c.resign(alice, 1).ok()
	want.Status, want.Outcome, want.Turn, want.DrawOffers = finished, resigned, abi.NoSeat, 0
	check()
}

func TestResultOfNamesWhoSharedThePot(t *testing.T) {
	c := newChain(t)
	check := func(id uint64, status, outcome uint8, winners ...[]byte) {
		t.Helper()
		want := abi.ResultOfOutput{Status: status, Outcome: outcome, Winners: winners}
		require.Equal(t, describe(want), describe(view(c, apps.PackResultOf(id), apps.UnpackResultOf)))
	}
	check(1, 0, 0)

	id := c.begin(zbc.CreateApp{Game: tictactoe, Seats: 2})
	check(id, active, 0)
	winner, _ := c.turn(id)
	require.Empty(t, eventsOf[abi.AppsPaid](c.play(id, oneByteMoves(0, 3, 1, 4, 2)...).events), "there is no stake")
	check(id, finished, won, winner.bytes)

	id = c.begin(opening(tictactoe, 2))
	c.play(id, oneByteMoves(0, 1, 2, 4, 3, 5, 7, 6, 8)...)
	check(id, finished, drawn)

	id = c.begin(opening(race, 3))
	c.resign(bob, id).ok()
	check(id, finished, resigned, alice.bytes, carol.bytes)
}

func TestLegalMovesAscend(t *testing.T) {
	c := newChain(t)
	c.call(stranger, apps.PackLegalMoves(1)).refused(abi.AppsNoSuchApp{Id: 1})
	_, exists := c.LegalMoves(1)
	require.False(t, exists)

	id := c.begin(opening(tictactoe, 2))
	c.play(id, oneByteMoves(4, 0, 8)...)
	want := oneByteMoves(1, 2, 3, 5, 6, 7)
	require.Equal(t, want, view(c, apps.PackLegalMoves(id), apps.UnpackLegalMoves))
	read, _ := c.LegalMoves(id)
	require.Equal(t, want, read)
}

func TestTheChainsOwnValues(t *testing.T) {
	c := newChain(t)
	c.create(alice, opening(chess, 2)).ok()
	require.EqualValues(t, network, view(c, apps.PackNetworkId(), apps.UnpackNetworkId))
	require.EqualValues(t, 240, view(c, apps.PackMoveBlocks(), apps.UnpackMoveBlocks))
	require.EqualValues(t, 1, view(c, apps.PackAppCount(), apps.UnpackAppCount))
	require.Equal(t, wei(poolFunds), view(c, apps.PackAppPool(), apps.UnpackAppPool))
	require.Equal(t, wei(99*zbc.ZBC), view(c, apps.PackBalanceOf(alice.bytes), apps.UnpackBalanceOf))
	c.call(stranger, apps.PackBalanceOf(alice.bytes[1:])).refused(abi.AppsBadAccount{Account: alice.bytes[1:]})

	require.Equal(t, network, c.NetworkID())
	require.EqualValues(t, 240, c.MoveBlocks())
	require.EqualValues(t, precompile.StorageVersion, c.Version())
	missing, err := c.App(2)
	require.NoError(t, err)
	require.Nil(t, missing)
}
