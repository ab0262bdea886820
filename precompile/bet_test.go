package precompile_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/zbc"
)

func poolBet(game uint8, stake zbc.Amount, params ...byte) zbc.CreateApp {
	return zbc.CreateApp{Game: game, Seats: 1, Stake: stake, Params: params}
}

// A bet on each side of a coin, until both a win and a loss have been seen.
func TestABetIsDrawnTwoBlocksLater(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		const prize = 198 * zbc.ZBC / 100
		seen := map[api.Outcome]bool{}
		for id := uint64(1); len(seen) < 2; id++ {
			pool, balance := c.AppPool(), c.balance(alice.account)
			c.create(alice, poolBet(bets.Coinflip, zbc.ZBC, 1)).emits(
				abi.AppsAppCreated{Id: id, AccountId: alice.id, Game: 17, Seats: 1, Stake: oneZBC, Params: []byte{1}},
				abi.AppsAppJoined{Id: id, AccountId: alice.id, Account: alice.bytes, Stake: oneZBC},
				abi.AppsAppStarted{Id: id},
				abi.AppsBetPlaced{Id: id, Stake: oneZBC, Prize: wei(prize)},
			)
			require.Equal(t, wei(prize), view(c, apps.PackPoolReserved(), apps.UnpackPoolReserved))
			c.mine(1).emits()

			// The draw is made in the producer's call, so there is nothing for the bettor to revert.
			c.resign(alice, id).refused(abi.AppsOneSeatGame{Id: id})
			c.do(alice, apps.PackOfferDraw(id)).refused(abi.AppsOneSeatGame{Id: id})
			c.move(alice, id).refused(abi.AppsOneSeatGame{Id: id})
			c.move(alice, id, 0).refused(abi.AppsTurnPending{Id: id})
			c.claim(alice, id).refused(abi.AppsTurnPending{Id: id})
			c.call(alice.address, apps.PackResolve()).emits()
			c.audited()

			resolved := c.mine(1)
			draw := fair.Draw(c.seed, id, 0)
			payout := prize * zbc.Amount(draw%2)
			want := []any{
				abi.AppsBetDrawn{Id: id, Seed: c.seed, Draw: draw, Roll: uint8(draw % 2), Payout: wei(payout)},
				abi.AppsAppFinished{Id: id, Outcome: uint8(5 - 4*(draw%2)), Pot: wei(0), Rake: wei(0), Reason: fmt.Sprint("rolled ", draw%2)},
				abi.AppsPaid{Id: id, AccountId: alice.id, Amount: wei(payout)},
			}
			resolved.emits(want[:2+draw%2]...)
			require.Equal(t, []zbc.Amount{pool + zbc.ZBC - payout, 0, balance - zbc.ZBC + payout, payout},
				[]zbc.Amount{c.AppPool(), c.PoolReserved(), c.balance(alice.account), c.app(id).Payouts[0]})
			seen[*c.app(id).Outcome] = true
		}
	})
}

func TestAPrizeIsAtMostAHundredthOfTheUnreservedPool(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.create(alice, poolBet(bets.Roulette, 5*zbc.ZBC+1, 1, 0)).refused(abi.AppsPoolCannotCover{Prize: wei(10*zbc.ZBC + 2), Most: wei(10 * zbc.ZBC)})
		c.create(alice, poolBet(bets.Dice, zbc.MaxAmount, 1)).refused(abi.AppsPoolCannotCover{Prize: wei(zbc.MaxAmount), Most: wei(10 * zbc.ZBC)})
		c.create(alice, poolBet(bets.Dice, zbc.ZBC, 96)).refused(abi.AppsBadParams{Game: 16, Reason: "a bet is one byte: a chance from 1 to 95"})
		c.do(alice, apps.PackCreateApp(bets.Dice, 1, oneZBC, bob.bytes, []byte{50})).refused(abi.AppsOpponentNeedsTwoSeats{Seats: 1})
		c.do(alice, apps.PackHostApp(bets.Dice, oneZBC, [][]byte{bob.bytes}, []byte{50}, 0, 0)).refused(abi.AppsNotHostable{Game: 16})
		require.Equal(t, []zbc.Amount{funds, poolFunds, 0}, []zbc.Amount{c.balance(alice.account), c.AppPool(), c.PoolReserved()})

		c.create(alice, poolBet(bets.Roulette, 5*zbc.ZBC, 1, 0)).ok()
		c.create(bob, poolBet(bets.Roulette, 5*zbc.ZBC, 1, 0)).refused(abi.AppsPoolCannotCover{Prize: wei(10 * zbc.ZBC), Most: wei(995 * zbc.ZBC / 100)})
		c.pay(stranger, oneZBC, apps.PackCreateApp(bets.Dice, 1, oneZBC, nil, []byte{95})).ok()
		c.mine(2)
		require.Equal(t, c.app(2).Payouts[0], c.balance(zbc.EVMAccount(stranger)))
	})
}

// likelyBets signs a bet for each of the crowd's first players, nearly all of which will be paid.
func (c crowd) likelyBets(count int) (batch [][]byte) {
	for _, p := range crowdPlayers[:count] {
		batch = append(batch, c.sign(p, zbc.Transaction{Fee: usualFee, Action: poolBet(bets.Dice, zbc.ZBC/10, bets.MaxChance)}))
	}
	return batch
}

func TestBetsHaveACapOfTheirOwn(t *testing.T) {
	c := newCrowd(t, perBlock+1)
	batch := c.likelyBets(perBlock + 1)
	c.relayAll(batch[:perBlock])
	c.defers(batch[perBlock], 3)
	c.relayAll(c.open(1, opening(pig, 2)))
	c.mine(1)
	c.relayAll(batch[perBlock:])
	require.Len(t, eventsOf[abi.AppsBetDrawn](c.mine(1).events), perBlock)
	require.Len(t, eventsOf[abi.AppsBetDrawn](c.mine(1).events), 1)
}

func soloGas(t *testing.T, note func(string, uint64)) {
	c := newChain(t).linked().withHouse()
	note("direct: publish 64 commitments", c.fork().do(dan, publishing(commitments(4, 68)...)).ok().gas)
	note("direct: open a round of mines", c.fork().create(alice, minesBet(0, 3, zbc.ZBC)).ok().gas)
	r := c.openRound(0, 3, zbc.ZBC)
	note("direct: mines pick", r.pick(r.safe()[0]).gas)
	note("direct: mines safe answer", r.callSafe().ok().gas)
	c.move(alice, r.id, 1).ok()
	note("direct: mines reveal and payout", r.reveal().ok().gas)
	prepaid := fuelOf(c.frames(func() { note("direct: dice bet", c.create(alice, poolBet(bets.Dice, zbc.ZBC, 50)).ok().gas) }))

	many := newCrowd(t, perBlock)
	note("relayed: dice bet", many.share(many.likelyBets(fullBatch)))
	many.relayAll(many.likelyBets(perBlock - fullBatch))
	many.mine(2)
	many.relayAll(many.likelyBets(perBlock))
	drawing := many.mine(2).gas / perBlock
	note("resolve: dice bet", drawing)
	require.LessOrEqual(t, drawing, prepaid)
}
