package chain_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/ethereum/go-ethereum/trie"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

// rebuild works a trie's root out from its leaves, and likewise each account's.
func rebuild(t *testing.T, held *chain.Held, id *trie.ID) {
	opened, err := trie.New(id, held)
	require.NoError(t, err)
	built, leaves := trie.NewStackTrie(nil), trie.NewIterator(opened.MustNodeIterator(nil))
	for leaves.Next() {
		require.NoError(t, built.Update(leaves.Key, leaves.Value))
		if id.Owner == (common.Hash{}) {
			var account types.StateAccount
			require.NoError(t, rlp.DecodeBytes(leaves.Value, &account))
			rebuild(t, held, trie.StorageTrieID(id.Root, common.BytesToHash(leaves.Key), account.Root))
		}
	}
	require.NoError(t, leaves.Err)
	require.Equal(t, id.Root, built.Hash())
}

func TestCopiesOfAPrunedChainOutlastItsState(t *testing.T) {
	c := nodetest.Open(t, func(c *core.Config) { c.Chain.Pruned = true })
	advance := func() {
		for range 135 {
			c.Send(0, nodetest.Create(nodetest.TicTacToe))
			c.Seal()
		}
	}
	advance()
	held := c.Chain.Hold()
	dump, release := c.Chain.Dump()
	defer release()
	advance()
	_, err := c.Chain.StateAt(held.Head)
	require.Error(t, err, "the chain itself has dropped that state")

	rebuild(t, held, trie.StateTrieID(held.Head.Root))
	require.NoError(t, held.Release())
	left := c.Chain.DB.NewIterator([]byte("parlor-held"), nil)
	defer left.Release()
	require.False(t, left.Next())

	dir := t.TempDir()
	require.NoError(t, chain.Load(dir, dump))
	require.NoError(t, os.Link(filepath.Join(c.Chain.Dir, home.FormatFile), filepath.Join(dir, home.FormatFile)))
	loaded := nodetest.Open(t, func(c *core.Config) { c.Chain.Pruned, c.Chain.Dir = true, dir })
	require.Equal(t, held.Head.Hash(), loaded.Chain.Head().Hash())
	require.EqualValues(t, 135, loaded.Reader().AppCount())
	loaded.Send(1, nodetest.Create(nodetest.TicTacToe))
	loaded.Drain()
}

func TestADumpHoldsTheBlocksThatTheFreezerTook(t *testing.T) {
	first := nodetest.Open(t)
	first.Seal()
	for range 2 {
		first.Send(0, nodetest.Create(nodetest.TicTacToe))
		first.Seal()
	}
	copied := first
	for range 2 {
		dump, release := copied.Chain.Dump()
		dir := t.TempDir()
		err := chain.Load(dir, dump)
		release()
		require.NoError(t, err)
		require.NoError(t, os.Link(filepath.Join(first.Chain.Dir, home.FormatFile), filepath.Join(dir, home.FormatFile)))
		copied = nodetest.Open(t, func(c *core.Config) { c.Chain.Dir = dir })
		// The freezer sets to work as a database opens.
		require.Eventually(t, func() bool { return len(rawdb.ReadAllHashes(copied.Chain.DB, 3)) == 0 }, 3*time.Minute, time.Millisecond)
	}
	require.Equal(t, first.Chain.Head().Hash(), copied.Chain.Head().Hash())
	for number := range uint64(4) {
		hash := first.Chain.Blocks.GetCanonicalHash(number)
		require.Equal(t, hash, rawdb.ReadCanonicalHash(copied.Chain.DB, number))
		for _, read := range []func(ethdb.Reader, common.Hash, uint64) rlp.RawValue{rawdb.ReadHeaderRLP, rawdb.ReadBodyRLP, rawdb.ReadReceiptsRLP} {
			require.Equal(t, read(first.Chain.DB, hash, number), read(copied.Chain.DB, hash, number))
		}
	}
}
