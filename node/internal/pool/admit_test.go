package pool_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/zbc"
)

func refusal(t *testing.T, c *nodetest.Chain, raw []byte, code api.Code) api.Error {
	t.Helper()
	_, err := c.Gate.AdmitNative(raw)
	var refused *api.Error
	require.ErrorAs(t, err, &refused)
	require.Equal(t, code, refused.Code, refused.Message)
	return *refused
}

func TestBadTransactionsAreRefusedAndCostNothing(t *testing.T) {
	c := nodetest.Open(t)
	id := c.Start(nodetest.TicTacToe, 1)
	mover := *c.App(id).Turn
	applied := c.Native(2, nodetest.Pay(1))
	_, err := c.Gate.AdmitNative(applied)
	require.NoError(t, err)
	refusal(t, c, applied, api.CodeAlreadyWaiting)
	c.Seal()

	foreign := nodetest.NewSigner(t)
	foreign.Network[0]++
	for _, bad := range []struct {
		name string
		raw  []byte
	}{
		{"MalformedTransaction", nil},
		{"MalformedTransaction", applied[:len(applied)-1]},
		{"MalformedTransaction", make([]byte, zbc.MaxTransactionSize+1)},
		{"StaleTimestamp", applied},
		{"TimestampOutOfRange", c.Native(3, nodetest.Pay(1), func(tx *zbc.Transaction) { tx.Timestamp -= 7200 })},
		{"InsufficientBalance", c.Native(3, nodetest.Pay(10_000*zbc.ZBC))},
		{"BadSignature", foreign.Native(3, nodetest.Pay(1))},
		{"IllegalMove", c.Native(mover, nodetest.Move(id, 9))},
		{"NotYourTurn", c.Native(1-mover, nodetest.Move(id, 0))},
		{"UnknownGame", c.Native(3, nodetest.Create(200))},
	} {
		assert.Equal(t, bad.name, refusal(t, c, bad.raw, api.CodeRefused).Refusal.Name)
	}
	refusal(t, c, c.Native(3, nodetest.Pay(1), func(tx *zbc.Transaction) { tx.Fee = 1 }), api.CodeFeeTooLow)
	assert.Empty(t, c.Seal().Transactions())
}

func TestTheSeatRuleComesBeforeAnySignature(t *testing.T) {
	c, address := nodetest.Open(t), zbc.EVMAccount(common.Address{1})
	for _, tx := range []zbc.Transaction{
		{Sender: address, Action: nodetest.Create(nodetest.TicTacToe)},
		{Sender: address, Action: zbc.JoinApp{App: 1}},
		{Sender: nodetest.Key(0).Account(), Action: zbc.CreateApp{Game: nodetest.TicTacToe, Seats: 2, Opponent: address.Bytes()}},
	} {
		tx.Signature = make([]byte, zbc.SignatureSize)
		assert.Equal(t, "multiplayer apps require a ZBC account", refusal(t, c, tx.Bytes(), api.CodeRefused).Message)
	}
}

func TestATransactionIsJudgedInTheNextBlock(t *testing.T) {
	c := nodetest.Open(t)
	id := c.Start(nodetest.TicTacToe, 1)
	app := c.App(id)
	for c.Chain.Head().Number.Uint64() < uint64(app.Deadline)-1 {
		c.Seal()
	}
	claim := zbc.ClaimAppTimeout{App: id}
	assert.Equal(t, "NotTimedOut", refusal(t, c, c.Native(1-*app.Turn, claim), api.CodeRefused).Refusal.Name)
	c.Seal()
	c.Send(1-*app.Turn, claim)
	c.Seal()
	assert.Equal(t, api.OutcomeTimeout, *c.App(id).Outcome)
}

