package chain_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

func TestOnlyEvery256thEmptyBlockChangesTheState(t *testing.T) {
	for _, founded := range []uint8{1, 2} {
		c := nodetest.Open(t, func(c *core.Config) { c.Chain.Genesis.Apps.RulesVersion = founded })
		parent := c.Seal()
		for range 300 {
			block := c.Seal()
			require.Equal(t, block.NumberU64() == 256, block.Root() != parent.Root(), "block %d", block.Number())
			parent = block
		}
		hash, _, err := runtime.Call(params.HistoryStorageAddress, common.BigToHash(big.NewInt(7)).Bytes(), &runtime.Config{State: c.State(), BlockNumber: parent.Number()})
		require.NoError(t, err)
		require.Equal(t, c.Chain.Blocks.GetCanonicalHash(7).Bytes(), hash)
	}
}
