package chain_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/ethereum/go-ethereum/trie"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

// busyChain leaves a resolve(), a relay, a transfer and an overtaken direct move for the next block.
func busyChain(t *testing.T) *nodetest.Chain {
	c := nodetest.Open(t)
	c.Link(0, 0)
	c.Link(1, 1)
	board, dice := c.Start(nodetest.TicTacToe, 1), c.Start(nodetest.Pig, 1)
	c.Send(*c.App(dice).Turn, nodetest.Move(dice, 0))
	c.Seal()

	mover := *c.App(board).Turn
	c.Send(mover, nodetest.Move(board, 4))
	c.SendEVM(mover, c.Call(mover, abi.Bindings.PackAppMove(board, []byte{4})))
	c.SendEVM(5, nodetest.Call(0, common.Address{1}, nil))
	return c
}

// overTheWire gives a proposal as another node would get it.
func overTheWire(t *testing.T, proposal chain.Proposal) (received chain.Proposal) {
	encoded, err := rlp.EncodeToBytes(proposal)
	require.NoError(t, err)
	require.NoError(t, rlp.DecodeBytes(encoded, &received))
	return received
}

func TestOtherNodesReachTheSameState(t *testing.T) {
	first, second, plain := busyChain(t), nodetest.Open(t), nodetest.Open(t)
	first.Seal()
	first.Send(1, zbc.ResignApp{App: 1})
	first.Send(0, zbc.ResignApp{App: 1})
	first.Send(2, nodetest.Pay(1))
	head := first.Seal()

	for number := uint64(1); number <= head.NumberU64(); number++ {
		proof, err := first.Chain.Proof(number)
		require.NoError(t, err)
		proposal := overTheWire(t, chain.Proposal{Block: first.Chain.Blocks.GetBlockByNumber(number), Proof: proof})
		executed, err := second.Chain.Verify(proposal)
		require.NoError(t, err)
		require.NoError(t, second.Commit(executed))
		_, err = plain.Chain.Blocks.InsertChain(types.Blocks{proposal.Block})
		require.NoError(t, err)
		assert.Zero(t, proposal.Block.BaseFee().Sign())
	}
	assert.Equal(t, head.Root(), plain.Chain.Head().Root)
	assert.Equal(t, head.Root(), second.Chain.Head().Root)
	assert.Equal(t, first.App(2), second.App(2))
	assert.EqualValues(t, 1, second.App(2).Ply)
	assert.Equal(t, head.Hash(), second.Chain.Blocks.CurrentSafeBlock().Hash())
	assert.Equal(t, head.Hash(), second.Chain.Blocks.CurrentFinalBlock().Hash())
}

func rejects(t *testing.T, c *nodetest.Chain, proposal chain.Proposal, cause string) {
	t.Helper()
	head := c.Chain.Head().Hash()
	_, err := c.Chain.Verify(proposal)
	require.ErrorContains(t, err, cause)
	assert.Equal(t, head, c.Chain.Head().Hash())
	assert.Nil(t, c.Chain.Blocks.GetHeaderByHash(proposal.Block.Hash()))
	assert.False(t, c.Chain.Blocks.HasState(proposal.Block.Root()))
}

