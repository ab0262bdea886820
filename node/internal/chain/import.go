package chain

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethdb"
	gethnode "github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/ethereum/go-ethereum/triedb"
)

// freezeBytes is how much of a chain an Importer gathers before it writes.
const freezeBytes = 2 << 20

// Import founds a chain in a new folder from blocks and a state that are already
// known, without running them. fill is given the empty database, and must pass
// the blocks to an Importer, and write the last one's state.
func Import(config Config, fill func(ethdb.Database) error) (err error) {
	stack, err := newStack(config.Dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stack.Close()) }()
	db, err := stack.OpenDatabaseWithOptions(databaseName, gethnode.DatabaseOptions{Cache: databaseCache, Handles: databaseHandles})
	if err != nil {
		return err
	}
	if err := fill(db); err != nil {
		return err
	}
	last := config.Genesis.RulesOf(rawdb.ReadHeadHeader(db))
	return errors.Join(db.SyncKeyValue(), Format{Pruned: config.Pruned, FirstRules: config.Genesis.Apps.Version(), LastRules: last}.write(config.Dir))
}

// Importer writes blocks, unchecked, straight into the freezer. go-ethereum would
// otherwise move them there one by one, at more than the cost of checking them.
type Importer struct {
	DB ethdb.Database
	// Batch takes what is not frozen. The caller writes it.
	Batch ethdb.KeyValueWriter

	head     common.Hash
	blocks   []*types.Block
	receipts []rlp.RawValue
	size     uint64
}

// Begin writes block 0, without its state.
func (m *Importer) Begin(g Genesis) (*types.Block, error) {
	genesis, err := g.geth()
	if err != nil {
		return nil, err
	}
	rawdb.WriteTxIndexTail(m.DB, 0)
	first, err := genesis.Commit(m.DB, triedb.NewDatabase(rawdb.NewMemoryDatabase(), triedb.HashDefaults), nil)
	m.blocks, m.receipts = []*types.Block{first}, []rlp.RawValue{rlp.EmptyList}
	return first, err
}

// Add writes the next block.
func (m *Importer) Add(proposal Proposal, receipts types.Receipts) error {
	block, stored := proposal.Block, types.EncodeBlockReceiptLists([]types.Receipts{receipts})[0]
	m.head = block.Hash()
	rawdb.WriteHeaderNumber(m.Batch, m.head, block.NumberU64())
	rawdb.WriteTxLookupEntriesByBlock(m.Batch, block)
	if err := writeProof(m.Batch, block.NumberU64(), proposal.Proof); err != nil {
		return err
	}
	m.blocks, m.receipts = append(m.blocks, block), append(m.receipts, stored)
	if m.size += block.Size() + uint64(len(stored)); m.size < freezeBytes {
		return nil
	}
	return m.freeze()
}

func (m *Importer) freeze() error {
	_, err := rawdb.WriteAncientBlocks(m.DB, m.blocks, m.receipts)
	m.blocks, m.receipts, m.size = nil, nil, 0
	return err
}

// End makes the last block the head. Until then go-ethereum's freezer sees nothing to do.
func (m *Importer) End() error {
	rawdb.WriteHeadHeaderHash(m.Batch, m.head)
	rawdb.WriteHeadFastBlockHash(m.Batch, m.head)
	rawdb.WriteHeadBlockHash(m.Batch, m.head)
	return errors.Join(m.freeze(), m.DB.SyncAncient())
}
