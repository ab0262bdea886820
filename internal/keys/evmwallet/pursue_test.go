package evmwallet

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
)

// go-ethereum does not promise these words. web/src/play/nonce.ts looks for the same ones.
func TestANodeSaysThatANonceIsContested(t *testing.T) {
	n, err := node.StartDev(node.DevConfig{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, n.Close()) })
	eth, err := ethclient.Dial(n.URL())
	require.NoError(t, err)
	t.Cleanup(eth.Close)
	chainID, err := eth.ChainID(t.Context())
	require.NoError(t, err)
	send := func(gas uint64) error {
		payment := &types.LegacyTx{To: &common.Address{1}, Gas: gas, GasPrice: big.NewInt(100 * params.GWei)}
		return eth.SendTransaction(t.Context(), types.MustSignNewTx(devkeys.EVM(0), types.LatestSignerForChainID(chainID), payment))
	}

	assert.False(t, contested(send(params.TxGas-1)))
	require.NoError(t, send(params.TxGas))
	assert.True(t, contested(send(params.TxGas)), "the same transaction")
	assert.True(t, contested(send(params.TxGas+1)), "another that is waiting")
	require.NoError(t, eth.Client().Call(nil, "evm_mine"))
	assert.True(t, contested(send(params.TxGas+2)), "another in a block")
}
