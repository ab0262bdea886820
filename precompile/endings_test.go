package precompile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

// The values of IApps.Outcome.
const (
	won = iota + 1
	drawn
	resigned
	timedOut
)

func paid(id uint64, p *player, amount zbc.Amount) abi.AppsPaid {
	return abi.AppsPaid{Id: id, AccountId: p.id, Seat: seatOf(p), Amount: wei(amount)}
}

func offered(id uint64, p *player) abi.AppsDrawOffered {
	return abi.AppsDrawOffered{Id: id, AccountId: p.id, Seat: seatOf(p)}
}

func TestAWinPaysThePotLessTheRake(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		id := c.begin(opening(tictactoe, 2))
		winner, loser := c.turn(id)
		c.play(id, oneByteMoves(0, 3, 1, 4, 2)...).emits(
			abi.AppsAppMoved{Id: id, AccountId: winner.id, Seat: seatOf(winner), Ply: 4, Move: []byte{2}},
			abi.AppsAppFinished{Id: id, Outcome: won, Seat: seatOf(winner), Pot: wei(2 * zbc.ZBC), Rake: wei(2_000_000), Reason: "three in a row"},
			paid(id, winner, 198_000_000),
		)
		require.Equal(t, funds+98_000_000, c.balance(winner.account))
		require.Equal(t, funds-zbc.ZBC, c.balance(loser.account))
		require.Equal(t, poolFunds+2_000_000, c.AppPool())
		require.Zero(t, c.balance(zbc.EVMAccount(producer)))

		over := abi.AppsWrongStatus{Id: id, Status: finished, Needed: active}
		c.mine(300)
		c.move(loser, id, 5).refused(over)
		c.resign(loser, id).refused(over)
		c.claim(loser, id).refused(over)
		c.do(loser, apps.PackOfferDraw(id)).refused(over)
	})
}

func TestTheRakeRoundsDown(t *testing.T) {
	for stake, rake := range map[zbc.Amount]zbc.Amount{0: 0, 49: 0, 50: 1, 99: 1, 100: 2} {
		c := newChain(t)
		c.resign(alice, c.begin(zbc.CreateApp{Game: chess, Seats: 2, Stake: stake})).ok()
		require.Equal(t, poolFunds+rake, c.AppPool())
		require.Equal(t, funds+stake-rake, c.balance(bob.account))
	}
}

func TestADrawReturnsEveryStake(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		id := c.begin(opening(tictactoe, 2))
		c.play(id, oneByteMoves(0, 1, 2, 4, 3, 5, 7, 6, 8)...)
		app := c.app(id)
		require.Equal(t, api.OutcomeDraw, *app.Outcome)
		require.Equal(t, []zbc.Amount{zbc.ZBC, zbc.ZBC}, app.Payouts)
		require.Equal(t, funds, c.balance(alice.account))
		require.Equal(t, poolFunds, c.AppPool())
	})
}

func TestASplitsRemainderGoesToTheLowestSeatThatShares(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		id := c.begin(zbc.CreateApp{Game: race, Seats: 4, Stake: 102})
		c.resign(alice, id).emits(
			abi.AppsAppFinished{Id: id, Outcome: resigned, Seat: 0, Pot: wei(408), Rake: wei(4), Reason: "resignation"},
			paid(id, bob, 136), paid(id, carol, 134), paid(id, dan, 134),
		)
	})
}

func TestATimeoutCanBeClaimedFromTheBlockAfterTheDeadline(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		id := c.begin(zbc.CreateApp{Game: dots, Seats: 3, Stake: 100})
		late, claimant := c.turn(id)
		c.mineTo(241)
		c.claim(claimant, id).refused(abi.AppsNotTimedOut{Id: id, Deadline: 241, BlockNumber: 241})

		c.mine(1)
		c.claim(late, id).refused(abi.AppsOnTheClock{Id: id})
		c.claim(dan, id).refused(abi.AppsNotSeated{Id: id, Account: dan.bytes})
		sharers := map[*player][2]*player{alice: {bob, carol}, bob: {alice, carol}, carol: {alice, bob}}[late]
		c.claim(claimant, id).emits(
			abi.AppsAppFinished{Id: id, Outcome: timedOut, Seat: seatOf(late), Pot: wei(300), Rake: wei(3), Reason: "out of time"},
			paid(id, sharers[0], 149), paid(id, sharers[1], 148),
		)
	})
}

func TestADrawOfferStandsUntilAnotherSeatMoves(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		id := c.begin(opening(tictactoe, 2))
		mover, other := c.turn(id)
		offer := apps.PackOfferDraw(id)
		c.do(mover, offer).emits(offered(id, mover))
		c.move(mover, id, 0).ok()
		c.move(other, id).ok()
		c.do(mover, offer).refused(abi.AppsDrawAlreadyOffered{Id: id})

		c.move(other, id, 1).ok()
		require.Empty(t, c.app(id).DrawOffers)
		c.do(other, offer).emits(offered(id, other))
		c.do(mover, offer).emits(
			offered(id, mover),
			abi.AppsAppFinished{Id: id, Outcome: drawn, Seat: abi.NoSeat, Pot: wei(2 * zbc.ZBC), Rake: wei(0), Reason: "agreement"},
			paid(id, alice, zbc.ZBC), paid(id, bob, zbc.ZBC),
		)
	})
}

// withASeatOut plays games of Monopoly-lite until one goes on with a seat out.
func (c *chain) withASeatOut() (id uint64, out *player, live []*player) {
	eliminator := engines.ByNumber(monopoly).(game.Eliminator)
	for out == nil {
		id = c.begin(zbc.CreateApp{Game: monopoly, Seats: 3, Stake: 100})
		c.playUntil(id, func(app *api.App) bool {
			live = nil
			for seat, p := range players[:3] {
				if eliminator.Out(position(app), uint8(seat)) {
					out = p
				} else {
					live = append(live, p)
				}
			}
			return out != nil
		})
	}
	return id, out, live
}

func TestASeatThatIsOutCannotActButShares(t *testing.T) {
	c := newChain(t).linked()
	id, out, live := c.withASeatOut()
	c.mine(241)
	isOut := abi.AppsSeatIsOut{Id: id, Seat: seatOf(out)}
	c.move(out, id, 0).refused(isOut)
	c.resign(out, id).refused(isOut)
	c.claim(out, id).refused(isOut)
	c.do(out, apps.PackOfferDraw(id)).refused(isOut)

	agreed := c.fork()
	agreed.do(live[0], apps.PackOfferDraw(id)).ok()
	agreed.do(live[1], apps.PackOfferDraw(id)).ok()
	require.Equal(t, []zbc.Amount{100, 100, 100}, agreed.app(id).Payouts)

	c.resign(live[0], id).ok()
	require.ElementsMatch(t, []int{int(seatOf(out)), int(seatOf(live[1]))}, c.app(id).Winners)
	require.ElementsMatch(t, []zbc.Amount{149, 148, 0}, c.app(id).Payouts)
}
