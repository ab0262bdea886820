package chain

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"
)

// history is a state with only EIP-2935's account, at some block.
type history struct{ runtime.Config }

func newHistory(t *testing.T) *history {
	t.Helper()
	empty, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	require.NoError(t, err)
	empty.SetNonce(params.HistoryStorageAddress, 1, tracing.NonceChangeUnspecified)
	empty.SetCode(params.HistoryStorageAddress, params.HistoryStorageCode, tracing.CodeChangeUnspecified)
	return &history{runtime.Config{
		ChainConfig: config(1), State: empty, BlockNumber: new(big.Int), GasLimit: 10_000, Random: new(common.Hash),
		GasPrice: common.Big0, Value: common.Big0, Difficulty: common.Big0, BaseFee: common.Big0, BlobBaseFee: common.Big0,
		GetHashFn: func(number uint64) common.Hash { return crypto.Keccak256Hash(new(big.Int).SetUint64(number).Bytes()) },
	}}
}

func (h *history) nextBlock() {
	parent := h.BlockNumber
	h.BlockNumber = new(big.Int).Add(parent, common.Big1)
	evm := runtime.NewEnv(&h.Config)
	defer evm.Release()
	core.ProcessParentBlockHash(h.GetHashFn(parent.Uint64()), evm, nil)
}

func (h *history) ask(input []byte) []any {
	output, _, err := runtime.Call(params.HistoryStorageAddress, input, &h.Config)
	return []any{output, err}
}

func TestBlockHistoryAnswersAsEthereumsDoes(t *testing.T) {
	for _, upgrade := range []int64{1, 511, 512, 513} {
		ours, theirs := newHistory(t), newHistory(t)
		last := upgrade + params.HistoryServeWindow + 2*historyPage
		for number := int64(1); number <= last; number++ {
			if number == upgrade {
				ours.State.SetCode(params.HistoryStorageAddress, version2Code()[params.HistoryStorageAddress], tracing.CodeChangeUnspecified)
			}
			ours.nextBlock()
			theirs.nextBlock()
			if (number+1)%historyPage > 2 {
				continue
			}
			wanted := []int64{0, upgrade - 2, upgrade - 1, upgrade}
			for _, age := range []int64{-1, 0, 1, 255, 256, 257, 258, 4000, 8190, 8191, 8192} {
				wanted = append(wanted, number-age)
			}
			for age := int64(0); number > last-historyPage && number%historyPage == 0 && age < params.HistoryServeWindow; age++ {
				wanted = append(wanted, number-age)
			}
			for _, block := range wanted {
				input := common.BigToHash(big.NewInt(block)).Bytes()
				require.Equal(t, theirs.ask(input), ours.ask(input), "block %d, asked at %d after an upgrade at %d", block, number, upgrade)
			}
		}
		recent := common.BigToHash(big.NewInt(last - 300)).Bytes()
		require.Equal(t, []any{ours.GetHashFn(uint64(last - 300)).Bytes(), nil}, ours.ask(recent))
		for _, input := range [][]byte{nil, recent[:31], append(recent, 0), common.MaxHash[:]} {
			require.Equal(t, theirs.ask(input), ours.ask(input))
		}
	}
}
