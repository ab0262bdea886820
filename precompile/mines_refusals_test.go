package precompile_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

func TestARefusedRoundMovesNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.withHouse().openRound(0, 3, zbc.ZBC)
		c.do(dan, apps.PackPublishCommitments(commitments(4, 5), oneZBC, oneZBC, 200, 0)).ok()
		c.do(dan, apps.PackWithdrawCommitments(commitments(3, 4))).ok()
		house, account := c.house(), c.Account(alice.account)
		changed := func(change func(*zbc.CreateApp)) zbc.CreateApp {
			bet := minesBet(1, 3, zbc.ZBC)
			change(&bet)
			return bet
		}
		badParams := func(reason string) any { return abi.AppsBadParams{Game: 64, Reason: reason} }
		for _, test := range []struct {
			bet  zbc.CreateApp
			want any
		}{
			{minesBet(1, 0, zbc.ZBC), badParams("a round has 1 to 24 mines, not 0")},
			{minesBet(1, 25, zbc.ZBC), badParams("a round has 1 to 24 mines, not 25")},
			{changed(func(b *zbc.CreateApp) { b.Params = b.Params[:32] }), badParams("a mine count and a commitment take 33 bytes, not 32")},
			{changed(func(b *zbc.CreateApp) { b.Params = append(b.Params, 0xff) }), badParams("the client seed is not UTF-8")},
			{changed(func(b *zbc.CreateApp) { b.Params = slices.Concat(b.Params[:33], make([]byte, 257)) }), badParams("a client seed has at most 256 bytes, not 257")},
			{changed(func(b *zbc.CreateApp) { b.Seats = 2 }), abi.AppsBadSeatCount{Game: 64, Seats: 2, Least: 1, Most: 1}},
			{changed(func(b *zbc.CreateApp) { b.Opponent = nil }), abi.AppsHouseNeeded{}},
			{changed(func(b *zbc.CreateApp) { b.Opponent = alice.bytes }), abi.AppsOwnHouse{House: alice.bytes}},
			{changed(func(b *zbc.CreateApp) { b.Opponent = bob.bytes }), abi.AppsUnknownCommitment{House: bob.bytes, Commitment: commitment(1)}},
			{minesBet(0, 3, zbc.ZBC), abi.AppsCommitmentUsed{Commitment: commitment(0)}},
			{minesBet(3, 3, zbc.ZBC), abi.AppsCommitmentUsed{Commitment: commitment(3)}},
			{minesBet(1, 3, minStake-1), abi.AppsStakeOutOfRange{Stake: wei(minStake - 1), Least: wei(minStake), Most: wei(maxStake)}},
			{minesBet(1, 3, maxStake+1), abi.AppsStakeOutOfRange{Stake: wei(maxStake + 1), Least: wei(minStake), Most: wei(maxStake)}},
			{minesBet(1, 3, 2*zbc.ZBC), abi.AppsInsufficientBankroll{House: dan.bytes, Bankroll: wei(36 * zbc.ZBC), Needed: wei(50 * zbc.ZBC)}},
			{minesBet(4, 24, zbc.ZBC), abi.AppsReserveTooSmall{Reserve: wei(2 * zbc.ZBC), OneTile: wei(2_475_000_000)}},
		} {
			c.create(alice, test.bet).refused(test.want)
		}
		params := minesBet(1, 3, zbc.ZBC).Params
		c.do(alice, apps.PackCreateAppWithClock(64, 1, oneZBC, dan.bytes, params, 99, 0)).refused(abi.AppsBadClock{Clock: 99, Least: 10, Most: 10})
		c.do(alice, apps.PackHostApp(64, oneZBC, [][]byte{dan.bytes}, params, 0, 0)).refused(abi.AppsNotHostable{Game: 64})

		account.LastTimestamp = c.Account(alice.account).LastTimestamp
		require.Equal(t, []any{house, account, uint64(1)}, []any{c.house(), c.Account(alice.account), c.AppCount()})
		c.audited()
	})
}

func TestNeitherSideCanLeaveTheRules(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		r := c.withHouse().openRound(0, 3, zbc.ZBC)
		illegal := func(reason string) any { return abi.AppsIllegalMove{Id: 1, Reason: reason} }
		c.move(alice, 1, mines.CashOut()...).refused(illegal("cashing out needs at least one safe tile"))
		c.move(alice, 1, mines.Pick(25)...).refused(illegal("tile 25 is off the board: tiles count from 0 to 24"))
		c.move(alice, 1, mines.CallSafe()...).refused(illegal("the player sends [0, tile] to pick, or [1] to cash out"))
		r.reveal().refused(abi.AppsNotYourTurn{Id: 1, Turn: 0})
		r.survive(r.safe()[0])
		require.Contains(t, abi.Revert(c.move(alice, 1, mines.Pick(r.safe()[0])...).output).Error(), "picked already")

		// With a mine picked, the player has no way out.
		r.pick(r.layout[0])
		for _, p := range []*player{alice, dan} {
			c.resign(p, 1).refused(abi.AppsOneSeatGame{Id: 1})
			c.do(p, apps.PackOfferDraw(1)).refused(abi.AppsOneSeatGame{Id: 1})
			c.move(p, 1).refused(abi.AppsOneSeatGame{Id: 1})
			c.do(p, apps.PackLeaveApp(1)).refused(abi.AppsWrongStatus{Id: 1, Status: 2, Needed: 1})
		}
		c.move(alice, 1, mines.CashOut()...).refused(abi.AppsNotYourTurn{Id: 1, Turn: 1})
		c.mineTo(11)
		c.claim(alice, 1).refused(abi.AppsNotTimedOut{Id: 1, Deadline: 11, BlockNumber: 11})
		c.move(dan, 1, mines.Reveal(seedOf(1))...).refused(illegal("the seed does not match the round's commitment"))
		r.outwait()
		c.claim(dan, 1).refused(abi.AppsOnTheClock{Id: 1})
		c.claim(bob, 1).refused(abi.AppsNotSeated{Id: 1, Account: bob.bytes})
		c.move(bob, 1, mines.Reveal(r.seed)...).refused(abi.AppsNotSeated{Id: 1, Account: bob.bytes})

		r.reveal().ok() // late, but unclaimed
		c.claim(alice, 1).refused(abi.AppsWrongStatus{Id: 1, Status: 3, Needed: 2})
		require.Equal(t, funds-zbc.ZBC, c.balance(alice.account))
	})
}
