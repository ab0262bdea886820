package precompile_test

import (
	"crypto/sha3"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

var le = binary.LittleEndian

// first8 and drawOf spell the protocol's formulas out, apart from package fair.
func first8(parts ...[]byte) uint64 {
	sum := sha3.Sum256(slices.Concat(parts...))
	return le.Uint64(sum[:])
}

func drawOf(seed common.Hash, id, txID uint64) uint64 {
	return first8([]byte("zbc-apps"), seed[:], le.AppendUint64(nil, id), le.AppendUint64(nil, txID))
}

// The values of IApps.Status.
const (
	open = iota + 1
	active
	finished
	closed
)

func TestTheLastJoinStartsTheGame(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.join(bob, 1).refused(abi.AppsNoSuchApp{Id: 1})
		c.create(alice, opening(pig, 3)).ok()
		c.join(alice, 1).refused(abi.AppsAlreadySeated{Id: 1, Account: alice.bytes})
		c.join(bob, 1).emits(abi.AppsAppJoined{Id: 1, AccountId: bob.id, Seat: 1, Account: bob.bytes, Stake: oneZBC})
		c.join(bob, 1).refused(abi.AppsAlreadySeated{Id: 1, Account: bob.bytes})
		c.move(alice, 1, 0).refused(abi.AppsWrongStatus{Id: 1, Status: open, Needed: active})
		c.resign(alice, 1).refused(abi.AppsWrongStatus{Id: 1, Status: open, Needed: active})

		c.mineTo(7)
		c.join(carol, 1).emits(
			abi.AppsAppJoined{Id: 1, AccountId: carol.id, Seat: 2, Account: carol.bytes, Stake: oneZBC},
			abi.AppsAppStarted{Id: 1, Deadline: 247},
		)
		c.join(dan, 1).refused(abi.AppsWrongStatus{Id: 1, Status: active, Needed: open})
		require.Equal(t, 3*zbc.ZBC, c.app(1).Pot)
		require.Equal(t, 99*zbc.ZBC, c.balance(carol.account))
	})
}

func TestJoiningNeedsTheStake(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		c.create(alice, zbc.CreateApp{Game: chess, Seats: 2, Stake: funds}).ok()
		c.do(bob, apps.PackTransfer(carol.bytes, wei(1))).ok()
		c.join(bob, 1).refused(abi.AppsInsufficientBalance{Account: bob.bytes, Balance: wei(funds - 1), Needed: wei(funds)})
	})
}

func TestTheFirstSeatIsDrawnTwoBlocksAfterTheJoin(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.create(alice, opening(race, 4)).ok()
		id, joined := c.fill(), c.number
		for range 2 {
			c.call(stranger, apps.PackResolve()).emits()
			for _, p := range players {
				c.move(p, id, 0).refused(abi.AppsTurnPending{Id: id})
				c.move(p, id).refused(abi.AppsTurnPending{Id: id})
				c.claim(p, id).refused(abi.AppsTurnPending{Id: id})
				c.do(p, apps.PackOfferDraw(id)).refused(abi.AppsTurnPending{Id: id})
			}
			require.True(t, c.app(id).Pending)
			require.Nil(t, c.app(id).Turn)
			c.nextBlock()
		}

		require.EqualValues(t, 1, view(c, apps.PackDue(), apps.UnpackDue))
		draw := drawOf(c.seed, id, 0)
		c.resolve().emits(abi.AppsFirstSeatDrawn{Id: id, Seat: uint8(draw % 4), Seed: c.seed, Draw: draw})
		app := c.app(id)
		require.EqualValues(t, draw%4, *app.Turn)
		require.EqualValues(t, joined+240, app.Deadline)
	})
}

func TestGamesJoinedInSuccessiveBlocksEachWaitTwo(t *testing.T) {
	c := newChain(t)
	var drawn [][]uint64
	for _, joins := range []int{2, 1, 0, 3, 1, 0, 0} {
		for range joins {
			c.create(alice, opening(chess, 2)).ok()
			c.fill()
		}
		c.call(stranger, apps.PackResolve()).emits()
		var ids []uint64
		for _, event := range eventsOf[abi.AppsFirstSeatDrawn](c.mine(1).events) {
			ids = append(ids, event.Id)
		}
		drawn = append(drawn, ids)
	}
	require.Equal(t, [][]uint64{nil, {1, 2}, {3}, nil, {4, 5, 6}, {7}, nil}, drawn)
}

func TestAGameResignedBeforeItsDrawIsNotDrawn(t *testing.T) {
	c := newChain(t)
	c.create(alice, opening(chess, 2)).ok()
	c.resign(bob, c.fill()).ok()
	c.mine(2).emits()
	require.Equal(t, api.StatusFinished, c.app(1).Status)
	require.Nil(t, c.app(1).First)
}

func TestBattleshipsJoinerMovesFirstAtOnce(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		c.create(alice, opening(ships, 2)).ok()
		id := c.fill()
		c.move(alice, id, 0, 0).refused(abi.AppsNotYourTurn{Id: id, Turn: 1})
		c.move(bob, id, secrets[1].Commitments()...).ok()
		c.move(alice, id, 0, 0).ok()
		c.mine(2).emits()
	})
}

func TestLeavingMovesLaterSeatsDownAndTheLastCloses(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		leave := apps.PackLeaveApp(1)
		c.create(alice, opening(pig, 4)).ok()
		c.join(bob, 1).ok()
		c.join(carol, 1).ok()
		c.do(dan, leave).refused(abi.AppsNotSeated{Id: 1, Account: dan.bytes})

		c.do(alice, leave).emits(abi.AppsAppLeft{Id: 1, AccountId: alice.id, Seat: 0, Stake: oneZBC})
		require.Equal(t, []zbc.Account{bob.account, carol.account}, c.app(1).Seats)
		c.do(alice, leave).refused(abi.AppsNotSeated{Id: 1, Account: alice.bytes})
		c.do(carol, leave).emits(abi.AppsAppLeft{Id: 1, AccountId: carol.id, Seat: 1, Stake: oneZBC})
		c.do(bob, leave).emits(abi.AppsAppLeft{Id: 1, AccountId: bob.id, Seat: 0, Stake: oneZBC}, abi.AppsAppClosed{Id: 1})

		c.join(dan, 1).refused(abi.AppsWrongStatus{Id: 1, Status: closed, Needed: open})
		for _, p := range players {
			require.Equal(t, funds, c.balance(p.account))
		}
	})
}

func TestALeaveOvertakenByAJoinIsNotALoss(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.create(alice, opening(chess, 2)).ok()
		c.do(alice, apps.PackLeaveApp(c.fill())).refused(abi.AppsWrongStatus{Id: 1, Status: active, Needed: open})
		require.Equal(t, api.StatusActive, c.app(1).Status)
	})
}
