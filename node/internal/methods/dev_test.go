package methods_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

var transfer = object{"from": devkeys.Address(0), "to": common.Address{1}, "value": "0x1"}

func TestRevertLeavesNoTrace(t *testing.T) {
	config := node.DevConfig{DataDir: t.TempDir()}
	s := serve(t, "ws", config)
	s.start(nodetest.TicTacToe)
	s.play(0)
	seen := func() []string {
		return []string{
			s.json("eth_blockNumber"), s.json("eth_getTransactionCount", devkeys.Address(0), "pending"),
			s.json("eth_getLogs", object{"fromBlock": "0x0"}), s.json("zbc_listApps"), s.json("zbc_getMoves", "0x1"),
		}
	}
	before, snapshot := seen(), call[string](s, "evm_snapshot")
	next := subscribe[api.AppUpdate](s, "zbc", "app", "0x1")
	assert.Len(t, next().Moves, 1)

	paid := call[common.Hash](s, "eth_sendTransaction", transfer)
	s.send(2, nodetest.Create(nodetest.Pig))
	moved := s.play(1, 2)
	assert.EqualValues(t, []uint32{1, 2}, []uint32{next().Moves[0].Ply, next().Moves[0].Ply})
	require.NotEqual(t, "null", s.json("eth_getTransactionReceipt", paid))
	call[any](s, "eth_sendTransaction", transfer)

	require.True(t, call[bool](s, "evm_revert", snapshot))
	assert.False(t, call[bool](s, "evm_revert", snapshot))
	assert.Equal(t, before, seen())
	assert.Equal(t, "null", s.json("eth_getTransactionReceipt", paid))
	assert.Equal(t, "null", s.json("zbc_getTransactionReceipt", moved))
	assert.EqualValues(t, 1, next().App.Ply)

	paid = call[common.Hash](s, "eth_sendTransaction", transfer)
	s.play(8)
	assert.Equal(t, hexutil.Bytes{8}, next().Moves[0].Move)
	assert.Equal(t, "0x6", call[object](s, "eth_getTransactionReceipt", paid)["blockNumber"])

	before, snapshot = seen(), call[string](s, "evm_snapshot")
	s.play(7)
	require.True(t, call[bool](s, "evm_revert", snapshot))
	require.NoError(t, s.Close())
	s = serve(t, "http", config)
	assert.Equal(t, before, seen())
}

// So many subscribers are still at work on each move when it is taken back.
func TestSubscriptionsOutlastRevertsThatOvertakeThem(t *testing.T) {
	s := serve(t, "ws", node.DevConfig{})
	s.start(nodetest.TicTacToe)
	s.play(0)
	var streams []func() api.AppUpdate
	for range 100 {
		streams = append(streams, subscribe[api.AppUpdate](s, "zbc", "app", "0x1"))
	}
	for range 10 {
		snapshot := call[string](s, "evm_snapshot")
		s.play(1)
		require.True(t, call[bool](s, "evm_revert", snapshot))
	}
	s.play(7, 8)
	for _, next := range streams {
		var moves []byte
		for len(moves) < 3 {
			for _, move := range next().Moves {
				moves = append(moves[:move.Ply], move.Move...)
			}
		}
		require.Equal(t, []byte{0, 7, 8}, moves)
	}
}

func TestRevertToGenesis(t *testing.T) {
	s := serve(t, "ws", node.DevConfig{})
	next := subscribe[api.App](s, "zbc", "apps")
	for _, game := range []uint8{nodetest.Pig, nodetest.TicTacToe} {
		snapshot := call[string](s, "evm_snapshot")
		paid := call[common.Hash](s, "eth_sendTransaction", transfer)
		s.mined(0, nodetest.Create(game))
		assert.Equal(t, game, next().Game)
		assert.Equal(t, "0x1", call[object](s, "eth_getTransactionReceipt", paid)["status"])
		require.True(t, call[bool](s, "evm_revert", snapshot))
		assert.Equal(t, "null", s.json("eth_getTransactionReceipt", paid))
	}
}

func TestUnlockedAccountsSign(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	unlocked := call[[]common.Address](s, "eth_accounts")
	require.Len(t, unlocked, devkeys.Funded)
	signature := call[hexutil.Bytes](s, "eth_sign", unlocked[3], "0x01")
	assert.Equal(t, signature, call[hexutil.Bytes](s, "personal_sign", "0x01", unlocked[3]))
	signature[crypto.RecoveryIDOffset] -= 27
	key, err := crypto.SigToPub(accounts.TextHash([]byte{1}), signature)
	require.NoError(t, err)
	assert.Equal(t, devkeys.Address(3), crypto.PubkeyToAddress(*key))
	s.fails(api.CodeInvalidParams, "unknown account", "eth_sendTransaction", object{"from": common.Address{1}})
}

func TestFundsAndSeedsComeInTheNextBlock(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	account, address := zbc.NewKey([32]byte{1}).Account(), common.Address{1}
	call[any](s, "dev_fund", account, zbc.ZBC)
	call[any](s, "dev_fund", address, zbc.ZBC)
	call[any](s, "dev_setSeed", common.Hash{7})
	s.mine(2)
	assert.Equal(t, zbc.ZBC, call[api.Account](s, "zbc_getAccount", account, "0x1").Balance)
	assert.Equal(t, "0xde0b6b3a7640000", call[string](s, "eth_getBalance", address, "0x1"))
	assert.Equal(t, common.Hash{7}, call[api.BlockSeed](s, "zbc_getBlockSeed", "0x1").Seed)
	assert.NotEmpty(t, call[api.BlockSeed](s, "zbc_getBlockSeed", "0x2").Signature)
	s.fails(api.CodeLimit, "at most", "dev_mine", 100_001)
}

func TestBlocksComeUnasked(t *testing.T) {
	for _, config := range []node.DevConfig{{Instant: true}, {BlockTime: 20 * time.Millisecond}} {
		s := serve(t, "ws", config)
		next := subscribe[api.App](s, "zbc", "apps")
		s.send(0, nodetest.Create(nodetest.Pig))
		assert.Equal(t, api.StatusOpen, next().Status)
		s.send(1, zbc.JoinApp{App: 1})
		assert.True(t, next().Pending)
		assert.NotNil(t, next().Turn)
	}
}

func TestUnlockedAccountsSignTypedData(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	const text = `{"types":{"EIP712Domain":[{"name":"name","type":"string"}],"Note":[{"name":"n","type":"uint256"}]},
		"primaryType":"Note","domain":{"name":"Parlor"},"message":{"n":"7"}}`
	var typed apitypes.TypedData
	require.NoError(t, json.Unmarshal([]byte(text), &typed))
	hash, _, err := apitypes.TypedDataAndHash(typed)
	require.NoError(t, err)
	for _, data := range []any{text, json.RawMessage(text)} {
		signature := call[hexutil.Bytes](s, "eth_signTypedData_v4", devkeys.Address(2), data)
		signature[crypto.RecoveryIDOffset] -= 27
		key, err := crypto.SigToPub(hash, signature)
		require.NoError(t, err)
		assert.Equal(t, devkeys.Address(2), crypto.PubkeyToAddress(*key))
	}
}
