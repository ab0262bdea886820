package chain_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

func TestPrunedChainDropsOldStateAndRecoversTheRest(t *testing.T) {
	genesis, err := dev.Genesis()
	require.NoError(t, err)
	config := chain.Config{Dir: t.TempDir(), Genesis: genesis, LeastTip: 1, Disposable: true, Pruned: true}
	const head = 300

	require.True(t, t.Run("before", func(t *testing.T) {
		c := nodetest.Open(t, func(c *core.Config) { c.Chain = config })
		for number := 1; number <= head; number++ {
			// The last 128 states then begin at block 34, since of the empty blocks only 256 has one of its own.
			if number <= 160 {
				c.Send(0, nodetest.Pay(zbc.ZBC))
			}
			c.Seal()
		}
		_, err := c.Chain.StateAt(c.Chain.Blocks.GetHeaderByNumber(34))
		require.NoError(t, err)
		_, err = c.Chain.StateAt(c.Chain.Blocks.GetHeaderByNumber(32))
		require.Error(t, err)
		require.Equal(t, c.Chain.Head().Hash(), c.Chain.Blocks.CurrentFinalBlock().Hash())
		require.Zero(t, rawdb.ReadFinalizedBlockHash(c.Chain.DB), "the freezer may take no block whose state could still be in memory")
	}))

	// Closing saves the recent states in a journal, which a crash does not.
	require.NoError(t, os.Remove(filepath.Join(config.Dir, "chain", "triedb", "merkle.journal")))
	reopened, err := core.Open(core.Config{Chain: config, Pool: pool.DefaultLimits})
	require.NoError(t, err)
	defer func() { require.NoError(t, reopened.Chain.Close()) }()
	require.EqualValues(t, head, reopened.Chain.Head().Number.Uint64())
	_, err = reopened.Chain.StateAt(reopened.Chain.Head())
	require.NoError(t, err)
}

// Empty blocks change nothing, so an upgrade that undoes the last one brings back an earlier state.
func TestPrunedChainCanReturnToTheStateOnItsDisk(t *testing.T) {
	c := nodetest.Open(t, func(c *core.Config) { c.Chain.Pruned = true })
	c.Seal()
	start := c.Chain.Head().Root
	require.NoError(t, c.Chain.Blocks.TrieDB().Commit(start, false)) // as on a node started from a snapshot
	usual := c.Chain.Genesis.Apps.MoveBlocks
	for _, clock := range []uint32{usual + 1, usual, usual + 1, usual} {
		order := c.Order()
		order.Extra = chain.Extra{Rules: precompile.RulesVersion, MoveBlocks: clock}.Bytes()
		executed, err := c.Chain.Build(order, c.Pool)
		require.NoError(t, err)
		require.NoError(t, c.Chain.Commit(executed, c.Chain.DB.NewBatch(), nil))
		require.Equal(t, clock == usual, c.Chain.Head().Root == start)
	}
	c.Send(0, nodetest.Pay(zbc.ZBC))
	require.NotEmpty(t, c.Seal().Transactions())
	_, err := c.Chain.StateAt(c.Chain.Head())
	require.NoError(t, err)
}