func TestWhatAnAccountMayHaveWaiting(t *testing.T) {
	c := nodetest.Open(t)
	id := c.Start(nodetest.TicTacToe, 1)
	mover := *c.App(id).Turn
	c.Send(mover, nodetest.Move(id, 0))
	refusal(t, c, c.Native(mover, nodetest.Move(id, 1)), api.CodeConflict)

	now := time.Now().Unix()
	sameTime := func(tx *zbc.Transaction) { tx.Timestamp = now - 1 }
	c.Send(2, nodetest.Pay(6000*zbc.ZBC), sameTime)
	refusal(t, c, c.Native(2, nodetest.Pay(1), sameTime), api.CodeConflict)
	rest := 4000*zbc.ZBC - 2*nodetest.Fee
	refusal(t, c, c.Native(2, nodetest.Pay(rest+1)), api.CodeOvercommitted)
	c.Send(2, nodetest.Pay(rest))
	c.Seal()
	assert.Zero(t, c.Reader().Account(nodetest.Key(2).Account()).Balance)
}

func TestThePoolIsBounded(t *testing.T) {
	c := nodetest.Open(t, func(config *core.Config) { config.Pool = pool.Limits{Count: 3, Bytes: 2000, PerAccount: 2} })
	long := func(tx *zbc.Transaction) { tx.Message = make([]byte, 1000) }
	for range 2 { // A block gives all the room back.
		c.Send(0, nodetest.Pay(1), long)
		assert.Contains(t, refusal(t, c, c.Native(1, nodetest.Pay(1), long), api.CodePoolFull).Message, "pool is full")
		c.Send(0, nodetest.Pay(1))
		assert.Contains(t, refusal(t, c, c.Native(0, nodetest.Pay(1)), api.CodePoolFull).Message, "the account already has 2")
		c.Send(1, nodetest.Pay(1))
		assert.Contains(t, refusal(t, c, c.Native(2, nodetest.Pay(1)), api.CodePoolFull).Message, "3 transactions")
		c.Seal()
	}
}

// Otherwise a seat could post an old line, fill the pool, and claim.
func TestAFullPoolStillTakesAChannelsMoves(t *testing.T) {
	c := nodetest.Open(t, func(config *core.Config) { config.Pool = pool.Limits{Count: 4, Bytes: 8000, PerAccount: 4} })
	c.Send(0, zbc.CreateApp{Game: nodetest.TicTacToe, Seats: 2, Channel: true})
	c.Seal()
	c.Send(1, zbc.JoinApp{App: 1})
	for range 3 {
		c.Seal()
	}
	for range 4 {
		c.Send(2, nodetest.Pay(1))
	}
	waiter := 1 - *c.App(1).Turn
	refusal(t, c, c.Native(waiter, zbc.Call{Data: abi.Bindings.PackOfferDraw(1)}), api.CodePoolFull)
	c.Send(waiter, zbc.Call{Data: abi.Bindings.PackSettleApp(1, 0, nil, nil)})
}

type noNatives struct{ chain.NativeSource }

func (noNatives) Waiting() []chain.Native { return nil }

func TestAnExpiredTransactionLeavesThePoolThoughNoBuilderTriedIt(t *testing.T) {
	c := nodetest.Open(t)
	now := time.Now().Unix()
	lasting := func(seconds uint32) func(*zbc.Transaction) {
		return func(tx *zbc.Transaction) { tx.Timestamp, tx.Expiry = now, seconds }
	}
	brief, usual, long := c.Send(0, nodetest.Pay(1), lasting(600)), c.Send(1, nodetest.Pay(1), lasting(0)), c.Send(2, nodetest.Pay(1), lasting(7200))
	droppedAfter := func(seconds int64) (dropped []common.Hash) {
		order, err := c.Sealer.Order(uint64(now + seconds))
		require.NoError(t, err)
		executed, err := c.Chain.Build(order, noNatives{})
		require.NoError(t, err)
		require.NoError(t, c.Commit(executed))
		for _, hash := range []common.Hash{brief, usual, long} {
			if status, _ := c.Pool.Find(hash); status.Dropped {
				require.Contains(t, status.Reason, "expired")
				dropped = append(dropped, hash)
			}
		}
		return dropped
	}
	require.Empty(t, droppedAfter(600))
	require.Equal(t, []common.Hash{brief}, droppedAfter(601))
	require.Equal(t, []common.Hash{brief, usual}, droppedAfter(3601))
	c.Seal()
	require.EqualValues(t, now, c.Reader().Account(nodetest.Key(2).Account()).LastTimestamp)
}