func TestBadHeadersAndBodiesAreRejected(t *testing.T) {
	c := busyChain(t)
	good, err := c.Chain.Build(c.Order(), c.Pool)
	require.NoError(t, err)
	for cause, edit := range map[string]func(*types.Header){
		"its seed is not":      func(h *types.Header) { h.MixDigest[0]++ },
		"invalid receipt root": func(h *types.Header) { h.ReceiptHash[0]++ },
		"invalid merkle root":  func(h *types.Header) { h.Root[0]++ },
		"more than half":       func(h *types.Header) { h.GasUsed = h.GasLimit/2 + 1 },
		"invalid gas used":     func(h *types.Header) { h.GasUsed-- },
		"changes the gas":      func(h *types.Header) { h.GasLimit++ },
		"not a child":          func(h *types.Header) { h.ParentHash[0]++ },
		"is invalid":           func(h *types.Header) { h.Number.Lsh(h.Number, 200) }, // go-ethereum's cause depends on its cache
		"invalid timestamp":    func(h *types.Header) { h.Time = 0 },
		"terminal block":       func(h *types.Header) { h.Difficulty = common.Big1 },
		"missing baseFee":      func(h *types.Header) { h.BaseFee = nil },
		"invalid baseFee":      func(h *types.Header) { h.BaseFee = common.Big1 },
		"missing withdrawals":  func(h *types.Header) { h.WithdrawalsHash = nil },
		"missing excessBlob":   func(h *types.Header) { h.ExcessBlobGas = nil },
		"missing blobGasUsed":  func(h *types.Header) { h.BlobGasUsed = nil },
		"missing beaconRoot":   func(h *types.Header) { h.ParentBeaconRoot = nil },
		"does not use":         func(h *types.Header) { h.RequestsHash = nil },
		"sets a header field":  func(h *types.Header) { h.BlobGasUsed = new(uint64(1 << 17)) },
		"extra-data":           func(h *types.Header) { h.Extra = make([]byte, 33) },
		"transaction root":     func(h *types.Header) { h.TxHash[0]++ },
	} {
		t.Run(cause, func(t *testing.T) {
			header := good.Block.Header()
			edit(header)
			rejects(t, c, chain.Proposal{Block: good.Block.WithSeal(header), Proof: good.Proof}, cause)
		})
	}

	withBody := func(txs types.Transactions, withdrawals ...*types.Withdrawal) chain.Proposal {
		body := &types.Body{Transactions: txs, Withdrawals: append(types.Withdrawals{}, withdrawals...)}
		return chain.Proposal{Block: types.NewBlock(good.Block.Header(), body, good.Receipts, trie.NewStackTrie(nil)), Proof: good.Proof}
	}
	rejects(t, c, withBody(good.Block.Transactions(), &types.Withdrawal{Amount: 1}), "withdrawals")
	blob := types.NewTx(&types.BlobTx{BlobHashes: []common.Hash{{1}}})
	rejects(t, c, withBody(append(slices.Clone(good.Block.Transactions()), blob)), "blob gas")

	forged := good.Proposal
	forged.Proof.ParentConsensusHash[0]++
	rejects(t, c, forged, "signature")

	_, err = c.Chain.Verify(overTheWire(t, good.Proposal))
	assert.NoError(t, err)
}

func TestBlocksOutOfOrderAreRejected(t *testing.T) {
	c := busyChain(t)
	order := c.Order()
	good, err := c.Chain.Build(order, c.Pool)
	require.NoError(t, err)
	txs := good.Block.Transactions()
	require.Len(t, txs, 5)
	resolve, relay, move, transfer, refund := txs[0], txs[1], txs[2], txs[3], txs[4]
	paying := func(to *common.Address, wei *big.Int) *types.Transaction {
		return types.NewTx(&types.LegacyTx{To: to, Value: wei, Gas: refund.Gas()})
	}
	short := paying(refund.To(), new(big.Int).Sub(refund.Value(), common.Big1))

	for name, bad := range map[string]struct {
		cause string
		txs   types.Transactions
	}{
		"no resolve":       {"must start with 1", types.Transactions{transfer}},
		"resolve is late":  {"must start with 1", types.Transactions{transfer, resolve}},
		"relay is first":   {"must start with 1", types.Transactions{relay, resolve}},
		"relay is late":    {"out of order", types.Transactions{resolve, transfer, relay}},
		"no refund":        {"does not refund", types.Transactions{resolve, relay, move, transfer}},
		"short refund":     {"does not refund", types.Transactions{resolve, relay, move, transfer, short}},
		"refund elsewhere": {"does not refund", types.Transactions{resolve, relay, move, transfer, paying(&common.Address{2}, refund.Value())}},
		"extra refund":     {"out of order", types.Transactions{resolve, relay, move, transfer, refund, paying(refund.To(), common.Big1)}},
	} {
		t.Run(name, func(t *testing.T) {
			forged, err := c.Chain.Forge(order, bad.txs)
			require.NoError(t, err)
			rejects(t, c, forged.Proposal, bad.cause)
		})
	}
}
