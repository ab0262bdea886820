package precompile_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// otherAccounts holds one of each 24-byte type.
var otherAccounts = func() (list [][]byte) {
	for _, kind := range []byte{1, 4, 5, 6, 7} {
		list = append(list, slices.Concat([]byte{kind, 0, 0, 0}, stranger[:]))
	}
	return list
}()

var script = zbc.HashAccount(zbc.TypeBitcoinP2SH, [20]byte{6})

func TestCreateTakesSeatZeroAndTheStake(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		for id := uint64(1); id <= 2; id++ {
			c.create(alice, zbc.CreateApp{Game: dots, Seats: 3, Stake: zbc.ZBC, Params: []byte{2, 3}}).emits(
				abi.AppsAppCreated{
					Id: id, AccountId: alice.id, Game: dots, Seats: 3, Stake: oneZBC, Clock: 240, KeepAlives: 24, Params: []byte{2, 3},
				},
				abi.AppsAppJoined{Id: id, AccountId: alice.id, Seat: 0, Account: alice.bytes, Stake: oneZBC},
			)
			require.Equal(t, api.StatusOpen, c.app(id).Status)
		}
		require.Equal(t, 98*zbc.ZBC, c.balance(alice.account))
	})
}

func TestCreateRefusals(t *testing.T) {
	cases := []struct {
		create zbc.CreateApp
		want   any
	}{
		{zbc.CreateApp{Game: 99, Seats: 2}, abi.AppsUnknownGame{Game: 99}},
		{zbc.CreateApp{Game: chess, Seats: 3}, abi.AppsBadSeatCount{Game: chess, Seats: 3, Least: 2, Most: 2}},
		{zbc.CreateApp{Game: pig, Seats: 1}, abi.AppsBadSeatCount{Game: pig, Seats: 1, Least: 2, Most: 4}},
		{zbc.CreateApp{Game: pig, Seats: 2, Params: []byte{1}}, abi.AppsBadParams{Game: pig, Reason: "pig takes no params"}},
		{zbc.CreateApp{Game: pig, Seats: 3, Opponent: bob.bytes}, abi.AppsOpponentNeedsTwoSeats{Seats: 3}},
		{zbc.CreateApp{Game: pig, Seats: 2, Opponent: alice.bytes}, abi.AppsRepeatedAccount{Account: alice.bytes}},
		{zbc.CreateApp{Game: pig, Seats: 2, Stake: 1 << 62}, abi.AppsAmountTooLarge{Amount: wei(1 << 62)}},
		{
			zbc.CreateApp{Game: pig, Seats: 2, Stake: funds + 1},
			abi.AppsInsufficientBalance{Account: alice.bytes, Balance: wei(funds), Needed: wei(funds + 1)},
		},
	}
	bothWays(t, func(t *testing.T, c *chain) {
		for _, test := range cases {
			c.create(alice, test.create).refused(test.want)
		}
		require.Zero(t, c.AppCount())
		require.Equal(t, funds, c.balance(alice.account))
	})
	newChain(t).native(alice, zbc.CreateApp{Game: chess, Seats: 2, Token: -7}).refused(abi.AppsUnknownToken{Token: -7})
}

func TestASeatNeedsAZBCAccount(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		for _, other := range otherAccounts {
			c.create(alice, zbc.CreateApp{Game: chess, Seats: 2, Opponent: other}).refused(seatRule)
			c.do(alice, apps.PackHostApp(chess, oneZBC, [][]byte{bob.bytes, other}, nil, 0, 0)).refused(seatRule)
		}
		c.create(alice, opening(chess, 2)).ok()
		c.pay(stranger, oneZBC, apps.PackCreateApp(chess, 2, oneZBC, nil, nil)).refused(seatRule)
		c.pay(stranger, oneZBC, apps.PackJoinApp(1)).refused(seatRule)
	})
}

func TestTheSeatRuleComesBeforeTheSignature(t *testing.T) {
	c := newChain(t)
	unsigned := func(sender zbc.Account, action zbc.Action) *receipt {
		tx := zbc.Transaction{Timestamp: genesisTime, Sender: sender, Action: action, Signature: make([]byte, 64)}
		return c.relayOne(tx.Bytes()).fated(precompile.Skipped)
	}
	for _, other := range otherAccounts {
		account, err := zbc.DecodeAccount(other)
		require.NoError(t, err)
		unsigned(account, opening(chess, 2)).refused(seatRule)
		unsigned(account, zbc.JoinApp{App: 1}).refused(seatRule)
		unsigned(alice.account, zbc.CreateApp{Game: chess, Seats: 2, Opponent: other}).refused(seatRule)
	}
	unsigned(script, toBob).refused(abi.AppsCannotSign{Account: script.Bytes()})
}

func TestOnlyTheOpponentMayJoinAChallenge(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.create(alice, zbc.CreateApp{Game: chess, Seats: 2, Opponent: bob.bytes}).ok()
		require.Equal(t, []zbc.Account{bob.account}, c.app(1).Invited)
		c.join(carol, 1).refused(abi.AppsNotInvited{Id: 1, Account: carol.bytes})
		c.join(bob, 1).ok()
	})
}

func TestAHostTakesNoSeatAndHoldsNoPower(t *testing.T) {
	c := newChain(t)
	invited := [][]byte{alice.bytes, bob.bytes, carol.bytes}
	created := c.call(stranger, apps.PackHostApp(pig, oneZBC, invited, nil, 20, 3)).emits(abi.AppsAppCreated{
		Id: 1, AccountId: abi.AccountID(zbc.EVMAccount(stranger)), Game: pig, Seats: 3, Stake: oneZBC,
		Clock: 20, KeepAlives: 3, Hosted: true, Invited: invited,
	})
	id, err := apps.UnpackHostApp(created.output)
	require.NoError(t, err)

	c.join(dan, id).refused(abi.AppsNotInvited{Id: id, Account: dan.bytes})
	c.join(bob, id).ok()
	c.do(bob, apps.PackLeaveApp(id)).emits(abi.AppsAppLeft{Id: id, AccountId: bob.id, Stake: oneZBC})
	require.Equal(t, api.StatusOpen, c.app(id).Status, "with no seat taken")

	for _, p := range []*player{carol, alice, bob} {
		c.join(p, id).ok()
	}
	require.Equal(t, []zbc.Account{carol.account, alice.account, bob.account}, c.app(id).Seats)
	c.mine(30)
	for _, data := range [][]byte{apps.PackResignApp(id), apps.PackClaimAppTimeout(id), apps.PackOfferDraw(id), apps.PackAppMove(id, nil)} {
		c.call(stranger, data).refused(abi.AppsNotSeated{Id: id, Account: zbc.EVMAccount(stranger).Bytes()})
	}
}

func TestHostRefusals(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		host := func(number uint8, params []byte, guests ...*player) *receipt {
			var invited [][]byte
			for _, guest := range guests {
				invited = append(invited, guest.bytes)
			}
			return c.do(alice, apps.PackHostApp(number, oneZBC, invited, params, 0, 0))
		}
		host(pig, nil).refused(abi.AppsBadSeatCount{Game: pig, Seats: 0, Least: 2, Most: 4})
		host(pig, nil, newPlayers(9)...).refused(abi.AppsBadSeatCount{Game: pig, Seats: 9, Least: 2, Most: 4})
		host(pig, nil, bob, carol, bob).refused(abi.AppsRepeatedAccount{Account: bob.bytes})
		host(ships, secrets[0].Params(true), bob, carol).refused(abi.AppsNotHostable{Game: ships})
		host(pig, nil, alice, bob).ok()
	})
}
