package consensus

import (
	"testing"

	cmtstore "github.com/cometbft/cometbft/store"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

// bytesIn adds up a database's keys and values.
func bytesIn(t *testing.T, db ethdb.Iteratee) (total int) {
	entries := db.NewIterator(nil, nil)
	defer entries.Release()
	for entries.Next() {
		total += len(entries.Key()) + len(entries.Value())
	}
	require.NoError(t, entries.Error())
	return total
}

// At a block a second, 200 MB a day is 2,314 bytes a block. The limits for four validators
// come to that before the chain's database is compressed, which takes off a third of it.
func TestTheBytesOfAnEmptyBlock(t *testing.T) {
	const blocks, chainLimit = 256, 1050 // One block in 256 saves the others' hashes.
	c := nodetest.Open(t)
	c.Seal()
	before := bytesIn(t, c.Chain.DB)
	var payloads []Payload
	for range blocks {
		block := c.Seal()
		proof, err := c.Chain.Proof(block.NumberU64())
		require.NoError(t, err)
		require.NoError(t, WriteHash(c.Chain.DB, block.NumberU64(), block.Hash()))
		payloads = append(payloads, Payload{Proposal: chain.Proposal{Block: block, Proof: proof}})
	}
	each := (bytesIn(t, c.Chain.DB) - before) / blocks
	t.Logf("the chain's keys and values: %d bytes a block", each)
	require.LessOrEqual(t, each, chainLimit)

	for validators, limit := range map[int]int{4: 1264, 7: 1900, 16: 3800} {
		dir := t.TempDir()
		db, err := (&app{core: c.Core}).openStore(blockStoreIn(dir))
		require.NoError(t, err)
		s, store := newScribe(t, validators), cmtstore.NewBlockStore(db)
		for _, payload := range payloads {
			txs, err := payload.Encode()
			require.NoError(t, err)
			s.write(txs, payload.Block.ParentHash(), store)
		}
		each := storedBytes(t, db, dir) / blocks
		t.Logf("CometBFT's blocks on disk, with %d validators: %d bytes a block", validators, each)
		require.LessOrEqual(t, each, limit)
		require.Greater(t, each, validators*2*64, "each validator's two signatures cannot be compressed")
	}
}
