package chain

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/ethereum/go-ethereum/rlp"
)

// freezerLag is more than the blocks whose state a pruned chain has yet to flush. It holds
// its last TriesInMemory states in memory, and an idle chain makes one for each historyPage.
const freezerLag = 2 * state.TriesInMemory * historyPage

// committedKey names the last block that was written whole. After a crash,
// go-ethereum's own head is behind it: at the last block whose state is on disk.
var committedKey = []byte("parlor-committed")

func proofKey(number uint64) []byte {
	return binary.BigEndian.AppendUint64([]byte("parlor-seed"), number)
}

// Executed is a block that has been built or verified, and not yet committed.
type Executed struct {
	Proposal
	Receipts types.Receipts
	state    *state.StateDB
}

// After gives the state that a block leaves, once that is written.
type After = func() (*state.StateDB, error)

// Commit makes a child of the head the new head. While its state is being written, fill, if given, may add to
// batch. That is written atomically with the block, and all is on disk before anyone is told.
func (c *Chain) Commit(executed *Executed, batch ethdb.Batch, fill func(After)) error {
	block := executed.Block
	if block.ParentHash() != c.Head().Hash() {
		return fmt.Errorf("block %d is not a child of the head", block.Number())
	}
	if c.AwaitsUpgrade() {
		if err := c.markUpgraded(); err != nil {
			return err
		}
	}
	stored := sync.OnceValue(func() error {
		_, err := executed.state.Commit(c.rules(block.Header()), block.NumberU64())
		return err
	})
	go stored() //nolint:errcheck // It is called again below.
	if fill != nil {
		fill(func() (*state.StateDB, error) {
			if err := stored(); err != nil {
				return nil, err
			}
			return c.cachedState(block.Header())
		})
	}
	if err := errors.Join(writeBlock(batch, executed.Proposal, executed.Receipts), stored()); err != nil {
		return err
	}
	if err := batch.Put(committedKey, block.Hash().Bytes()); err != nil {
		return err
	}
	if err := batch.Write(); err != nil {
		return err
	}
	if err := c.sync(); err != nil {
		return err
	}
	c.shareSenders(block)
	return c.announce(block)
}

func writeBlock(db ethdb.KeyValueWriter, proposal Proposal, receipts types.Receipts) error {
	block := proposal.Block
	rawdb.WriteBlock(db, block)
	rawdb.WriteReceipts(db, block.Hash(), block.NumberU64(), receipts)
	return writeProof(db, block.NumberU64(), proposal.Proof)
}

func writeProof(db ethdb.KeyValueWriter, number uint64, proof SeedProof) error {
	encoded, err := rlp.EncodeToBytes(proof)
	if err != nil {
		return err
	}
	return db.Put(proofKey(number), encoded)
}

func (c *Chain) announce(block *types.Block) error {
	if _, err := c.Blocks.SetCanonical(block); err != nil {
		return err
	}
	return c.finalize()
}

// finalize tags the head. The freezer takes finalized blocks, and one that it
// held while the head on disk was older would be erased at the next start.
func (c *Chain) finalize() error {
	c.Blocks.SetSafe(c.Head())
	c.Blocks.SetFinalized(c.Head())
	if c.Pruned {
		// JSON-RPC reads the tag in memory, and the freezer the one on disk. If the
		// freezer looks between the two writes and a crash follows, the blocks
		// that are erased come back from consensus's own store.
		var flushed common.Hash
		if head := c.Head().Number.Uint64(); head > freezerLag {
			flushed = c.Blocks.GetCanonicalHash(head - freezerLag)
		}
		rawdb.WriteFinalizedBlockHash(c.DB, flushed)
	}
	return c.sync()
}

func (c *Chain) sync() error {
	if c.Disposable {
		return nil
	}
	return c.DB.SyncKeyValue()
}

// recoverHead brings the head back to the last committed block after a crash.
func (c *Chain) recoverHead() error {
	if rawdb.ReadTxIndexTail(c.DB) == nil {
		// Until this is set and a head announced, go-ethereum answers every
		// receipt lookup with "indexing is in progress".
		rawdb.WriteTxIndexTail(c.DB, 0)
		return c.announce(c.Blocks.GetBlockByHash(c.Head().Hash()))
	}
	committed, _ := c.DB.Get(committedKey)
	var ahead []common.Hash
	header := c.Blocks.GetHeaderByHash(common.BytesToHash(committed))
	for header != nil && header.Number.Cmp(c.Head().Number) > 0 {
		ahead = append(ahead, header.Hash())
		header = c.Blocks.GetHeaderByHash(header.ParentHash)
	}
	for _, hash := range slices.Backward(ahead) {
		block := c.Blocks.GetBlockByHash(hash)
		if block == nil || block.ParentHash() != c.Head().Hash() {
			break
		}
		if err := c.recoverBlock(block); err != nil {
			return fmt.Errorf("recovering block %d: %w", block.Number(), err)
		}
	}
	return c.finalize()
}

// recoverBlock runs a block again if its state is missing. Left to itself,
// go-ethereum would do so with no migration, and whatever the block's rules.
func (c *Chain) recoverBlock(block *types.Block) error {
	if !c.Blocks.HasState(block.Root()) {
		state, err := c.stateFor(c.Head(), block.Header())
		if errors.Is(err, ErrOldRules) {
			return fmt.Errorf("%w, so restore a backup, or a snapshot made after the upgrade", err)
		} else if err != nil {
			return err
		}
		if _, err := c.run(block, state); err != nil {
			return err
		}
		if _, err := state.Commit(c.rules(block.Header()), block.NumberU64()); err != nil {
			return err
		}
	}
	_, err := c.Blocks.SetCanonical(block)
	return err
}

// Rewind drops every block above number. Only a dev chain may do this.
func (c *Chain) Rewind(number uint64) error {
	if err := c.DB.Delete(committedKey); err != nil {
		return err
	}
	target := c.Blocks.GetHeaderByNumber(number)
	c.Blocks.SetSafe(target)
	c.Blocks.SetFinalized(target)
	if err := c.Blocks.SetHead(number); err != nil {
		return err
	}
	return c.finalize()
}

// Proof is the proof of a committed block's seed; block 0 has an empty one.
func (c *Chain) Proof(number uint64) (proof SeedProof, err error) {
	if number == 0 {
		return proof, nil
	}
	encoded, err := c.DB.Get(proofKey(number))
	if err != nil {
		return proof, fmt.Errorf("reading the seed of block %d: %w", number, err)
	}
	err = rlp.DecodeBytes(encoded, &proof)
	return proof, err
}
