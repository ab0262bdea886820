package precompile_test

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// player is a ZBC account, and an EVM address that it can link.
type player struct {
	key     *zbc.Key
	account zbc.Account
	bytes   []byte
	id      common.Hash
	address common.Address
	own     zbc.Account // the address's type 4 account
}

var (
	players                = newPlayers(4)
	alice, bob, carol, dan = players[0], players[1], players[2], players[3]
)

func newPlayers(count int) []*player {
	list := make([]*player, count)
	for i := range list {
		seed := crypto.Keccak256Hash(fmt.Append(nil, "player ", i))
		key, address := zbc.NewKey(seed), common.BytesToAddress(seed[:])
		account := key.Account()
		list[i] = &player{key, account, account.Bytes(), abi.AccountID(account), address, zbc.EVMAccount(address)}
	}
	return list
}

// bothWays runs a test with native transactions, and again with linked addresses.
func bothWays(t *testing.T, test func(*testing.T, *chain)) {
	t.Run("native", func(t *testing.T) { test(t, newChain(t)) })
	t.Run("EVM", func(t *testing.T) { test(t, newChain(t).linked()) })
}

// linked makes every player act through an address of full scope.
func (c *chain) linked() *chain {
	for _, p := range players {
		c.link(p, p.address, zbc.ScopeFull, 0).ok()
	}
	c.viaEVM = true
	return c
}

func (c *chain) link(p *player, address common.Address, scope zbc.Scope, expires uint64) *receipt {
	nonce := uint64(c.Account(p.account).LinkNonce)
	consent := zbc.Link{Network: network, Address: address, Scope: scope, Expires: expires, Nonce: nonce}
	return c.call(address, apps.PackLink(p.bytes, uint8(scope), expires, p.key.SignMessage(consent.Text())))
}

// sign gives a transaction with no timestamp the one that a client would.
func (c *chain) sign(p *player, tx zbc.Transaction) []byte {
	if tx.Timestamp == 0 {
		tx.Timestamp = int64(max(c.time, uint64(c.Account(p.account).LastTimestamp)+1))
	}
	raw, err := tx.Sign(p.key, network)
	require.NoError(c.t, err)
	return raw
}

// native relays an action with no fee, so that balances move by stakes alone.
func (c *chain) native(p *player, action zbc.Action) *receipt {
	return c.relayOne(c.sign(p, zbc.Transaction{Action: action}))
}

// relayOne gives a native transaction the receipt that a call would get: its
// own events, or its reason as revert data.
func (c *chain) relayOne(raw []byte) *receipt {
	r, verdicts := c.relay(raw)
	if r.verdict = verdicts[0]; r.verdict.Fate == precompile.Applied {
		r.events = r.events[:len(r.events)-1-len(eventsOf[abi.AppsFeesCollected](r.events))]
		return r
	}
	r.events = r.events[len(eventsOf[abi.AppsNativeNoOp](r.events)):]
	r.err, r.output = vm.ErrExecutionReverted, r.verdict.Reason
	return r
}

// relay carries a batch, and holds Trial to what the EVM did with it.
func (c *chain) relay(batch ...[]byte) (*receipt, []precompile.Verdict) {
	trial := precompile.NewTrial(c.db, c.number, c.time)
	var verdicts []precompile.Verdict
	var foretold, logged []string
	for _, raw := range batch {
		verdict := trial.Try(raw)
		trial.Keep()
		verdicts = append(verdicts, verdict)
		if verdict.Fate == precompile.Applied || verdict.Fate == precompile.NoOp {
			foretold = append(foretold, fmt.Sprintf("%x %x", zbc.TransactionHash(raw), []byte(verdict.Reason)))
		}
	}

	// A builder counts on this much gas being enough.
	gas := min(estimated(verdicts)*3/2+60_000, params.MaxTxGas)
	r := c.transact(producer, abi.Gateway, common.Big0, apps.PackRelay(batch), gas).ok()
	for _, event := range r.events {
		switch event := event.(type) {
		case abi.AppsNativeApplied:
			logged = append(logged, fmt.Sprintf("%x ", event.Hash))
		case abi.AppsNativeNoOp:
			logged = append(logged, fmt.Sprintf("%x %x", event.Hash, event.Reason))
		}
	}
	require.Equal(c.t, foretold, logged)
	for key, value := range trial.Kept() {
		// A trial has no relayer to credit the fees to.
		if key != store.AccountKey(abi.AccountID(relayer)) {
			require.Equal(c.t, value, c.db.GetState(abi.Gateway, key))
		}
	}
	return r, verdicts
}

func estimated(verdicts []precompile.Verdict) (gas uint64) {
	for _, verdict := range verdicts {
		gas += verdict.Gas
	}
	return gas
}

// act takes an action in whichever of its two forms the chain is set to use.
func (c *chain) act(p *player, action zbc.Action, data []byte) *receipt {
	if c.viaEVM {
		return c.call(p.address, data)
	}
	return c.native(p, action)
}

// do takes an action that has no native type of its own.
func (c *chain) do(p *player, data []byte) *receipt { return c.act(p, zbc.Call{Data: data}, data) }

func (c *chain) create(p *player, a zbc.CreateApp) *receipt {
	return c.act(p, a, apps.PackCreateApp(a.Game, a.Seats, a.Stake.Wei(), a.Opponent, a.Params))
}

func (c *chain) join(p *player, id uint64) *receipt {
	return c.act(p, zbc.JoinApp{App: id}, apps.PackJoinApp(id))
}

func (c *chain) move(p *player, id uint64, move ...byte) *receipt {
	return c.act(p, zbc.AppMove{App: id, Move: move}, apps.PackAppMove(id, move))
}

func (c *chain) resign(p *player, id uint64) *receipt {
	return c.act(p, zbc.ResignApp{App: id}, apps.PackResignApp(id))
}

func (c *chain) claim(p *player, id uint64) *receipt {
	return c.act(p, zbc.ClaimAppTimeout{App: id}, apps.PackClaimAppTimeout(id))
}
